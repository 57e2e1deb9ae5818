#pragma once

#include "analysis/live/bench.h"

namespace matchbook::analysis {

/// One of the things that a rank adds up.
struct RankTerm {
    QString text;
    /// With the sign that it enters the sum with.
    classad::Value value;
    /// In the rank's expanded text, which tells the same term for another slot.
    Span span;
    Location location;
};

struct RankSum {
    std::vector<RankTerm> terms{};
    classad::Value total{};
};

/// The terms of the rank behind a key, through parentheses and the branches taken. None for a key that is not an
/// expression. The negotiator must be running.
RankSum rankTerms(Bench& bench, negotiator::Key key, const classad::Ad& request, ads::RowIndex slot);
/// The term that adds most to the leader's margin. Null if none adds to it.
const RankTerm* separatingTerm(const RankSum& leader, const RankSum& follower);

} // namespace matchbook::analysis
