#include "project/examples.h"
#include "support/suite.h"
#include "window_driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::testing {

class SetupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPoolIsMadeFromFormsAlone() {
        WindowDriver driver({});
        driver.trigger("file.new");
        driver.fillForm({{"folder", driver.path("new")}});
        QVERIFY(driver.label("ranks", "empty").contains("no machines yet"));
        driver.trigger("pool.add-machines");
        driver.fillForm({{"count", "3"}, {"cpus", "4"}});
        driver.trigger("pool.add-group");
        driver.fillForm({{"name", "physics"}, {"quota", "50%"}});
        driver.trigger("pool.add-jobs");
        driver.fillForm({{"user", "carol"}, {"group", "physics"}, {"count", "30"}});
        driver.trigger("pool.add-submitter");
        driver.fillForm({{"name", "physics.carol"}, {"ceiling", "100%"}});
        driver.trigger("file.save");

        driver.window().projects().open({driver.path("new")});
        driver.trigger("view.pool");
        QVERIFY2(driver.headline("pool").startsWith("physics.carol runs 4 jobs on each of 3 machines."),
                 qPrintable(driver.headline("pool")));
        QVERIFY(driver.read("new/matchbook.toml").contains("ceiling = 12"));
    }

    void addingASubmitterAgainKeepsWhatIsLeftEmpty() {
        WindowDriver::Contents files = WindowDriver::smallPool("");
        files["matchbook.toml"] =
            "format = 1\n[[submitters]]\nname = 'alice'\npriority = 2\nfactor = 50\nfloor = 1\nceiling = 4\n";
        WindowDriver driver(files);
        driver.trigger("pool.add-submitter");
        driver.fillForm({{"name", "alice"}, {"ceiling", "6"}});
        driver.trigger("file.save");
        QCOMPARE(driver.read("matchbook.toml"), files["matchbook.toml"].replace("ceiling = 4", "ceiling = 6"));
    }

    void aFormSaysWhatIsWrongAndStaysOpen() {
        WindowDriver driver(WindowDriver::smallPool(""));
        driver.trigger("pool.add-group");
        driver.fillForm({{"name", "cms.prod"}});
        QVERIFY(driver.find<QLabel>("mistake").text().startsWith("Add the group cms first"));
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        QVERIFY(!driver.window().isWindowModified());
    }

    void droppedFilesJoinTheProject() {
        auto pool = WindowDriver::smallPool("");
        WindowDriver driver({{"project/condor_config", ""},
                             {"out/status.txt", pool["machines.ads"]},
                             {"out/queue.txt", pool["jobs.ads"]},
                             {"out/config.d/10-start", "START = Cpus > 4\n"}});
        driver.window().projects().open({driver.path("project")});
        driver.settle();
        driver.window().projects().takeDropped(
            {driver.path("out/status.txt"), driver.path("out/queue.txt"), driver.path("out/config.d")});
        driver.settle();
        QCOMPARE(driver.headline("ranks"), "Job 1.0 can go only to slot1@big.");

        driver.write("out/status.txt", pool["machines.ads"].replace("big", "other"));
        driver.answer(QMessageBox::Cancel);
        driver.window().projects().takeDropped({driver.path("out/status.txt")});
        driver.settle();
        QVERIFY(driver.read("project/machines.ads").contains("big"));
    }

    void anExampleIsSavedAsAProjectWithItsChanges() {
        WindowDriver driver({});
        driver.trigger("file.example.ceiling");
        driver.typeOver("USE_FIX = false", "USE_FIX = true");
        QTimer::singleShot(0, this, [&] { driver.fillForm({{"folder", driver.path("mine")}}); });
        driver.trigger("file.save");
        QVERIFY(driver.read("mine/condor_config").contains("USE_FIX = true"));
        QCOMPARE(driver.workspace().sources().folder, driver.path("mine").toStdString());
        QVERIFY(!driver.window().isWindowModified());
    }

    void savingAnExampleSavesAnIncludedFileWhereItIs() {
        WindowDriver driver({});
        driver.write("site.conf", "LIMIT = 1\n");
        driver.trigger("file.example.ceiling");
        driver.editor().append("\ninclude : " + driver.path("site.conf") + '\n');
        driver.settle();
        driver.workspace().show(driver.path("site.conf").toStdString());
        driver.typeOver("1", "2");
        QTimer::singleShot(0, this, [&] { driver.fillForm({{"folder", driver.path("mine")}}); });
        driver.trigger("file.save");
        QCOMPARE(driver.read("site.conf"), "LIMIT = 2\n");
        QVERIFY(driver.read("mine/condor_config").contains("site.conf"));
    }

    void everyExampleAnswersInEveryPanel() {
        WindowDriver driver({});
        for (const project::Example& example : project::examples()) {
            driver.trigger("file.example." + QString::fromStdString(example.name));
            for (const char* panel : {"ranks", "factors", "pool"}) {
                driver.trigger(QStringLiteral("view.") + panel);
                QVERIFY2(driver.headline(panel).endsWith(u'.'), (example.name + ' ' + panel).c_str());
            }
        }
    }

    void pickersAndThePaletteWorkByKeyboard() {
        WindowDriver driver(WindowDriver::smallPool(""));
        const auto search = [&](const char* actionId, const char* text) {
            driver.trigger(actionId);
            auto* field = QApplication::activePopupWidget()->findChild<QLineEdit*>();
            QTest::keyClicks(field, text);
            driver.settle();
            QTest::keyClick(field, Qt::Key_Return);
            driver.settle();
        };
        search("pool.choose-job", "bob");
        QVERIFY(driver.headline("ranks").startsWith("Job 2.0"));
        search("help.commands", "view fact");
        QVERIFY(!driver.headline("factors").isEmpty());
    }
};

const bool setupTestIsRegistered = registerTest<SetupTest>();

} // namespace matchbook::testing

#include "setup_test.moc"
