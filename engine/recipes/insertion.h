#pragma once

#include "analysis/samples/project_edits.h"
#include "project/loader.h"
#include "recipes/order.h"

namespace matchbook::recipes {

/// Deletes the lines of an earlier use of the recipe with the same key, or of its opposite.
analysis::Editing removeEarlierUse(const Order& order);

/// Puts the recipe between two comments, in place of any earlier use. Throws InputError if the project cannot take it.
analysis::Editings insert(const Order& order, const project::Project& project, bool withChecks);

/// Makes the edits in `files` as unsaved text. Returns the paths that they touch.
std::vector<std::string> applyInMemory(const analysis::Editings& steps, const project::Sources& sources, Files& files,
                                       project::Loader& loader);

} // namespace matchbook::recipes
