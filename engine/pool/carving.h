#pragma once

#include "ads/table.h"
#include "pool/knobs.h"
#include "pool/resources.h"

// How a startd cuts a dynamic slot out of a partitionable one.
namespace matchbook::pool {

/// The startd's knobs for it. Reading them throws DaemonExits.
struct CarvingRules {
    explicit CarvingRules(const Knobs& startd);

    /// `MODIFY_REQUEST_EXPR_*`, by the attribute that each replaces.
    std::vector<std::pair<classad::Name, classad::Expression>> rounding;
    bool mustRound;
};

/// A layer over `job` with its requests rounded, or under a consumption policy replaced.
classad::ClassAd withRoundedRequests(const classad::Ad& job, const classad::Ad& parent, const CarvingRules& rules,
                                     const classad::Environment& environment);
Amounts requestedAmounts(const classad::Ad& job, const classad::Ad& parent, const classad::Environment& environment);

/// Makes `dynamic`, which reads as the parent's first ad, the parent's slot `number`. Returns false if the parent lacks
/// enough devices of the kind that the job requires.
bool shapeDynamicSlot(classad::ClassAd& dynamic, const classad::Ad& parent, const classad::Ad& job,
                      const Amounts& amounts, int number, const classad::Environment& environment);
std::string dynamicSlotName(const classad::Ad& parent, int number);

/// A list in a partitionable slot, such as `ChildCpus`, and the attribute of its dynamic slots that it holds.
struct ChildList {
    classad::Name list;
    classad::Name attribute;
};
std::vector<ChildList> childListsOf(const ads::Table& slots);
/// Takes the dynamic slot's resources and devices from the parent.
void takeFromParent(classad::ClassAd& parent, const classad::Ad& dynamic, const Amounts& amounts);
void returnToParent(classad::ClassAd& parent, const classad::Ad& dynamic);
void enterInLists(classad::ClassAd& parent, const classad::Ad& dynamic, std::ptrdiff_t position,
                  std::span<const ChildList> lists);
void strikeFromLists(classad::ClassAd& parent, std::ptrdiff_t position, std::span<const ChildList> lists);
/// The table with these partitionable slots as they would be with no dynamic slots.
ads::TablePtr drained(const ads::TablePtr& slots, const ads::RowSet& partitionable);
/// A layer over `parent` as the startd itself sees it just after it carved slot `number`.
classad::ClassAd withLaggingLists(const classad::Ad& parent, int number);

} // namespace matchbook::pool
