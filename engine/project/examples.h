#pragma once

#include "text/source.h"

#include <QString>

namespace matchbook::project {

struct Example {
    /// As `example` and `--example` take it.
    std::string name;
    QString title;
    QString description;
    /// A folder among the program's resources. It loads like any other, but cannot be written to.
    std::string folder;
};

/// The first is the one to show a newcomer.
std::vector<Example> examples();
/// Throws InputError, naming those that exist.
Example findExample(std::string_view name);
/// Creates the folder if need be. Throws InputError rather than replace a file.
void writeExample(const Example& example, const std::string& folder);

} // namespace matchbook::project
