#include "submit/sizes.h"

#include "text/strings.h"

#include <charconv>
#include <cmath>

namespace matchbook::submit {

std::optional<std::int64_t> readSize(std::string_view text, std::int64_t unit) {
    text = trim(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    if (error != std::errc() && !text.starts_with('.')) {
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    auto number = static_cast<double>(whole);
    if (text.starts_with('.')) {
        // HTCondor reads three decimals and passes over the rest.
        text.remove_prefix(1);
        for (double place = 10; !text.empty() && isDigit(text[0]); text.remove_prefix(1), place *= 10) {
            number += place <= 1000 ? (text[0] - '0') / place : 0;
        }
    }
    const std::string suffix = toLower(trim(text));
    const std::size_t power = suffix.empty() ? 0 : std::string_view("kmgt").find(suffix[0]);
    if (power == std::string_view::npos || (suffix.size() > 1 && suffix.substr(1) != "b")) {
        return std::nullopt;
    }
    const double bytes = number * (suffix.empty() ? static_cast<double>(unit) : std::pow(kilobyte, power + 1));
    if (std::abs(bytes) > 0x1p62) {
        return std::nullopt;
    }
    return (static_cast<std::int64_t>(bytes) + unit - 1) / unit;
}

} // namespace matchbook::submit
