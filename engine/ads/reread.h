#pragma once

#include "ads/reader.h"

namespace matchbook::ads {

/// The dump of the text `now`, given the dump of the text `before`; both are UTF-8. It shares every column that has not
/// changed. Nothing unless both are sound and differ within one ad only.
std::optional<Dump> rereadOneAd(const Dump& dump, std::string_view before, std::string_view now);

} // namespace matchbook::ads
