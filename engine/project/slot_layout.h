#pragma once

#include "config/config.h"
#include "project/settings.h"

namespace matchbook::project {

/// Something that a machine has an amount of.
struct Resource {
    std::string name;
    std::int64_t total = 0;
    /// Where each unit has a name, as GPUs do.
    std::vector<std::string> ids{};
};

struct SlotShare {
    std::int64_t type = 0;
    bool partitionable = false;
    /// Of each of the layout's resources.
    std::vector<std::int64_t> amounts{};
};

struct SlotLayout {
    /// Cpus, Memory and Disk, then the others in alphabetical order.
    static constexpr std::size_t standardResources = 3;

    std::vector<Resource> resources{};
    std::vector<SlotShare> slots{};
};

/// How a startd divides a machine, by NUM_SLOTS, the slot types and MACHINE_RESOURCE_*.
SlotLayout divideMachine(const MachineKind& kind, const config::Config& config, Diagnostics& diagnostics);

} // namespace matchbook::project
