#pragma once

#include <cstdint>

namespace matchbook::ui {

enum class Language : std::uint8_t {
    Config,
    Submit,
    Expressions, ///< the Scratch tab
    Ads,
    Settings,
};

} // namespace matchbook::ui
