#include "classad/user_maps.h"
#include "config/templates.h"
#include "configs.h"

#include <QTemporaryDir>

namespace matchbook::config {

/// What the recorded cases in tests/conformance leave out. The values are those of HTCondor 25.14.
class LanguageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void expands_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("value");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"A = 1\nA += 2\nA +,= 3\nA +&&= 4\n", "1 2,3 && 4"},
            {"A += 2\n", "2"},
            {"START += x\nA = $(START)\n", "True x"},
            {"START = TRUE\nA = $(START)\n", "True"},
            {"A = $(A:$(A:z))\n", "z"},
            {"A = 5\nA = $(X$(A))\nX5 = five\n", "five"},
            {"X = $\nY = y\nA = $(X)(Y)\n", "y"},
            {"A = $(U:(a+b)) $(U:a/b) $(U:-1)\n", "(a+b) a/b $(U:-1)"},
            {"A = $INT(-3,%x) $INT(5000000000,%d) $REAL(3,%g) $REAL(1e20)\n", "fffffffd 705032704 3.0 1E+20"},
            {"P = /data/run/sub/out.tar.gz\nA = $Fdd(P) $Fpb(P) $Fdn(P) $BASENAME(P,.gz)\n",
             "run/sub/ /data/run/sub sub/out.tar out.tar"},
            {"A = $RANDOM_CHOICE(z) $RANDOM_INTEGER(4, 5, 7)\n", "z 4"},
            {"A = x \\\\\n\nB = 1\n", "x B = 1"},
            {"A = no line break ", "no line break "},
            {"UID_DOMAIN =\nSUBSYSTEM = x\nA = $(UID_DOMAIN) $(SUBSYSTEM)\n", "cm.example.org TOOL"},
            {"AUTO_USE_ROLE_Submit = true\nA = $(DAEMON_LIST)\n", "MASTER SCHEDD"},
            {"use FEATURE : StaticSlots(3,,x)\nA = $(NUM_SLOTS_TYPE_3)\n", "x"},
            {"if version == 25.14\nA = 1\nelse if true\nA = 2\nendif # done\n", "1"}};
        for (const auto& [text, value] : cases) {
            QTest::newRow(QByteArray(text).simplified()) << text << value;
        }
    }

    void expands() {
        QFETCH(QString, text);
        QFETCH(QString, value);
        const Config config = configOf(text.toStdString());
        QCOMPARE(rulesOf(config.diagnostics()), "");
        QCOMPARE(config.text("A"), value.toStdString());
        QCOMPARE(config.expand("A").value.text(), value.toStdString());
    }

    void typedReadsEvaluateExpressions() {
        const Config config = configOf("N = 2 * $(MINUTE)\nR = 1 / 4.0\nB = 2 > 1\nW = yes\n");
        QCOMPARE(config.integer("N"), 120);
        QCOMPARE(config.real("R"), 0.25);
        QCOMPARE(config.boolean("B"), true);
        QCOMPARE(config.boolean("W"), std::nullopt);
        QCOMPARE(config.integer("Unset"), std::nullopt);
    }

    void eachDaemonReadsItsOwnBranches() {
        const Config config = configOf("A = tool\nif $(IsStartd)\nA = startd\nendif\nNEGOTIATOR.A = $(A) too\n");
        QCOMPARE(config.text("A"), "tool");
        QCOMPARE(config.as({"STARTD"}).text("A"), "startd");
        QCOMPARE(config.as({"NEGOTIATOR"}).text("A"), "tool too");
    }

    void furtherLinesAndDefaultsLeaveTheOriginalAlone() {
        const Config config = configOf("START = $(START) && x\n");
        QCOMPARE(config.with(parseFile(makeSource("own", "START = $(START) && y\n")), {{"START", "Own"}}).text("START"),
                 "Own && x && y");
        QCOMPARE(config.text("START"), "True && x");
    }

    void tellsWhoSetAKnob() {
        const Config config = configOf("use POLICY : Always_Run_Jobs\nRANK =\n", {}, {"SCHEDD"});
        QVERIFY(config.sets("RANK"));
        QCOMPARE(writtenAt(config.definition("START")->shownAt()), "use POLICY : Always_Run_Jobs");
        QVERIFY(!config.sets("SLOT_WEIGHT"));
        QVERIFY(config.text("JOB_TRANSFORM_NAMES") && !config.sets("JOB_TRANSFORM_NAMES"));
    }

    void stepsKeepWhatDoesNotHold() {
        const Config config = configOf("# note\nA = 1\nif false\nA = 2\nendif\nA = $(A) 3\n");
        const auto& steps = config.steps();
        QCOMPARE(steps.size(), 6U);
        QVERIFY(!steps[3]->active && steps[4]->active);
        QVERIFY(steps[5]->extends && steps[5]->previous == steps[1]);
        QCOMPARE(config.expand(*steps[1]).value.text(), "1");
        QCOMPARE(config.stepOf(*config.files().front()->statementAt(8)), steps[1]);
    }

    void everyTemplateReads() {
        for (const Template& one : allTemplates()) {
            const Config config = configOf("use " + one.category + ':' + one.name + "(1, 2, 3, 4, 5)\n");
            QVERIFY2(!hasErrors(config.diagnostics()), one.name.c_str());
        }
    }

    void absolutePathsAreSoughtInTheProjectFirst() {
        const Config config =
            configOf("include : /etc/condor/site/a.conf\ninclude : /no/such/file\n", {{"site/a.conf", "A = 1\n"}});
        QCOMPARE(config.text("A"), "1");
        QCOMPARE(rulesOf(config.diagnostics()), "missing-file:2");
        QVERIFY(!hasErrors(config.diagnostics()));
    }

    void aFileFromOutsideIsNamed() {
        const QTemporaryDir outside;
        const QTemporaryDir project;
        const std::string path = outside.filePath("a.conf").toStdString();
        saveFile(path, "A = 1\n");
        const Config config =
            Config::read(makeSource(project.filePath("condor_config").toStdString(), "include : " + path + '\n'));
        QCOMPARE(config.text("A"), "1");
        QCOMPARE(rulesOf(config.diagnostics()), "file-outside-project:1");
    }

    void mapFilesAreReadOrMissed() {
        const Config config = configOf("CLASSAD_USER_MAP_NAMES = a b\nCLASSAD_USER_MAPFILE_a = "
                                       "/etc/condor/a.map\nCLASSAD_USER_MAPFILE_b = b.map\n",
                                       {{"a.map", "* alice physics\n"}});
        QCOMPARE(config.userMaps()->lookUp("a", "alice"), "physics");
        QCOMPARE(rulesOf(config.diagnostics()), "missing-file:3");
    }

    void commandsAndTheEnvironmentAreLeftOut() {
        const Config config = configOf(
            "include command : echo A=1\ninclude : echo A=1 |\nLOCAL_CONFIG_FILE = echo A=1 |\nB = $ENV(PATH)\n");
        QCOMPARE(rulesOf(config.diagnostics()), "command-left-out:1 command-left-out:2 command-left-out:3");
        QCOMPARE(config.text("A"), std::nullopt);
        QCOMPARE(config.text("B"), "UNDEFINED");
    }
};

const bool languageRegistered = testing::registerTest<LanguageTest>();

} // namespace matchbook::config

#include "language_test.moc"
