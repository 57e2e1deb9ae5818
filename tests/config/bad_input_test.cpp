#include "configs.h"

#include <fmt/format.h>

#include <random>

namespace matchbook::config {

class BadInputTest : public QObject {
    Q_OBJECT
    static std::string repeated(int count, const char* line) {
        std::string text;
        for (int number = 1; number <= count; ++number) {
            text += fmt::format(fmt::runtime(line), number, number - 1);
        }
        return text;
    }

private Q_SLOTS:
    void theRestStaysUsable() {
        const Config config = configOf("A = 1\nnonsense\nuse ROLE : Nope\nelse\nX @=end\nB = 2\n");
        QCOMPARE(rulesOf(config.diagnostics()), "config-syntax:2 unknown-template:3 config-syntax:4 config-syntax:6");
        QCOMPARE(config.text("A"), "1");
        QCOMPARE(config.text("B"), "2");
    }

    void fixesMendTheFile() {
        for (const std::string text : {"\uFEFFA = 1\n", "Flag = true\nif Flag\nA = 1\nendif\n", "B = 2\n  A = 1",
                                       "A @=end\n1\n  @end", "#opt:strict\nA : 1\n"}) {
            const Diagnostics diagnostics = configOf(text).diagnostics();
            QCOMPARE(diagnostics.size(), 1U);
            const Config mended = configOf(applyEdits(text, diagnostics.front().fix.value().edits));
            QCOMPARE(rulesOf(mended.diagnostics()), "");
            QCOMPARE(mended.text("A"), "1");
        }
    }

    void theMissingLineBreakIsTheFilesOwn() {
        const std::string text = "B = 2\r\n  A = 1";
        QCOMPARE(applyEdits(text, configOf(text).diagnostics().at(0).fix.value().edits), text + "\r\n");
    }

    void aFileInAnotherFormNamesTheCause() {
        QVERIFY(configOf("A = 1\rB = 2\r").diagnostics().at(0).message.contains("carriage returns"));
        QVERIFY(configOf(std::string("\xFF\xFEX\0=\0\n\0", 8)).diagnostics().at(0).message.contains("UTF-16"));
    }

    void aCycleIsReportedOnceWhereItCloses() {
        const Config config = configOf("A = $(B)\nB = 1 + $(A)\nC = $(B)\nD = fine\n");
        const Diagnostics faults = config.expansionFaults();
        QCOMPARE(rulesOf(faults), "macro-cycle:2");
        QCOMPARE(writtenAt(faults.front().location), "$(A)");
        QVERIFY(faults.front().message.contains("A → B → A"));
        QVERIFY(config.expand("C").fault);
        QCOMPARE(config.text("D"), "fine");
    }

    void growthIsRefused() {
        for (const std::string& text : {"K0 = x\n" + repeated(80, "K{0} = $(K{1})$(K{1})\n") + "A = $(K80)\n",
                                        repeated(80, "K{0} = $(K{1})$(K{1})\n") + "A = $(K80)\n",
                                        repeated(5000, "K{0} = $(K{1})\n") + "A = $(K5000)\n"}) {
            QCOMPARE(configOf(text).expand("A").fault.value().rule, "macro-limit");
            QVERIFY(!configOf(text).expansionFaults().empty());
        }
        QCOMPARE(configOf("A = x\n" + repeated(80, "A = $(A)$(A)\n")).diagnostics().at(0).rule, "macro-limit");
        QCOMPARE(configOf("A = $INT(1,%999999999d)\n").expand("A").fault.value().rule, "macro-function");
    }

    void aGarbledFormatIsRefused() {
        for (const std::string call : {"$STRING(N,%8-3s)", "$INT(N,%5 d)", "$INT(N,%.-3d)", "$REAL(N,%1.2.3f)"}) {
            QCOMPARE(configOf("N = 5\nA = " + call + '\n').expand("A").fault.value().rule, "macro-function");
        }
    }

    void aKnobMayBeExtendedThousandsOfTimes() {
        QCOMPARE(configOf(repeated(5000, "A = $(A) x{0}\n")).list("A").size(), 5000U);
    }

    void aFileThatIncludesItselfEnds() {
        const Config config = configOf("include : a\nB = 2\n", {{"a", "include : a\ninclude : a\n"}});
        QCOMPARE(config.diagnostics().at(0).rule, "include-cycle");
        QCOMPARE(config.text("B"), "2");
    }

    void anyTextReadsAndMapsBackToItsSource() {
        const std::vector<std::string> words{"A",         "B",    " = ",    "\n",     " ",     "$(",
                                             "$(A)",      "$(B)", "$(C:",   "$(A:",   ")",     ":",
                                             "\\\n",      "#",    " @=e\n", "\n@e\n", "\nif ", "\nendif\n",
                                             "$INT(",     "$Fn(", "$",      " += ",   "1",     "$(DOLLAR)",
                                             "use ROLE:", "\r\n", "\nA = ", "\nB = ", "\nC = "};
        std::mt19937 random(1);
        for (int round = 0; round < 5000; ++round) {
            std::string text;
            for (auto count = random() % 24; count > 0; --count) {
                text += words[random() % words.size()];
            }
            const Config config = configOf(text);
            for (const std::string& name : config.names()) {
                const MappedText value = config.expand(name).value;
                QVERIFY2(value.text() == config.text(name).value_or(""), text.c_str());
                std::uint32_t reached = 0;
                for (const MappedText::Piece& piece : value.pieces()) {
                    QVERIFY2(std::exchange(reached, piece.span.end) == piece.span.begin, text.c_str());
                    QVERIFY2(piece.source.file && piece.source.span.end <= piece.source.file->text().size(),
                             text.c_str());
                }
                QVERIFY2(reached == value.text().size(), text.c_str());
                QVERIFY2(std::ranges::all_of(value.substitutions(),
                                             [&](const auto& one) {
                                                 return one.span.begin <= one.span.end && one.span.end <= reached;
                                             }),
                         text.c_str());
            }
        }
    }
};

const bool badInputRegistered = testing::registerTest<BadInputTest>();

} // namespace matchbook::config

#include "bad_input_test.moc"
