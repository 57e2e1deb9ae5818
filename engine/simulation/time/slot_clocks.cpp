#include "simulation/time/slot_clocks.h"

#include "pool/attributes.h"

namespace matchbook::simulation {
namespace {

template <typename Write>
ads::TablePtr withClocks(ads::TablePtr slots, const Write& write) {
    for (const auto& [name, clock] :
         {std::pair{"ClockMin", R"(60 * int(formatTime(time(), "%H")) + int(formatTime(time(), "%M")))"},
          {"ClockDay", R"(int(formatTime(time(), "%w")))"},
          {"MyCurrentTime", "time()"}}) {
        if (slots->column(name) != nullptr) {
            slots = slots->with(name, write(pool::parsed(clock)));
        }
    }
    return slots;
}

} // namespace

ads::TablePtr withRunningClocks(ads::TablePtr slots) {
    return withClocks(std::move(slots), [](classad::Expression clock) { return clock; });
}

ads::TablePtr withClocksAt(ads::TablePtr slots, std::int64_t now) {
    return withClocks(std::move(slots), [now](const classad::Expression& clock) {
        return classad::Expression::literal(evaluate(clock, {.now = now}));
    });
}

} // namespace matchbook::simulation
