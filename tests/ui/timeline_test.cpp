#include "pool/attributes.h"
#include "support/suite.h"
#include "ui/panels/time_chart.h"
#include "ui/workspace/playback.h"
#include "window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::testing {

class TimelinePanelTest : public QObject {
    Q_OBJECT

    /// Four cores for four hours. alice's jobs fill the first two, and bob's come after three.
    static WindowDriver::Contents twoShifts() {
        return {{"condor_config", "START = TARGET.RequestMemory < 500\n"},
                {"a.sub", "executable = job\nrequest_memory = 100\nqueue 8\n"},
                {"matchbook.toml", "format = 1\ntime = {until = '4h'}\nmachines = [{name = 'node', cpus = 4}]\n"
                                   "jobs = [{file = 'a.sub', user = 'alice', run_time = {from = '50m', to = '55m'}},"
                                   " {file = 'a.sub', user = 'bob', at = '3h'}]\n"}};
    }

    static ui::TimeChart& chartIn(WindowDriver& driver) {
        return static_cast<ui::TimeChart&>(driver.find<QWidget>("chart"));
    }

    static void press(WindowDriver& driver, Qt::Key key) {
        QTest::keyClick(&chartIn(driver), key);
        driver.settle();
    }

    static void typeIn(WindowDriver& driver, const char* field, const QString& text) {
        driver.find<QLineEdit>(field).selectAll();
        QTest::keyClicks(&driver.find<QLineEdit>(field), text);
        QTest::keyClick(&driver.find<QLineEdit>(field), Qt::Key_Return);
        driver.settle();
    }

private Q_SLOTS:
    void theCursorShowsAMomentEverywhereAndThereIsAWayBack() {
        WindowDriver driver(twoShifts());
        ui::Workspace& workspace = driver.workspace();
        const project::ProjectPtr written = workspace.project();
        const QColor bobs = workspace.colorOf("bob@example.org");
        driver.trigger("view.timeline");
        QVERIFY(driver.headline("timeline").contains("bob arrives after 3h"));
        QVERIFY(!driver.find<QLabel>("momentSign").isVisible());
        workspace.selectJob(9);

        QTest::mouseClick(&chartIn(driver), Qt::LeftButton, {}, {chartIn(driver).width() * 7 / 8, 100});
        driver.settle();
        QVERIFY(driver.find<QLabel>("momentSign").isVisible());
        QVERIFY(driver.label("timeline", "hint").endsWith("alice: 0 · bob: 4"));
        QCOMPARE(workspace.project()->environment.now, written->environment.now + *workspace.playback().cursor());
        QCOMPARE(pool::jobIdOf((*workspace.project()->jobs)[workspace.selection().job]), "2.1");
        QCOMPARE(workspace.colorOf("bob@example.org"), bobs);
        for (const char* view : {"ranks", "quotas", "factors", "compare", "life", "idle", "ads", "checks", "pool"}) {
            driver.trigger(QStringLiteral("view.") + view);
        }
        QCOMPARE(driver.cell("waiting", "bob", 1), "4");

        QTest::mouseClick(&driver.find<QPushButton>("leave"), Qt::LeftButton);
        driver.settle();
        QCOMPARE(workspace.project(), written);
        QCOMPARE(workspace.selection().job, 9U);
        QVERIFY(!driver.find<QLabel>("momentSign").isVisible());
    }

    void typingAtAMomentSimulatesAgain() {
        WindowDriver driver(twoShifts());
        driver.trigger("view.timeline");
        press(driver, Qt::Key_PageDown);
        QCOMPARE(driver.workspace().playback().cursor(), 30 * 60);
        QCOMPARE(driver.workspace().project()->slots->size(), 5U);
        driver.typeOver("500", "(");
        QVERIFY(driver.label("timeline", "stale").contains("last good result"));
        driver.typeOver("(", "5");
        QCOMPARE(driver.headline("timeline"), "No job runs in 4h.");
        QCOMPARE(driver.workspace().project()->slots->size(), 1U);
    }

    void aLengthBeingTypedEndsWithItsProject() {
        WindowDriver driver(twoShifts());
        driver.trigger("view.timeline");
        auto& length = driver.find<QLineEdit>("length");
        length.setFocus();
        length.selectAll();
        QTest::keyClicks(&length, "7h");
        driver.window().projects().open({driver.path(".")});
        driver.settle();
        QVERIFY(!driver.workspace().playback().choices().until);
        QCOMPARE(length.text(), "4h");
    }

    void aHistoryAloneIsPlayed() {
        WindowDriver::Contents files = twoShifts();
        files.erase("a.sub");
        files["matchbook.toml"] = "format = 1\nmachines = [{name = 'node', cpus = 4}]\n";
        files["history.ads"] = "ClusterId = 1\nProcId = 0\nOwner = \"ada\"\nUser = \"ada@example.org\"\nJobStatus = 4\n"
                               "QDate = 1000\nJobCurrentStartDate = 1000\nCompletionDate = 1600\nRequestCpus = 1\n"
                               "RemoteWallClockTime = 600\nRequestMemory = 1\nRequestDisk = 1\nRequirements = true\n";
        WindowDriver driver(files);
        driver.trigger("view.timeline");
        QCOMPARE(chartIn(driver).chart().readingsAt(300), QStringList{"ada: 1"});
        QVERIFY(driver.row("contents", "history.ads").isValid());
    }

    void playsAndStepsByKeyboard() {
        WindowDriver driver(twoShifts());
        ui::Playback& playback = driver.workspace().playback();
        driver.trigger("view.timeline");
        press(driver, Qt::Key_Home);
        driver.trigger("pool.time.step");
        QCOMPARE(playback.cursor(), *std::ranges::upper_bound(playback.timeline()->cycles, 0));
        driver.trigger("pool.time.back");
        QCOMPARE(playback.cursor(), 0);

        press(driver, Qt::Key_End);
        press(driver, Qt::Key_Left);
        press(driver, Qt::Key_Space);
        QVERIFY(QTest::qWaitFor([&] { return !playback.isPlaying(); }, 60'000));
        QCOMPARE(playback.cursor(), 4 * 3600);
        press(driver, Qt::Key_Escape);
        QVERIFY(!playback.cursor() && !driver.workspace().isAtMoment());
    }

    void lengthSeedAndMeasureCanBeChosen() {
        WindowDriver driver(twoShifts());
        driver.trigger("view.timeline");
        driver.find<QComboBox>("measure").setCurrentIndex(2);
        QCOMPARE(chartIn(driver).chart().readingsAt(20 * simulation::minute).front(), "alice: 4");
        const std::vector<double> first = chartIn(driver).chart().series.front().values;
        typeIn(driver, "seed", "2");
        QVERIFY(chartIn(driver).chart().series.front().values != first);
        typeIn(driver, "length", "a while");
        QVERIFY(driver.label("timeline", "hint").contains("not a length"));
        typeIn(driver, "length", "2d");
        QCOMPARE(chartIn(driver).chart().length, 2 * 86'400);
        QVERIFY(chartIn(driver).accessibleDescription().startsWith("Jobs waiting, over 2d."));
    }
};

const bool timelinePanelTestRegistered = registerTest<TimelinePanelTest>();

} // namespace matchbook::testing

#include "timeline_test.moc"
