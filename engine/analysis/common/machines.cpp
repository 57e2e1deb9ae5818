#include "analysis/common/machines.h"

#include "analysis/common/ad_labels.h"
#include "analysis/common/natural_order.h"
#include "analysis/common/wording.h"
#include "pool/attributes.h"
#include "text/tr.h"

#include <cmath>
#include <numeric>

namespace matchbook::analysis {
namespace {

namespace attribute = pool::attribute;

const classad::Name gpusAttribute("GPUs");

std::vector<ads::ColumnPtr> machineColumns(const ads::Table& slots) {
    const std::array names{attribute::machine, attribute::name, attribute::cpus, attribute::memory, gpusAttribute};
    std::vector<ads::ColumnPtr> columns;
    std::ranges::copy_if(slots.columns(), std::back_inserter(columns),
                         [&](const ads::ColumnPtr& column) { return std::ranges::count(names, column->name()) > 0; });
    return columns;
}

/// Puts the sets in the order of `before`, and mends the indexes that refer to them.
template <typename Before>
void sortSets(std::vector<MachineSet>& sets, std::vector<std::uint32_t>& references, const Before& before) {
    std::vector<std::uint32_t> order(sets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, before);
    std::vector<std::uint32_t> newIndex(sets.size());
    std::vector<MachineSet> sorted;
    for (const std::uint32_t old : order) {
        newIndex[old] = static_cast<std::uint32_t>(sorted.size());
        sorted.push_back(std::move(sets[old]));
    }
    sets = std::move(sorted);
    std::ranges::transform(references, references.begin(), [&](std::uint32_t old) { return newIndex[old]; });
}

void gatherMachines(const ads::Table& slots, Machines& result) {
    absl::flat_hash_map<std::string, std::uint32_t> indexByName;
    std::vector<std::string> names;
    for (ads::RowIndex row = 0; row < slots.size(); ++row) {
        const ads::Row slot = slots[row];
        const auto [entry, isNew] =
            indexByName.try_emplace(pool::machineOf(slot), static_cast<std::uint32_t>(names.size()));
        if (isNew) {
            names.push_back(entry->first);
            result.each.push_back({.label = withoutDomain(toQString(entry->first)), .firstSlot = row});
        }
        result.amountsOfSlot.push_back(amountsOf(slot));
        result.each[entry->second].capacity += result.amountsOfSlot.back();
        result.machineOfSlot.push_back(entry->second);
    }
    sortSets(result.each, result.machineOfSlot,
             [&](std::uint32_t left, std::uint32_t right) { return naturallyBefore(names[left], names[right]); });
}

QString describeSize(const Amounts& size) {
    return joinFacts({Tr::tr("%Ln CPU<|>%Ln CPUs", nullptr, static_cast<int>(size.cpus)), formatMegabytes(size.memory),
                      size.gpus > 0 ? Tr::tr("%Ln GPU<|>%Ln GPUs", nullptr, static_cast<int>(size.gpus)) : QString()});
}

void gatherKinds(const project::Project& project, Machines& result) {
    std::map<std::pair<const project::KindOfMachine*, Amounts>, std::uint32_t> indexByKind;
    for (const MachineSet& machine : result.each) {
        const project::KindOfMachine* kind = project.kindOf(machine.firstSlot);
        // Like machines report a few megabytes more or less.
        Amounts size = machine.capacity;
        size.memory = std::round(size.memory / 1024) * 1024;
        const auto [entry, isNew] =
            indexByKind.try_emplace({kind, size}, static_cast<std::uint32_t>(result.kinds.size()));
        if (isNew) {
            result.kinds.push_back({.label = kind != nullptr ? toQString(kind->kind.name) : describeSize(size),
                                    .machines = 0,
                                    .firstSlot = machine.firstSlot});
        }
        ++result.kinds[entry->second].machines;
        result.kinds[entry->second].capacity += machine.capacity;
        result.kindOfMachine.push_back(entry->second);
    }
    sortSets(result.kinds, result.kindOfMachine, [&](std::uint32_t left, std::uint32_t right) {
        return result.kinds[left].machines > result.kinds[right].machines;
    });
}

} // namespace

Amounts& Amounts::operator+=(const Amounts& more) {
    cpus += more.cpus;
    memory += more.memory;
    gpus += more.gpus;
    return *this;
}

Amounts amountsOf(const classad::Ad& slot) {
    const auto amount = [&](classad::Name name) { return std::max(0.0, pool::numberOf(slot, name).value_or(0)); };
    return {amount(attribute::cpus), amount(attribute::memory), amount(gpusAttribute)};
}

MachinesPtr machinesOf(const project::Project& project, const MachinesPtr& known) {
    Machines result{.inputs = machineColumns(*project.slots)};
    if (known && known->inputs == result.inputs && known->machineOfSlot.size() == project.slots->size()) {
        return known;
    }
    gatherMachines(*project.slots, result);
    gatherKinds(project, result);
    return std::make_shared<const Machines>(std::move(result));
}

} // namespace matchbook::analysis
