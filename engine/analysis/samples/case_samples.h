#pragma once

#include "analysis/compare/comparison.h"
#include "analysis/samples/ad_edits.h"
#include "analysis/samples/project_edits.h"

namespace matchbook::analysis {

/// What makes a case that a comparison has found part of the samples. Each ad joins those that it was varied from.
struct CaseSamples {
    /// For `insertAd`.
    struct Copy {
        AdSource original;
        classad::ClassAd ad;
    };
    std::vector<Copy> copies{};
    Editings edits{};
    /// The rows that the pair will then have.
    ads::RowIndex job = 0;
    ads::RowIndex slot = 0;
};

/// `project` is the new one of the comparison, and `found` starts from one of its jobs and slots.
CaseSamples samplesFor(const PolicyFinding::Case& found, const project::Project& project);

} // namespace matchbook::analysis
