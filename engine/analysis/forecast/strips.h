#pragma once

#include "analysis/forecast/forecast.h"

namespace matchbook::analysis {

struct StripOptions {
    /// The resource that sizes the blocks.
    double Amounts::* measure = &Amounts::cpus;
    bool byGroup = false;
    std::size_t step = 0;

    bool operator==(const StripOptions&) const = default;
};

/// A slot that is held; or, where machines are folded, all those of one colour.
struct Block {
    /// Indexes `Strips::legend`.
    std::size_t color;
    double amount;
    /// The first of them. It points into the forecast.
    const Tenancy* tenancy;
    int slots = 1;
    bool byLeftovers = false;
};

struct Strip {
    /// It points into the forecast.
    const MachineSet* machines;
    double capacity;
    std::vector<Block> blocks{};
};

/// The pool at one step, ready to draw.
struct Strips {
    static constexpr std::size_t mostMachines = 96;
    static constexpr std::size_t otherColor = Submitters::mostWithOwnColor;

    /// The name for each colour, or nothing if it is not used.
    std::array<QString, otherColor + 1> legend{};
    /// With more than `mostMachines`, each strip is a kind of machine.
    bool isFolded = false;
    std::vector<Strip> strips{};
};

Strips stripsOf(const Forecast& forecast, const StripOptions& options);

} // namespace matchbook::analysis
