#include "analysis/forecast/strips.h"

#include "text/tr.h"

#include <numeric>

namespace matchbook::analysis {
namespace {

struct Coloring {
    std::vector<std::size_t> colorOfHolder;
    std::array<QString, Strips::otherColor + 1> names;
};

Coloring colorBySubmitter(const Forecast& forecast) {
    Coloring coloring;
    const std::size_t named = std::min(forecast.outcomes.submitters.all().size(), Strips::otherColor);
    for (std::size_t index = 0; index < forecast.pool.holders.size(); ++index) {
        coloring.colorOfHolder.push_back(index < named ? index : Strips::otherColor);
        coloring.names[coloring.colorOfHolder.back()] = forecast.pool.holders[index].label;
    }
    return coloring;
}

/// The groups that hold most slots get colours of their own.
Coloring colorByGroup(const Forecast& forecast) {
    const auto& groups = forecast.outcomes.firstCycle().groups;
    std::vector<int> slots(groups.size());
    for (const Tenancy& tenancy : forecast.pool.tenancies) {
        ++slots[forecast.pool.holders[tenancy.holder].group];
    }
    std::vector<pool::GroupIndex> largest(groups.size());
    std::iota(largest.begin(), largest.end(), 0);
    std::ranges::stable_sort(largest, std::greater(), [&](pool::GroupIndex group) { return slots[group]; });
    largest.resize(std::min(largest.size(), Strips::otherColor));
    std::erase_if(largest, [&](pool::GroupIndex group) { return slots[group] == 0; });
    std::ranges::sort(largest);

    Coloring coloring;
    for (const Holder& holder : forecast.pool.holders) {
        const auto found = std::ranges::find(largest, holder.group);
        coloring.colorOfHolder.push_back(found == largest.end() ? Strips::otherColor
                                                                : static_cast<std::size_t>(found - largest.begin()));
        coloring.names[coloring.colorOfHolder.back()] = toQString(groups[holder.group].group.name);
    }
    return coloring;
}

} // namespace

Strips stripsOf(const Forecast& forecast, const StripOptions& options) {
    const Machines& machines = *forecast.outcomes.machines;
    Coloring coloring =
        options.byGroup && !forecast.quotas.groups.empty() ? colorByGroup(forecast) : colorBySubmitter(forecast);
    coloring.names.back() = Tr::tr("others");

    Strips result{.isFolded = machines.each.size() > Strips::mostMachines};
    for (const MachineSet& set : result.isFolded ? machines.kinds : machines.each) {
        result.strips.push_back({&set, set.capacity.*options.measure});
    }
    for (const Tenancy& tenancy : forecast.pool.tenancies) {
        const double amount = tenancy.amounts.*options.measure;
        if (amount <= 0 || options.step < tenancy.fromStep || options.step >= tenancy.untilStep) {
            continue;
        }
        const std::uint32_t machine = machines.machineOfSlot[tenancy.slot];
        std::vector<Block>& blocks = result.strips[result.isFolded ? machines.kindOfMachine[machine] : machine].blocks;
        const std::size_t color = coloring.colorOfHolder[tenancy.holder];
        const auto same = result.isFolded ? std::ranges::find(blocks, color, &Block::color) : blocks.end();
        if (same == blocks.end()) {
            blocks.push_back({color, amount, &tenancy, 1, tenancy.byLeftovers && !result.isFolded});
            result.legend[color] = coloring.names[color];
        } else {
            same->amount += amount;
            ++same->slots;
        }
    }
    std::erase_if(result.strips, [](const Strip& strip) { return strip.capacity <= 0; });
    if (result.isFolded) {
        for (Strip& strip : result.strips) {
            std::ranges::sort(strip.blocks, {}, &Block::color);
        }
    }
    return result;
}

} // namespace matchbook::analysis
