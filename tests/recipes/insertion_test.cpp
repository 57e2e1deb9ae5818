#include "classad/printer.h"
#include "project/examples.h"
#include "project/projects.h"
#include "recipes/preview.h"
#include "text/tr.h"

namespace matchbook::recipes {
namespace {

using project::Scratch;

const std::string oneMachine = "format = 1\n[[machines]]\nname = 'node'\n";

/// Returns the notes of the preview.
QString insertInto(Scratch& scratch, const char* recipe, const Answers& answers = {}) {
    const project::ProjectPtr project = scratch.load();
    const Order order(findRecipe(recipe), answers, *project);
    const Preview preview = Previewer(scratch.sources(), scratch.files).preview(order);
    applyInMemory(insert(order, *project, true), scratch.sources(), scratch.files, scratch.loader);
    return preview.combination.notes.join(u'\n');
}

std::string textOf(const Scratch& scratch, const char* name = "condor_config") {
    return scratch.files.read(scratch.path(name))->text();
}

/// Whether the first slot takes a job.
bool accepts(Scratch& scratch, const char* job) {
    const project::ProjectPtr project = scratch.load();
    const auto ad = classad::ClassAd::fromRecord(classad::parse(job).expression);
    return classad::evaluateAttribute("Start", (*project->slots)[0], &ad, project->environment).isTrue();
}

} // namespace

class InsertionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void narrowsTheStartThatHolds_data() {
        QTest::addColumn<QString>("config");
        const QString either = R"(Owner == "alice" || Owner == "bob")";
        QTest::newRow("either") << "START = " + either + '\n';
        QTest::newRow("no last newline") << "START = " + either;
        QTest::newRow("trailing backslash") << "START = " + either + " \\\n";
        QTest::newRow("CRLF and lower case") << "start = " + either + "\r\n";
        QTest::newRow("prefixed") << "START = false\nstartd.Start = " + either + '\n';
        QTest::newRow("in a branch") << "if $(IsStartd)\nSTART = " + either + "\nendif\n";
        QTest::newRow("included") << "include : site.conf\n";
        QTest::newRow("read later") << "START = true\nLOCAL_CONFIG_FILE = site.conf\n";
        QTest::newRow("slot type") << "NUM_SLOTS_TYPE_1 = 1\nSLOT_TYPE_1 = 100%\nSLOT_TYPE_1_START = " + either + '\n';
    }
    void narrowsTheStartThatHolds() {
        QFETCH(QString, config);
        Scratch scratch{{"condor_config", config.toStdString()},
                        {"site.conf", R"(START = Owner == "alice" || Owner == "bob")"},
                        {"matchbook.toml", oneMachine + "gpus = 1\n"}};
        insertInto(scratch, "gpu-machines");
        QVERIFY(accepts(scratch, R"([Owner = "alice"; RequestGPUs = 1])"));
        QVERIFY(!accepts(scratch, R"([Owner = "alice"])"));
        QVERIFY(!accepts(scratch, R"([Owner = "carol"; RequestGPUs = 1])"));
        QCOMPARE(toQString(textOf(scratch)).count("\r\n"),
                 config.contains(u'\r') ? toQString(textOf(scratch)).count(u'\n') : 0);
    }

    void narrowsEachImportedSlotsOwnStart() {
        Scratch scratch{
            {"machines.ads", "MyType = \"Machine\"\nName = \"a\"\nTotalGPUs = 1\nStart = Owner == \"bob\"\n"}};
        insertInto(scratch, "gpu-machines");
        QVERIFY(accepts(scratch, R"([Owner = "bob"; RequestGPUs = 1])"));
        QVERIFY(!accepts(scratch, R"([Owner = "bob"])"));
        QVERIFY(!accepts(scratch, R"([Owner = "carol"; RequestGPUs = 1])"));
    }

    void insertingAgainReplaces() {
        Scratch once{{"condor_config", "# Mine.\n"}, {"matchbook.toml", oneMachine}};
        Scratch twice{{"condor_config", "# Mine.\n"}, {"matchbook.toml", oneMachine}};
        insertInto(once, "per-node-limit", {{"jobs", "3"}});
        insertInto(twice, "per-node-limit", {{"jobs", "2"}});
        QVERIFY(insertInto(twice, "per-node-limit", {{"jobs", "3"}}).contains("inserted before"));
        QCOMPARE(textOf(twice), textOf(once));
        QCOMPARE(textOf(twice, "matchbook.toml"), textOf(once, "matchbook.toml"));

        insertInto(once, "spread");
        insertInto(twice, "pack");
        insertInto(twice, "spread");
        QCOMPARE(textOf(twice), textOf(once));
        QCOMPARE(textOf(twice, "matchbook.toml"), textOf(once, "matchbook.toml"));
    }

    void keepsLinesWhoseClosingMarkIsGone() {
        const std::string mine = "# Recipe: pack\nMINE = 1\n# Recipe: core-cap\nOTHER = 1\n# End of recipe\n";
        Scratch scratch{{"condor_config", mine}};
        insertInto(scratch, "pack");
        QVERIFY(textOf(scratch).starts_with(mine));
    }

    void saysWhatItReplacesAndWhatItMisses() {
        Scratch scratch{{"condor_config", "MATLAB_LIMIT = 9\n"},
                        {"matchbook.toml", oneMachine + "config = 'START = true'\n"}};
        QCOMPARE(insertInto(scratch, "licence-limit"), "This replaces MATLAB_LIMIT = 9.");
        QVERIFY(insertInto(scratch, "gpu-machines").contains("The machines called node set START"));
        QVERIFY(insertInto(scratch, "group-share", {{"group", "cms.admin"}}).contains("cms"));
    }

    void allGoTogetherAndBringNoWarning() {
        Scratch scratch{};
        project::writeExample(project::findExample("tour"), *scratch.sources().folder);
        for (const Recipe& recipe : allRecipes()) {
            const bool namesMachines = recipe.name == "office-hours" || recipe.name == "owners-first";
            const QString notes = insertInto(scratch, recipe.name.c_str(),
                                             namesMachines ? Answers{{"machines", "HighMemory"}} : Answers());
            for (const QStringList lines = notes.split(u'\n', Qt::SkipEmptyParts); const QString& note : lines) {
                QVERIFY2((note.startsWith("This replaces") && !note.contains("not combined")) ||
                             note.startsWith("With it,"),
                         qPrintable(toQString(recipe.name) + ": " + note));
            }
        }
        const project::ProjectPtr project = scratch.load();
        QCOMPARE(project::firstFault(project->diagnostics), "");
        QCOMPARE(project->config.list("GROUP_NAMES").size(), 2U);
        QCOMPARE(project->config.list("SYSTEM_PERIODIC_HOLD_NAMES").size(), 2U);
    }

    void namesTheChecksThatItBreaks() {
        Scratch scratch{};
        project::writeExample(project::findExample("tour"), *scratch.sources().folder);
        QVERIFY(
            insertInto(scratch, "core-cap", {{"percent", "10"}}).contains("“Every submitter runs something” fails"));
    }

    void refusesAnswersThatCannotBeUsed_data() {
        QTest::addColumn<QString>("use");
        for (const char* use :
             {"per-node-limit jobs 0", "per-node-limit jobs 2.5", "per-node-limit job 2", "core-cap percent 101",
              "licence-limit licence a\nSTART=false", "group-share group a..b", "group-share surplus maybe",
              "run-time-limit limit soon", "run-time-limit limit 0s", "high-memory machines a)||(b",
              "high-memory machines $(X)", "high-memory machines a\n&&b", "high-memory machines "}) {
            QTest::newRow(QByteArray(use).simplified()) << use;
        }
    }
    void refusesAnswersThatCannotBeUsed() {
        QFETCH(QString, use);
        const auto word = [&](int index) { return use.section(u' ', index, index).toStdString(); };
        QVERIFY_THROWS_EXCEPTION(InputError, Order(findRecipe(word(0)), {{word(1), word(2)}}, *Scratch{}.load()));
    }

    void leavesOtherPeoplesFilesAlone() {
        const Scratch site{{"site.conf", "START = Cpus > 0\n"}};
        Scratch includes{{"condor_config", "include : " + site.path("site.conf") + '\n'}};
        insertInto(includes, "gpu-machines");
        QVERIFY(toQString(textOf(includes)).contains("TotalGPUs"));
        Scratch readsLater{{"condor_config", "LOCAL_CONFIG_FILE = " + site.path("site.conf") + '\n'}};
        QVERIFY_THROWS_EXCEPTION(InputError, insertInto(readsLater, "gpu-machines"));
    }

    void leavesABrokenConfigurationAlone() {
        Scratch scratch{{"condor_config", "if true\n"}};
        QVERIFY_THROWS_EXCEPTION(InputError, insertInto(scratch, "pack"));
    }
};

const bool insertionRegistered = testing::registerTest<InsertionTest>();

} // namespace matchbook::recipes

#include "insertion_test.moc"
