#pragma once

#include "project/project.h"

namespace matchbook::project {

/// `config` as a startd reads it, with each slot's own value in place of the defaults of the policy knobs that it sets.
config::Config withStandIns(const config::Config& config);

struct OverlaidSlots {
    ads::TablePtr table;
    std::vector<Overlay> overlays{};
};

/// Applies to imported slots what a configuration from `withStandIns` sets.
OverlaidSlots overlay(const ads::TablePtr& imported, const config::Config& config, Diagnostics& diagnostics);

} // namespace matchbook::project
