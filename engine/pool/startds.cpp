#include "pool/startds.h"

#include "pool/attributes.h"

namespace matchbook::pool {

using classad::ClassAd;

std::pair<RowIndex, RowIndex> movedRows(std::span<const SlotId> idOfRow, RowIndex first, RowIndex count) {
    const auto moved = [&](RowIndex row) {
        return static_cast<RowIndex>(std::ranges::lower_bound(idOfRow, SlotId{row}) - idOfRow.begin());
    };
    return {moved(first), moved(first + count) - moved(first)};
}

Startds::Startds(const Pool& pool, const Reach& read)
    : pool_(pool),
      changed_(pool.slots->size()),
      childLists_(childListsOf(*pool.slots)),
      slotEvals_(SlotEvals::in(pool.slots)) {
    std::erase_if(childLists_, [&](const ChildList& list) { return !read.contains(list.list); });
}

Startds::Changed& Startds::changedAt(RowIndex row) {
    if (!changed_[row]) {
        changed_[row] = std::make_unique<Changed>(Changed{(*pool_.slots)[row]});
    }
    return *changed_[row];
}

ClassAd& Startds::layer(SlotId slot) {
    Changed& changed = changedAt(slot.row);
    const auto [place, isNew] = changed.layers.try_emplace(slot.number);
    return isNew ? place->second = ClassAd::over(changed.row) : place->second;
}

const classad::Ad& Startds::ad(SlotId slot) {
    return layer(slot);
}

bool Startds::exists(SlotId slot) const {
    const Changed* changed = changed_[slot.row].get();
    if (changed == nullptr) {
        return slot.number == 0;
    }
    return slot.number == 0 ? !changed->isGone : changed->layers.contains(slot.number);
}

const CarvingRules& Startds::rulesFor(RowIndex row) {
    const config::Config* config = &pool_.configOf(row);
    const auto known = rules_.find(config);
    return known != rules_.end() ? known->second : rules_.try_emplace(config, Knobs(*config, "STARTD")).first->second;
}

const Families& Startds::families() {
    return families_ ? *families_ : families_.emplace(*pool_.slots);
}

std::vector<int>& Startds::numbersUnder(RowIndex parent) {
    auto& numbers = changedAt(parent).numbers;
    return numbers ? *numbers : numbers.emplace(families().numbersUnder(parent));
}

std::optional<Families::Child> Startds::asChild(SlotId slot) {
    return slot.number != 0 ? Families::Child{slot.row, slot.number} : families().childAt(slot.row);
}

bool Startds::accepts(const classad::Ad& slot, const classad::Ad& job, const classad::Environment& environment) const {
    const auto holds = [&](const classad::Ad& published) {
        return evaluateAttribute(attribute::requirements, published, &job, environment).isTrue();
    };
    return slotEvals_ ? holds(slotEvals_->replacedIn(slot, environment)) : holds(slot);
}

std::variant<SlotId, Refusal> Startds::claim(SlotId slot, const Claimant& claimant,
                                             const classad::Environment& environment) {
    if (isPartitionable(ad(slot))) {
        return carve(slot.row, claimant, environment);
    }
    if (!accepts(ad(slot), claimant.job, environment)) {
        return Refusal::SlotRequirements;
    }
    edit(slot, [&](ClassAd& claimed) { markClaimed(claimed, claimant, environment); });
    return slot;
}

std::variant<SlotId, Refusal> Startds::carve(RowIndex row, const Claimant& claimant,
                                             const classad::Environment& environment) {
    const ClassAd& parent = layer({row});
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
    const classad::Ad* job = claimant.afterCarving && !childLists_.empty()
                                 ? acceptedBy(withLaggingLists(parent, *claimant.afterCarving))
                                 : acceptedBy(parent);
    if (job == nullptr) {
        return acceptedBy(parent) != nullptr ? Refusal::LaggingLists : Refusal::SlotRequirements;
    }

    SlotId id{row, 1};
    for (const std::vector<int>& numbers = numbersUnder(row); std::ranges::find(numbers, id.number) != numbers.end();) {
        ++id.number;
    }
    const Amounts amounts = requestedAmounts(*job, parent, environment);
    ClassAd dynamic = blankDynamicSlot(row);
    if (!hasEnough(parent, amounts) || !shapeDynamicSlot(dynamic, parent, *job, amounts, id.number, environment)) {
        return Refusal::NotEnoughLeft;
    }
    if (!accepts(dynamic, *job, environment)) {
        return Refusal::DynamicSlot;
    }
    markClaimed(dynamic, claimant, environment);
    adopt(id, std::move(dynamic), amounts);
    return id;
}

void Startds::carveAnyway(SlotId dynamic, const classad::Ad& job, const classad::Environment& environment) {
    const ClassAd& parent = layer({dynamic.row});
    Amounts amounts =
        requestedAmounts(withRoundedRequests(job, parent, rulesFor(dynamic.row), environment), parent, environment);
    if (!hasEnough(parent, amounts)) {
        amounts = requestedAmounts(job, parent, environment);
    }
    ClassAd shaped = blankDynamicSlot(dynamic.row);
    shapeDynamicSlot(shaped, parent, job, amounts, dynamic.number, environment);
    adopt(dynamic, std::move(shaped), amounts);
}

ClassAd Startds::blankDynamicSlot(RowIndex parent) {
    constexpr std::size_t usualChanges = 40;
    auto dynamic = ClassAd::over(changedAt(parent).row);
    dynamic.reserve(usualChanges + childLists_.size());
    for (const ChildList& list : childLists_) {
        dynamic.remove(list.list);
    }
    return dynamic;
}

void Startds::adopt(SlotId id, ClassAd dynamic, const Amounts& amounts) {
    ClassAd& parent = layer({id.row});
    std::vector<int>& numbers = numbersUnder(id.row);
    const auto position = std::min<std::ptrdiff_t>(id.number - 1, std::ssize(numbers));
    numbers.insert(numbers.begin() + position, id.number);
    takeFromParent(parent, dynamic, amounts);
    enterInLists(parent, dynamic, position, childLists_);
    layer(id) = std::move(dynamic);
    unadvertised_.insert(unadvertised_.end(), {{id.row}, id});
}

void Startds::edit(SlotId slot, const std::function<void(ClassAd&)>& change) {
    change(layer(slot));
    unadvertised_.push_back(slot);
    if (const auto child = childLists_.empty() ? std::nullopt : asChild(slot)) {
        const std::vector<int>& numbers = numbersUnder(child->parent);
        const std::ptrdiff_t position = std::ranges::find(numbers, child->number) - numbers.begin();
        strikeFromLists(layer({child->parent}), position, childLists_);
        enterInLists(layer({child->parent}), ad(slot), position, childLists_);
        unadvertised_.push_back({child->parent});
    }
}

void Startds::release(SlotId slot, std::int64_t now) {
    unadvertised_.push_back(slot);
    const auto child = asChild(slot);
    if (!child) {
        markUnclaimed(layer(slot), now);
        return;
    }
    ClassAd& parent = layer({child->parent});
    std::vector<int>& numbers = numbersUnder(child->parent);
    if (const auto place = std::ranges::find(numbers, child->number); place != numbers.end()) {
        strikeFromLists(parent, place - numbers.begin(), childLists_);
        numbers.erase(place);
    }
    returnToParent(parent, ad(slot));
    unadvertised_.push_back({child->parent});
    Changed& changed = changedAt(slot.row);
    changed.layers.erase(slot.number);
    changed.isGone = changed.isGone || slot.number == 0;
}

void Startds::advertise(const classad::Environment& environment,
                        const std::function<void(SlotId, const classad::Ad*)>& visit) {
    // A change to one slot may show in any other.
    if (slotEvals_ && !unadvertised_.empty()) {
        const Published all = publish();
        slotEvals_ = SlotEvals::in(all.table);
        unadvertised_.insert(unadvertised_.end(), all.idOfRow.begin(), all.idOfRow.end());
    }
    std::ranges::sort(unadvertised_);
    unadvertised_.erase(std::ranges::unique(unadvertised_).begin(), unadvertised_.end());
    for (const SlotId slot : unadvertised_) {
        if (!exists(slot)) {
            visit(slot, nullptr);
        } else if (slotEvals_) {
            const ClassAd replaced = slotEvals_->replacedIn(ad(slot), environment);
            visit(slot, &replaced);
        } else {
            visit(slot, &ad(slot));
        }
    }
    unadvertised_.clear();
}

Startds::Published Startds::publish() const {
    Published published{pool_.slots, {}};
    std::vector<RowIndex> copies(pool_.slots->size());
    std::vector<ads::Table::Change> changes;
    const auto add = [&](SlotId slot, const ClassAd* layer) {
        if (layer != nullptr) {
            changes.push_back({static_cast<RowIndex>(published.idOfRow.size()), layer});
        }
        published.idOfRow.push_back(slot);
        ++copies[slot.row];
    };

    for (RowIndex row = 0; row < copies.size(); ++row) {
        if (!changed_[row]) {
            add({row}, nullptr);
            continue;
        }
        for (const auto& [number, layer] : changed_[row]->layers) {
            add({row, number}, &layer);
        }
    }
    if (std::ranges::any_of(copies, [](RowIndex count) { return count != 1; })) {
        published.table = published.table->repeated(copies);
    }
    if (!changes.empty()) {
        published.table = published.table->withChanges(changes);
    }
    return published;
}

} // namespace matchbook::pool
