#include "negotiator/explain.h"
#include "negotiator/negotiator.h"
#include "negotiator/preview.h"
#include "pool/attributes.h"
#include "simulation/settle.h"
#include "support/small_pools.h"
#include "support/suite.h"

#include <rapidcheck.h>

#include <random>
#include <set>

namespace matchbook::simulation {

using negotiator::Stop;
using testing::jobs;
using testing::poolOf;
using testing::slot;
using testing::slots;

class PredictionTest : public QObject {
    Q_OBJECT

    static pool::Pool randomPool(unsigned seed) {
        std::mt19937 random(seed);
        const auto pick = [&](const QStringList& choices) {
            return choices[static_cast<qsizetype>(random() % choices.size())];
        };
        QString machines;
        for (int number = 0, count = 1 + static_cast<int>(random() % 8); number < count; ++number) {
            const QString partitionable =
                R"(PartitionableSlot = true; Cpus = 6; Memory = 6000; ChildCpus = {}; MachineResources = "Cpus Memory Disk";)";
            machines += slot(number, pick({"", "Cpus = 2", "Start = TARGET.RequestCpus > 1", partitionable,
                                           partitionable + "NumClaims = 6; ConsumptionCpus = TARGET.RequestCpus; "
                                                           "ConsumptionMemory = 1024; ConsumptionDisk = 1"}));
        }
        QString queue;
        for (int cluster = 1; cluster < 5; ++cluster) {
            queue += jobs(cluster, static_cast<int>(random() % 9), pick({"a", "b", "c"}),
                          pick({"", "RequestCpus = 2", "RequestMemory = 3000", "Requirements = TARGET.KFlops % 2 == 0",
                                R"(AccountingGroup = "g.u")", R"(ConcurrencyLimits = "db")"}));
        }
        return poolOf(pick({"", "GROUP_NAMES = g\nGROUP_QUOTA_g = 3", "CLAIM_PARTITIONABLE_LEFTOVERS = false",
                            "DB_LIMIT = 2", "NEGOTIATOR_DEPTH_FIRST = true"}),
                      machines, queue);
    }

    static Stop whyLastJobWaits(const pool::Pool& pool) {
        const Settled settled = settle(pool);
        return settled.reasons[settled.jobs.back().reason].stop;
    }

private Q_SLOTS:
    void everyMatchSatisfiesBothRequirementsAndNoSlotGoesTwice() {
        QVERIFY(rc::check([](unsigned seed) {
            const pool::Pool pool = randomPool(seed);
            std::set<RowIndex> given;
            std::set<RowIndex> placed;
            for (const negotiator::Match& match : negotiator::negotiate(pool).matches) {
                const ads::Row machine = (*pool.slots)[match.winner.keys.slot];
                RC_ASSERT(given.insert(machine.index()).second || pool::hasConsumptionPolicy(machine));
                RC_ASSERT(pool::matches((*pool.jobs)[match.request], machine, {}));
                if (match.job) {
                    RC_ASSERT(placed.insert(*match.job).second);
                    RC_ASSERT(pool::matches((*pool.jobs)[*match.job], machine, {}));
                }
            }
        }));
    }

    void noWinnerIsSaidToBeatASlotThatRanksHigher() {
        QVERIFY(rc::check([](unsigned seed) {
            pool::Pool pool = randomPool(seed);
            pool.config = poolOf("NEGOTIATOR_PRE_JOB_RANK = Cpus", "", "").config;
            for (const negotiator::Match& match : negotiator::negotiate(pool).matches) {
                if (match.runnerUp && match.decidedBy != negotiator::Key::Name) {
                    RC_ASSERT(match.outOfOrder == ranksAbove(match.runnerUp->keys, match.winner.keys));
                }
            }
        }));
    }

    void carvingConservesResources() {
        QVERIFY(rc::check([](unsigned seed) {
            const pool::Pool pool = randomPool(seed);
            const Settled settled = settle(pool);
            const auto total = [](const ads::Table& slots, const char* resource) {
                double sum = 0;
                for (RowIndex row = 0; row < slots.size(); ++row) {
                    RC_ASSERT(*pool::numberOf(slots[row], resource) >= 0);
                    sum += *pool::numberOf(slots[row], resource);
                }
                return sum;
            };
            for (const char* resource : {"Cpus", "Memory", "Disk"}) {
                RC_ASSERT(total(*settled.finalSlots, resource) == total(*pool.slots, resource));
            }
            std::set<std::string> occupied;
            for (const Placement& placement : settled.placements) {
                RC_ASSERT(placement.refused || occupied.insert(placement.slotName).second);
            }
            for (const Settled::JobOutcome& job : settled.jobs) {
                RC_ASSERT((job.state == pool::JobState::Idle) ==
                          (settled.reasons[job.reason].stop != Stop::NothingWaits));
            }
        }));
    }

    void namesTheKeyThatWon() {
        const auto first = [](const QString& config, const QString& job) {
            return negotiator::negotiate(poolOf(config, slot(1, "Memory = 2000") + slot(2, ""), jobs(1, 1, "a", job)))
                .matches.at(0);
        };
        QCOMPARE(explain(first("", "")), "slot1@n1 beats slot1@n2 by its pre-job rank: 898,000 against 895,904.");
        QCOMPARE(first("NEGOTIATOR_PRE_JOB_RANK = 0", "Rank = TARGET.Memory").decidedBy, negotiator::Key::JobRank);
        QCOMPARE(first("NEGOTIATOR_PRE_JOB_RANK = 1e12 + Memory\nNEGOTIATOR_POST_JOB_RANK = 0", "").decidedBy,
                 negotiator::Key::Name);
    }

    void namesWhatStopsAJob() {
        QCOMPARE(whyLastJobWaits(poolOf("", slots(2), jobs(1, 1, "a", "RequestCpus = 9"))), Stop::NoMatch);
        QCOMPARE(whyLastJobWaits(poolOf("", slots(4), jobs(1, 9, "a") + jobs(2, 9, "b"))), Stop::Share);
        QCOMPARE(whyLastJobWaits(poolOf("", slots(4), jobs(1, 3, "a"), R"([Name = "a@x"; Ceiling = 2])")),
                 Stop::Ceiling);
        QCOMPARE(whyLastJobWaits(poolOf("GROUP_NAMES = g\nGROUP_QUOTA_g = 2", slots(4),
                                        jobs(1, 3, "a", R"(AccountingGroup = "g.a")"))),
                 Stop::Quota);
        QCOMPARE(whyLastJobWaits(poolOf("DB_LIMIT = 1", slots(4), jobs(1, 2, "a", R"(ConcurrencyLimits = "db")"))),
                 Stop::ConcurrencyLimit);
        QCOMPARE(whyLastJobWaits(poolOf("", slots(4), jobs(1, 20, "a", "RequestCpus = 9") + jobs(2, 1, "a"))),
                 Stop::OfferCap);
        QCOMPARE(whyLastJobWaits(
                     poolOf("", slots(1, "PartitionableSlot = true; Start = PartitionableSlot"), jobs(1, 1, "a"))),
                 Stop::RefusedClaim);
        QCOMPARE(whyLastJobWaits(poolOf("NEGOTIATOR_JOB_CONSTRAINT = false", slots(1), jobs(1, 1, "a"))),
                 Stop::Excluded);
    }

    void namesWhoTookTheLastSlot() {
        const QString config =
            "GROUP_NAMES = g, h\nGROUP_QUOTA_g = 1\nGROUP_QUOTA_h = 1\nGROUP_SORT_EXPR = AccountingGroup == \"g\"";
        const Settled settled = settle(
            poolOf(config, slots(1),
                   jobs(1, 1, "a", R"(AccountingGroup = "g.a")") + jobs(2, 1, "b", R"(AccountingGroup = "h.b")")));
        const negotiator::Reason& reason = settled.reasons[settled.jobs[0].reason];
        QCOMPARE(reason.takenBy, "h.b@x");
        QVERIFY(reason.byAnotherGroup);

        const Settled roomy = settle(poolOf(
            "", slots(1, "PartitionableSlot = true; Cpus = 4; ChildName = {}; Start = size(ChildName ?: {}) == 0"),
            jobs(1, 1, "a") + jobs(2, 1, "b")));
        QCOMPARE(roomy.reasons[roomy.jobs[1].reason], negotiator::Reason{Stop::NoMatch});
    }

    void aSettingThatStopsTheNegotiatorIsReportedAtItsLine() {
        for (const char* line : {"PRIORITY_HALFLIFE = 7d", "PREEMPTION_RANK = 1 +", "GROUP_QUOTA_DYNAMIC_g = 50",
                                 "NEGOTIATOR_DEPTH_FIRST = maybe so"}) {
            const Settled settled = settle(poolOf(QString("GROUP_NAMES = g\n") + line, slots(1), jobs(1, 1, "a")));
            QCOMPARE(settled.negotiatorError.value().position.line, 2);
            QCOMPARE(settled.submitters.at(0).stopped.stop, Stop::NegotiatorExits);
        }
    }

    void namesWhatIsNotModelled() {
        QVERIFY(settle(poolOf("ALLOW_PSLOT_PREEMPTION = false", slots(1), "")).unmodelled.empty());
        QCOMPARE(settle(poolOf("ALLOW_PSLOT_PREEMPTION = true", slots(1, "Offline = true"), "")).unmodelled.size(), 2);
    }

    void namesASubmitterOnSeveralSchedds() {
        const auto on = [](int cluster, const QString& schedd) {
            return jobs(cluster, 2, "a", QString("GlobalJobId = \"%1#1.0#0\"").arg(schedd));
        };
        QVERIFY(settle(poolOf("", slots(1), on(1, "ap1") + on(2, "ap1"))).unmodelled.empty());
        QCOMPARE(settle(poolOf("", slots(1), on(1, "ap1") + on(2, "ap2"))).unmodelled.size(), 1);
    }

    void carvesTheGpusThatTheJobRequires() {
        const QString gpus =
            R"(PartitionableSlot = true; Cpus = 8; GPUs = 3; MachineResources = "Cpus Memory Disk Swap GPUs"; AvailableGPUs = {g1, g2, g3};
                                g1 = [Id = "old"; Capability = 7]; g2 = [Id = "new1"; Capability = 8]; g3 = [Id = "new2"; Capability = 8]; ChildGPUs = {})";
        const Settled settled =
            settle(poolOf("", slots(1, gpus), jobs(1, 3, "a", "RequestGPUs = 1; RequireGPUs = Capability >= 8")));
        const ads::Table& after = *settled.finalSlots;
        QCOMPARE(after.size(), 3);
        QCOMPARE(pool::textOf(after[2], "AssignedGPUs"), "new2");
        QCOMPARE(pool::numberOf(after[2], "Memory"), 1024);
        QVERIFY(evaluate(pool::parsed("GPUs == 1 && AvailableGPUs[0].Id == \"old\" && sum(ChildGPUs) == 2"), after[0],
                         nullptr, {})
                    .isTrue());
        QVERIFY(settled.placements.at(1).byLeftovers);
    }

    void slotEvalReadsASiblingSlot() {
        const QString second = slot(1, R"(Name = "slot2@n1"; Start = false; Flag = 7)");
        const QString first =
            slot(1, R"(Start = SlotEval("slot2", Flag) == 7 && SlotEval("slot9", Flag) =?= undefined)");
        QCOMPARE(settle(poolOf("", first + second, jobs(1, 1, "a"))).submitters.at(0).running, 1);
    }

    void preemptionPutsItsVictimBackInTheQueue() {
        const QString busy = R"(State = "Claimed"; RemoteUser = "a@x"; CurrentRank = 0; Rank = TARGET.User == "b@x")";
        const Settled settled = settle(
            poolOf("", slots(1, busy), jobs(1, 1, "a", R"(JobStatus = 2; RemoteHost = "slot1@n1")") + jobs(2, 1, "b")));
        QCOMPARE(settled.placements.at(0).evicted, 0);
        QCOMPARE(settled.jobs[0].state, pool::JobState::Idle);
        QCOMPARE(settled.submitters[1].weight, 1);
    }

    void thePreviewRanksAsTheCycleDoes() {
        QVERIFY(rc::check([](unsigned seed) {
            const pool::Pool pool = randomPool(seed);
            const auto matches = negotiator::negotiate(pool).matches;
            RC_PRE(!matches.empty());
            ads::Sweeper sweeper(pool.slots, {});
            const auto candidates =
                negotiator::Preview(pool, sweeper).candidates((*pool.jobs)[matches.front().request]);
            RC_ASSERT(std::ranges::min(candidates, negotiator::ranksAbove).slot == matches.front().winner.keys.slot);
        }));
    }
};

const bool predictionTestRegistered = testing::registerTest<PredictionTest>();

} // namespace matchbook::simulation

#include "prediction_test.moc"
