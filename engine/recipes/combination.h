#pragma once

#include "recipes/order.h"

#include <QStringList>

namespace matchbook::recipes {

/// A recipe's lines, fitted to what a configuration already sets.
struct Combination {
    std::string lines;
    /// The file at whose end they come after every assignment that they build on. Empty if there is none yet.
    std::string path;
    /// What they replace, and what they cannot reach.
    QStringList notes;
};

Combination combine(const Order& order, const project::Project& project);

} // namespace matchbook::recipes
