#include "analysis/checks/checks.h"
#include "project/projects.h"
#include "project/settings_edits.h"

namespace matchbook::analysis {

class ChecksTest : public QObject {
    Q_OBJECT
    static std::vector<CheckResult> resultsOf(const project::ProjectPtr& project) {
        return runChecks(*project, simulation::settle(project->pool(), project->settings.arrival));
    }

    /// Four cores on two machines; alice has three jobs in g.sub, and bob two.
    static project::ProjectPtr withChecks(const std::string& checks, const std::string& config = "") {
        return project::Scratch{
            {"a.sub", "executable = x\naccounting_group = g.sub\nrequest_memory = 100\nqueue $(n)\n"},
            {"condor_config", "GROUP_NAMES = g, g.sub\nGROUP_QUOTA_g = 4\nGROUP_QUOTA_g.sub = 4\n" + config},
            {"matchbook.toml", "format = 1\narrival = 'one-by-one'\nmachines = [{name = 'n', count = 2, cpus = 2}]\n"
                               "jobs = [{file = 'a.sub', user = 'alice', macros = {n = 3}}, {file = 'a.sub', user = "
                               "'bob', macros = {n = 2}}]\n" +
                                   checks}}
            .load();
    }

    static CheckResult resultOf(const std::string& each, const std::string& expect, const std::string& where = "true") {
        return resultsOf(withChecks("[[checks]]\nname = 'c'\neach = '" + each + "'\nwhere = '" + where +
                                    "'\nexpect = '" + expect + "'\n"))
            .at(0);
    }

private Q_SLOTS:
    void eachQuestionsAttemptFailsAndItsFixPasses() {
        for (const project::Example& example : project::examples()) {
            const auto passes = [&](bool withFix) {
                const auto results = resultsOf(project::loadExample(example.name, withFix));
                return !results.empty() && std::ranges::all_of(results, &CheckResult::passed);
            };
            QVERIFY2(passes(true) && passes(false) == (example.name == "tour"), example.name.c_str());
        }
    }

    void eachKindOfSubjectHasItsFacts() {
        QCOMPARE(resultOf("pool", "Running == 4 && Idle == 1 && Share == 1 && Memory == 400").failures, 0);
        QCOMPARE(resultOf("group", "Cpus == 4 && Quota == 4").explanation, "It holds in all 2 cases.");
        QCOMPARE(resultOf("machine", "Started == 2 && TARGET.TotalCpus == 2").explanation, "It holds in all 2 cases.");
        QCOMPARE(resultOf("machine-submitter", "Running > 0").subjects, 3);
        QCOMPARE(resultOf("job", "Idle").failures, 4);
    }

    void aFailureShowsTheCaseThatBreaksIt() {
        const CheckResult result = resultOf("submitter", "Share <= 0.5", "Group == \"g.sub\"");
        QCOMPARE(result.explanation, "It fails in 1 of 2 cases. For g.sub.alice@example.org, Share is 0.75.");
        QCOMPARE(result.firstFailure.value().submitter, "g.sub.alice@example.org");
    }

    void nothingPassesByAccident() {
        QVERIFY(!resultOf("submitter", "true", "Name == \"nobody\"").passed());
        QVERIFY(!resultOf("pool", "Runing > 0").passed());
        QVERIFY(!resultsOf(withChecks("checks = [{name = 'c', each = 'pool', expect = 'true'}]",
                                      "NEGOTIATOR_PRE_JOB_RANK = 1 +\n"))
                     .at(0)
                     .passed());
        const project::ProjectPtr broken =
            withChecks("[[checks]]\nname = 'c'\neach = 'pool'\nexpect = 'Running => 1'\n");
        QCOMPARE(broken->diagnostics.at(0).position, (LineColumn{8, 19}));
        QVERIFY(!resultsOf(broken).at(0).passed());
    }

    void aCheckMadeFromTheResultPasses() {
        const project::ProjectPtr project = withChecks("");
        const project::Check check =
            checkThatKeeps(simulation::settle(project->pool(), project->settings.arrival).submitters.front());
        const std::vector<TextEdit> edits = project::addCheck(project->settings, check);
        const CheckResult result = resultsOf(withChecks(edits.at(0).replacement)).at(0);
        QCOMPARE(result.check.name, "g.sub.alice@example.org runs at least 3 jobs");
        QVERIFY(result.passed());
    }
};

const bool checksRegistered = testing::registerTest<ChecksTest>();

} // namespace matchbook::analysis

#include "checks_test.moc"
