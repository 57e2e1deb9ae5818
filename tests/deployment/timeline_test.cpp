#include "analysis/checks/checks.h"
#include "pool/attributes.h"
#include "project/over_time.h"
#include "project/projects.h"

#include <cmath>
#include <thread>

namespace matchbook::simulation {

class TimelineTest : public QObject {
    Q_OBJECT
    static project::ProjectPtr scenario(const std::string& settings, const std::string& config = "",
                                        const std::string& machines = "cpus = 4, slots = 'static'") {
        project::ProjectPtr project = project::Scratch{
            {"a.sub",
             "executable = x\nrequest_memory = 100\nrequest_cpus = $(c:1)\nrequest_gpus = $(g:0)\nqueue $(n:1000)\n"},
            {"condor_config", config},
            {"matchbook.toml",
             "format = 1\nclock = 2026-03-02T07:00:00Z\nmachines = [{name = 'n', " + machines + "}]\n" +
                 settings}}.load();
        return project->diagnostics.empty() ? project : throw InputError(project->diagnostics.front());
    }

    static std::string batch(const std::string& user, const std::string& keys) {
        return "[[jobs]]\nfile = 'a.sub'\nuser = '" + user + "'\n" + keys + '\n';
    }

    static Timeline play(const project::ProjectPtr& project, Seconds until) {
        return project::timelineOf(*project, {until});
    }

    static std::vector<std::tuple<ads::RowIndex, Seconds, Seconds>> spansIn(const Timeline& timeline) {
        std::vector<std::tuple<ads::RowIndex, Seconds, Seconds>> spans;
        spans.reserve(timeline.runs.size());
        for (const Run& run : timeline.runs) {
            spans.emplace_back(run.job.value(), run.start, run.end);
        }
        return spans;
    }

private Q_SLOTS:
    void durationsReadAsPeopleWriteThem() {
        QCOMPARE(readDuration("90"), 90);
        QCOMPARE(readDuration(" 1H 30m "), 5400);
        QCOMPARE(readDuration("1.5 d"), 36 * hour);
        for (const char* wrong : {"", "h", "-1h", "1h 30", "1y", "400d", "1,5h", "nan", "1e9"}) {
            QVERIFY2(!readDuration(wrong), wrong);
        }
        QCOMPARE(durationText(day + 61), "1d 1m 1s");
        QCOMPARE(durationText(day + hour + 61, 2), "1d 1h");
    }

    void jobsEndAndOthersTakeTheirSlots() {
        const Timeline timeline = play(scenario(batch("alice", "macros = {n = 6}\nrun_time = '90m'")), 4 * hour);
        const Track& alice = timeline.submitters.at(0);
        QCOMPARE(alice.finished, 6);
        QCOMPARE(alice.weightHours, 9.0);
        QCOMPARE(alice.waits.longest, 90 * minute);
        QCOMPARE(alice.waits.mean, 30.0 * minute);
        QCOMPARE(std::tuple(alice.usage.front(), alice.waiting.front(), alice.usage.back()), std::tuple(4.0, 2.0, 0.0));
    }

    void priorityFollowsUsageByTheHalfLife() {
        const Timeline timeline = play(scenario(batch("alice", "run_time = '1h'\nremoved_at = '1d'")), 2 * day);
        const std::vector<double>& priority = timeline.submitters.at(0).priority;
        QVERIFY(std::abs(priority.at(priority.size() / 2 - 1) - 2250) < 5);
        QVERIFY(std::abs(priority.back() - 1125) < 5);
        QCOMPARE(timeline.submitters.at(0).idle, 0);
    }

    void aClaimIsUsedAgainUntilItsWorklifeEnds() {
        const auto bobsFirstStart = [](const std::string& worklife) {
            const Timeline timeline = play(
                scenario(batch("alice", "run_time = '7m'") + batch("bob", "at = '1m'"), "CLAIM_WORKLIFE = " + worklife),
                2 * hour);
            const auto first = std::ranges::find(timeline.runs, std::optional(1U), &Run::submitter);
            return first == timeline.runs.end() ? never : first->start;
        };
        QCOMPARE(bobsFirstStart("0"), 7 * minute);
        QCOMPARE(bobsFirstStart("1200"), 21 * minute);
        QCOMPARE(bobsFirstStart("-1"), never);
    }

    void preemptionWaitsForRetirement() {
        for (const char* early : {"false", "true"}) {
            const Timeline timeline =
                play(scenario(batch("alice", "run_time = '10h'") + batch("bob", "at = '10m'\nmacros = {n = 1}"),
                              "RANK = TARGET.Owner == \"bob\"\nMAXJOBRETIREMENTTIME = 1800\n"
                              "NEGOTIATOR_CONSIDER_EARLY_PREEMPTION = " +
                                  std::string(early)),
                     hour);
            QCOMPARE(timeline.submitters.at(1).waits.longest, 20 * minute);
            QCOMPARE(timeline.submitters.at(0).evicted, 1);
            QCOMPARE(timeline.submitters.at(0).wastedWeightHours, 0.5);
        }
    }

    void actionsAndTheScriptTakeEffectOnTime() {
        const Timeline timeline =
            play(scenario(batch("alice", "run_time = '10m'\nat = '5m'") +
                              "[[actions]]\nat = '2h'\nsubmitter = 'alice'\nceiling = 1\nfactor = 7\n"
                              "[time]\nrules_every = '1h'\n[[factor_rules]]\npattern = 'a*'\nfactor = 10\n",
                          "CLAIM_WORKLIFE = 0"),
                 4 * hour);
        const Track& alice = timeline.submitters.at(0);
        const auto at = [&](Seconds minutes) { return static_cast<std::size_t>(minutes * minute / timeline.step); };
        QCOMPARE((std::array{alice.factor[at(30)], alice.factor[at(90)], alice.factor[at(150)], alice.factor[at(210)]}),
                 (std::array{1000.0, 10.0, 7.0, 10.0}));
        QCOMPARE(std::pair(alice.usage[at(90)], alice.usage[at(150)]), std::pair(4.0, 1.0));
    }

    void usageIsWeighedAsTheAccountantWeighsIt() {
        for (const auto& [config, weight] :
             {std::pair{"", 4.0},
              {"NEGOTIATOR_USE_SLOT_WEIGHTS = false", 2.0},
              {"FORCE_NEGOTIATOR_SLOT_WEIGHT = true\nNEGOTIATOR.SLOT_WEIGHT = 5", 10.0}}) {
            const project::ProjectPtr project = scenario(batch("alice", "macros = {c = 2}"), config, "cpus = 4");
            QCOMPARE(play(project, minute).whole.weight, weight);
            QCOMPARE(settle(project->pool()).submitters.at(0).weight, weight);
        }
    }

    void theMachinesClocksRun() {
        const Timeline timeline =
            play(scenario(batch("alice", ""), "START = ClockMin >= 9 * 60 && ClockDay == 1"), day);
        QCOMPARE(timeline.runs.at(0).start, 2 * hour);
    }

    void runTimesFollowTheirDistributions() {
        for (const auto& [distribution, mean] : {std::pair{"{from = '10m', to = '30m'}", 1200.0},
                                                 {"{mean = '20m'}", 1200.0},
                                                 {"{median = '20m', spread = 2}", 1526.0}}) {
            const Timeline timeline = play(scenario(batch("alice", "run_time = " + std::string(distribution))), 1);
            double sum = 0;
            for (const JobPlan& plan : timeline.scenario.jobs) {
                sum += static_cast<double>(plan.runTime);
            }
            QVERIFY2(std::abs(sum / 1000 / mean - 1) < 0.1, distribution);
        }
    }

    void theSameSeedGivesTheSameResultOnAnyThread() {
        const project::ProjectPtr project = scenario(batch("alice", "run_time = {mean = '20m'}") +
                                                         batch("bob", "run_time = {median = '30m'}\nevery = '5m'"),
                                                     "NEGOTIATOR_POST_JOB_RANK = random()", "count = 2, cpus = 3");
        const auto spansOf = [&](std::int64_t seed) {
            return spansIn(project::timelineOf(*project, {4 * hour, seed}));
        };
        std::array<decltype(spansOf(0)), 3> atOnce;
        {
            std::vector<std::jthread> threads;
            threads.reserve(atOnce.size());
            for (auto& spans : atOnce) {
                threads.emplace_back([&] { spans = spansOf(5); });
            }
        }
        QCOMPARE(std::ranges::count(atOnce, spansOf(5)), 3);
        QVERIFY(spansOf(6) != spansOf(5));
    }

    void whatIsRememberedOfSlotsChangesNothing() {
        const auto spansWith = [](const std::string& start) {
            return spansIn(play(scenario(batch("alice", "run_time = {mean = '20m'}") +
                                             batch("bob", "run_time = {mean = '9m'}\nmacros = {c = 2}"),
                                         "PREEMPTION_REQUIREMENTS = RemoteUserPrio > 1.5 * SubmitterUserPrio\n"
                                         "PRIORITY_HALFLIFE = 1800\nSTART = " +
                                             start,
                                         "count = 3, cpus = 5"),
                                6 * hour));
        };
        // With eval(), no two slots or jobs can be taken as alike.
        QVERIFY(spansWith("true") == spansWith("eval(\"true\")"));
    }

    void aMomentIsThePoolAsDumpsWouldShowIt() {
        const project::ProjectPtr project = scenario(
            batch("alice", "macros = {n = 7, g = 1}") + batch("bob", "at = '3h'"), "", "count = 2, cpus = 4, gpus = 2");
        const project::Project moment = project::momentOf(*project, play(project, day), 90 * minute);
        QCOMPARE(moment.environment.now, project->environment.now + 90 * minute);
        QCOMPARE(std::pair(moment.slots->size(), moment.jobs->size()), std::pair(5U, 3U));
        QCOMPARE(project::cellOf(moment.slots, 0, "ChildCpus"), "{ 1,1 }");
        QCOMPARE(project::cellOf(moment.slots, 0, "ClockMin"), "510");
        QCOMPARE(project::cellOf(moment.jobs, 0, "RemoteHost"), project::cellOf(moment.slots, 1, "Name"));
        QCOMPARE(moment.kindOf(4), &moment.kinds.at(0));

        // Played on from there, as from a real dump, the running jobs end on time and give back what they held.
        const Timeline later = project::timelineOf(moment, {hour});
        QCOMPARE(later.runs.at(0).end, 30 * minute);
        const project::Project drained = project::momentOf(moment, later, hour);
        QCOMPARE(drained.slots->size(), 2U);
        for (const char* name : {"Cpus", "Memory", "GPUs", "AvailableGPUs", "ChildName", "NumDynamicSlots"}) {
            QCOMPARE(project::cellOf(drained.slots, 0, name), project::cellOf(project->slots, 0, name));
        }
    }

    void checksSeeWaitingTimes() {
        const auto results = analysis::runChecks(
            *scenario(batch("alice", "macros = {n = 4}") + batch("bob", "at = '10m'\nmacros = {n = 1}") +
                      "[[checks]]\nname = 'a'\nover = '1d'\neach = 'submitter'\nexpect = 'MaxWait < 300'\n"
                      "[[checks]]\nname = 'b'\nover = '1d'\neach = 'job'\nexpect = 'Wait > 0'\nat_most = 1\n"
                      "[[checks]]\nname = 'c'\nover = '1d'\neach = 'job'\nexpect = 'Wiat > 0'\nat_most = 1\n"));
        QCOMPARE(results.at(0).explanation, "It fails in 1 of 2 cases. For bob@example.org, MaxWait is 3,000.");
        QVERIFY(results.at(1).passed());
        QVERIFY(!results.at(2).passed());
    }

    void nothingStartsIfTheNegotiatorExits() {
        const Timeline timeline = play(scenario(batch("alice", ""), "PREEMPTION_RANK = 1 +"), hour);
        QVERIFY(timeline.negotiatorError);
        QCOMPARE(timeline.whole.waiting.back(), 1000.0);
    }
};

const bool timelineRegistered = testing::registerTest<TimelineTest>();

} // namespace matchbook::simulation

#include "timeline_test.moc"
