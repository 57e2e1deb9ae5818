#include "negotiator/market.h"

#include "pool/attributes.h"
#include "pool/resources.h"

#include <algorithm>

namespace matchbook::negotiator {

Market::Market(Stock& stock) : stock_(stock), terms_(stock.terms()) {
    terms_.accountant.forgetUsage();
    for (const auto& shelf : stock.shelves()) {
        count(*shelf);
    }
    terms_.quotas = assignQuotas(terms_.accountant.groups(), groupPoolSize_, settings().oversubscription);
}

Market::~Market() {
    for (const RowIndex slot : taken_) {
        stock_.restore(slot, lots_.at(slot).home);
    }
}

void Market::count(const Stock::Shelf& shelf) {
    const Survey::Facts& facts = shelf.appraiser.facts();
    (shelf.stocked & facts.fetched).forEach([&](RowIndex row) {
        const Survey::Slot& slot = facts.slots[row];
        const auto copies = static_cast<RowIndex>(shelf.slotsIn(row).size());
        if (facts.counted.contains(row)) {
            poolSize_ += copies * slot.weight;
            groupPoolSize_ += copies * slot.weightForGroups;
        }
        leastWeight_ = std::min(leastWeight_, slot.weight);
        if (slot.user != nullptr) {
            terms_.accountant.charge(*slot.user, copies * slot.weight);
        }
        for (const ads::ValuesPtr& limits : facts.limits) {
            if (const classad::Value& list = (*limits)[row]; list.isString()) {
                limitsHeld_.push_back({list, copies});
            }
        }
    });
}

bool Market::offersAny(ads::RowSet Survey::Facts::* rows) {
    return std::ranges::any_of(
        stock_.shelves(), [&](const auto& shelf) { return shelf->stocked.intersects(shelf->appraiser.facts().*rows); });
}

JobRequest Market::request(const classad::Ad& job, std::optional<JobClass> jobClass, const pool::Account& account,
                           pool::GroupIndex contest) {
    return {job, jobClass, {account, terms_.accountant, terms_.quotas[account.group], contest}, stock_.nextSerial()};
}

std::vector<Candidate> Market::candidatesFor(const JobRequest& request, bool rankOnly) {
    std::vector<Candidate> candidates;
    for (const auto& shelf : stock_.shelves()) {
        shelf->appraiser.forEachCandidate(request, shelf->stocked, rankOnly, [&](Candidate candidate) {
            for (const RowIndex row = candidate.slot; const RowIndex slot : shelf->slotsIn(row)) {
                candidate.slot = slot;
                candidate.name = stock_.nameOf(slot);
                candidates.push_back(candidate);
            }
        });
    }
    return candidates;
}

bool Market::matches(const JobRequest& request, RowIndex slot) {
    const auto [appraiser, row] = stock_.placeOf(slot);
    return appraiser.matching(request).contains(row);
}

Market::Lot& Market::lot(RowIndex slot) {
    if (const auto known = lots_.find(slot); known != lots_.end()) {
        return known->second;
    }
    const auto [appraiser, row] = stock_.placeOf(slot);
    const Survey::Facts& facts = appraiser.facts();
    const bool isHeld = facts.held.contains(row);
    if (isHeld) {
        appraiser.survey().showHolders();
    }
    const ads::TablePtr& table = appraiser.survey().table();
    Lot& lot = lots_
                   .emplace(slot, Lot{table, (*table)[row], stock_.kindOf(slot),
                                      isHeld ? facts.slots[row].holder : nullptr, facts.consuming.contains(row)})
                   .first->second;
    lot.changes = classad::ClassAd::over(lot.row);
    return lot;
}

double Market::costOf(RowIndex slot, const classad::Ad& request) {
    if (const auto known = lots_.find(slot); known == lots_.end() || !known->second.consumes) {
        if (const auto [appraiser, row] = stock_.placeOf(slot); !appraiser.facts().consuming.contains(row)) {
            return appraiser.facts().slots[row].weight;
        }
    }
    auto after = classad::ClassAd::over(ad(slot));
    const auto weight = [&] {
        return pool::asWeight(evaluateAttribute(pool::attribute::slotWeight, after, nullptr, environment()));
    };
    const double before = weight();
    pool::subtract(after, pool::consumedBy(request, after, environment()));
    return before - weight();
}

void Market::take(RowIndex slot, const classad::Ad& request) {
    Lot& taken = lot(slot);
    taken_.push_back(slot);
    if (!taken.consumes) {
        stock_.withdraw(slot);
        return;
    }
    pool::subtract(taken.changes, pool::consumedBy(request, taken.changes, environment()));
    ++taken.claimsUsed;
    stock_.put(slot, taken.changes);
}

bool Market::keepIfClaimable(RowIndex slot) {
    const Lot& own = lot(slot);
    if (own.consumes && own.claimsUsed >= pool::numberOf(own.row, pool::attribute::claimsLeft).value_or(1)) {
        taken_.push_back(slot);
        stock_.withdraw(slot);
    }
    return isOnOffer(slot);
}

} // namespace matchbook::negotiator
