#include "pool/attributes.h"
#include "project/projects.h"
#include "simulation/life/life.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace matchbook::simulation {

class LifeTest : public QObject {
    Q_OBJECT
    static Life lifeUnder(const std::string& config, const std::string& commands, const LifeScript& script) {
        return liveOut(project::Scratch{{"condor_config", config + '\n'},
                                        {"a.sub", "executable = x\nrequest_memory = 1000\n" + commands + '\n'},
                                        {"matchbook.toml", "format = 1\nmachines = [{name = 'n'}]\n"}}
                           .load()
                           ->pool(),
                       0, 0, script);
    }

    static std::string statusesOf(const Life& life) {
        std::string text;
        for (const LifeEvent& event : life.events) {
            text += event.isOfSlot ? ""
                                   : std::to_string(event.second)
                                         .append(" ")
                                         .append(nameOf(event.status))
                                         .append(" ")
                                         .append(event.cause.policy)
                                         .append("; ");
        }
        return text;
    }

private Q_SLOTS:
    void doesAsARealStartd_data() {
        QTest::addColumn<QString>("folder");
        for (const char* traces : {"tests/conformance/corpus/startd", "tests/deployment/traces"}) {
            for (const QFileInfo& trace : QDir(traces).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                QTest::newRow(qPrintable(trace.fileName())) << trace.filePath();
            }
        }
    }

    void doesAsARealStartd() {
        QFETCH(QString, folder);
        const pool::Pool pool = project::Loader().load({.folder = folder.toStdString()})->pool();
        // The recorded jobs either sleep for the seconds in their Args, or trap the soft signal.
        const std::string sleep = pool::textOf((*pool.jobs)[0], "Args");
        const Life life = liveOut(pool, 0, 0,
                                  {.exitsAt = sleep.empty() ? std::nullopt : std::optional(std::stoll(sleep)),
                                   .ignoresSoftKill = sleep.empty(),
                                   .until = 60});
        std::vector<LifeEvent> ours;
        std::ranges::copy_if(life.events, std::back_inserter(ours), &LifeEvent::isOfSlot);
        const QVariantList real = QJsonDocument::fromJson(QByteArray::fromStdString(
            Files().read(folder.toStdString() + "/expected.json")->text()))["changes"]
                                      .toVariant()
                                      .toList();
        QCOMPARE(std::ssize(ours), real.size());
        for (std::size_t index = 0; index < ours.size(); ++index) {
            const QVariantMap change = real[static_cast<qsizetype>(index)].toMap();
            QCOMPARE(nameOf(ours[index].state), change["state"].toString().toStdString());
            QCOMPARE(nameOf(ours[index].activity), change["activity"].toString().toStdString());
            QVERIFY(std::abs(ours[index].second - change["second"].toLongLong()) <= 2);
        }
    }

    void aChangeNamesTheClauseThatCausedIt() {
        const Life life = lifeUnder(
            "TOO_BIG = MemoryUsage > Memory\nPREEMPT = KeyboardIdle < 5 || ($(TOO_BIG))\nWANT_HOLD = $(TOO_BIG)",
            "periodic_release = HoldReasonCode == 21",
            {.changes = {{602, true, "MemoryUsage", classad::parse("1025").expression}}});
        const auto retiring = std::ranges::find(life.events, SlotActivity::Retiring, &LifeEvent::activity);
        QCOMPARE(retiring->second, 605);
        QCOMPARE(retiring->cause.clause, "MemoryUsage > Memory");
        QCOMPARE(retiring->cause.location.span.begin, 10U);
        QCOMPARE(statusesOf(life), "0 Running ; 608 Held WANT_HOLD; 660 Idle PeriodicRelease; ");
    }

    void theJobsPolicyDecidesAtItsExit() {
        const LifeScript fails{.exitsAt = 100, .exitCode = 1, .until = 500};
        QCOMPARE(statusesOf(lifeUnder("", "", fails)), "0 Running ; 100 Completed ; ");
        QCOMPARE(statusesOf(lifeUnder("", "max_retries = 2", fails)), "0 Running ; 100 Idle OnExitRemove; ");
        QCOMPARE(statusesOf(lifeUnder("SYSTEM_PERIODIC_REMOVE_NAMES = Old\nSYSTEM_PERIODIC_REMOVE_Old = JobStatus == 5 "
                                      "&& time() - EnteredCurrentStatus > 100",
                                      "on_exit_hold = ExitCode != 0", fails)),
                 "0 Running ; 100 Held OnExitHold; 240 Removed SYSTEM_PERIODIC_REMOVE_Old; ");
        QCOMPARE(statusesOf(lifeUnder("", "allowed_job_duration = 30", fails)),
                 "0 Running ; 60 Held AllowedJobDuration; ");
    }

    void aRefusalOrABrokenPolicyIsSaid() {
        QVERIFY(lifeUnder("START = false", "", {}).refusal);
        QVERIFY_THROWS_EXCEPTION(InputError, lifeUnder("PREEMPT = 1 +", "", {}));
    }
};

const bool lifeRegistered = testing::registerTest<LifeTest>();

} // namespace matchbook::simulation

#include "life_test.moc"
