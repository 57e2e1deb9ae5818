#pragma once

#include "ads/reader.h"

#include <iosfwd>

namespace matchbook::ads {

/// As HTCondor's tools print ads: attributes in alphabetical order.
void writeAds(std::ostream& out, const Table& table, const RowSet& rows, Format format);
/// A list of one ad, except in the formats that have no brackets round their ads.
std::string writeAd(const classad::Ad& ad, Format format = Format::Long);

} // namespace matchbook::ads
