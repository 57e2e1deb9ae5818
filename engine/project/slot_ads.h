#pragma once

#include "project/slot_layout.h"

namespace matchbook::project {

/// The idle slots of one machine, as its startd would advertise them, but for the machine's own name:
/// `Name` ends at the `@`, and there is no `Machine`.
std::vector<classad::ClassAd> slotAds(const MachineKind& kind, const config::Config& config,
                                      const classad::Environment& environment, Diagnostics& diagnostics);

} // namespace matchbook::project
