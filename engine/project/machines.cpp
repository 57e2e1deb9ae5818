#include "project/machines.h"

#include "project/slot_ads.h"
#include "submit/layered_rows.h"
#include "text/strings.h"
#include "text/tr.h"

#include <fmt/format.h>

namespace matchbook::project {
namespace {

using classad::ClassAd;
using classad::Value;

bool haveSameAttributes(const std::vector<ClassAd>& left, const std::vector<ClassAd>& right) {
    return std::ranges::equal(left, right, {}, &ClassAd::toRecord, &ClassAd::toRecord);
}

/// Moves the attributes that all the slots share into an ad of their own.
ClassAd takeCommon(std::vector<ClassAd>& slots) {
    ClassAd common;
    for (const auto& [name, expression] : slots.front().attributes()) {
        const auto agrees = [name = name, expression = expression](const ClassAd& slot) {
            return slot.has(name) && *slot.find(name) == *expression;
        };
        if (name != classad::Name("Name") && std::ranges::all_of(slots, agrees)) {
            common.set(name, *expression);
        }
    }
    for (ClassAd& slot : slots) {
        ClassAd own;
        for (const auto& [name, expression] : slot.attributes()) {
            if (!common.has(name)) {
                own.set(name, *expression);
            }
        }
        slot = std::move(own);
    }
    return common;
}

class MachineBuilder {
public:
    MachineBuilder(const MachineKind& kind, const Project& project, Diagnostics& diagnostics)
        : kind_(kind), project_(project), diagnostics_(diagnostics), lines_(config::parseLines(kind.config)) {}

    Machines build(std::int64_t room, const Machines* earlier) {
        Machines machines{configOf(1), nullptr};
        std::ranges::copy(machines.config.diagnostics(), std::back_inserter(diagnostics_));
        if (!kind_.config.empty()) {
            std::ranges::move(machines.config.expansionFaults(), std::back_inserter(diagnostics_));
        }
        std::vector<ClassAd> slots = slotAds(kind_, machines.config, project_.environment, diagnostics_);
        std::int64_t count = kind_.count;
        if (count * std::ssize(slots) > room) {
            diagnostics_.push_back(diagnose(
                kind_.location, Severity::Error, "project-settings",
                Tr::tr("These machines would take the pool past the limit of %L1 slots.").arg(Settings::maxSlots)));
            count = 0;
        }
        const std::int64_t unlike = std::min(count, countUnlike(machines.config, slots));
        if (unlike <= 1) {
            machines.pattern = slots;
            machines.names = hostName(count) + '.' + project_.settings.domain;
            if (earlier != nullptr && earlier->names == machines.names && haveSameAttributes(earlier->pattern, slots)) {
                machines.slots = earlier->slots;
                return machines;
            }
        }
        for (std::int64_t number = 1; number < unlike; ++number) {
            add(std::exchange(slots, slotsOf(number + 1)), number, number);
        }
        add(std::move(slots), std::max<std::int64_t>(unlike, 1), count);
        machines.slots = rows_.finish();
        return machines;
    }

private:
    std::string hostName(std::int64_t number) const { return fmt::format("{}-{}", kind_.name, number); }

    config::Config configOf(std::int64_t number) const {
        const std::string& domain = project_.settings.domain;
        return project_.config.as({"STARTD"})
            .with(lines_, {{"DETECTED_CPUS", std::to_string(kind_.cpus)},
                           {"DETECTED_MEMORY", std::to_string(kind_.memoryMb)},
                           {"HOSTNAME", hostName(number)},
                           {"FULL_HOSTNAME", hostName(number) + '.' + domain},
                           {"UID_DOMAIN", domain},
                           {"FILESYSTEM_DOMAIN", domain}});
    }

    std::vector<ClassAd> slotsOf(std::int64_t number) const {
        Diagnostics repeated;
        return slotAds(kind_, configOf(number), project_.environment, repeated);
    }

    /// How many machines must read the configuration for themselves, because it makes use of their names.
    std::int64_t countUnlike(const config::Config& config, const std::vector<ClassAd>& first) {
        constexpr std::int64_t alwaysRead = 16;
        constexpr std::int64_t mostRead = 1000;
        const bool usesName = std::ranges::any_of(config.steps(), [](const config::Step* step) {
            const std::string& text = step->statement->value.text();
            return text.find('$') != text.npos && toUpper(text).find("HOSTNAME)") != text.npos;
        });
        if (!usesName || (kind_.count > alwaysRead && haveSameAttributes(first, slotsOf(2)))) {
            return 1;
        }
        if (kind_.count > mostRead) {
            diagnostics_.push_back(
                diagnose(kind_.location, Severity::Note, "not-modelled",
                         Tr::tr("Only the first %L1 of these machines get their own $(HOSTNAME).").arg(mostRead)));
        }
        return mostRead;
    }

    void add(std::vector<ClassAd> slots, std::int64_t first, std::int64_t last) {
        static const classad::Name slotName("Name");
        static const classad::Name machineName("Machine");
        if (slots.empty()) {
            return;
        }
        common_ = takeCommon(slots);
        rows_.setBase(common_);
        std::vector<std::string> prefixes;
        std::ranges::transform(slots, std::back_inserter(prefixes), [](const ClassAd& slot) {
            return std::string(slot.find(slotName)->value().asString());
        });
        for (std::int64_t number = first; number <= last; ++number) {
            const std::string machine = hostName(number) + '.' + project_.settings.domain;
            const Value shared = Value::string(machine);
            for (std::size_t index = 0; index < slots.size(); ++index) {
                slots[index].set(slotName, Value::string(prefixes[index] + machine));
                slots[index].set(machineName, shared);
                rows_.add(slots[index]);
            }
        }
    }

    const MachineKind& kind_;
    const Project& project_;
    Diagnostics& diagnostics_;
    config::ParsedFilePtr lines_;
    ClassAd common_;
    submit::LayeredRows rows_;
};

} // namespace

Machines buildMachines(const MachineKind& kind, const Project& project, std::int64_t room, const Machines* earlier,
                       Diagnostics& diagnostics) {
    return MachineBuilder(kind, project, diagnostics).build(room, earlier);
}

} // namespace matchbook::project
