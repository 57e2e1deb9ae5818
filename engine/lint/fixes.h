#pragma once

#include "text/diagnostic.h"

#include <map>

namespace matchbook::lint {

struct FixedFile {
    std::string text;
    /// The diagnostics whose fixes went in.
    Diagnostics mended{};
};

/// By path. Of the fixes that touch the same line, only the first goes in: lint again for the others.
std::map<std::string, FixedFile> applyFixes(const Diagnostics& diagnostics);

} // namespace matchbook::lint
