#pragma once

#include "project/project.h"
#include "simulation/time/timeline.h"

namespace matchbook::project {

/// What replaces the `[time]` table of matchbook.toml.
struct TimeChoices {
    std::optional<simulation::Seconds> until{};
    std::optional<std::int64_t> seed{};

    bool operator==(const TimeChoices&) const = default;
};

/// The project's queue and history, played with its run times, arrivals and actions. Throws only Cancelled.
simulation::Timeline timelineOf(const Project& project, const TimeChoices& choices = {},
                                const std::stop_token& stop = {});

/// The project as dumps taken at that second would show it: its clock, slots, queue and priorities. Rows differ from
/// the project's, since jobs and dynamic slots come and go.
Project momentOf(const Project& project, const simulation::Timeline& timeline, simulation::Seconds second);

} // namespace matchbook::project
