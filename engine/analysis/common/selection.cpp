#include "analysis/common/selection.h"

#include "pool/attributes.h"
#include "project/project.h"

namespace matchbook::analysis {

std::optional<ads::RowIndex> rowLike(const ads::Table& from, ads::RowIndex row, const ads::Table& to,
                                     std::initializer_list<classad::Name> names) {
    const auto agrees = [&](ads::RowIndex other) {
        return std::ranges::all_of(names, [&](classad::Name name) {
            const classad::Expression* wanted = from[row].find(name);
            const classad::Expression* found = to[other].find(name);
            return wanted != nullptr && found != nullptr && wanted->value() == found->value();
        });
    };
    for (ads::RowIndex other = 0; row < from.size() && other < to.size(); ++other) {
        if (agrees(other)) {
            return other;
        }
    }
    return std::nullopt;
}

std::optional<ads::RowIndex> sameSlot(const ads::Table& from, ads::RowIndex row, const ads::Table& to) {
    using pool::attribute::name;
    // A dump's names may repeat or be missing, so a slot that has not moved is taken first.
    const bool hasStayed =
        row < from.size() && row < to.size() && pool::textOf(from[row], name) == pool::textOf(to[row], name);
    return hasStayed ? std::optional(row) : rowLike(from, row, to, {name});
}

Selection carriedOver(Selection selection, const project::Project& from, const project::Project& to,
                      ads::RowIndex otherJob) {
    using namespace pool::attribute;
    selection.job = rowLike(*from.jobs, selection.job, *to.jobs, {clusterId, procId}).value_or(otherJob);
    const auto slot = sameSlot(*from.slots, selection.slot, *to.slots);
    selection.slot = slot ? *slot : rowLike(*from.slots, selection.slot, *to.slots, {machine}).value_or(0);
    return selection;
}

} // namespace matchbook::analysis
