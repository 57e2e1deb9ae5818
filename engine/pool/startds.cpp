#include "pool/startds.h"

#include "pool/attributes.h"
#include "text/strings.h"

#include <array>

namespace matchbook::pool {
namespace {

using classad::ClassAd;
using classad::Name;
using classad::Value;

void markClaimed(ClassAd& slot, const Claimant& claimant, const classad::Environment& environment) {
    static const std::array<Name, 3> clocks{"EnteredCurrentState", "EnteredCurrentActivity", "JobStart"};
    static const std::array<Name, 6> fromJob{"GlobalJobId", "JobUniverse",    "ImageSize",
                                             "DiskUsage",   "ExecutableSize", "NiceUser"};
    const classad::Ad& job = claimant.job;
    const auto setOrRemove = [&](Name name, const std::string& text) {
        text.empty() ? slot.remove(name) : slot.set(name, Value::string(text));
    };
    const std::string user = job.has(attribute::user) ? textOf(job, attribute::user) : claimant.submitter;
    slot.set(attribute::currentRank,
             Value::real(evaluateAttribute(attribute::rank, slot, &job, environment).number().value_or(0)));
    setOrRemove(attribute::concurrencyLimits, toLower(limitsOf(job, &slot, environment).value_or("")));
    setOrRemove(attribute::state, "Claimed");
    setOrRemove("Activity", "Busy");
    setOrRemove(attribute::remoteUser, user);
    setOrRemove("RemoteOwner", user);
    setOrRemove(attribute::accountingGroup, job.has(attribute::accountingGroup) ? claimant.submitter : "");
    setOrRemove("RemoteGroup", claimant.group);
    setOrRemove("RemoteNegotiatingGroup", claimant.negotiatingGroup);
    setOrRemove("JobId", jobIdOf(job));
    for (const Name clock : clocks) {
        slot.set(clock, Value::integer(environment.now));
    }
    for (const Name name : fromJob) {
        if (const classad::Expression* held = job.find(name)) {
            slot.set(name, *held);
        }
    }
    // The job may shorten its retirement, but not lengthen it.
    const Name retirement("MaxJobRetirementTime");
    const double allowed = evaluateAttribute(retirement, slot, &job, environment).number().value_or(0);
    slot.set("RetirementTimeRemaining",
             amountValue(std::max(0.0, std::min(allowed, numberOf(job, retirement).value_or(allowed)))));
}

} // namespace

Startds::Startds(const Pool& pool) : pool_(pool), childLists_(childListsOf(*pool.slots)) {}

ClassAd& Startds::layer(SlotId slot) {
    Changed& changed = changed_.try_emplace(slot.row, Changed{(*pool_.slots)[slot.row]}).first->second;
    return changed.layers.try_emplace(slot.number, ClassAd::over(changed.row)).first->second;
}

const classad::Ad& Startds::ad(SlotId slot) {
    return layer(slot);
}

const CarvingRules& Startds::rulesFor(RowIndex row) {
    const config::Config* config = &pool_.config;
    for (const Pool::OwnConfig& own : pool_.ownConfigs) {
        config = own.firstRow <= row && row - own.firstRow < own.rowCount ? &own.config : config;
    }
    const auto known = rules_.find(config);
    return known != rules_.end() ? known->second : rules_.try_emplace(config, Knobs(*config, "STARTD")).first->second;
}

int Startds::lowestFreeNumber(RowIndex parent) {
    if (const ads::Column* names = pool_.slots->column(attribute::name); names != nullptr && importedNames_.empty()) {
        for (const classad::Expression& name : names->cells()) {
            importedNames_.insert(name.value());
        }
    }
    const classad::Ad& slot = ad({parent});
    int number = 1;
    while (changed_.at(parent).layers.contains(number) ||
           importedNames_.contains(Value::string(dynamicSlotName(slot, number)))) {
        ++number;
    }
    return number;
}

std::variant<SlotId, Refusal> Startds::claim(SlotId slot, const Claimant& claimant,
                                             const classad::Environment& environment) {
    ClassAd& claimed = layer(slot);
    if (isPartitionable(claimed)) {
        return carve(slot.row, claimant, environment);
    }
    if (!accepts(claimed, claimant.job, environment)) {
        return Refusal::SlotRequirements;
    }
    markClaimed(claimed, claimant, environment);
    return slot;
}

bool Startds::accepts(const classad::Ad& slot, const classad::Ad& job, const classad::Environment& environment) const {
    const auto published = slotEvals_ ? slotEvals_->replacedIn(slot, environment) : ClassAd::over(slot);
    return evaluateAttribute(attribute::requirements, published, &job, environment).isTrue();
}

std::variant<SlotId, Refusal> Startds::carve(RowIndex row, const Claimant& claimant,
                                             const classad::Environment& environment) {
    ClassAd& parent = layer({row});
    const CarvingRules& rules = rulesFor(row);
    const ClassAd rounded = withRoundedRequests(claimant.job, parent, rules, environment);
    const auto acceptedBy = [&](const classad::Ad& slot) -> const classad::Ad* {
        if (accepts(slot, rounded, environment)) {
            return &rounded;
        }
        return !rules.mustRound && !hasConsumptionPolicy(slot) && accepts(slot, claimant.job, environment)
                   ? &claimant.job
                   : nullptr;
    };
    const classad::Ad* job =
        claimant.afterCarving ? acceptedBy(withLaggingLists(parent, *claimant.afterCarving)) : acceptedBy(parent);
    if (job == nullptr) {
        return acceptedBy(parent) != nullptr ? Refusal::LaggingLists : Refusal::SlotRequirements;
    }

    const SlotId id{row, lowestFreeNumber(row)};
    const Amounts amounts = requestedAmounts(*job, parent, environment);
    auto dynamic = ClassAd::over(changed_.at(row).row);
    for (const Name list : childLists_) {
        dynamic.remove(list);
    }
    if (!hasEnough(parent, amounts) || !shapeDynamicSlot(dynamic, parent, *job, amounts, id.number, environment)) {
        return Refusal::NotEnoughLeft;
    }
    if (!accepts(dynamic, *job, environment)) {
        return Refusal::DynamicSlot;
    }
    markClaimed(dynamic, claimant, environment);
    adopt(parent, dynamic, amounts, id.number, childLists_);
    layer(id) = std::move(dynamic);
    return id;
}

Startds::Published Startds::publish() {
    Published published{pool_.slots, {}};
    std::vector<RowIndex> copies(pool_.slots->size(), 1);
    std::vector<ads::Table::Change> changes;
    auto changed = changed_.begin();
    for (RowIndex row = 0; row < copies.size(); ++row) {
        if (changed == changed_.end() || changed->first != row) {
            published.idOfRow.push_back({row});
            continue;
        }
        copies[row] = static_cast<RowIndex>(changed->second.layers.size());
        for (const auto& [number, layer] : (changed++)->second.layers) {
            changes.push_back({static_cast<RowIndex>(published.idOfRow.size()), &layer});
            published.idOfRow.push_back({row, number});
        }
    }
    if (published.idOfRow.size() > copies.size()) {
        published.table = published.table->repeated(copies);
    }
    if (!changes.empty()) {
        published.table = published.table->withChanges(changes);
    }
    slotEvals_ = SlotEvals::in(published.table);
    return published;
}

} // namespace matchbook::pool
