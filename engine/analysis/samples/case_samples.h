#pragma once

#include "analysis/common/selection.h"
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
    /// Finds the pair in the project that these changes give, where earlier jobs may have settled otherwise.
    /// Nothing in a project that lacks it.
    std::function<std::optional<Selection>(const project::Project&)> find{};
};

/// `project` is the new one of the comparison, and `found` starts from one of its jobs and slots.
CaseSamples samplesFor(const PolicyFinding::Case& found, const project::Project& project);

} // namespace matchbook::analysis
