#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matchbook::simulation {

/// A length of time, or a moment counted from the pool's clock.
using Seconds = std::int64_t;

constexpr Seconds minute = 60;
constexpr Seconds hour = 60 * minute;
constexpr Seconds day = 24 * hour;
constexpr Seconds longestDuration = 366 * day;

/// "90", "90s", "30m", "1.5h", "1h 30m", "7d" or "2w". Nothing for other text, or past `longestDuration`.
std::optional<Seconds> readDuration(std::string_view text);
/// What `readDuration` reads, in every locale: "1d 2h". With `parts`, only so many of the largest units.
std::string durationText(Seconds seconds, int parts = 4);

} // namespace matchbook::simulation
