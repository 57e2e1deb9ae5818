#include "lessons/verdict.h"
#include "project/loader.h"
#include "reference/reference.h"
#include "support/suite.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace matchbook::lessons {

class CourseTest : public QObject {
    Q_OBJECT

    static std::vector<Target> targetsOf(const Step& step) {
        static const QRegularExpression link(QStringLiteral(R"(\]\(([^)]+)\))"));
        std::vector<Target> targets = step.shown;
        const QString prose = step.prose + step.solution.prose + step.hints.join(u' ') + step.afterwards;
        for (const QRegularExpressionMatch& match : link.globalMatch(prose)) {
            targets.push_back(targetOf(match.captured(1).toStdString()).value());
        }
        return targets;
    }

    static void addLessons() {
        QTest::addColumn<QString>("name");
        for (const LessonPtr& lesson : builtInLessons()) {
            QTest::newRow(lesson->name().c_str()) << toQString(lesson->name());
        }
    }

private Q_SLOTS:
    void hasTenLessons() { QCOMPARE(builtInLessons().size(), 10U); }

    void everyStepPlays_data() { addLessons(); }
    void everyStepPlays() {
        QFETCH(QString, name);
        const LessonPtr lesson = findLesson(name.toStdString());
        for (const Step& step : lesson->steps) {
            const QByteArray title = step.title.toUtf8();
            QVERIFY2(!step.hints.empty() && !step.afterwards.isEmpty(), title);
            if (step.isPrediction) {
                const Verdict verdict = foresee(*lesson, step);
                QVERIFY2(std::ranges::count_if(verdict.goals, &Goal::isMet) == 1 && verdict.goals.size() > 1, title);
                continue;
            }
            QVERIFY2(!step.wrong.empty() && !step.alsoRight.empty(), title);
            QVERIFY2(!judge(*lesson, step, step.start).passed(), title);
            QVERIFY2(judge(*lesson, step, step.solution.texts).passed(), title);
            for (const Answer& answer : step.alsoRight) {
                QVERIFY2(judge(*lesson, step, answer.texts).passed(), qPrintable(answer.prose));
            }
            for (const Answer& answer : step.wrong) {
                // It must fail by what it does, and not by a slip of syntax.
                const Verdict verdict = judge(*lesson, step, answer.texts);
                QVERIFY2(!verdict.passed() && !verdict.obstacle, qPrintable(answer.prose));
            }
        }
    }

    void everyLinkLeadsSomewhere_data() { addLessons(); }
    void everyLinkLeadsSomewhere() {
        QFETCH(QString, name);
        const LessonPtr lesson = findLesson(name.toStdString());
        for (const Step& step : lesson->steps) {
            Files files;
            for (const auto& [file, text] : step.start) {
                files.setUnsaved(lesson->projectFolder() + '/' + file, text.toStdString());
            }
            const project::ProjectPtr project = project::Loader().load({.folder = lesson->projectFolder()}, files);
            for (const Target& target : targetsOf(step)) {
                // The window's tests know the views.
                const bool exists = target.kind == Target::Kind::File ? step.start.contains(target.name)
                                    : target.kind == Target::Kind::Reference
                                        ? reference::search(toQString(target.name)).at(0).name == target.name
                                        : target.kind == Target::Kind::View || rowOf(target, *project);
                QVERIFY2(exists, target.name.c_str());
            }
        }
    }
};

const bool courseRegistered = testing::registerTest<CourseTest>();

} // namespace matchbook::lessons

#include "course_test.moc"
