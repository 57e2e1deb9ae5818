#pragma once

#include "ads/table.h"

#include <absl/container/flat_hash_map.h>

namespace matchbook::pool {

/// Which dynamic slots of a table belong to which partitionable one. The table must outlive it.
class Families {
public:
    explicit Families(const ads::Table& slots);

    struct Child {
        ads::RowIndex parent;
        int number;
    };
    /// Nothing for any other slot, and for one whose parent is not in the table.
    std::optional<Child> childAt(ads::RowIndex slot) const;
    /// The numbers of its dynamic slots, in the order of its `Child*` lists.
    std::vector<int> numbersUnder(ads::RowIndex parent) const;

private:
    const ads::Table& slots_;
    absl::flat_hash_map<ads::RowIndex, Child> children_;
    absl::flat_hash_map<ads::RowIndex, std::vector<int>> numbers_;
};

} // namespace matchbook::pool
