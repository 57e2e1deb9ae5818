#pragma once

#include "classad/evaluate.h"

// What a claim writes into its slot's ad.
namespace matchbook::pool {

/// Who asks for a slot.
struct Claimant {
    const classad::Ad& job;
    std::string submitter;
    /// The submitter's group, and the group in whose contest the match was made.
    std::string group;
    std::string negotiatingGroup;
    /// For a claim on leftovers: the dynamic slot that was carved just before.
    std::optional<int> afterCarving{};
};

void markClaimed(classad::ClassAd& slot, const Claimant& claimant, const classad::Environment& environment);
/// For each job that runs under the claim. `markClaimed` does it for the first.
void markJobStarted(classad::ClassAd& slot, const classad::Ad& job, const classad::Environment& environment);
/// The claimant has been matched, and waits for the running job to retire.
void markAwaited(classad::ClassAd& slot, const Claimant& claimant, const classad::Environment& environment);
void forgetAwaited(classad::ClassAd& slot);
void markUnclaimed(classad::ClassAd& slot, std::int64_t now);

} // namespace matchbook::pool
