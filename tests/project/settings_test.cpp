#include "project/settings_edits.h"
#include "projects.h"

namespace matchbook::project {

class SettingsTest : public QObject {
    Q_OBJECT
    static Settings settingsOf(const std::string& text) {
        Diagnostics diagnostics;
        Settings settings = readSettings(makeSource("matchbook.toml", text), diagnostics);
        QTest::qCompare(firstFault(diagnostics), std::string(), "fault", "none", __FILE__, __LINE__);
        return settings;
    }

    template <typename Edit>
    static std::string edited(const std::string& text, const Edit& edit) {
        std::string result = applyEdits(text, edit(text.empty() ? Settings{} : settingsOf(text)));
        settingsOf(result);
        return result;
    }

private Q_SLOTS:
    void aNewerFormatIsRefused() {
        Diagnostics diagnostics;
        QVERIFY(readSettings(makeSource("f", "format = 2\n[[machines]]\nname = 'a'\nnew = 1\n"), diagnostics)
                    .machines.empty());
        QCOMPARE(diagnostics.size(), 1U);
        QVERIFY(diagnostics.front().message.contains("format 2") && hasErrors(diagnostics));
    }

    void eachFaultIsShownWhereItIsAndTheRestKept() {
        Diagnostics diagnostics;
        const Settings settings = readSettings(
            makeSource("f", "format = 1\n[[machines]]\nname = 'a'\ncpus = 'eight'\nmemory = '2 gb'\ncores = 4\n"
                            "[[machines]]\nname = 'A'\n[[jobs]]\nuser = 'x'\n"),
            diagnostics);
        QCOMPARE(settings.machines.size(), 1U);
        QCOMPARE(settings.machines.front().memoryMb, 2048);
        std::vector<int> lines;
        std::ranges::transform(diagnostics, std::back_inserter(lines),
                               [](const Diagnostic& one) { return one.position.line; });
        QCOMPARE(lines, (std::vector{4, 6, 9, 7}));
        readSettings(makeSource("f", "format = 1\nname = \n"), diagnostics);
        QCOMPARE(diagnostics.back().position.line, 2);
    }

    void patternsMatchWholeNames() {
        const FactorRule rule{"*.a?ice@*.org"};
        QVERIFY(rule.matches("cms.prod.alice@x.org.org"));
        QVERIFY(!rule.matches("cms.alice@x.org.uk"));
        QVERIFY(!rule.matches("alice@x.org"));
    }

    void aFirstEntryStartsTheFile() {
        QCOMPARE(edited("",
                        [](const Settings& settings) {
                            return addMachineKind(settings, {.name = "gpu", .count = 2, .gpus = 4});
                        }),
                 "format = 1\n\n[[machines]]\nname = \"gpu\"\ncount = 2\ncpus = 8\nmemory = \"32 GB\"\ngpus = 4\n");
    }

    void aNewEntryJoinsItsKindWithTheFilesLineEndings() {
        QCOMPARE(edited("format = 1\r\n[[jobs]]\r\nfile = 'a' # é\r\n\r\n# Rules\r\n[[factor_rules]]\r\npattern = "
                        "'x'\r\nfactor = 2",
                        [](const Settings& settings) {
                            return addJobBatch(settings, {.file = "b\"", .macros = {{"n", "2"}}});
                        }),
                 "format = 1\r\n[[jobs]]\r\nfile = 'a' # é\r\n\r\n[[jobs]]\r\nfile = \"b\\\"\"\r\nmacros = { n = \"2\" "
                 "}\r\n\r\n# Rules\r\n"
                 "[[factor_rules]]\r\npattern = 'x'\r\nfactor = 2");
    }

    void onlyTheKeysThatDifferChange() {
        QCOMPARE(edited("\xEF\xBB\xBF"
                        "format = 1\n[[submitters]]\nname = 'zoë'\nfloor = 1\nfactor   = 2.0 # why",
                        [](const Settings& settings) {
                            SubmitterSettings zoe = submitterSettings(settings, "zoë@example.org");
                            zoe.factor = 0.5 + 2;
                            zoe.ceiling = 17;
                            zoe.floor.reset();
                            return setSubmitter(settings, zoe);
                        }),
                 "\xEF\xBB\xBF"
                 "format = 1\n[[submitters]]\nname = 'zoë'\nfactor   = 2.5 # why\nceiling = 17\n");
    }

    void linesOfConfigurationSurviveAnEdit() {
        const std::string text = edited("format = 1\n[[machines]]\nname = 'a'\nconfig = '''\nA = 1\n''' # own\n",
                                        [](const Settings& settings) {
                                            MachineKind kind = settings.machines.front();
                                            kind.config = config::MappedText("A = \"\\d\"\nB = 2", {});
                                            kind.partitionable = false;
                                            return changeMachineKind(settings, 0, kind);
                                        });
        QCOMPARE(
            text,
            "format = 1\n[[machines]]\nname = 'a'\nconfig = '''\nA = \"\\d\"\nB = 2\n''' # own\nslots = \"static\"\n");
    }

    void inlineEntriesStayInline() {
        const std::string text =
            "format = 1\nfactor_rules = [{pattern = 'a', factor = 2}, {pattern = 'b', factor = 3}]\n";
        QCOMPARE(settingsOf(edited(text, [](const Settings& settings) { return addFactorRule(settings, {"c", 4}); }))
                     .factorRules.at(2)
                     .pattern,
                 "c");
        QCOMPARE(
            settingsOf(edited(text, [](const Settings& settings) { return changeFactorRule(settings, 1, {"b", 9}); }))
                .factorRules.at(1)
                .factor,
            9);
        QCOMPARE(settingsOf(edited(text,
                                   [](const Settings& settings) {
                                       return removeEntry(settings, settings.factorRules[0].location);
                                   }))
                     .factorRules.size(),
                 1U);
    }

    void removingAnEntryUndoesAddingIt() {
        const std::string text = "format = 1\n\n[[jobs]]\nfile = 'a'\n\n# The end.\n";
        const std::string added =
            edited(text, [](const Settings& settings) { return addJobBatch(settings, {.file = "b"}); });
        QCOMPARE(
            edited(added, [](const Settings& settings) { return removeEntry(settings, settings.jobs[1].location); }),
            text);
    }

    void keysAtTheTopStayAboveTheTables() {
        const std::string text = edited("format = 1\n[[jobs]]\nfile = 'a'\n",
                                        [](const Settings& settings) { return setClock(settings, 86'400); });
        QCOMPARE(settingsOf(text).clock, 86'400);
        QCOMPARE(
            settingsOf(edited(text, [](const Settings& settings) { return setArrival(settings, Arrival::OneByOne); }))
                .arrival,
            Arrival::OneByOne);
        QCOMPARE(edited(text, [](const Settings& settings) { return setClock(settings, std::nullopt); }),
                 "format = 1\n[[jobs]]\nfile = 'a'\n");
    }
};

const bool settingsRegistered = testing::registerTest<SettingsTest>();

} // namespace matchbook::project

#include "settings_test.moc"
