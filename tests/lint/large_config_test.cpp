#include "bench.h"
#include "lint/spelling.h"
#include "support/suite.h"

namespace matchbook::lint {

class LargeConfigTest : public QObject {
    Q_OBJECT

    /// A different word for each number, none of them a slip away from another.
    static std::string wordFor(int number) {
        std::string word;
        for (const char digit : std::to_string(10'000 + number)) {
            word.append(3, static_cast<char>('a' + digit - '0'));
        }
        return word;
    }

private Q_SLOTS:
    void aSlipIsFoundAmongManyNames() {
        Speller speller;
        speller.add("high_memory_nodes");
        for (int number = 0; number < 20'000; ++number) {
            speller.add(wordFor(number));
        }
        for (const char* slip : {"igh_memory_nodes", "high_memroy_nodes", "high_memory_node", "HighMemoryNodes"}) {
            QCOMPARE(speller.nearest(slip).value_or(slip), "high_memory_nodes");
        }
        QCOMPARE(speller.nearest('x' + wordFor(12'345)).value_or(""), wordFor(12'345));
        QVERIFY(!speller.nearest("something_else"));
    }

    void pastTheLimitOnMacrosNothingElseIsSought() {
        std::string config = "A = x\n";
        for (int doubling = 0; doubling < 30; ++doubling) {
            config += "A = $(A)$(A)\n";
        }
        const Diagnostics found = lintTexts({{"condor_config", config + "START = $(A)\nPREEMPT = KeybordIdle > 5\n"}});
        QVERIFY(hasErrors(found));
        QCOMPARE(std::ranges::count(found, "macro-limit", &Diagnostic::rule), std::ssize(found));
    }

    void aPrefixedListMayGrowLineByLine() {
        std::string config;
        for (int number = 0; number < 2000; ++number) {
            config += wordFor(number) + " = 1\nSTARTD.STARTD_ATTRS = $(STARTD.STARTD_ATTRS) " + wordFor(number) + '\n';
        }
        QCOMPARE(rulesOf(lintTexts({{"condor_config", config + "START = MY." + wordFor(1999) + " == 1\n"}})), "");
    }

    void aNameMayHaveAnyNumberOfDots() {
        std::string name;
        for (int part = 0; part < 100'000; ++part) {
            name += "a.";
        }
        QCOMPARE(rulesOf(lintTexts({{"condor_config", name + "b = 1\n"}}), Severity::Note), "unused-macro");
    }

    void aSubgroupIsKnownByItsLastPart() {
        const Diagnostics found = lintTexts({{"condor_config", "GROUP_NAMES = art, art.clay\nGROUP_QUOTA_art = 4\n"
                                                               "GROUP_QUOTA_clay = 2\n"}});
        QCOMPARE(rulesOf(found), "unknown-group");
        QCOMPARE(found.front().fix->edits.front().replacement, "art.clay");
    }
};

const bool largeConfigRegistered = testing::registerTest<LargeConfigTest>();

} // namespace matchbook::lint

#include "large_config_test.moc"
