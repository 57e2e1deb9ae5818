#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace matchbook::submit {

constexpr std::int64_t kilobyte = 1024;
constexpr std::int64_t megabyte = kilobyte * kilobyte;

/// "1500", "1.5G" or "2 gb" as a number of `unit` bytes, rounded up. A bare number is in that unit already.
std::optional<std::int64_t> readSize(std::string_view text, std::int64_t unit);

} // namespace matchbook::submit
