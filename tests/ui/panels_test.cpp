#include "support/suite.h"
#include "ui/panels/strip_chart.h"
#include "ui/widgets/cell_painter.h"
#include "ui/widgets/export.h"
#include "ui/widgets/result_view.h"
#include "ui/widgets/table_model.h"
#include "window_driver.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QSvgRenderer>

namespace matchbook::testing {

class PanelsTest : public QObject {
    Q_OBJECT

    /// Twenty one-core slots, and twenty jobs each from alice and bob, who are in the groups a and b if there are any.
    static WindowDriver::Contents contestedPool(const QByteArray& config) {
        const auto jobs = [&](const QByteArray& group) {
            return "executable = job\nrequest_memory = 100\n" +
                   (config.contains("GROUP_NAMES") ? "accounting_group = " + group + "\n" : QByteArray()) +
                   "queue 20\n";
        };
        return {{"condor_config", config},
                {"a.sub", jobs("a")},
                {"b.sub", jobs("b")},
                {"matchbook.toml",
                 "format = 1\n\n[[machines]]\nname = \"node\"\ncount = 2\ncpus = 10\nslots = \"static\"\n\n"
                 "[[jobs]]\nfile = \"a.sub\"\nuser = \"alice\"\n\n[[jobs]]\nfile = \"b.sub\"\nuser = \"bob\"\n"}};
    }

private Q_SLOTS:
    void draggingAQuotaChangesTextAndResultAndOneUndoRestoresBoth() {
        const QByteArray config = "GROUP_NAMES = a, b\nGROUP_QUOTA_a = 10\nGROUP_QUOTA_b = 10\n";
        WindowDriver driver(contestedPool(config));
        driver.trigger("view.quotas");
        QCOMPARE(driver.cell("shares", "a", 3), "10");

        auto& table = driver.find<ui::ResultTable>("shares");
        const QModelIndex bar = driver.row("shares", "a").siblingAtColumn(1);
        const QRectF area = ui::CellPainter::barArea(table.visualRect(bar));
        const double mark = ui::TableModel::cellAt(bar).mark->at;
        const auto pointAt = [&](double at) {
            return QPointF(area.left() + at * area.width(), area.center().y()).toPoint();
        };
        QTest::mousePress(table.viewport(), Qt::LeftButton, {}, pointAt(mark));
        QTest::mouseMove(table.viewport(), pointAt(mark * 0.6));
        QTest::mouseRelease(table.viewport(), Qt::LeftButton, {}, pointAt(mark * 0.4));
        driver.settle();
        QCOMPARE(driver.editor().text(), QByteArray(config).replace("a = 10", "a = 4"));
        QCOMPARE(driver.cell("shares", "a", 3), "4");

        driver.trigger("edit.undo");
        QCOMPARE(driver.editor().text(), config);
        QCOMPARE(driver.cell("shares", "a", 3), "10");
    }

    void aPercentageMakesAQuotaDynamicAndSurplusCanBeToggled() {
        const QByteArray config = "GROUP_NAMES = a, b\nGROUP_QUOTA_a = 4\nGROUP_QUOTA_b = 4\n";
        WindowDriver driver(contestedPool(config));
        driver.trigger("view.quotas");
        driver.typeInCell("shares", "a", 2, "50%");
        QVERIFY(driver.editor().text().contains("GROUP_QUOTA_DYNAMIC_a = 0.5\n"));
        QCOMPARE(driver.cell("shares", "a", 3), "8");
        driver.trigger("edit.undo");
        QCOMPARE(driver.editor().text(), config);

        driver.click("shares", "b", 5);
        QCOMPARE(driver.cell("shares", "b", 3), "16");
    }

    void factorsAndCeilingsAreEditedAndGiveCommands() {
        WindowDriver driver(contestedPool(""));
        driver.trigger("view.factors");
        QVERIFY(driver.headline("factors").startsWith("alice and bob are due equal shares"));
        driver.typeInCell("priorities", "bob", 2, "4000");
        QVERIFY(driver.headline("factors").startsWith("alice is due 4 times the share of bob"));
        QCOMPARE(driver.cell("priorities", "alice", 5), "16");

        driver.typeInCell("limits", "alice", 3, "60%");
        QCOMPARE(driver.cell("priorities", "alice", 5), "12");
        QCOMPARE(driver.find<QPlainTextEdit>("commands").toPlainText(),
                 "condor_userprio -setfactor bob@example.org 4000\ncondor_userprio -setceiling alice@example.org 12");
    }

    void aCellBeingTypedInDoesNotEditTheNextProject() {
        WindowDriver driver(contestedPool(""));
        driver.trigger("view.factors");
        driver.click("priorities", "bob", 2);
        QWidget* field =
            driver.find<ui::ResultTable>("priorities").indexWidget(driver.row("priorities", "bob").siblingAtColumn(2));
        QVERIFY(field != nullptr);
        QTest::keyClicks(field, "4000");
        driver.trigger("file.example.tour");
        QVERIFY(!driver.window().isWindowModified());
        QVERIFY(driver.row("priorities", "biology.bob").isValid());
    }

    void aRuleShowsWhomItCatches() {
        WindowDriver driver(contestedPool(""));
        driver.trigger("view.factors");
        driver.trigger("pool.add-rule");
        driver.fillForm({{"pattern", "b*"}, {"factor", "3000"}});
        QCOMPARE(driver.cell("rules", "b*", 2), "bob");
        QCOMPARE(driver.cell("priorities", "bob", 5), "5");
        driver.click("rules", "b*", 4);
        QCOMPARE(driver.cell("priorities", "bob", 5), "10");
    }

    void aClickMovesTheSharedSelection() {
        WindowDriver driver(WindowDriver::smallPool("NEGOTIATOR_PRE_JOB_RANK = 0 - Cpus\n"));
        driver.click("candidates", "slot1@big", 1);
        QVERIFY(driver.find<QPushButton>("slot").text().startsWith("slot1@big"));
        QCOMPARE(driver.cell("trace", "Cpus", 1), "8");

        driver.trigger("view.pool");
        auto* chart = static_cast<ui::StripChart*>(&driver.find<QWidget>("strips"));
        const analysis::Tenancy tenancy = *chart->strips().strips.at(1).blocks.at(0).tenancy;
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->blockArea(1, 0).center().toPoint());
        QCOMPARE(driver.workspace().selection().job, *tenancy.job);
        QVERIFY(driver.find<QPushButton>("slot").text().startsWith("slot1@small"));
    }

    void thePoolCanBeSteppedThrough() {
        WindowDriver driver(WindowDriver::smallPool(""));
        driver.trigger("view.pool");
        const auto* chart = static_cast<ui::StripChart*>(&driver.find<QWidget>("strips"));
        const auto blocks = [&] {
            return chart->strips().strips.at(0).blocks.size() + chart->strips().strips.at(1).blocks.size();
        };
        QCOMPARE(blocks(), 2);
        QTest::keyClick(&driver.find<QSlider>("step"), Qt::Key_Left);
        QCOMPARE(blocks(), 1);
        QVERIFY(driver.label("pool", "stepText").contains("starts on slot1@small"));

        driver.find<QAbstractButton>("oneByOne").click();
        driver.settle();
        QVERIFY(driver.editor().text().contains("one-by-one"));
        QVERIFY(driver.label("pool", "stepText").contains("job 2.0"));
    }

    void whyIdleFollowsTheSelectionAndThePolicy() {
        WindowDriver driver(WindowDriver::smallPool("START = TARGET.RequestMemory < 2000\n"));
        driver.trigger("view.idle");
        const auto left = [&] { return driver.cell("funnel", "the slot's START", 2); };
        QCOMPARE(left(), "2");
        driver.click("contents", "bob", 0);
        QCOMPARE(left(), "0");
        QVERIFY(driver.cell("refusals", "TARGET.RequestMemory < 2000", 1).startsWith("2 false"));
        driver.typeOver("2000", "9000");
        QCOMPARE(left(), "2");
    }

    void aWordWiderThanItsColumnGoesOnInTheNextLine() {
        ui::ResultTable table("words", "Words");
        table.resize(200, 600);
        table.show();
        table.setTable({.columns = {{{}, ui::Sizing::Wrap}}, .rows = {{.cells = {{.text = QString(100, u'm')}}}}});
        QTRY_VERIFY(table.visualRect(table.model()->index(0, 0)).height() > 2 * ui::CellPainter::rowHeight());
    }

    void namesStayTextInHeadlinesAndExports() {
        auto files = WindowDriver::smallPool("");
        files["machines.ads"].replace("slot1@small", "=<i>x</i>");
        WindowDriver driver(files);
        QVERIFY(driver.headline("ranks").contains("=<i>x</i>"));
        QVERIFY(ui::toCsv(ui::recordsOf(driver.find<ui::ResultTable>("candidates").table()))
                    .contains("\r\n1,'=<i>x</i>,,795904,"));
        QWidget& content = static_cast<ui::ResultView&>(driver.find<QWidget>("ranks")).content();
        const QByteArray svg = ui::svgOf(content);
        QVERIFY(QSvgRenderer(svg).isValid() && svg.contains("slot1@big"));
        QCOMPARE(QImage::fromData(ui::pngOf(content)).size(), content.size() * 2);
    }
};

const bool panelsTestIsRegistered = registerTest<PanelsTest>();

} // namespace matchbook::testing

#include "panels_test.moc"
