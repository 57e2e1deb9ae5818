#include "simulation/time/tenancies.h"

#include "ads/sweep.h"
#include "pool/attributes.h"

namespace matchbook::simulation {
namespace {

/// A time in an ad, counted from the pool's clock. One that is missing, or makes no sense, is the present.
Seconds sinceClock(const classad::Ad& ad, classad::Name name, std::int64_t clock) {
    const double ago = static_cast<double>(clock) - pool::numberOf(ad, name).value_or(0);
    return ago > 0 && ago < longestDuration ? -static_cast<Seconds>(ago) : 0;
}

} // namespace

Tenancies::Tenancies(LivePool& live, Timeline& timeline, const pool::Reach& read)
    : live_(live), timeline_(timeline), showsRunTime_(read.contains(pool::attribute::jobRunTime)) {
    adoptFirstClaims();
}

void Tenancies::adoptFirstClaims() {
    const pool::Pool& pool = timeline_.pool;
    const pool::Queue& queue = live_.queue();
    const Scenario& scenario = timeline_.scenario;
    ads::Sweeper sweeper(pool.slots, pool.environment);
    const ads::ValuesPtr users = sweeper.evaluate(pool::chargedUser(), ads::My::Row, nullptr);

    const classad::Name enteredState("EnteredCurrentState");
    for (RowIndex slot = 0; slot < pool.slots->size(); ++slot) {
        const auto job = live_.jobOnSlot().find({slot});
        const bool hasJob = job != live_.jobOnSlot().end();
        if (hasJob || (*users)[slot].isString()) {
            const ads::Row ad = (*pool.slots)[slot];
            adopt(
                {.job = hasJob ? std::optional(job->second) : std::nullopt,
                 .submitter = hasJob ? queue.submitterOf(job->second) : queue.submitterNamed((*users)[slot].asString()),
                 .slot = pool::SlotId{slot},
                 .start = sinceClock(ad, pool::attribute::jobStart, pool.environment.now),
                 .weight = live_.chargeFor(ad),
                 .claimed = sinceClock(ad, enteredState, pool.environment.now)},
                hasJob ? scenario.jobs[job->second].runTime : scenario.otherRunTime);
        }
    }
    const classad::Name started("JobCurrentStartDate");
    for (RowIndex job = 0; job < pool.jobs->size(); ++job) {
        if (queue.state(job) == pool::JobState::Running && !timeline_.jobs[job].lastRun) {
            adopt({.job = job,
                   .submitter = queue.submitterOf(job),
                   .start = sinceClock((*pool.jobs)[job], started, pool.environment.now)},
                  scenario.jobs[job].runTime);
        }
    }
}

// Those that have outlived their run time would otherwise all end at once.
void Tenancies::adopt(Run run, Seconds runTime) {
    run.ranAlready = true;
    begin(run, runTime - -run.start % runTime);
}

void Tenancies::begin(Run run, Seconds end) {
    const auto index = static_cast<std::uint32_t>(timeline_.runs.size());
    timeline_.runs.push_back(run);
    events_.push({end, index, true});
    if (run.job) {
        timeline_.jobs[*run.job].lastRun = index;
    }
    if (!run.slot) {
        return;
    }
    const ads::Row dumped = (*timeline_.pool.slots)[run.slot->row];
    const classad::Ad& ad = run.ranAlready ? static_cast<const classad::Ad&>(dumped) : live_.startds().ad(*run.slot);
    const double retirement = pool::numberOf(ad, pool::attribute::retirementLeft).value_or(0);
    bySlot_[*run.slot] = {index, retirement > 0};
    if (retirement > 0 && retirement < static_cast<double>(end - now())) {
        events_.push({now() + static_cast<Seconds>(retirement), index, false});
    }
    if (showsRunTime_ && !run.ranAlready) {
        static const classad::Expression sinceStart = pool::parsed("time() - MY.JobStart");
        live_.startds().edit(*run.slot,
                             [](classad::ClassAd& own) { own.set(pool::attribute::jobRunTime, sinceStart); });
    }
}

void Tenancies::endRun(std::uint32_t run, Ending ending) {
    Run& ended = timeline_.runs[run];
    ended.end = now();
    ended.ending = ending;
    if (ending == Ending::Evicted) {
        return; // the claim that evicts it has made it idle
    }
    if (ended.slot) {
        live_.endJobOn(*ended.slot);
    } else {
        live_.queue().setState(*ended.job, pool::JobState::Outside);
    }
}

void Tenancies::claim(std::deque<Claim> claims) {
    std::erase_if(claims, [&](const Claim& claim) {
        const auto held = bySlot_.find(claim.slot);
        if (held == bySlot_.end() || !held->second.mayRetire) {
            return false;
        }
        if (const std::optional<Claim> displaced = std::exchange(held->second.awaited, claim);
            displaced && live_.queue().state(*displaced->job) == pool::JobState::Matched) {
            live_.queue().setState(*displaced->job, pool::JobState::Idle);
        }
        const ads::Row job = live_.queue().jobs()[*claim.job];
        live_.startds().edit(claim.slot, [&](classad::ClassAd& own) {
            pool::markAwaited(own, live_.claimant(claim, job), live_.environment());
        });
        return true;
    });
    claimNow(std::move(claims));
}

void Tenancies::claimNow(std::deque<Claim> claims) {
    for (const Placement& placement : live_.claim(std::move(claims))) {
        if (placement.refused) {
            continue;
        }
        const pool::SlotId slot{placement.slot, placement.dynamicSlot};
        std::optional<RowIndex> carvedFor = slot.number != 0 ? std::optional(placement.job) : std::nullopt;
        if (const auto held = bySlot_.find(slot); held != bySlot_.end()) {
            carvedFor = timeline_.runs[held->second.run].carvedFor;
            if (timeline_.runs[held->second.run].ending == Ending::StillRunning) {
                endRun(held->second.run, Ending::Evicted);
            }
        }
        begin({placement.job, placement.submitter, slot, now(), never, placement.weight, carvedFor, now()},
              now() + timeline_.scenario.jobs[placement.job].runTime);
        changed_ = true;
    }
}

/// Returns whether a claim was waiting, and has got the slot.
bool Tenancies::handOver(pool::SlotId slot) {
    std::optional<Claim> awaited = std::exchange(bySlot_.at(slot).awaited, std::nullopt);
    if (!awaited) {
        return false;
    }
    if (live_.queue().state(*awaited->job) != pool::JobState::Matched) {
        awaited->job.reset();
    }
    live_.startds().edit(slot, pool::forgetAwaited);
    const std::size_t runsBefore = timeline_.runs.size();
    claimNow({*awaited});
    return timeline_.runs.size() > runsBefore;
}

void Tenancies::endRetirement(pool::SlotId slot) {
    bySlot_.at(slot).mayRetire = false;
    live_.startds().edit(
        slot, [](classad::ClassAd& own) { own.set(pool::attribute::retirementLeft, classad::Value::integer(0)); });
    handOver(slot);
}

Seconds Tenancies::worklifeOf(pool::SlotId slot) {
    const config::Config* config = &timeline_.pool.configOf(slot.row);
    const auto [known, isNew] = worklives_.try_emplace(config);
    if (isNew) {
        const double seconds = pool::Knobs(*config, "STARTD").number("CLAIM_WORKLIFE").value_or(1200);
        known->second = seconds < 0 || seconds > longestDuration ? never : static_cast<Seconds>(seconds);
    }
    return known->second;
}

void Tenancies::passOn(const Run& ended) {
    const pool::SlotId slot = *ended.slot;
    if (handOver(slot)) {
        return;
    }
    const bool isOpen = ended.submitter && now() - ended.claimed < worklifeOf(slot);
    if (const auto job = isOpen ? live_.useAgain(slot, *ended.submitter) : std::nullopt) {
        begin({job, ended.submitter, slot, now(), never, ended.weight, ended.carvedFor, ended.claimed},
              now() + timeline_.scenario.jobs[*job].runTime);
        return;
    }
    bySlot_.erase(slot);
    live_.startds().release(slot, live_.environment().now);
    changed_ = true;
}

void Tenancies::handleEventsDue() {
    while (nextEvent() <= now()) {
        const Event event = events_.top();
        events_.pop();
        const Run run = timeline_.runs[event.run];
        if (run.ending != Ending::StillRunning) {
            continue;
        }
        event.endsJob ? endRun(event.run, Ending::Finished) : endRetirement(*run.slot);
        if (event.endsJob && run.slot) {
            passOn(run);
        }
    }
}

void Tenancies::remove(std::span<const RowIndex> jobs) {
    // All must have left before any of their slots looks for its next job.
    std::vector<Run> ended;
    for (const RowIndex job : jobs) {
        if (live_.queue().state(job) == pool::JobState::Running) {
            endRun(*timeline_.jobs[job].lastRun, Ending::Removed);
            ended.push_back(timeline_.runs[*timeline_.jobs[job].lastRun]);
        }
        live_.queue().setState(job, pool::JobState::Outside);
    }
    for (const Run& run : ended) {
        if (run.slot) {
            passOn(run);
        }
    }
}

} // namespace matchbook::simulation
