#pragma once

#include "text/strings.h"

#include <algorithm>

namespace matchbook::config {

constexpr bool isNameCharacter(char byte) {
    return isWordCharacter(byte) || byte == '.' || byte == '/';
}

inline bool isValidName(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, isNameCharacter);
}

} // namespace matchbook::config
