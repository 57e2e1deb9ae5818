#pragma once

#include "simulation/live_pool.h"
#include "simulation/time/timeline.h"

#include <queue>

namespace matchbook::simulation {

/// Claims from their beginning to their end: jobs start, retire and finish, and claims are used again or given up.
/// It writes the timeline's runs, and what they tell of each job.
class Tenancies {
public:
    /// Takes over the claims that the pool begins with. `read` is what any policy reads.
    Tenancies(LivePool& live, Timeline& timeline, const pool::Reach& read);

    /// Each is made at once, unless the slot's job has retirement left.
    void claim(std::deque<Claim> claims);
    /// When a job next ends, or its retirement does.
    Seconds nextEvent() const { return events_.empty() ? never : events_.top().at; }
    void handleEventsDue();
    /// As `condor_rm` does.
    void remove(std::span<const RowIndex> jobs);
    /// Whether a claim has begun or ended since the last call.
    bool takeChanged() { return std::exchange(changed_, false); }

private:
    struct Tenancy {
        std::uint32_t run = 0;
        bool mayRetire = false;
        /// The claim that waits for the job to retire.
        std::optional<Claim> awaited{};
    };
    struct Event {
        Seconds at;
        std::uint32_t run;
        bool endsJob;

        auto operator<=>(const Event&) const = default;
    };

    Seconds now() const { return live_.environment().now - timeline_.pool.environment.now; }
    void adoptFirstClaims();
    void adopt(Run run, Seconds runTime);
    void begin(Run run, Seconds end);
    void endRun(std::uint32_t run, Ending ending);
    void endRetirement(pool::SlotId slot);
    void claimNow(std::deque<Claim> claims);
    void passOn(const Run& ended);
    bool handOver(pool::SlotId slot);
    Seconds worklifeOf(pool::SlotId slot);

    LivePool& live_;
    Timeline& timeline_;
    bool showsRunTime_;
    absl::flat_hash_map<pool::SlotId, Tenancy> bySlot_;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> events_;
    std::map<const config::Config*, Seconds> worklives_;
    bool changed_ = true;
};

} // namespace matchbook::simulation
