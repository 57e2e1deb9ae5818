#pragma once

#include "analysis/live/bench.h"

namespace matchbook::analysis {

/// A subexpression, with its value for the selected pair and across the pool.
struct EvaluationRow {
    QString text{};
    /// Where it comes from: "from the job", "line 4".
    QString origin{};
    std::optional<classad::Value> value{};
    /// The evaluation of this pair passed it by, so `value` is what it would have been.
    bool notTaken = false;
    /// The undefined or error of the whole expression began here.
    bool isCause = false;
    /// Its children are the definition of an attribute, not text of the subject's.
    bool isAttribute = false;
    std::optional<Distribution> spread{};
    Location location{};
    std::vector<EvaluationRow> children{};
};

struct Evaluation {
    QString name;
    QString remark;
    Across across;
    ads::RowIndex population;
    EvaluationRow root;
};

/// Past this many rows, subexpressions are no longer opened.
constexpr int maxEvaluationRows = 1000;

Evaluation explain(Bench& bench, const Subject& subject, const Selection& selection);

} // namespace matchbook::analysis
