#include "ads/writer.h"
#include "pool/attributes.h"
#include "support/suite.h"
#include "ui/workspace/baseline_choice.h"
#include "window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

#include <sstream>

namespace matchbook::testing {

class DeployingTest : public QObject {
    Q_OBJECT

    /// Two machines of two cores, and a submit file that no `[[jobs]]` entry names.
    static WindowDriver::Contents describedPool(const QByteArray& config, const QByteArray& settings = {}) {
        return {{"condor_config", config},
                {"a.sub", "executable = job\nrequest_memory = 100\nperiodic_hold = MemoryUsage > 500\nqueue 3\n"},
                {"matchbook.toml", "format = 1\n\n[[machines]]\nname = \"node\"\ncount = 2\ncpus = 2\n" + settings}};
    }

    static classad::Value startOfSelectedPair(WindowDriver& driver) {
        const project::Project& project = *driver.workspace().project();
        const ads::Row job = (*project.jobs)[driver.workspace().selection().job];
        return classad::evaluateAttribute("Start", (*project.slots)[driver.workspace().selection().slot], &job, {});
    }

    static void exportThroughDialog(WindowDriver& driver, const QString& actionId, const QString& name) {
        QTimer::singleShot(0, &driver.window(), [&] {
            QDialog* dialog = driver.window().findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>()->setText(driver.path(name));
            dialog->accept();
        });
        driver.trigger(actionId);
    }

private Q_SLOTS:
    void compareFollowsTypingAgainstTheSavedFilesOrAPin() {
        WindowDriver driver(WindowDriver::smallPool("START = TARGET.RequestMemory < 9000\n"));
        driver.trigger("view.compare");
        QCOMPARE(driver.headline("compare"), "Nothing differs.");
        driver.typeOver("9000", "2000");
        QCOMPARE(driver.headline("compare"), "The greatest change is for bob@example.org, whose cores go from 1 to 0.");
        QCOMPARE(driver.cell("cores", "bob", 4), "-1");
        QCOMPARE(driver.cell("knobs", "+", 1), "TARGET.RequestMemory < 2000");
        QCOMPARE(driver.cell("moves", "2.0", 2), "waits");
        driver.click("matches", "2.0", 0);
        QCOMPARE(driver.workspace().selection().job, 1U);

        driver.trigger("pool.baseline.pin");
        QCOMPARE(driver.headline("compare"), "Nothing differs.");
        driver.typeOver("2000", "9000");
        QCOMPARE(driver.cell("cores", "bob", 4), "+1");
        driver.trigger("pool.baseline.saved");
        QCOMPARE(driver.headline("compare"), "Nothing differs.");
        driver.typeOver("9000", "2000");
        driver.trigger("file.save");
        QCOMPARE(driver.headline("compare"), "Nothing differs.");
    }

    void compareTakesAFolderOrSaysWhyNot() {
        WindowDriver driver(WindowDriver::smallPool("START = true\n"));
        driver.write("old/condor_config", "START = false\n");
        driver.write("empty/notes.txt", "");
        driver.trigger("view.compare");
        auto* choice = driver.window().findChild<ui::BaselineChoice*>();
        choice->useFolder(driver.path("old"));
        driver.settle();
        QCOMPARE(driver.cell("cores", "alice", 4), "+1");
        choice->useFolder(driver.path("empty"));
        driver.settle();
        QVERIFY(driver.label("compare", "note").contains("There is no project here"));
    }

    void aCounterexampleJoinsTheSamples_data() {
        QTest::addColumn<int>("format");
        QTest::newRow("machines and submit files") << -1;
        for (const auto& [name, format] : {std::pair("long", ads::Format::Long),
                                           {"new", ads::Format::New},
                                           {"json", ads::Format::Json},
                                           {"json lines", ads::Format::JsonLines},
                                           {"xml", ads::Format::Xml}}) {
            QTest::newRow(name) << static_cast<int>(format);
        }
    }

    void aCounterexampleJoinsTheSamples() {
        QFETCH(int, format);
        const QByteArray config = "START = TARGET.Tier =!= 7 || MY.Rack =!= 3 || true\n";
        WindowDriver::Contents files = format < 0 ? describedPool(config) : WindowDriver::smallPool(config);
        for (const char* dump : format < 0 ? std::vector<const char*>() : std::vector{"machines.ads", "jobs.ads"}) {
            const ads::TablePtr table = ads::readDump(SourceFile(dump, files[dump].toStdString())).table;
            std::ostringstream text;
            ads::writeAds(text, *table, ads::RowSet(table->size(), true), static_cast<ads::Format>(format));
            files[dump] = QByteArray::fromStdString(text.str());
        }
        WindowDriver driver(files);
        const project::ProjectPtr before = driver.workspace().project();
        driver.trigger("view.compare");
        driver.typeOver(" || true", "");
        QVERIFY(startOfSelectedPair(driver).isTrue());
        driver.click("cases", "Add to samples", 1);
        const project::ProjectPtr after = driver.workspace().project();
        QVERIFY(!hasErrors(after->diagnostics));
        QCOMPARE(after->jobs->size(), before->jobs->size() + 1);
        QCOMPARE(after->slots->size(), before->slots->size() + 1);
        QCOMPARE(startOfSelectedPair(driver).truth(), std::optional(false));
        QVERIFY(driver.editor().path().ends_with("condor_config"));
    }

    void theNewPairIsSelectedThoughEarlierJobsMove() {
        WindowDriver driver(
            {{"condor_config", "NEGOTIATOR_PRE_JOB_RANK = MY.Rack =?= 3\n"
                               "START = TARGET.Tier =!= 7 || MY.Rack =!= 3 || true\n"},
             {"a.sub", "executable = job\nrequest_memory = 100\nqueue 2\n"},
             {"matchbook.toml", "format = 1\n[[machines]]\nname = 'node'\ncount = 2\ncpus = 4\n"
                                "[[jobs]]\nfile = 'a.sub'\nearlier = true\n[[jobs]]\nfile = 'a.sub'\n"}});
        driver.trigger("view.compare");
        driver.typeOver(" || true", "");
        driver.click("cases", "Add to samples", 1);
        const project::ProjectPtr after = driver.workspace().project();
        const ui::Selection selection = driver.workspace().selection();
        QVERIFY(pool::textOf((*after->slots)[selection.slot], "Name").starts_with("slot1@case1-1"));
        QCOMPARE(pool::jobIdOf((*after->jobs)[selection.job]), "3.0");
    }

    void rowsThatDoNotComeAreNotAwaitedForEver() {
        WindowDriver driver(WindowDriver::smallPool("START = true\n"));
        int asked = 0;
        driver.workspace().selectOnceLoaded([&](const project::Project&) {
            ++asked;
            return std::optional<ui::Selection>();
        });
        driver.typeOver("true", "1");
        driver.typeOver("1", "2");
        QCOMPARE(asked, 1);
    }

    void checksFollowTypingAndLeadToTheCase() {
        WindowDriver::Contents files = WindowDriver::smallPool("START = TARGET.RequestMemory < 9000\n");
        files["matchbook.toml"] = "format = 1\n[[checks]]\nname = 'All run'\neach = 'job'\nexpect = 'Running'\n";
        WindowDriver driver(files);
        QVERIFY(driver.row("contents", "✓ All run").isValid());
        driver.typeOver("9000", "2000");
        driver.click("contents", "✗ All run", 0);
        QCOMPARE(driver.workspace().selection().job, 1U);
        QVERIFY(driver.editor().path().ends_with("matchbook.toml"));
        QVERIFY(driver.headline("checks").startsWith("1 check fails."));
        QVERIFY(driver.cell("checkResults", "", 1).contains("job 2.0, which does not run"));
    }

    void oneClickMakesACheckThatHolds() {
        WindowDriver driver(WindowDriver::smallPool("START = true\n"));
        driver.click("contents", "Checks", 1);
        QVERIFY(driver.row("contents", "✓ alice@example.org runs at least 1 job").isValid());
        driver.trigger("view.checks");
        for (int proposals = 0; proposals < 3; ++proposals) {
            driver.click("proposals", "Add", 0);
        }
        QCOMPARE(driver.workspace().project()->settings.checks.size(), 4U);
        QCOMPARE(driver.headline("checks"), "Every check passes.");
        QVERIFY(!driver.find<QWidget>("proposals").isVisible());
    }

    void aLifeFollowsItsScriptAndLeadsToTheClause() {
        WindowDriver driver(describedPool("PREEMPT = false || KeyboardIdle =?= 1\n"));
        driver.trigger("view.life");
        QCOMPARE(driver.headline("life"), "Job 1.0 is still on slot1@node-1 after 1d. No policy acts on it.");
        QTest::mouseClick(&driver.find<QPushButton>("addChange"), Qt::LeftButton);
        driver.fillForm({{"when", "5m"}, {"value", "1"}});
        QVERIFY2(driver.headline("life").contains("has to leave slot1@node-1 after 5m"),
                 qPrintable(driver.headline("life")));
        QCOMPARE(driver.cell("lifeEvents", "Claimed/Retiring", 2), "PREEMPT is true, by KeyboardIdle =?= 1.");
        QVERIFY(driver.find<QWidget>("lifeStrip").accessibleDescription().contains("After 5m: Claimed/Retiring."));

        driver.answer(QMessageBox::Ok);
        driver.typeInCell("lifeChanges", "5m", 0, "soon");
        QVERIFY(driver.lastMessage().contains("not a time"));
        driver.click("lifeChanges", "5m", 4);
        QTest::mouseClick(&driver.find<QPushButton>("addChange"), Qt::LeftButton);
        driver.fillForm({{"attribute", "MemoryUsage"}, {"value", "600"}});
        QVERIFY2(driver.headline("life").contains("put on hold after 10m"), qPrintable(driver.headline("life")));
        driver.click("lifeEvents", "Job: Held", 2);
        QVERIFY(driver.editor().path().ends_with("a.sub"));
    }

    void theReportIsOfTheTextAsItStands() {
        WindowDriver driver(WindowDriver::smallPool("START = TARGET.RequestMemory < 9000\n"));
        driver.typeOver("9000", "2000");
        exportThroughDialog(driver, "file.report-html", "out");
        QVERIFY(driver.read("out.html").contains("whose cores go from 1 to 0"));
        exportThroughDialog(driver, "file.report-pdf", "out.pdf");
        QVERIFY(driver.read("out.pdf").startsWith("%PDF"));
        QCOMPARE(driver.read("out.pdf").count("/Width 1860"), 4);
    }
};

const bool deployingTestRegistered = registerTest<DeployingTest>();

} // namespace matchbook::testing

#include "deploying_test.moc"
