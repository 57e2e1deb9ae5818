#include "simulation/time/durations.h"

#include "text/strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace matchbook::simulation {
namespace {

struct TimeUnit {
    char letter;
    Seconds length;
};

constexpr auto timeUnits = std::to_array<TimeUnit>({{'w', 7 * day}, {'d', day}, {'h', hour}, {'m', minute}, {'s', 1}});

} // namespace

std::optional<Seconds> readDuration(std::string_view text) {
    const std::string lower = toLower(trim(text));
    std::string_view rest = lower;
    double total = 0;
    do {
        double count = 0;
        const auto [end, error] =
            std::from_chars(rest.data(), rest.data() + rest.size(), count, std::chars_format::fixed);
        if (error != std::errc() || count < 0) {
            return std::nullopt;
        }
        const bool isFirst = rest.size() == lower.size();
        rest = trim(rest.substr(static_cast<std::size_t>(end - rest.data())));
        // "1h 30" might mean minutes or seconds.
        const char letter = rest.empty() ? (isFirst ? 's' : '\0') : rest.front();
        const auto* const unit = std::ranges::find(timeUnits, letter, &TimeUnit::letter);
        if (unit == timeUnits.end()) {
            return std::nullopt;
        }
        total += count * static_cast<double>(unit->length);
        rest = trim(rest.substr(rest.empty() ? 0 : 1));
    } while (!rest.empty());
    return total <= longestDuration ? std::optional(std::llround(total)) : std::nullopt;
}

std::string durationText(Seconds seconds, int parts) {
    std::string text;
    for (const TimeUnit& unit : std::span(timeUnits).subspan(1)) {
        if (seconds >= unit.length && parts > 0) {
            text += (text.empty() ? "" : " ") + std::to_string(seconds / unit.length) + unit.letter;
            seconds %= unit.length;
        }
        parts -= text.empty() ? 0 : 1;
    }
    return text.empty() ? "0s" : text;
}

} // namespace matchbook::simulation
