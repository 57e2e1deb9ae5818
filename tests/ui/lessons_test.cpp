#include "support/suite.h"
#include "text/tr.h"
#include "ui/lessons/lesson_pane.h"
#include "ui/lessons/markdown_view.h"
#include "window_driver.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace matchbook::ui {

class LessonsTest : public QObject {
    Q_OBJECT

    using Driver = testing::WindowDriver;

    static LessonSession& sessionOf(Driver& driver) { return driver.find<LessonPane>("lessons").session(); }
    static void open(Driver& driver, const std::string& lesson) {
        driver.window().openLesson(lesson);
        driver.settle();
    }
    static void press(Driver& driver, const QString& name) {
        for (QPushButton* button : driver.find<QWidget>("lessonStep").findChildren<QPushButton*>()) {
            if (button->isVisible() && (button->objectName() == name || button->accessibleName() == name)) {
                QTest::mouseClick(button, Qt::LeftButton);
                driver.settle();
                return;
            }
        }
        throw std::runtime_error("no button " + name.toStdString());
    }

private Q_SLOTS:
    void init() { QSettings().remove("lessons"); }

    void everyStepCanBeSolvedByItsButtons() {
        Driver driver(Driver::smallPool(""));
        for (const lessons::LessonPtr& lesson : lessons::builtInLessons()) {
            open(driver, lesson->name());
            for (const lessons::Step& step : lesson->steps) {
                QCOMPARE(driver.headline("lessonStep"), step.title);
                for (const lessons::Target& target : step.shown) {
                    const bool isView = target.kind == lessons::Target::Kind::View;
                    QVERIFY2(!isView || driver.find<QWidget>(target.name.c_str()).isVisible(), target.name.c_str());
                }
                QCOMPARE(driver.label("lessonStep", "success"), "");
                press(driver, "solution");
                if (!step.isPrediction) {
                    press(driver, "useSolution");
                }
                QVERIFY2(!driver.label("lessonStep", "success").isEmpty(), qPrintable(step.title));
                press(driver, "next");
            }
            QCOMPARE(sessionOf(driver).progress().passed(), std::ssize(lesson->steps));
        }
    }

    void typedWorkIsJudgedAndKept() {
        {
            Driver driver(Driver::smallPool(""));
            open(driver, "matching");
            driver.typeOver("200 GB", "2 GB");
            QCOMPARE(driver.label("lessonStep", "success"), "");
            driver.typeOver("= 2 GB", "= 33 GB");
            QCOMPARE(driver.label("lessonStep", "success"), "That works.");
            driver.trigger("learn.next");
            driver.trigger("learn.previous");
            driver.typeOver("33", "34");
            QVERIFY(driver.window().close()); // with no question
        }
        Driver driver(Driver::smallPool(""));
        open(driver, "matching");
        QVERIFY(driver.editor().text().contains("34 GB"));
        driver.trigger("learn.reset");
        QVERIFY(driver.editor().text().contains("200 GB"));
        QCOMPARE(driver.label("lessonStep", "success"), "");
        driver.editor().undo();
        QVERIFY(driver.editor().text().contains("34 GB"));
    }

    void aPredictionMakesItsChange() {
        Driver driver(Driver::smallPool(""));
        open(driver, "undefined");
        press(driver, "All three");
        QVERIFY(driver.editor().text().contains("InRepair == false"));
        QVERIFY(driver.label("lessonStep", "setback").startsWith("That is not what happens"));
        QVERIFY(!sessionOf(driver).stepProgress().hasPassed);
        press(driver, "Only mended-1");
        QCOMPARE(driver.label("lessonStep", "success"), "Right.");
    }

    void theUsersOwnProjectIsSafe() {
        Driver driver(Driver::smallPool("START = true\n"));
        driver.typeOver("true", "false");
        driver.answer(QMessageBox::Cancel);
        open(driver, "ranks");
        QVERIFY(!sessionOf(driver).lesson());
        QCOMPARE(driver.editor().text(), "START = false\n");
        driver.answer(QMessageBox::Save);
        open(driver, "ranks");
        open(driver, "macros");
        driver.trigger("learn.leave");
        QCOMPARE(toQString(driver.editor().path()), driver.path("condor_config"));
        QCOMPARE(driver.editor().text(), "START = false\n");
        QVERIFY(!driver.find<LessonPane>("lessons").isVisible());
    }

    void aLessonOnDiskStaysAsItIs() {
        Driver driver({});
        const std::string folder = driver.path("lesson").toStdString();
        const lessons::Texts original = lessons::readTexts(lessons::findLesson("matching")->folder);
        lessons::writeTexts(original, folder);
        open(driver, folder);
        driver.typeOver("200", "20");
        driver.trigger("file.save");
        driver.trigger("learn.leave");
        QCOMPARE(lessons::readTexts(folder), original);
        QCOMPARE(lessons::loadProgress(*lessons::findLesson(folder)).passed(), 1);
        QCOMPARE(lessons::loadProgress(*lessons::findLesson("matching")).passed(), 0);
    }

    void codeIsCopiedAsItWasWritten() {
        MarkdownView view("view");
        view.display("```config\nSTART = $(START) && x\n```");
        view.selectAll();
        view.copy();
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "START = $(START) && x");
    }

    void markdownTakesOnlyItsOwnPictures() {
        const QTemporaryDir root;
        const QString folder = QFileInfo(root.path()).canonicalFilePath() + "/lesson";
        QDir().mkpath(folder);
        const QImage picture(30, 200, QImage::Format_RGB32);
        QVERIFY(picture.save(folder + "/own.png") && picture.save(root.filePath("other.png")));
        const auto heightWith = [&](const QString& markdown) {
            MarkdownView view("view");
            view.display(markdown, folder);
            return view.document()->size().height();
        };
        QVERIFY(heightWith("![a](own.png)") >= 200);
        const QString other = root.filePath("other.png");
        for (const QString& markdown : QStringList{"![a](../other.png)", "![a](" + other + ")",
                                                   "![a](file://" + other + ")", "<img src=\"own.png\">"}) {
            QVERIFY2(heightWith(markdown) < 200, qPrintable(markdown));
        }
    }
};

const bool lessonsRegistered = testing::registerTest<LessonsTest>();

} // namespace matchbook::ui

#include "lessons_test.moc"
