#pragma once

#include "ads/table.h"

namespace matchbook::project {

/// `table`, made of the columns of `earlier` wherever they hold the same; `earlier` itself if they all do.
/// What has been worked out about a column is remembered by its address, so this keeps it in use.
ads::TablePtr sharingWith(const ads::TablePtr& table, const ads::TablePtr& earlier);

/// Joins tables, and when asked again joins only the columns that have changed.
class Concatenation {
public:
    ads::TablePtr of(std::vector<ads::TablePtr> parts);

private:
    std::vector<ads::TablePtr> parts_;
    ads::TablePtr whole_;
    ads::TablePtr joined_;
};

} // namespace matchbook::project
