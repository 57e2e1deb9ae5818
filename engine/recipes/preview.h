#pragma once

#include "analysis/checks/checks.h"
#include "analysis/compare/comparison.h"
#include "recipes/combination.h"
#include "recipes/insertion.h"

namespace matchbook::recipes {

struct CheckPreview {
    QString name;
    bool passedBefore = false;
    bool passes = false;
    /// Of the result with the recipe.
    QString explanation{};
};

/// What inserting a recipe would do to a project.
struct Preview {
    /// Its notes include the lint findings that the recipe brings, and the checks that it breaks.
    Combination combination;
    QString headline{};
    std::vector<analysis::CoreChange> cores{};
    std::vector<CheckPreview> checks{};
};

/// Tries recipes on one project, whose own result it works out once. For one thread at a time.
class Previewer {
public:
    Previewer(project::Sources sources, Files files) : sources_(std::move(sources)), files_(std::move(files)) {}

    /// Throws InputError and Cancelled.
    Preview preview(const Order& order, const std::stop_token& stop = {});

private:
    struct Trial {
        project::ProjectPtr project;
        simulation::Settled settled;
        Diagnostics findings;
        /// Of the project's own checks.
        std::vector<analysis::CheckResult> checks;
    };
    Trial tryOut(const Files& files, const std::stop_token& stop);

    project::Sources sources_;
    Files files_;
    project::Loader loader_;
    std::optional<Trial> before_;
};

} // namespace matchbook::recipes
