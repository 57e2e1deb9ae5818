#pragma once

#include "catalogue/settings.h"
#include "text/diagnostic.h"

#include <memory>
#include <stop_token>

namespace matchbook::project {
struct Project;
}

namespace matchbook::lint {

class Evidence;

/// Finds mistakes. It remembers what it learnt from the sample ads, so keep one while a project is edited.
/// Not thread-safe. Each call throws Cancelled once `stop` is requested.
class Linter {
public:
    Linter();
    ~Linter();

    /// All that is wrong with the project, what its readers reported included, in order of file and position.
    Diagnostics lint(const project::Project& project, const std::stop_token& stop = {});
    /// For a file that holds one bare expression, evaluated with an ad of kind `my` against one of the other kind.
    Diagnostics lintExpression(const SourceFilePtr& source, catalogue::AdKind my, const project::Project& project,
                               const std::stop_token& stop = {});

private:
    std::unique_ptr<Evidence> evidence_;
};

} // namespace matchbook::lint
