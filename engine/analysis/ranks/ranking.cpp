#include "analysis/ranks/ranking.h"

#include "analysis/common/ad_labels.h"
#include "analysis/ranks/rejections.h"
#include "negotiator/explain.h"
#include "pool/attributes.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

using negotiator::Candidate;
using negotiator::Key;

constexpr std::size_t mostUnfolded = 24;
constexpr std::size_t mostRankedRows = 40;

bool tie(const Candidate& one, const Candidate& other) {
    return decidingKey(one, other) == Key::Name;
}

std::vector<RankedSlot> foldAndSort(const std::vector<Candidate>& candidates, ads::RowIndex selected) {
    const bool folds = candidates.size() > mostUnfolded;
    absl::flat_hash_map<std::tuple<float, double, negotiator::Claim, ads::RowIndex>, std::size_t> rowByKeys;
    std::vector<RankedSlot> rows;
    for (const Candidate& candidate : candidates) {
        const auto [entry, isNew] = rowByKeys.try_emplace(
            {candidate.preJobRank, candidate.jobRank, candidate.claim, folds ? 0 : candidate.slot}, rows.size());
        RankedSlot& row = isNew ? rows.emplace_back(RankedSlot{.keys = candidate, .count = 0}) : rows[entry->second];
        ++row.count;
        row.isSelected = row.isSelected || candidate.slot == selected;
        if (ranksAbove(candidate, row.keys)) {
            row.keys = candidate;
        }
    }
    const auto shown = rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), mostRankedRows));
    std::ranges::partial_sort(rows, shown, negotiator::ranksAbove, &RankedSlot::keys);
    rows.erase(shown, rows.end());
    for (ads::RowIndex place = 1, index = 0; index < rows.size(); place += rows[index++].count) {
        rows[index].place = place;
        if (index > 0 && tie(rows[index - 1].keys, rows[index].keys)) {
            rows[index].place = rows[index - 1].place;
            rows[index].isTied = rows[index - 1].isTied = true;
        }
    }
    return rows;
}

class RankExplainer {
public:
    RankExplainer(Bench& bench, const classad::Ad& job, const classad::Ad& request, Ranking& ranking)
        : bench_(bench), job_(jobLabel(job)), request_(request), ranking_(ranking) {}

    Html explain(const std::vector<Candidate>& candidates) {
        const Candidate& first = ranking_.slots.front().keys;
        int tied = 0;
        int undefined = 0;
        const Candidate* next = nullptr;
        for (const Candidate& candidate : candidates) {
            undefined += candidate.preJobRank == Candidate::noRank ? 1 : 0;
            if (tie(first, candidate)) {
                ++tied;
            } else if (next == nullptr || ranksAbove(candidate, *next)) {
                next = &candidate;
            }
        }
        const bool hasPreJobRank = bench_.preview()->settings().preJobRank.has_value();
        return joinSentences(
            {destination(first, tied, next != nullptr), next != nullptr ? margin(first, *next) : Html(),
             undefined > 0 && hasPreJobRank ? Tr::tr("The pre-job rank is <b>undefined</b> on %Ln slot.<|>The pre-job "
                                                     "rank is <b>undefined</b> on %Ln slots.",
                                                     nullptr, undefined)
                                            : Html()});
    }

private:
    QString labelOf(const Candidate& candidate) const { return slotLabel((*ranking_.table)[candidate.slot]); }

    Html destination(const Candidate& first, int tied, bool hasWorse) const {
        const QString sentence = tied > 1
                                     ? Tr::tr("Job %1 goes first to %2 or to the other slot that ties with it.<|>"
                                              "Job %1 goes first to %2 or to one of the %Ln others that tie with it.",
                                              nullptr, tied - 1)
                                 : hasWorse ? Tr::tr("Job %1 goes first to %2.")
                                            : Tr::tr("Job %1 can go only to %2.");
        return sentence.arg(escaped(job_), strong(labelOf(first)));
    }

    Html margin(const Candidate& first, const Candidate& next) {
        const Key key = ranking_.decidingKey = decidingKey(first, next);
        ranking_.isDecided = key != Key::Claim;
        const Html other = escaped(labelOf(next));
        if (key == Key::Claim) {
            return (first.claim == negotiator::Claim::Idle
                        ? Tr::tr("The ranks are equal, but %1 would have to be preempted.")
                        : Tr::tr("The ranks are equal, but this slot prefers the job to its present one, and %1 does "
                                 "not."))
                .arg(other);
        }
        const auto behind = rankOf(next, key);
        if (!behind) {
            return Tr::tr("The %1 decides: on %2 it is undefined, which sorts last.").arg(nameOf(key), other);
        }
        const QString lead = formatNumber(rankOf(first, key).value_or(0) - *behind);
        const RankSum sum = rankTerms(bench_, key, request_, first.slot);
        const RankTerm* term = separatingTerm(sum, rankTerms(bench_, key, request_, next.slot));
        if (term == nullptr) {
            return Tr::tr("The %1 decides: it leads %2 by %3.").arg(nameOf(key), other, lead);
        }
        ranking_.separatingTerm = term->span;
        return Tr::tr("The %1 decides: it leads %2 by %3, mostly through %4.")
            .arg(nameOf(key), other, lead, code(shortened(term->text, 60)));
    }

    Bench& bench_;
    QString job_;
    const classad::Ad& request_;
    Ranking& ranking_;
};

} // namespace

std::optional<double> rankOf(const Candidate& candidate, Key key) {
    const auto defined = [](float rank) {
        return rank == Candidate::noRank ? std::nullopt : std::optional<double>(rank);
    };
    switch (key) {
    case Key::PreJobRank:
        return defined(candidate.preJobRank);
    case Key::JobRank:
        return candidate.jobRank;
    case Key::PostJobRank:
        return defined(candidate.postJobRank);
    case Key::PreemptionRank:
        return defined(candidate.preemptionRank);
    default:
        return std::nullopt;
    }
}

Ranking rankSlots(Bench& bench, const Selection& selection) {
    const negotiator::Preview* preview = bench.preview();
    if (preview == nullptr) {
        return {.headline = describeExit(*bench.negotiatorFault()), .fault = bench.negotiatorFault()};
    }
    const ads::Table& jobs = *bench.project().jobs;
    const ads::Row job = jobs[selection.job < jobs.size() ? selection.job : 0];
    const classad::ClassAd request = preview->request(job);
    const std::vector<Candidate> candidates = preview->candidates(job);
    Ranking ranking{.candidateCount = static_cast<ads::RowIndex>(candidates.size()),
                    .slots = foldAndSort(candidates, selection.slot),
                    .rejections = rejectionsOf(bench, request, candidates),
                    .table = preview->slots()};
    if (candidates.empty()) {
        ranking.headline = Tr::tr("<b>No slot</b> can take job %1 as the pool stands.").arg(escaped(jobLabel(job)));
        return ranking;
    }
    for (RankedSlot& row : ranking.slots) {
        const ads::Row slot = (*ranking.table)[row.keys.slot];
        row.label = slotLabel(slot);
        row.amounts = amountsOf(slot);
        row.holder = toQString(pool::textOf(slot, pool::attribute::remoteUser));
    }
    ranking.headline = RankExplainer(bench, job, request, ranking).explain(candidates);

    const bool selectedCounts = std::ranges::find(candidates, selection.slot, &Candidate::slot) != candidates.end();
    const ads::RowIndex summed = selectedCounts ? selection.slot : ranking.slots.front().keys.slot;
    ranking.summedSlot = slotLabel((*ranking.table)[summed]);
    ranking.sum = rankTerms(bench, ranking.decidingKey, request, summed);
    return ranking;
}

} // namespace matchbook::analysis
