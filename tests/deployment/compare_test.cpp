#include "analysis/compare/comparison.h"
#include "project/projects.h"

namespace matchbook::analysis {

class CompareTest : public QObject {
    Q_OBJECT
    static Comparison compared(const project::ProjectPtr& before, const project::ProjectPtr& after) {
        const auto settled = [](const project::ProjectPtr& project) {
            return simulation::settle(project->pool(), project->settings.arrival);
        };
        return compare({*before, settled(before)}, {*after, settled(after)});
    }

    static Comparison ofPolicies(const std::string& before, const std::string& after) {
        project::Scratch scratch{
            {"a.sub", "executable = x\nrequest_memory = 1000\nqueue 2\n"},
            {"condor_config", before + '\n'},
            {"matchbook.toml", "format = 1\nmachines = [{name = 'a', cpus = 2}, {name = 'b', cpus = 4}]\n"}};
        const project::ProjectPtr old = scratch.load();
        scratch.type("condor_config", after + '\n');
        return compared(old, scratch.load());
    }

    static std::string variationsOf(const std::optional<PolicyFinding::Case>& found) {
        std::string text = found ? "" : "none";
        for (const Variation& one : found ? found->found.variations : std::vector<Variation>()) {
            text += std::string(one.ofJob ? "job." : "slot.").append(one.attribute.text()) + '=' +
                    (one.value ? classad::print(*one.value) : "missing") + ' ';
        }
        return text;
    }

private Q_SLOTS:
    void aCommentChangesNothing() { QVERIFY(ofPolicies("START = Cpus > 0", "# Why.\nSTART = Cpus > 0").empty()); }

    void knobsDifferByTheirExpandedValues() {
        const Comparison comparison = ofPolicies("N = 1\nA = $(N)\nB = 1\nGone = 1",
                                                 "N = 2\nA = $(N)\nB = $(One:1)\nif $(IsStartd)\nC = 1\nendif");
        std::string knobs;
        for (const KnobChange& change : comparison.knobs) {
            knobs += change.knob + '/' + change.reader + ' ';
        }
        QCOMPARE(knobs, "A/ Gone/ N/ C/STARTD ");
    }

    void saysWhoStopsMatchingAndWhoMoves() {
        const Comparison comparison = ofPolicies("", "START = TotalCpus > 2");
        QCOMPARE(comparison.matches.at(0).jobs.count, 2U);
        QCOMPARE(comparison.matches.at(0).lost.first, std::vector<ads::RowIndex>{0});
        QCOMPARE(comparison.moves.at(0).before + ' ' + comparison.moves.at(0).after, "a-1.example.org b-1.example.org");
        QVERIFY(comparison.cores.empty());
    }

    void saysWhoGainsCores() {
        const Comparison comparison =
            compared(project::loadExample("domain-factors", false), project::loadExample("domain-factors", true));
        QCOMPARE(comparison.headline(),
                 "The greatest change is for alice@physics.example.org, whose cores go from 10 to 20.");
        QCOMPARE(comparison.cores.back().after - comparison.cores.back().before, -7);
        QVERIFY(ofPolicies("", "NEGOTIATOR_PRE_JOB_RANK = 1 +").newError);
    }

    void findsADifferenceThatNoSampleShows_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("found");
        QTest::newRow("a bound") << "START = RequestMemory <= 4096" << "START = RequestMemory < 4096"
                                 << "job.RequestMemory=4096 ";
        QTest::newRow("arithmetic") << "START = 2 * RequestMemory + 10 <= 6010"
                                    << "START = 2 * RequestMemory + 10 < 6010" << "job.RequestMemory=3000 ";
        QTest::newRow("a list") << R"(START = !stringListMember(Owner, "a,b"))"
                                << R"(START = !stringListMember(Owner, "a,b,c"))" << R"(job.Owner="c" )";
        QTest::newRow("letter case") << R"(START = Owner != "bob")" << R"(START = Owner =!= "bob")"
                                     << R"(job.Owner="BOB" )";
        QTest::newRow("two at once") << "START = true" << "START = TARGET.Big =!= true || RequestCpus < 8"
                                     << "job.Big=true job.RequestCpus=8 ";
        QTest::newRow("a job's policy") << "SYSTEM_PERIODIC_HOLD = NumJobStarts > 5"
                                        << "SYSTEM_PERIODIC_HOLD = NumJobStarts > 9" << "job.NumJobStarts=6 ";
        QTest::newRow("the same") << "START = RequestMemory <= 4096" << "START = !(RequestMemory > 4096)" << "none";
    }

    void findsADifferenceThatNoSampleShows() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, found);
        const Comparison comparison = ofPolicies(before.toStdString(), after.toStdString());
        QVERIFY(comparison.matches.empty() && comparison.moves.empty());
        QCOMPARE(comparison.policies.size(), 1U);
        QCOMPARE(variationsOf(comparison.policies.front().difference), found.toStdString());
        QCOMPARE(comparison.policies.front().explain().front().contains("no proof"), found == "none");
    }

    void tellsANewUndefinedCaseFromAnOldOne() {
        const PolicyFinding shared = ofPolicies("START = TARGET.Tier > 1", "START = TARGET.Tier > 2").policies.at(0);
        QCOMPARE(shared.undefined->explanation,
                 "Not new: for job 1.0 on slot1@a-1, START is undefined in both versions.");
        const PolicyFinding added =
            ofPolicies("START = TARGET.Tier > 1", "START = TARGET.Tier > 1 && TARGET.Site == 1").policies.at(0);
        QCOMPARE(variationsOf(added.undefined), "job.Tier=2 ");
        QVERIFY(added.undefined->explanation.endsWith("START was true and is undefined."));
    }

    void findsWhereAPolicyIsUndefinedAndGivesTheAds() {
        const std::string site = "Site = 1\nSTARTD_ATTRS = Site\n";
        const auto found = ofPolicies(site + "START = Site =?= 1", site + "START = Site == 1").policies.at(0).undefined;
        QCOMPARE(variationsOf(found), "slot.Site=missing ");
        QVERIFY(classad::evaluateAttribute("Start", found->slot, &found->job, {}).isUndefined());
    }
};

const bool compareRegistered = testing::registerTest<CompareTest>();

} // namespace matchbook::analysis

#include "compare_test.moc"
