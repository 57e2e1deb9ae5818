#include "project/slot_policy.h"

#include <algorithm>
#include <array>

namespace matchbook::project {

std::span<const PolicyKnob> policyKnobs() {
    static constexpr std::array<PolicyKnob, 5> knobs{{{"START", "Start", "true"},
                                                      {"RANK", "Rank", "0.0"},
                                                      {"MAXJOBRETIREMENTTIME", "MaxJobRetirementTime", "0"},
                                                      {"MachineMaxVacateTime", "MachineMaxVacateTime", "10 * 60"},
                                                      {"CpuBusy", "CpuBusy", "false"}}};
    return knobs;
}

std::string SlotConfig::knobFor(const std::string& knob) const {
    return config_.definition(typePrefix_ + knob) != nullptr ? typePrefix_ + knob : knob;
}

classad::Expression SlotConfig::policy(const PolicyKnob& knob) const {
    const classad::Parsed parsed = classad::parse(config_.text(knobFor(knob.knob)).value_or(knob.otherwise));
    if (parsed.ok()) {
        return parsed.expression;
    }
    return classad::parse(std::string_view(knob.knob) == "START" ? "error" : knob.otherwise).expression;
}

std::vector<SlotConfig::Advertised> SlotConfig::advertised() const {
    // The startd sets these after the advertised ones.
    static const std::array<classad::Name, 4> own{"Name", "Requirements", "Start", "Rank"};
    std::vector<Advertised> all;
    const auto add = [&](const std::string& list, bool heedsPrefixes) {
        for (const std::string& name : config_.list(list)) {
            const std::string knob = !heedsPrefixes                     ? name
                                     : config_.text(slotPrefix_ + name) ? slotPrefix_ + name
                                                                        : knobFor(name);
            const classad::Parsed parsed = classad::parse(config_.text(knob).value_or(""));
            if (parsed.ok() && std::ranges::find(own, classad::Name(name)) == own.end()) {
                all.push_back({knob, name, parsed.expression});
            }
        }
    };
    // Where a slot type has a list of its own, the names in the general list get no values by slot.
    for (const std::string list : {"SYSTEM_STARTD_ATTRS", "STARTD_EXPRS", "STARTD_ATTRS"}) {
        if (knobFor(list) != list) {
            add(list, false);
        }
        add(knobFor(list), true);
        add(slotPrefix_ + list, true);
    }
    return all;
}

} // namespace matchbook::project
