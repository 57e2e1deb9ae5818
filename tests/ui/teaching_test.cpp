#include "support/suite.h"
#include "window_driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>

namespace matchbook::ui {

class TeachingTest : public QObject {
    Q_OBJECT

    using Driver = testing::WindowDriver;

private Q_SLOTS:
    void aRecipeIsPreviewedInsertedAndUndone() {
        const QByteArray policy = "START = Cpus > 0 || false\n";
        Driver driver(Driver::smallPool(policy));
        driver.trigger("learn.recipes");
        auto& list = driver.find<QListWidget>("recipeList");
        list.setCurrentItem(list.findItems("Large jobs", Qt::MatchStartsWith).at(0));
        auto& machines = driver.find<QLineEdit>("machines", "recipes");
        machines.setText("Memory >");
        driver.settle();
        QVERIFY(driver.label("recipes", "mistake").startsWith("High-memory machines: "));
        machines.setText("MY.Memory < 10000");
        driver.settle();
        QCOMPARE(driver.label("recipes", "mistake"), "");
        QVERIFY(driver.label("recipes", "effect").contains("Everyone keeps their cores"));
        QCOMPARE(driver.editor().text(), policy);

        driver.fillForm({{"megabytes", "500"}});
        QVERIFY(driver.editor().text().contains("TARGET.RequestMemory > 500"));
        QCOMPARE(driver.workspace().project()->settings.checks.size(), 1U);
        driver.trigger("edit.undo");
        QCOMPARE(driver.editor().text(), policy);
        QCOMPARE(driver.read("condor_config"), policy);
    }

    void theReferenceEvaluatesAsYouType() {
        Driver driver(Driver::smallPool(""));
        driver.trigger("learn.reference");
        QTest::keyClicks(&driver.find<QLineEdit>("query", "reference"), "or");
        driver.settle();
        QCOMPARE(driver.cell("truths", "false", 3), "undefined");
        auto& example = driver.find<QLineEdit>("example", "reference");
        example.selectAll();
        QTest::keyClicks(&example, "MY.Cpus * 10");
        driver.workspace().selectSlot(1);
        driver.settle();
        QCOMPARE(driver.label("reference", "value"), "80");
        driver.trigger("view.pool");
        QVERIFY(driver.find<QWidget>("pool").isVisible() && !example.isVisible());
    }

    void whatOpensWhilePresentingIsLargeToo() {
        Driver driver(Driver::smallPool(""));
        driver.window().setPresenting(true, false);
        driver.window().openLesson("ranks");
        driver.settle();
        const QLabel& headline = driver.find<QLabel>("headline", "lessonStep");
        QVERIFY(headline.isVisible() && headline.font().pointSizeF() > QApplication::font().pointSizeF());
        driver.window().setPresenting(false);
        QVERIFY(headline.font().pointSizeF() > QApplication::font().pointSizeF());
    }

    void presentingShowsTheEditorAndOnePanel() {
        Driver driver(Driver::smallPool("START = true\n"));
        const auto isShown = [&](const char* view) { return driver.find<QWidget>(view).isVisible(); };
        const auto sizes = [&] {
            return QList{driver.editor().textHeight(0), driver.find<QLabel>("headline", "ranks").font().pointSize(),
                         driver.editor().width(), driver.editor().height()};
        };
        const QList<int> before = sizes();
        driver.window().setPresenting(true, false);
        driver.settle();
        QVERIFY(driver.editor().isVisible() && isShown("ranks"));
        QVERIFY(!isShown("evaluation") && !isShown("sidebar") && !driver.window().menuBar()->isVisible());
        QVERIFY(sizes()[0] > before[0] && sizes()[1] > before[1]);
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        driver.trigger("view.idle");
        QVERIFY(isShown("idle") && !isShown("ranks"));

        driver.trigger("learn.present");
        QVERIFY(isShown("idle") && isShown("ranks") && isShown("sidebar"));
        QCOMPARE(sizes(), before);
    }
};

const bool teachingRegistered = testing::registerTest<TeachingTest>();

} // namespace matchbook::ui

#include "teaching_test.moc"
