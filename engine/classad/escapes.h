#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace matchbook::classad {

/// The new syntax's form of `text` between two `quote`s, which are not added.
void appendEscaped(std::string& out, std::string_view text, char quote);
/// The reverse. Nothing if an escape gives a zero byte.
std::optional<std::string> unescape(std::string_view text);

} // namespace matchbook::classad
