#pragma once

#include "analysis/common/wording.h"
#include "analysis/ranks/rank_terms.h"

namespace matchbook::analysis {

/// A candidate, or on a large pool the best of several with the same pre-job rank, job rank and kind of claim.
struct RankedSlot {
    negotiator::Candidate keys{};
    QString label{};
    /// Counts from 1, and is the same for slots that tie.
    ads::RowIndex place = 1;
    ads::RowIndex count = 1;
    bool isTied = false;
    bool isSelected = false;
    Amounts amounts{};
    /// Whom the job would preempt.
    QString holder{};
};

/// Slots that a job cannot have, for one reason.
struct Rejection {
    QString reason;
    ads::RowIndex count;
    /// The first few, with their labels.
    std::vector<std::pair<ads::RowIndex, QString>> examples;
};

/// The slots that a job could have, in the negotiator's order.
struct Ranking {
    Html headline{};
    ads::RowIndex candidateCount = 0;
    /// The best ones.
    std::vector<RankedSlot> slots{};
    /// What puts the first ahead of the next slot that does not tie with it, or else the pre-job rank.
    negotiator::Key decidingKey = negotiator::Key::PreJobRank;
    bool isDecided = false;
    /// That key's terms, for the selected slot if it is a candidate and otherwise for the first.
    QString summedSlot{};
    RankSum sum{};
    /// The term that the headline names.
    std::optional<Span> separatingTerm{};
    std::vector<Rejection> rejections{};
    /// Where to look if the negotiator would exit.
    std::optional<Diagnostic> fault{};
    /// Keeps the candidates' names alive.
    ads::TablePtr table{};
};

/// Nothing for a rank that is undefined, and for a key that is not a number.
std::optional<double> rankOf(const negotiator::Candidate& candidate, negotiator::Key key);
/// The project must have jobs.
Ranking rankSlots(Bench& bench, const Selection& selection);

} // namespace matchbook::analysis
