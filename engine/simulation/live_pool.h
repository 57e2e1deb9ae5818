#pragma once

#include "negotiator/negotiator.h"
#include "simulation/outcome.h"

#include <deque>

namespace matchbook::simulation {

/// A schedd's request for a slot.
struct Claim {
    pool::SlotId slot;
    SubmitterIndex submitter = 0;
    /// Without one, the schedd picks the job when its turn comes.
    std::optional<RowIndex> job{};
    /// Indexes its cycle's matches.
    std::size_t match = 0;
    pool::GroupIndex group = pool::rootGroup;
    pool::GroupIndex contest = pool::rootGroup;
    /// For leftovers: the dynamic slot carved last.
    std::optional<int> afterCarving{};
};

/// The negotiator, the schedds and the startds, working together.
class LivePool {
public:
    /// Of the slots' `Child*` lists, only those that are `read` are kept up to date. Throws pool::DaemonExits.
    LivePool(const pool::Pool& pool, const pool::Reach& read, std::stop_token stop);

    negotiator::Negotiator& negotiator() { return negotiator_; }
    pool::Queue& queue() { return negotiator_.queue(); }
    pool::Startds& startds() { return startds_; }
    const JobOnSlot& jobOnSlot() const { return jobOnSlot_; }
    const classad::Environment& environment() const { return environment_; }
    void setClock(std::int64_t now) { environment_.now = now; }
    /// `NEGOTIATOR_INTERVAL`
    std::int64_t interval() const { return interval_; }
    pool::Queue::Tally tally();

    struct Negotiated {
        /// Slots in its matches are rows of the pool's table.
        negotiator::CycleResult cycle;
        std::deque<Claim> claims;
    };
    Negotiated negotiate();
    /// All are made at once, and each machine comes back with its leftovers in turn.
    std::vector<Placement> claim(std::deque<Claim> claims);
    pool::Claimant claimant(const Claim& claim, const classad::Ad& job);

    /// The slot's job leaves it and the queue. The claim stays.
    void endJobOn(pool::SlotId slot);
    /// Starts the submitter's next fitting job under the claim, if there is one.
    std::optional<RowIndex> useAgain(pool::SlotId slot, SubmitterIndex submitter);
    /// What the accountant counts for the slot, which is not always its own `SlotWeight`.
    double chargeFor(const classad::Ad& slot) const { return chargeFor(slot, ownWeightOf(slot)); }

private:
    classad::Value ownWeightOf(const classad::Ad& slot) const;
    double chargeFor(const classad::Ad& slot, const classad::Value& ownWeight) const;
    RowIndex numberOf(pool::SlotId slot);
    std::optional<Placement> attempt(const Claim& claim);
    void start(Placement& placement, pool::SlotId slot);

    const pool::Pool& pool_;
    std::stop_token stop_;
    negotiator::Negotiator negotiator_;
    pool::Startds startds_;
    classad::Environment environment_;
    bool leftovers_;
    std::int64_t interval_;
    JobOnSlot jobOnSlot_;
    /// The negotiator numbers new dynamic slots after the pool's rows.
    std::vector<pool::SlotId> added_;
    absl::flat_hash_map<pool::SlotId, RowIndex> numberOfAdded_;
};

} // namespace matchbook::simulation
