#pragma once

#include "ads/row_set.h"
#include "ads/table.h"

#include <optional>
#include <string>

namespace matchbook::project {
struct Project;
}

namespace matchbook::analysis {

/// What every view is looking at. Rows are those of a project's tables, and mean nothing while a table is empty.
struct Selection {
    ads::RowIndex job = 0;
    ads::RowIndex slot = 0;
    /// The full name, or empty for nobody.
    std::string submitter{};

    bool operator==(const Selection&) const = default;
};

/// The first row of `to` that agrees with a row of `from` in these attributes.
std::optional<ads::RowIndex> rowLike(const ads::Table& from, ads::RowIndex row, const ads::Table& to,
                                     std::initializer_list<classad::Name> names);
/// Where a slot stands in a table in which dynamic slots have come or gone.
std::optional<ads::RowIndex> sameSlot(const ads::Table& from, ads::RowIndex row, const ads::Table& to);

/// The same job and slot in a project with other rows. For a slot that is gone, it takes another of its machine.
Selection carriedOver(Selection selection, const project::Project& from, const project::Project& to,
                      ads::RowIndex otherJob);

} // namespace matchbook::analysis
