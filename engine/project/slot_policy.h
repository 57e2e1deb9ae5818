#pragma once

#include "config/config.h"

#include <span>

namespace matchbook::project {

/// A startd's knob that becomes an attribute of its slots.
struct PolicyKnob {
    const char* knob;
    const char* attribute;
    /// What the slot gets if the knob is empty.
    const char* otherwise;
};

std::span<const PolicyKnob> policyKnobs();

/// The configuration as it bears on one slot.
class SlotConfig {
public:
    SlotConfig(config::Config config, std::int64_t slotType, std::int64_t slotId)
        : config_(std::move(config)),
          typePrefix_("SLOT_TYPE_" + std::to_string(slotType) + '_'),
          slotPrefix_("SLOT" + std::to_string(slotId) + '_') {}

    /// The name under which a knob holds: with the slot type's prefix, if that is set.
    std::string knobFor(const std::string& knob) const;
    /// A START that does not parse is `error`, as in a startd; any other such knob counts as empty.
    classad::Expression policy(const PolicyKnob& knob) const;

    struct Advertised {
        std::string knob;
        classad::Name attribute;
        classad::Expression expression;
    };
    /// From STARTD_ATTRS and its kin. Names that are unset or do not parse are passed over, as a startd does.
    std::vector<Advertised> advertised() const;

private:
    config::Config config_;
    std::string typePrefix_;
    std::string slotPrefix_;
};

} // namespace matchbook::project
