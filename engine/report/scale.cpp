#include "report/scale.h"

#include "simulation/time/durations.h"

#include <algorithm>
#include <cmath>

namespace matchbook::report {
namespace {

/// 1, 2 or 5 times a power of ten, and at least 1.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    const double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

Scale scaleInSteps(double most, double step) {
    Scale scale{.most = std::max(most, 1.0)};
    for (int tick = 0; tick * step <= scale.most * (1 + 1e-9); ++tick) {
        scale.ticks.push_back(tick * step);
    }
    return scale;
}

} // namespace

double Scale::fractionOf(double value) const {
    const double within = std::clamp(value, least, most);
    return isLogarithmic ? std::log(within / least) / std::log(most / least) : (within - least) / (most - least);
}

Scale amountScale(double most, double intervals) {
    return scaleInSteps(most, roundStep(most / intervals));
}

Scale timeScale(double most, double intervals) {
    using simulation::day, simulation::hour, simulation::minute, simulation::Seconds;
    for (const Seconds step : {Seconds{1}, Seconds{5}, Seconds{15}, minute / 2, minute, 2 * minute, 5 * minute,
                               10 * minute, 15 * minute, hour / 2, hour, 2 * hour, 3 * hour, 6 * hour, day / 2}) {
        if (static_cast<double>(step) >= most / intervals) {
            return scaleInSteps(most, static_cast<double>(step));
        }
    }
    return scaleInSteps(most, roundStep(most / intervals / day) * day);
}

Scale powerScale(double least, double most) {
    const auto first = static_cast<int>(std::floor(std::log10(least)));
    const int last = std::max(first + 1, static_cast<int>(std::ceil(std::log10(most))));
    Scale scale{std::pow(10, first), std::pow(10, last), true};
    for (int power = first; power <= last; power += 1 + (last - first) / 7) {
        scale.ticks.push_back(std::pow(10, power));
    }
    return scale;
}

} // namespace matchbook::report
