#include "analysis/idle/why_idle.h"
#include "pool/attributes.h"
#include "support/small_pools.h"
#include "support/suite.h"

namespace matchbook::analysis {

using testing::jobs;
using testing::poolOf;
using testing::slot;
using testing::slots;

class WhyIdleTest : public QObject {
    Q_OBJECT

    static IdleReport reportOf(const pool::Pool& pool, ads::RowIndex job = 0) {
        const simulation::Settled settled = simulation::settle(pool);
        return IdleAnalyser(pool, &settled).ofJob(job);
    }

    static pool::Pool recordedPool() {
        const std::string folder = "tests/conformance/corpus/dumps/";
        return {config::Config::read(std::vector{folder + "condor_config"}), ads::readDump(folder + "status.ads").table,
                ads::readDump(folder + "queue.ads").table};
    }

    static ads::RowIndex rowOf(const pool::Pool& pool, const std::string& id) {
        return ads::RowSet::where(pool.jobs->size(),
                                  [&](ads::RowIndex row) { return pool::jobIdOf((*pool.jobs)[row]) == id; })
            .first()
            .value();
    }

private Q_SLOTS:
    void explainsEachIdleJobOfTheRecordedPool() {
        const pool::Pool pool = recordedPool();
        const auto report = [&](const char* id) { return reportOf(pool, rowOf(pool, id)); };
        QCOMPARE(report("4.2").suggestions.at(0).text,
                 "Remove RequireGPUs, which is Capability >= 8.0. Then 1 more slot matches.");
        QVERIFY(report("7.2").headline.contains("concurrency limit solver"));
        // As condor_q -better-analyze counts them.
        QCOMPARE(report("8.5").whenDrained, 3);
        QCOMPARE(report("9.0").headline,
                 "No slot meets HasScratch =?= true: neither the job nor any slot has HasScratch.");
    }

    void findsTheFewestClausesThatConflict() {
        const IdleReport report =
            reportOf(poolOf("", slot(1, "Big = true; Fast = false") + slot(2, "Big = false; Fast = true"),
                            jobs(1, 1, "a", "Requirements = Cpus > 0 && Big && Disk > 0 && Fast")));
        QCOMPARE(report.conflict, (std::vector<std::size_t>{1, 3}));
        QCOMPARE(report.headline, "No slot meets these together: Big and Fast.");
        QCOMPARE(report.funnel.at(1).remaining, 1);
    }

    void countsEverySubexpressionAndNamesWhatIsMissing() {
        const IdleReport report = reportOf(poolOf("", slot(1, "Level = 1") + slot(2, R"(Level = "x")") + slot(3, ""),
                                                  jobs(1, 1, "a", "Requirements = Level > 5 || false")));
        const Clause& comparison = report.clauses.at(0).parts.at(0);
        QCOMPARE(describe(comparison.tally), "1 false, 1 undefined, 1 error");
        QCOMPARE(describeMissing(comparison), "1 lacks Level");
    }

    void suggestsTheLeastChangeAndItHolds() {
        const pool::Pool pool =
            poolOf("", slots(2, "Memory = 2000") + slot(3, "Memory = 6000"), jobs(1, 1, "a", "RequestMemory = 8000"));
        const Suggestion best = reportOf(pool).suggestions.at(0);
        QCOMPARE(best.text, "Change RequestMemory from 8000 to 6000. Then 1 more slot matches.");
        QCOMPARE(
            reportOf({pool.config, pool.slots, pool.jobs->with(best.changes.at(0).first, best.changes.at(0).second)})
                .both,
            best.gained);
    }

    void seesTheDynamicSlotRefuse() {
        const IdleReport report =
            reportOf(poolOf("", slots(2, "PartitionableSlot = true; Start = Memory > 2000"), jobs(1, 1, "a")));
        QCOMPARE(report.both, 2);
        QCOMPARE(report.headline, simulation::explain(pool::Refusal::DynamicSlot));
    }

    void explainsASlotThatTakesNothing() {
        const pool::Pool pool =
            poolOf("", slots(1, "Start = TARGET.RequestCpus == 1 && TARGET.WantGpu"), jobs(1, 3, "a"));
        const IdleReport report = IdleAnalyser(pool, nullptr).ofSlot(0);
        QCOMPARE(report.headline, "No idle job meets TARGET.WantGpu.");
        QCOMPARE(report.suggestions.at(0).gained, 3);
    }
};

const bool whyIdleTestRegistered = testing::registerTest<WhyIdleTest>();

} // namespace matchbook::analysis

#include "why_idle_test.moc"
