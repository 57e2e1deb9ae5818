#pragma once

#include "analysis/samples/ad_listing.h"

namespace matchbook::analysis {

/// Where an imported ad stands in its dump.
struct AdSource {
    std::string path;
    Span span;
    /// The dump as it was read.
    ads::TablePtr table;
    ads::RowIndex row;
};

/// `row` is one of `tableOf(project, set)`. Nothing for an ad that was made from matchbook.toml or a submit file, or
/// carved by an earlier job.
std::optional<AdSource> sourceOfAd(const project::Project& project, AdSet set, ads::RowIndex row);

/// The edit to a dump that sets an attribute, or removes it if `expression` is blank. `text` is what the file holds
/// at the ad's span. Throws InputError if the name or the expression does not parse, or the text is not that ad.
TextEdit editAttribute(const AdSource& source, const std::string& text, std::string_view name,
                       std::string_view expression);

/// The edit that puts `ad` after the one at `source`, in the dump's format. `following` is some of the text after it.
TextEdit insertAd(const AdSource& source, const std::string& text, std::string_view following, const classad::Ad& ad);

} // namespace matchbook::analysis
