#include "project/over_time.h"
#include "project/projects.h"
#include "text/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace matchbook::simulation {

/// Against real pools that ran for eight minutes, as scripts/record-runs recorded them.
class RealRunsTest : public QObject {
    Q_OBJECT
    static void addRunsWith(const QString& file) {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo& run : QDir("tests/deployment/runs").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QDir(run.filePath()).exists(file)) {
                QTest::newRow(qPrintable(run.fileName())) << run.filePath();
            }
        }
    }

    static std::string folderOfRow() {
        QFETCH(QString, folder);
        return folder.toStdString();
    }

    static QJsonObject recorded(const char* key) {
        const std::string text = Files().read(folderOfRow() + "/recorded.json")->text();
        return QJsonDocument::fromJson(QByteArray::fromStdString(text))[key].toObject();
    }

private Q_SLOTS:
    void usageIsWithinFivePercent_data() { addRunsWith("recorded.json"); }

    void usageIsWithinFivePercent() {
        const Timeline timeline = project::timelineOf(*project::Loader().load({.folder = folderOfRow()}));
        const QJsonObject real = recorded("core_seconds");
        QCOMPARE(std::ssize(timeline.submitters), real.size());
        for (const Track& track : timeline.submitters) {
            const double ratio = track.weightHours * hour / real[toQString(track.name)].toDouble();
            QVERIFY2(std::abs(ratio - 1) < 0.05, qPrintable(QString("%1: %2").arg(toQString(track.name)).arg(ratio)));
            QCOMPARE(track.finished, recorded("finished")[toQString(track.name)].toInt());
        }
    }

    void aHistoryIsReplayed_data() { addRunsWith("recorded-history.ads"); }

    void aHistoryIsReplayed() {
        project::Project project = *project::Loader().load(
            {.folder = folderOfRow(), .files = {.history = folderOfRow() + "/recorded-history.ads"}});
        project.jobs = std::make_shared<const ads::Table>();
        const Timeline timeline = project::timelineOf(project, {hour});
        const QJsonObject real = recorded("finished");
        QCOMPARE(timeline.whole.finished, project.history->size());
        for (const Track& track : timeline.submitters) {
            const auto batch = std::ranges::find_if(project.settings.jobs, [&](const project::JobBatch& one) {
                return track.name.find(one.user + '@') != std::string::npos;
            });

            QVERIFY(track.finished >= real[toQString(track.name)].toInt());
            QVERIFY(*track.firstArrival >= batch->at);
            const auto job = std::ranges::find_if(
                timeline.runs, [&](const Run& run) { return &timeline.submitters[*run.submitter] == &track; });
            QVERIFY(job->end - job->start >= batch->runTime->typical &&
                    job->end - job->start < batch->runTime->typical + 10);
        }
    }
};

const bool realRunsRegistered = testing::registerTest<RealRunsTest>();

} // namespace matchbook::simulation

#include "real_runs_test.moc"
