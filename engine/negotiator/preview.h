#pragma once

#include "ads/sweep.h"
#include "negotiator/result.h"
#include "negotiator/settings.h"

namespace matchbook::negotiator {

/// The pool as the negotiator sees it when a cycle begins, for asking about single jobs. Quick on any pool.
class Preview {
public:
    /// Resets `sweeper` to `slots()` and `environment()`, and uses it from then on. Throws pool::DaemonExits.
    Preview(const pool::Pool& pool, ads::Sweeper& sweeper);
    ~Preview();

    const Settings& settings() const;
    /// The pool's rows, with `RemoteUserPrio` and the other attributes that the negotiator adds.
    ads::TablePtr slots() const;
    /// With the negotiator's own functions.
    const classad::Environment& environment() const;
    /// The slots that pass the slot constraint and are not withdrawn from matching.
    const ads::RowSet& onOffer() const;
    /// Those of them that someone holds.
    const ads::RowSet& held() const;

    /// A layer over `job`, which must outlive it, with `SubmitterUserPrio` and the like.
    classad::ClassAd request(const classad::Ad& job) const;
    /// The slots that the job could have if shares, quotas and limits allowed.
    ads::RowSet claimable(const classad::Ad& job) const;
    /// The same with their keys. Sort them with `ranksAbove`.
    std::vector<Candidate> candidates(const classad::Ad& job) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace matchbook::negotiator
