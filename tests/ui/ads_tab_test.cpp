#include "support/suite.h"
#include "ui/editor/line_notes.h"
#include "window_driver.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace matchbook::testing {

class AdsTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filtersSortsAndSelects() {
        WindowDriver driver(WindowDriver::smallPool(""));
        driver.trigger("view.ads");
        auto& list = driver.find<QTableView>("adList");
        QTest::mouseClick(list.horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 5});
        driver.settle();
        QCOMPARE(list.model()->index(0, 0).data(), "slot1@big");

        QTest::keyClicks(&driver.find<QLineEdit>("adFilter"), "Memory > 5000");
        driver.settle();
        QCOMPARE(list.model()->rowCount(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {20, 5});
        driver.settle();
        QCOMPARE(driver.find<QPushButton>("slot").text(), "slot1@big · 8 CPUs free");
    }

    void anEditIsATextEditThatCanBeUndone_data() {
        QTest::addColumn<qsizetype>("padding");
        QTest::newRow("in an editor") << qsizetype{0};
        QTest::newRow("too large for one") << qsizetype{ui::Documents::maxEditorBytes};
    }
    void anEditIsATextEditThatCanBeUndone() {
        QFETCH(const qsizetype, padding);
        auto files = WindowDriver::smallPool("START = Cpus > 4\n");
        files["machines.ads"] += ("# " + QByteArray(1021, '.') + '\n').repeated(padding / 1024);
        WindowDriver driver(files);
        driver.workspace().selectSlot(0);
        driver.trigger("view.ads");
        const QString before = driver.headline("ranks");
        QCOMPARE(before, "Job 1.0 can go only to slot1@big.");

        driver.typeInCell("attributes", "Cpus", 1, "6");
        QVERIFY(driver.headline("ranks").startsWith("Job 1.0 goes first to slot1@small."));
        QVERIFY(driver.window().isWindowModified());
        driver.trigger("edit.undo");
        QCOMPARE(driver.headline("ranks"), before);
        QVERIFY(!driver.window().isWindowModified());
        driver.trigger("edit.redo");
        driver.trigger("file.save");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.window().isWindowModified(), 60'000);
        QVERIFY(driver.read("machines.ads") == files["machines.ads"].replace("Cpus = 2", "Cpus = 6"));
    }

    void aValueThatDoesNotParseIsRefused() {
        WindowDriver driver(WindowDriver::smallPool(""));
        driver.trigger("view.ads");
        driver.answer(QMessageBox::Ok);
        driver.typeInCell("attributes", "Cpus", 1, "6 +");
        QVERIFY(!driver.lastMessage().isEmpty());
        QVERIFY(!driver.window().isWindowModified());
    }
};

const bool adsTabTestIsRegistered = registerTest<AdsTabTest>();

} // namespace matchbook::testing

#include "ads_tab_test.moc"
