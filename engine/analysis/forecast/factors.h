#pragma once

#include "analysis/forecast/outcomes.h"

namespace matchbook::analysis {

struct SubmitterShare {
    pool::Account account;
    QString label;
    /// "default", "rule *@biology".
    QString factorSource;
    QString factorExplanation;
    /// The configuration would give a newcomer of this name another factor.
    bool overridesKnobs;
    double ideal;
    double gets;
    /// Why it gets no more than that, or more than its share.
    QString reason;
};

/// What one of matchbook.toml's factor rules does.
struct RuleEffect {
    project::FactorRule rule;
    QStringList catches{};
    /// Those whose factor in the real pool was set by hand, each with that factor.
    QStringList overwrites{};
};

struct Factors {
    Html headline{};
    /// Indexed by SubmitterIndex.
    std::vector<SubmitterShare> submitters{};
    std::vector<RuleEffect> rules{};
    /// The condor_userprio commands that make the real pool agree with matchbook.toml.
    QStringList commands{};
};

Factors factorsOf(const Outcomes& outcomes);

} // namespace matchbook::analysis
