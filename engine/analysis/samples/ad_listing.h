#pragma once

#include "analysis/live/bench.h"

namespace matchbook::analysis {

enum class AdSet : std::uint8_t { Slots, Jobs, Priorities };

struct AdQuery {
    AdSet set = AdSet::Slots;
    /// A constraint if it holds a comparison, a call or a logical operator, and otherwise a part of a name.
    std::string filter{};
    /// Empty for the order of the file.
    classad::Name sortBy{};
    bool descending = false;
};

struct AdListing {
    ads::TablePtr table{};
    /// The usual attributes of such ads, then those that the constraint mentions.
    std::vector<classad::Name> columns{};
    std::vector<ads::RowIndex> rows{};
    /// Why the constraint does not parse. Nothing is then filtered out.
    QString mistake{};
};

const ads::TablePtr& tableOf(const project::Project& project, AdSet set);
AdListing listAds(Bench& bench, const AdQuery& query);

} // namespace matchbook::analysis
