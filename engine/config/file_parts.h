#pragma once

#include <string>
#include <string_view>

namespace matchbook::config {

/// What `$F` makes of a path. `options` are the lower-case letters after the F.
std::string fileParts(std::string_view path, std::string_view options);

} // namespace matchbook::config
