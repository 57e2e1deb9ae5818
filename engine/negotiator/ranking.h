#pragma once

#include "negotiator/market.h"

// Second looks at one remembered candidate.
namespace matchbook::negotiator {

/// A slot with a consumption policy after a match, if the request still fits it.
std::optional<Candidate> rankAgain(Market& market, const classad::Ad& request, RowIndex slot);

/// Whether the expressions that are declared unstable still give a remembered candidate what they gave it.
bool stillHolds(Market& market, const classad::Ad& request, const Candidate& candidate);

} // namespace matchbook::negotiator
