#pragma once

#include "negotiator/candidate.h"
#include "negotiator/market.h"

namespace matchbook::negotiator {

/// The slots on offer that the request matches and could claim. With `rankOnly`, just those that prefer it to their
/// present job.
ads::RowSet claimableSlots(Market& market, const classad::Ad& request, const pool::Account& submitter, bool rankOnly);
/// The same with their keys, in no order.
std::vector<Candidate> findCandidates(Market& market, const classad::Ad& request, const pool::Account& submitter,
                                      bool rankOnly);

/// A slot with a consumption policy after a match, if the request still fits it.
std::optional<Candidate> rankAgain(Market& market, const classad::Ad& request, RowIndex slot);

/// Whether the expressions that are declared unstable still give a remembered candidate what they gave it.
bool stillHolds(Market& market, const classad::Ad& request, const Candidate& candidate);

} // namespace matchbook::negotiator
