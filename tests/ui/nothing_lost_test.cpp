#include "support/suite.h"
#include "ui/workspace/recovery.h"
#include "window_driver.h"

#include <QDir>
#include <QStringEncoder>

namespace matchbook::testing {

class NothingLostTest : public QObject {
    Q_OBJECT

    static WindowDriver::Contents poolWithLargeDump() {
        auto files = WindowDriver::smallPool("START = Cpus > 4\n");
        files["machines.ads"] += ("# " + QByteArray(1021, '.') + '\n').repeated(ui::Documents::maxEditorBytes / 1024);
        return files;
    }

    static void setCpusOfFirstSlot(WindowDriver& driver, const QString& cpus) {
        driver.workspace().selectSlot(0);
        driver.trigger("view.ads");
        driver.typeInCell("attributes", "Cpus", 1, cpus);
    }

    static QStringList copiesIn(const QTemporaryDir& folder) { return QDir(folder.path()).entryList({"*.unsaved"}); }

    /// A kill leaves the copy as it stands, and a lock that nobody holds.
    static bool leaveAsAKillWould(const QTemporaryDir& alive, const QTemporaryDir& left, const QByteArray& lastEdit) {
        return QTest::qWaitFor(
            [&] {
                QFile copy(alive.filePath(copiesIn(alive).value(0, "none")));
                return copy.open(QFile::ReadOnly) && copy.readAll().contains(lastEdit) &&
                       copy.copy(left.filePath("left.unsaved"));
            },
            60'000);
    }

    static void start(WindowDriver& driver, const QTemporaryDir& copies, QMessageBox::StandardButton answer) {
        driver.window().projects().recoverFrom(copies.path());
        driver.answer(answer);
        driver.window().projects().openLast();
        QTRY_VERIFY_WITH_TIMEOUT(!driver.lastMessage().isEmpty(), 60'000);
        driver.settle();
    }

private Q_SLOTS:
    void unsavedWorkComesBackAfterAKill() {
        const QTemporaryDir alive;
        const QTemporaryDir left;
        auto files = poolWithLargeDump();
        files["condor_config"].prepend("# caf\xe9\r\n");
        WindowDriver killed(files);
        killed.window().projects().recoverFrom(alive.path());
        setCpusOfFirstSlot(killed, "6");
        killed.typeOver("> 4", "> 5");
        QVERIFY(leaveAsAKillWould(alive, left, "> 5"));
        killed.workspace().documents().closeAll();

        WindowDriver next({});
        start(next, left, QMessageBox::Yes);
        QVERIFY(next.lastMessage().contains("condor_config") && next.lastMessage().contains("machines.ads"));
        QVERIFY(next.window().isWindowModified());
        QVERIFY(next.headline("ranks").contains("goes first"));
        QVERIFY(killed.read("condor_config") == files["condor_config"]);
        next.answer(QMessageBox::Save);
        QVERIFY(next.window().close());
        QCOMPARE(killed.read("condor_config"), files["condor_config"].replace("> 4", "> 5"));
        QVERIFY(killed.read("machines.ads") == files["machines.ads"].replace("Cpus = 2", "Cpus = 6"));
        QTRY_VERIFY_WITH_TIMEOUT(copiesIn(left).isEmpty(), 60'000);
    }

    void aCopyIsKeptUntilItIsTakenOrDiscarded() {
        const QTemporaryDir alive;
        const QTemporaryDir left;
        WindowDriver killed({});
        killed.window().projects().recoverFrom(alive.path());
        killed.window().projects().openExample("tour");
        killed.settle();
        killed.typeOver("32768", "12345");
        QVERIFY(leaveAsAKillWould(alive, left, "12345"));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QCOMPARE(copiesIn(left).size(), 1);
            WindowDriver next({});
            start(next, left, answer);
            QVERIFY(next.editor().text().contains("32768"));
        }
        QVERIFY(copiesIn(left).isEmpty());
    }

    void theCopyOfAMissingProjectIsNotTakenForAnothers() {
        const QTemporaryDir alive;
        const QTemporaryDir left;
        project::Sources gone;
        {
            WindowDriver killed(WindowDriver::smallPool("START = Cpus > 4\n"));
            killed.window().projects().recoverFrom(alive.path());
            killed.typeOver("> 4", "> 5");
            QVERIFY(leaveAsAKillWould(alive, left, "> 5"));
            gone = killed.workspace().sources();
        }
        ui::Workspace workspace;
        ui::Recovery recovery(workspace, left.path(), nullptr);
        workspace.setSources({.folder = left.filePath("missing").toStdString()});
        QVERIFY(!recovery.leftoverOfOpenProject().has_value());
        workspace.setSources(gone);
        QVERIFY(recovery.leftoverOfOpenProject().has_value());
    }

    void theCopyOfALiveWindowIsLeftAloneAndEndsWithIt() {
        const QTemporaryDir copies;
        {
            WindowDriver first(WindowDriver::smallPool("START = Cpus > 4\n"));
            first.window().projects().recoverFrom(copies.path());
            QVERIFY(QDir(copies.path()).isEmpty());
            first.typeOver("4", "5");
            QTRY_COMPARE_WITH_TIMEOUT(copiesIn(copies).size(), 1, 60'000);

            WindowDriver second({});
            second.window().projects().recoverFrom(copies.path());
            second.answer(QMessageBox::Discard);
            second.window().projects().open({first.path(".")});
            second.settle();
            QCOMPARE(second.lastMessage(), "");
        }
        QVERIFY(QDir(copies.path()).isEmpty());
    }

    void aDumpFromPowerShellIsEditedAndStaysAsItWas() {
        const auto fromPowerShell = [](QString text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text.replace("\n", "\r\n"));
        };
        auto files = WindowDriver::smallPool("START = Cpus > 4\n");
        QString machines = "# Zürich\n" + files["machines.ads"];
        files["machines.ads"] = fromPowerShell(machines);
        WindowDriver driver(files);
        setCpusOfFirstSlot(driver, "6");
        QVERIFY(driver.editor().text().startsWith("# Zürich"));
        QVERIFY(driver.headline("ranks").contains("goes first"));
        driver.trigger("file.save");
        QCOMPARE(driver.read("machines.ads"), fromPowerShell(machines.replace("Cpus = 2", "Cpus = 6")));
    }

    void aLargeDumpThatCannotBeSavedKeepsItsEdits() {
        WindowDriver driver(poolWithLargeDump());
        setCpusOfFirstSlot(driver, "6");
        ui::Documents& documents = driver.workspace().documents();
        const QString path = driver.path("machines.ads");
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        documents.save(path.toStdString());
        QVERIFY_THROWS_EXCEPTION(InputError, documents.finishSaving());
        QCOMPARE(documents.modifiedPaths().size(), 1U);

        QVERIFY(QDir().rmdir(path));
        documents.save(path.toStdString());
        documents.finishSaving();
        QVERIFY(documents.modifiedPaths().empty());
        QVERIFY(driver.read("machines.ads").contains("Cpus = 6"));
    }
};

const bool nothingLostTestIsRegistered = registerTest<NothingLostTest>();

} // namespace matchbook::testing

#include "nothing_lost_test.moc"
