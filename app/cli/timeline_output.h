#pragma once

#include "simulation/time/timeline.h"

namespace matchbook::cli {

void printTimelineText(const simulation::Timeline& timeline);
void printTimelineJson(const simulation::Timeline& timeline);
/// A line for each step and track.
void printTimelineCsv(const simulation::Timeline& timeline);

} // namespace matchbook::cli
