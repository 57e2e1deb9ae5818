#pragma once

#include "project/project.h"

namespace matchbook::project {

struct Machines {
    /// As the first of them reads it.
    config::Config config;
    ads::TablePtr slots;
    /// What the table was made from, if all the machines are alike.
    std::vector<classad::ClassAd> pattern{};
    std::string names{};
};

/// At most `room` slots. `earlier` may be null; its table is used again if it would come out the same.
Machines buildMachines(const MachineKind& kind, const Project& project, std::int64_t room, const Machines* earlier,
                       Diagnostics& diagnostics);

} // namespace matchbook::project
