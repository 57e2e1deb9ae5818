#include "project/slot_layout.h"

#include "config/macro_functions.h"
#include "config/macro_table.h"
#include "submit/sizes.h"
#include "text/tr.h"

#include <fmt/format.h>

#include <cmath>

namespace matchbook::project {
namespace {

constexpr std::size_t cpusIndex = 0;
constexpr std::size_t memoryIndex = 1;
constexpr std::size_t diskIndex = 2;
/// A share of whatever the slots with stated amounts leave.
constexpr std::int64_t automatic = -1;

/// "25%" or "1/4".
std::optional<double> readFraction(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto above = config::readReal(text.substr(0, text.find_first_of("/%")));
    const auto below = text.ends_with('%')  ? 100
                       : slash != text.npos ? config::readReal(text.substr(slash + 1))
                                            : std::nullopt;
    return above && below && *above >= 0 && *above <= *below && *below > 0 ? std::optional(*above / *below)
                                                                           : std::nullopt;
}

class MachineDivider {
public:
    MachineDivider(const MachineKind& kind, const config::Config& config, Diagnostics& diagnostics)
        : kind_(kind), config_(config), diagnostics_(diagnostics) {}

    SlotLayout divide() {
        findResources();
        bool hasTypes = false;
        for (std::int64_t type = 1; type <= std::min(config_.integer("MAX_SLOT_TYPES").value_or(10), mostSlots);
             ++type) {
            const std::int64_t count = config_.integer(fmt::format("NUM_SLOTS_TYPE_{}", type)).value_or(0);
            hasTypes = hasTypes || count > 0;
            addSlots(type, count, false);
        }
        if (!hasTypes) {
            const bool partitionable = config_.boolean("SLOT_TYPE_0_PARTITIONABLE").value_or(kind_.partitionable);
            const std::int64_t count = config_.integer("NUM_SLOTS").value_or(0);
            addSlots(0, count > 0 ? count : partitionable ? 1 : layout_.resources[cpusIndex].total, partitionable);
        }
        for (std::size_t resource = 0; resource < layout_.resources.size(); ++resource) {
            shareWhatIsLeft(resource);
        }
        return std::move(layout_);
    }

private:
    static constexpr std::int64_t mostSlots = 10'000;

    void report(const std::string& knob, Severity severity, QString message) {
        const config::Step* step = config_.definition(knob);
        diagnostics_.push_back(diagnose(step != nullptr && config_.sets(knob) ? step->shownAt() : kind_.location,
                                        severity, severity == Severity::Note ? "not-modelled" : "slot-layout",
                                        std::move(message)));
    }

    void findResources() {
        static const std::string prefix = "MACHINE_RESOURCE_";
        const auto amount = [&](const char* knob, std::int64_t otherwise) {
            return std::clamp<std::int64_t>(config_.integer(knob).value_or(otherwise), 0, std::int64_t{1} << 50U);
        };
        const std::int64_t cpus = amount("NUM_CPUS", 0);
        layout_.resources = {
            {"Cpus", cpus > 0 ? cpus : kind_.cpus},
            {"Memory", std::max<std::int64_t>(amount("MEMORY", kind_.memoryMb) - amount("RESERVED_MEMORY", 0), 0)},
            {"Disk", amount("DISK", kind_.diskKb)}};
        std::map<std::string, Resource, LessIgnoringCase> others{{"GPUs", {"GPUs", kind_.gpus}}};
        for (std::int64_t gpu = 1; gpu <= kind_.gpus; ++gpu) {
            others["GPUs"].ids.push_back(fmt::format("GPU-{:08x}", gpu));
        }
        for (const std::string& knob : config_.macros().namesWithPrefix(prefix)) {
            const std::string name = knob.substr(prefix.size());
            if (!config_.text(knob) || equalsIgnoringCase(name, "NAMES") ||
                equalsIgnoringCase(name, "INVENTORY_GPUs")) {
                continue;
            }
            if (startsWithIgnoringCase(name, "INVENTORY_")) {
                report(knob, Severity::Note,
                       Tr::tr("Matchbook runs no inventory script. Give the amount with MACHINE_RESOURCE_%1.")
                           .arg(toQString(name.substr(name.find('_') + 1))));
            } else if (const auto count = config_.integer(knob)) {
                others[name] = {name, std::clamp<std::int64_t>(*count, 0, std::int64_t{1} << 50U)};
            } else {
                others[name] = {name, std::ssize(config_.list(knob)), config_.list(knob)};
            }
        }
        for (auto& [name, resource] : others) {
            layout_.resources.push_back(std::move(resource));
        }
        left_.resize(layout_.resources.size());
        std::ranges::transform(layout_.resources, left_.begin(), &Resource::total);
    }

    /// The standard resources go by their first letter. Nothing for an unknown one; past the end for swap.
    std::optional<std::size_t> resourceNamed(std::string_view name) const {
        const auto found = std::ranges::find_if(
            layout_.resources, [&](const Resource& one) { return equalsIgnoringCase(one.name, name); });
        if (found != layout_.resources.end()) {
            return static_cast<std::size_t>(found - layout_.resources.begin());
        }
        switch (name.empty() ? ' ' : toLower(name[0])) {
        case 'c':
            return cpusIndex;
        case 'm':
        case 'r':
            return memoryIndex;
        case 'd':
            return diskIndex;
        case 's':
        case 'v':
            return layout_.resources.size();
        default:
            return std::nullopt;
        }
    }

    std::optional<std::int64_t> readAmount(std::size_t resource, std::string_view text) const {
        if (startsWithIgnoringCase(text, "auto")) {
            return automatic;
        }
        std::optional<std::int64_t> amount;
        if (const auto fraction = readFraction(text)) {
            amount = static_cast<std::int64_t>(
                std::floor(static_cast<double>(layout_.resources[resource].total) * *fraction + 1e-6));
        } else if (resource == memoryIndex || resource == diskIndex) {
            amount = submit::readSize(text, resource == memoryIndex ? submit::megabyte : submit::kilobyte);
        } else {
            amount = config::readInteger(text);
        }
        return amount >= 0 ? std::optional(std::max<std::int64_t>(*amount, resource <= memoryIndex ? 1 : 0))
                           : std::nullopt;
    }

    /// "cpus=2, memory=25%", in which a share without a name is for every resource not named.
    std::optional<std::vector<std::int64_t>> readSlotType(const std::string& knob) {
        const std::string text =
            toQString(config_.text(knob).value_or("")).simplified().replace(" =", "=").replace("= ", "=").toStdString();
        std::vector<std::string_view> written(layout_.resources.size() + 1);
        std::string_view others = "auto";
        for (const std::string_view item : splitList(text)) {
            const std::size_t equals = item.find('=');
            if (const auto resource = equals != item.npos ? resourceNamed(item.substr(0, equals)) : std::nullopt) {
                written[*resource] = item.substr(equals + 1);
            } else if (readFraction(item) || equalsIgnoringCase(item, "auto")) {
                others = item;
            } else {
                report(knob, Severity::Error,
                       Tr::tr("The startd of %1 exits, because “%2” is neither a share such as 25% nor an amount of a "
                              "resource that it has.")
                           .arg(toQString(kind_.name), toQString(item)));
                return std::nullopt;
            }
        }
        std::vector<std::int64_t> amounts;
        for (std::size_t resource = 0; resource < layout_.resources.size(); ++resource) {
            const auto amount = readAmount(resource, written[resource].empty() ? others : written[resource]);
            if (!amount) {
                report(knob, Severity::Error,
                       Tr::tr("“%1” is not an amount such as 2, 25%, 1/4 or auto.").arg(toQString(written[resource])));
                return std::nullopt;
            }
            amounts.push_back(*amount);
        }
        return amounts;
    }

    void addSlots(std::int64_t type, std::int64_t count, bool partitionable) {
        const std::string knob = fmt::format("SLOT_TYPE_{}", type);
        if (count > 0 && config_.boolean(knob + "_BACKFILL").value_or(false)) {
            report(knob + "_BACKFILL", Severity::Note,
                   Tr::tr("Backfill slots are not modelled, so these are left out."));
            return;
        }
        const auto amounts = count > 0 ? readSlotType(knob) : std::nullopt;
        for (std::int64_t index = 0; amounts && index < count; ++index) {
            if (const auto lacking = take(*amounts)) {
                report(
                    type == 0 ? "NUM_SLOTS" : fmt::format("NUM_SLOTS_TYPE_{}", type), Severity::Warning,
                    Tr::tr(
                        "A machine of the kind %1 has enough %2 for only %3 of these %4 slots. The rest are left out.")
                        .arg(toQString(kind_.name), toQString(layout_.resources[*lacking].name), QString::number(index),
                             QString::number(count)));
                return;
            }
            layout_.slots.push_back({type, config_.boolean(knob + "_PARTITIONABLE").value_or(partitionable), *amounts});
        }
    }

    /// The resource that falls short, if one does.
    std::optional<std::size_t> take(const std::vector<std::int64_t>& amounts) {
        const auto cores = static_cast<std::int64_t>(amounts[cpusIndex] == automatic);
        if (coresPromised_ + cores + std::max<std::int64_t>(amounts[cpusIndex], 0) > left_[cpusIndex] ||
            std::ssize(layout_.slots) >= mostSlots) {
            return cpusIndex;
        }
        for (std::size_t resource = 0; resource < amounts.size(); ++resource) {
            if (amounts[resource] > left_[resource]) {
                return resource;
            }
        }
        for (std::size_t resource = 0; resource < amounts.size(); ++resource) {
            left_[resource] -= std::max<std::int64_t>(amounts[resource], 0);
        }
        coresPromised_ += cores;
        return std::nullopt;
    }

    /// In equal parts. What is too scarce for that goes to the first slots, one each.
    void shareWhatIsLeft(std::size_t resource) {
        const auto takers = std::ranges::count_if(
            layout_.slots, [&](const SlotShare& slot) { return slot.amounts[resource] == automatic; });
        const std::int64_t part = takers == 0 ? 0 : std::max<std::int64_t>(left_[resource] / takers, 1);
        for (SlotShare& slot : layout_.slots) {
            if (slot.amounts[resource] == automatic) {
                slot.amounts[resource] = std::min(part, left_[resource]);
                left_[resource] -= slot.amounts[resource];
            }
        }
    }

    const MachineKind& kind_;
    const config::Config& config_;
    Diagnostics& diagnostics_;
    SlotLayout layout_;
    std::vector<std::int64_t> left_;
    /// Each slot with an automatic share needs at least one core.
    std::int64_t coresPromised_ = 0;
};

} // namespace

SlotLayout divideMachine(const MachineKind& kind, const config::Config& config, Diagnostics& diagnostics) {
    return MachineDivider(kind, config, diagnostics).divide();
}

} // namespace matchbook::project
