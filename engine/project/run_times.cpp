#include "project/run_times.h"

#include "classad/evaluator.h"

#include <cmath>
#include <numbers>

namespace matchbook::project {

// The distributions of <random> differ between standard libraries, and a seed must mean the same everywhere.
Seconds drawRunTime(const RunTime& runTime, std::span<const Seconds> history, std::int64_t seed, std::int64_t cluster,
                    std::int64_t process) {
    classad::Environment chance;
    for (const std::int64_t part : {seed, cluster, process}) {
        chance.randomSeed += static_cast<std::uint64_t>(part);
        chance.randomSeed = static_cast<std::uint64_t>(classad::Evaluator(chance).nextRandom() * 0x1p53);
    }
    classad::Evaluator dice(chance);
    const double draw = dice.nextRandom();
    const auto typical = static_cast<double>(runTime.typical);
    double seconds = typical;
    switch (runTime.shape) {
    case RunTime::Shape::Fixed:
        break;
    case RunTime::Shape::Uniform:
        seconds = std::lerp(typical, static_cast<double>(runTime.longest), draw);
        break;
    case RunTime::Shape::Exponential:
        seconds = -typical * std::log1p(-draw);
        break;
    case RunTime::Shape::LogNormal:
        seconds *= std::pow(runTime.spread,
                            std::sqrt(-2 * std::log1p(-draw)) * std::cos(2 * std::numbers::pi * dice.nextRandom()));
        break;
    case RunTime::Shape::History:
        return history.empty() ? runTime.typical
                               : history[static_cast<std::size_t>(draw * static_cast<double>(history.size()))];
    }
    return std::llround(std::clamp<double>(seconds, 1, simulation::longestDuration));
}

} // namespace matchbook::project
