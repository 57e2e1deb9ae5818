#include "lessons/progress.h"
#include "lessons/verdict.h"
#include "support/suite.h"

#include <QSettings>
#include <QTemporaryDir>

namespace matchbook::lessons {
namespace {

const QByteArray smallLesson = "# Mine\n"
                               "\n"
                               "## Stop the pool\n"
                               "```toml checks\n"
                               "[[checks]]\n"
                               "name = 'Nothing runs'\n"
                               "each = 'pool'\n"
                               "expect = 'Running == 0'\n"
                               "```\n"
                               "### Solution\n"
                               "```diff condor_config\n"
                               "-START = true\n"
                               "+START = false\n"
                               "```\n";

class LessonFolder {
public:
    explicit LessonFolder(const QByteArray& markdown, const QByteArray& config = "START = true\n") {
        writeTexts({{"lesson.md", markdown},
                    {"project/condor_config", config},
                    {"project/job.sub", "executable = x\nrequest_memory = 1\nqueue\n"},
                    {"project/matchbook.toml", "format = 1\n[[machines]]\nname = 'node'\n"}},
                   path());
    }

    std::string path() const { return folder_.path().toStdString(); }
    /// "LINE: cause", or empty if it can be read.
    QString fault() const {
        try {
            readLesson(path());
            return {};
        } catch (const InputError& error) {
            return QString::number(error.diagnostic().position.line) + ": " + error.diagnostic().message;
        }
    }

private:
    QTemporaryDir folder_;
};

QByteArray lessonWith(const char* old, const char* replacement) {
    return QByteArray(smallLesson).replace(old, replacement);
}

} // namespace

class OwnLessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsFilesAsPeopleSaveThem() {
        const LessonFolder folder("\xEF\xBB\xBF" + lessonWith("\n", "\r\n").chopped(2), "# Mine.\r\nSTART = true");
        const LessonPtr lesson = findLesson(folder.path() + "/lesson.md");
        QCOMPARE(lesson->title, "Mine");
        QCOMPARE(lesson->steps.at(0).solution.texts.at("condor_config"), "# Mine.\nSTART = false\n");
        QVERIFY(rehearse(*lesson).empty());
    }

    void namesTheLineOfAMistake_data() {
        QTest::addColumn<QByteArray>("markdown");
        QTest::addColumn<QString>("fault");
        QTest::newRow("no title") << smallLesson.mid(7) << "1: A lesson begins";
        QTest::newRow("no step") << QByteArray("# Mine\n") << "1: A step begins";
        QTest::newRow("no solution") << lessonWith("Solution", "Hint") << "3: A step needs";
        QTest::newRow("unknown part") << lessonWith("Solution", "Solutions") << "10: A part of a step";
        QTest::newRow("open block") << smallLesson.chopped(4) << "11: This block is never closed";
        QTest::newRow("bad check") << lessonWith("== 0", "==") << "8: ";
        QTest::newRow("unknown key") << lessonWith("each =", "wehre = 'x'\neach =") << "7: “wehre” means nothing";
        QTest::newRow("stale diff") << lessonWith("-START = true", "-START = tru") << "11: The old lines";
        QTest::newRow("unmarked line") << lessonWith("+START", "START") << "11: Each line";
        QTest::newRow("parent folder") << lessonWith("diff condor", "diff ../condor")
                                       << "11: “../condor_config” is not";
        QTest::newRow("absolute path") << lessonWith("diff condor", "diff /condor") << "11: “/condor_config” is not";
        QTest::newRow("unknown file") << smallLesson + "```show\nfile:../lesson.md\n```\n"
                                      << "15: “../lesson.md” is not";
        QTest::newRow("unknown target") << smallLesson + "```show\nranks\n```\n" << "15: “ranks” must begin";
    }
    void namesTheLineOfAMistake() {
        QFETCH(QByteArray, markdown);
        QFETCH(QString, fault);
        QCOMPARE(LessonFolder(markdown).fault().left(fault.size()), fault);
    }

    void refusesSymbolicLinks() {
        const LessonFolder folder(smallLesson);
        QVERIFY(QFile::link("../lesson.md", QString::fromStdString(folder.path() + "/project/link")));
        QVERIFY(folder.fault().contains("symbolic link"));
    }

    void aHeadingInCodeIsNoStep() {
        const LessonFolder folder(lessonWith("### Solution", "```config\n## A comment\n```\n### Solution"));
        QVERIFY(readLesson(folder.path())->steps.at(0).prose.contains("## A comment"));
    }

    void rehearsingFindsWhatDoesNotPlay() {
        const auto faults = [](const QByteArray& markdown) {
            QStringList lines;
            const LessonFolder folder(markdown);
            for (const Diagnostic& fault : rehearse(*readLesson(folder.path()))) {
                lines << QString::number(fault.position.line);
            }
            return lines.join(u' ');
        };
        const QByteArray stops = "\n```diff condor_config\n+START = undefined\n```\n";
        QCOMPARE(faults(lessonWith("== 0", ">= 0")), "3");
        QCOMPARE(faults(lessonWith("+START = false", "+START = 1")), "10");
        QCOMPARE(faults(smallLesson + "### Wrong" + stops), "15");
        QCOMPARE(faults(smallLesson + "### Also right" + stops), "");
        QCOMPARE(faults(lessonWith("Solution", "Prediction")), "10");
    }

    void onlyTheStepsOwnFilesCount() {
        const LessonFolder folder(smallLesson);
        const LessonPtr lesson = readLesson(folder.path());
        const Verdict withoutMachines = judge(*lesson, lesson->steps[0], {{"matchbook.toml", "format = 1\n"}});
        QVERIFY(!withoutMachines.passed());
        QCOMPARE(withoutMachines.ignored, QStringList{"matchbook.toml"});
        const Verdict broken = judge(*lesson, lesson->steps[0], {{"condor_config", "\nSTART = (false\n"}});
        QVERIFY(!broken.passed());
        QVERIFY(broken.obstacle.value().startsWith("condor_config, line 2"));
    }

    void typingBeginsWhereTheSolutionDiffers() {
        const LessonPtr lesson = findLesson("matching");
        const auto before = [&](std::size_t step, const char* file) {
            return lesson->steps[step].start.at(file).left(
                static_cast<qsizetype>(placeToType(lesson->steps[step], file)));
        };
        QVERIFY(before(0, "alice.sub").endsWith("200 GB"));
        QVERIFY(before(2, "bob.sub").endsWith("1 GB"));
    }

    void fallsBackToEnglish() {
        const LessonFolder folder(smallLesson);
        writeTexts({{"lesson.de.md", lessonWith("Mine", "Meine")}}, folder.path());
        QCOMPARE(readLesson(folder.path(), QLocale("de_CH"))->title, "Meine");
        QCOMPARE(readLesson(folder.path(), QLocale("fr"))->title, "Mine");
    }

    void keepsProgress() {
        const QTemporaryDir settings;
        QCoreApplication::setOrganizationName("Matchbook");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
        const LessonPtr lesson = findLesson("ranks");
        Progress progress = loadProgress(*lesson);
        progress.current = 1;
        progress.steps[1] = {true, {{"sub/Größe.conf", "A = \"\xFF\"\r\n"}}, 1};
        saveProgress(*lesson, progress);

        const Progress loaded = loadProgress(*lesson);
        QCOMPARE(loaded.current, 1U);
        QCOMPARE(loaded.passed(), 1);
        QCOMPARE(loaded.steps[1].work, progress.steps[1].work);
        QCOMPARE(loaded.steps[1].choice, 1U);
        QCOMPARE(loadProgress(*findLesson("macros")).passed(), 0);
    }
};

const bool ownLessonRegistered = testing::registerTest<OwnLessonTest>();

} // namespace matchbook::lessons

#include "own_lesson_test.moc"
