#pragma once

#include "project/project.h"

namespace matchbook::analysis {

struct Amounts {
    double cpus = 0;
    double memory = 0;
    double gpus = 0;

    Amounts& operator+=(const Amounts& more);
    auto operator<=>(const Amounts&) const = default;
};

Amounts amountsOf(const classad::Ad& slot);

/// One machine, or several alike.
struct MachineSet {
    QString label{};
    int machines = 1;
    /// Of all its slots, held or not.
    Amounts capacity{};
    ads::RowIndex firstSlot = 0;
};

/// The pool's slots by machine, and the machines by kind.
struct Machines {
    /// In natural order of name.
    std::vector<MachineSet> each{};
    /// Those of one `[[machines]]` entry, or imported ones of one size. The most numerous come first.
    std::vector<MachineSet> kinds{};
    std::vector<std::uint32_t> machineOfSlot{};
    std::vector<std::uint32_t> kindOfMachine{};
    std::vector<Amounts> amountsOfSlot{};
    /// The columns that this was made from.
    std::vector<ads::ColumnPtr> inputs{};
};

using MachinesPtr = std::shared_ptr<const Machines>;

/// Gives `known` again if the project's slots have not changed in any way that matters to it.
MachinesPtr machinesOf(const project::Project& project, const MachinesPtr& known = {});

} // namespace matchbook::analysis
