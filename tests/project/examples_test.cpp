#include "pool/attributes.h"
#include "projects.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace matchbook::project {

class ExamplesTest : public QObject {
    Q_OBJECT
    /// Running jobs by submitter and by machine and submitter, with no zeros.
    static QVariantMap predicted(const Project& project) {
        const simulation::Settled settled = simulation::settle(project.pool(), project.settings.arrival);
        QVariantMap counts;
        for (const simulation::Settled::JobOutcome& job : settled.jobs) {
            if (job.slot) {
                const QString submitter = QString::fromStdString(settled.submitters[job.submitter].name);
                const QString machine =
                    QString::fromStdString(pool::textOf((*project.slots)[*job.slot], pool::attribute::machine));
                for (const QString& key : {submitter, QString(machine + ' ' + submitter)}) {
                    counts[key] = counts[key].toInt() + 1;
                }
            }
        }
        return counts;
    }

private Q_SLOTS:
    void doAsOnARealPool_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("withFix");
        QTest::addColumn<bool>("comparesMachines");
        // Elsewhere like machines tie, or race for leftovers, so the real pool's choice among them is chance.
        const QStringList placing{"per-node-limit", "high-memory"};
        for (const Example& example : examples()) {
            const QString name = QString::fromStdString(example.name);
            QTest::addRow("%s-attempt", example.name.c_str()) << name << false << placing.contains(name);
            if (name != "tour") {
                QTest::addRow("%s-fix", example.name.c_str()) << name << true << placing.contains(name);
            }
        }
    }

    void doAsOnARealPool() {
        QFETCH(QString, name);
        QFETCH(bool, withFix);
        QFETCH(bool, comparesMachines);
        const ProjectPtr project = loadExample(name.toStdString(), withFix);
        QCOMPARE(firstFault(project->diagnostics), "");
        const SourceFilePtr file =
            Files().read(std::string("tests/project/examples/") + QTest::currentDataTag() + ".json");
        const QVariantMap real =
            QJsonDocument::fromJson(QByteArray::fromStdString(file->text())).object().toVariantMap();
        const QVariantMap ours = predicted(*project);
        const QVariantMap bySubmitter = real["running_per_submitter"].toMap();
        const QVariantMap byMachine = comparesMachines ? real["running_per_machine"].toMap() : QVariantMap();
        QVERIFY(!bySubmitter.empty());
        for (const auto& [submitter, running] : bySubmitter.asKeyValueRange()) {
            QCOMPARE(ours[submitter].toInt(), running.toInt());
            for (const auto& [machine, counts] : byMachine.asKeyValueRange()) {
                QCOMPARE(ours[machine + ' ' + submitter].toInt(), counts.toMap()[submitter].toInt());
            }
        }
    }

    void writingOneOutReplacesNothing() {
        const Scratch scratch{{"condor_config", "# Mine.\n"}};
        QVERIFY_THROWS_EXCEPTION(InputError, writeExample(examples().front(), *scratch.sources().folder));
        QCOMPARE(Files().read(scratch.path("condor_config"))->text(), "# Mine.\n");
        writeExample(examples().front(), scratch.path("new/tour"));
        QCOMPARE(Loader().load({.folder = scratch.path("new/tour")})->slots->size(), 5U);
        QVERIFY_THROWS_EXCEPTION(InputError, findExample("none"));
    }
};

const bool examplesRegistered = testing::registerTest<ExamplesTest>();

} // namespace matchbook::project

#include "examples_test.moc"
