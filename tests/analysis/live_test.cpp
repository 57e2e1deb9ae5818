#include "analysis/live/evaluation.h"
#include "analysis/live/value_notes.h"
#include "analysis/ranks/rank_map.h"
#include "analysis/ranks/ranking.h"
#include "projects.h"
#include "support/suite.h"

namespace matchbook::testing {

using namespace analysis;

class LiveTest : public QObject {
    Q_OBJECT

    static constexpr const char* slotAds =
        "Name = \"a\"\nCpus = 2\nFast = true\nSlotID = 1\nRank = 0\nRequirements = START\nStart = true\n\n"
        "Name = \"b\"\nCpus = 8\nSlotID = 1\nRank = 0\nRequirements = START\nStart = true\n\n"
        "Name = \"c\"\nCpus = 8\nSlotID = 1\nRank = 0\nRequirements = START\nStart = true\n";
    static constexpr const char* jobAds =
        "ClusterId = 1\nProcId = 0\nOwner = \"u\"\nJobStatus = 1\nSize = 5\nRequirements = true\n\n"
        "ClusterId = 2\nProcId = 0\nOwner = \"v\"\nJobStatus = 1\nSize = 50\nRequirements = Cpus > 4\n";

    Bench bench_;
    Subjects subjects_;

    void use(const std::string& config, const std::string& slotText = slotAds) {
        bench_.use(loadFiles({{"condor_config", config}, {"machines.ads", slotText}, {"jobs.ads", jobAds}}));
        subjects_ = findSubjects(bench_.project());
    }

    QStringList notes() {
        QStringList texts;
        for (const ValueNote& note :
             valueNotes(bench_, subjects_, *bench_.project().pathFor(project::Role::Config), {})) {
            texts.append(note.name + ": " + note.text);
        }
        return texts;
    }

    static QStringList outline(const EvaluationRow& row, const QString& indent = {}) {
        QStringList lines{indent +
                          joinFacts({row.text, row.origin, row.notTaken ? "not taken" : formatValue(*row.value),
                                     row.isCause ? "cause" : "", describe(*row.spread)})};
        for (const EvaluationRow& child : row.children) {
            lines += outline(child, indent + "  ");
        }
        return lines;
    }

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void notesCoverKnobsAndTheMacrosTheyUse() {
        use("FIT = 1000 * Cpus\nHALF = Cpus +\nLOG = /var/log\nNEGOTIATOR_PRE_JOB_RANK = $(FIT) + $(HALF) 1\n"
            "START = Fast\nSYSTEM_PERIODIC_HOLD = Size > 10\nif false\nRANK = 1\nendif\n");
        QCOMPARE(notes(), QStringList({"NEGOTIATOR_PRE_JOB_RANK: 2,003 here · from 2,003 to 8,009 across the pool",
                                       "FIT: 2,000 here · from 2,000 to 8,000 across the pool",
                                       "START: true here · true on 1 of 3 slots · undefined on 2 of 3 slots",
                                       "SYSTEM_PERIODIC_HOLD: false here · true for 1 of 2 jobs"}));
    }

    void aTraceNamesMacrosAndSweepsBranchesNotTaken() {
        use("FIT = 10 - Cpus - Size\nNEGOTIATOR_PRE_JOB_RANK = ifThenElse(Size > 10, Fast, ($(FIT)))\n");
        QCOMPARE(
            outline(explain(bench_, subjects_.front(), {}).root),
            QStringList({"ifThenElse(Size > 10, Fast, ($(FIT))) · 3 · -3 … 3", "  Size > 10 · false · 3 false",
                         "    Size · from the job · 5 · 5 on all",
                         "  Fast · from the slot · not taken · 1 true · 2 undefined", "  $(FIT) · line 1 · 3 · -3 … 3",
                         "    Cpus · from the slot · 2 · 2 … 8", "    Size · from the job · 5 · 5 on all"}));
    }

    void aTraceFollowsDefinitionsIntoTheOtherAd() {
        use("START = TARGET.Requirements && Missing\n");
        QCOMPARE(outline(explain(bench_, subjects_.front(), {.job = 1, .slot = 1}).root),
                 QStringList({"TARGET.Requirements && Missing · undefined · 1 false · 2 undefined",
                              "  TARGET.Requirements · from the job · true · 2 true · 1 false",
                              "    Cpus > 4 · true · 2 true · 1 false", "      Cpus · from the slot · 8 · 2 … 8",
                              "  Missing · not found · undefined · cause · 3 undefined"}));
    }

    void aTestOnTheAdsOfAListIsNotSweptOverThePool() {
        use("START = countMatches(x == 1, {[x = 1]}) > 0\n");
        const EvaluationRow call = explain(bench_, subjects_.front(), {}).root.children.at(0);
        QVERIFY(call.spread && !call.children.at(0).spread);
    }

    void aMistakeInAMacroIsFoundInThatMacro() {
        use("A = 1 + * 2\nSTART = $(A) > 0\n");
        QCOMPARE(blockingFault(bench_.project(), subjects_)->position.line, 1);
    }

    void ranksNameTheKeyAndTheTermThatDecide() {
        use("NEGOTIATOR_PRE_JOB_RANK = 5 * (Fast =?= true) - 10 * Cpus\n");
        const Ranking ranking = rankSlots(bench_, {});
        QCOMPARE(plain(ranking.headline),
                 "Job 1.0 goes first to a. The pre-job rank decides: it leads b by 65, mostly through 10 * Cpus.");
        QCOMPARE(ranking.sum.terms.at(1).value.number(), -20);
        QVERIFY(ranking.slots.at(2).isTied && ranking.slots.at(2).place == 2);

        const Ranking other = rankSlots(bench_, {.job = 1});
        QCOMPARE(plain(other.headline), "Job 2.0 goes first to b or to the other slot that ties with it.");
        QCOMPARE(other.rejections.at(0).reason, "The job's Requirements are not true");
        const RankMap map = mapRanks(bench_, {});
        QCOMPARE(map.shapes.at(0).cells.at(1).place, 2);
        QVERIFY(!map.shapes.at(1).cells.at(0).slot);
    }

    void anUndefinedRankStandsOut() {
        use("NEGOTIATOR_PRE_JOB_RANK = 5 * Fast\n");
        QVERIFY(plain(rankSlots(bench_, {}).headline).endsWith("The pre-job rank is undefined on 2 slots."));
    }

    void likeSlotsFoldOnALargerPool() {
        std::string many;
        for (int index = 0; index < 100; ++index) {
            many += "Name = \"s" + std::to_string(index) +
                    "\"\nRequirements = true\nCpus = " + std::to_string(index % 2 + 1) + "\n\n";
        }
        use("NEGOTIATOR_PRE_JOB_RANK = Cpus\n", many);
        const Ranking ranking = rankSlots(bench_, {});
        QCOMPARE(ranking.slots.size(), 2);
        QVERIFY(ranking.slots[1].count == 50 && ranking.slots[1].place == 51);
    }
};

const bool liveTestIsRegistered = registerTest<LiveTest>();

} // namespace matchbook::testing

#include "live_test.moc"
