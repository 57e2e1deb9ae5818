#include "negotiator/limits.h"

#include "classad/numbers.h"

namespace matchbook::negotiator {
namespace {

constexpr double unsetLimit = 2308032;

std::vector<std::pair<std::string, double>> unitsIn(std::string_view list) {
    std::vector<std::pair<std::string, double>> units;
    for (const std::string_view item : splitList(list)) {
        const auto colon = item.find(':');
        const double given = colon == std::string_view::npos ? 0 : classad::readReal(item.substr(colon + 1)).value;
        units.emplace_back(toLower(item.substr(0, colon)), given > 0 ? given : 1);
    }
    return units;
}

} // namespace

Limits::Limits(const pool::Knobs& knobs, const Market& market) : knobs_(knobs) {
    for (const auto& [list, slotCount] : market.limitsHeld()) {
        add(list.asString(), slotCount);
    }
}

Limits::Count& Limits::count(const std::string& name) {
    const auto [place, isNew] = counts_.try_emplace(name);
    if (isNew) {
        auto most = knobs_.number(name + "_LIMIT");
        if (const auto dot = name.rfind('.'); !most && dot != std::string::npos) {
            most = knobs_.number("CONCURRENCY_LIMIT_DEFAULT_" + name.substr(0, dot));
        }
        place->second.most = most ? *most : knobs_.number("CONCURRENCY_LIMIT_DEFAULT").value_or(unsetLimit);
    }
    return place->second;
}

std::optional<Reason> Limits::blocking(std::string_view list) {
    for (const auto& [name, units] : unitsIn(list)) {
        if (const Count& limit = count(name); limit.used + units > limit.most) {
            return Reason{Stop::ConcurrencyLimit, name, limit.most};
        }
    }
    return std::nullopt;
}

void Limits::add(std::string_view list, double times) {
    for (const auto& [name, units] : unitsIn(list)) {
        count(name).used += units * times;
    }
}

} // namespace matchbook::negotiator
