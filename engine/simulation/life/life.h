#pragma once

#include "pool/pool.h"

#include <stop_token>

namespace matchbook::simulation {

enum class SlotState : std::uint8_t { Unclaimed, Claimed, Preempting, Owner };
enum class SlotActivity : std::uint8_t { Idle, Busy, Suspended, Retiring, Cleaning, Vacating, Killing };
/// With HTCondor's numbers.
enum class JobStatus : std::uint8_t { Idle = 1, Running, Removed, Completed, Held };

// As HTCondor's tools print them.
std::string_view nameOf(SlotState state);
std::string_view nameOf(SlotActivity activity);
std::string_view nameOf(JobStatus status);

/// What the job and the machine do of their own accord. Seconds count from the job's start.
struct LifeScript {
    static constexpr std::int64_t longest = std::int64_t{90} * 86'400;

    struct Change {
        std::int64_t second = 0;
        bool ofJob = true;
        classad::Name attribute{};
        classad::Expression value{};
    };

    std::vector<Change> changes{};
    /// The job exits then, or as soon after as it is not suspended.
    std::optional<std::int64_t> exitsAt{};
    std::int64_t exitCode = 0;
    /// It does not leave when asked, only when killed.
    bool ignoresSoftKill = false;
    /// From the end of the job's processes until the slot moves on. This is the host's, not the policy's.
    std::int64_t cleanUpSeconds = 3;
    std::int64_t until = 86'400;
};

struct LifeCause {
    /// A knob or a job attribute. Empty where no policy is the cause.
    std::string policy{};
    /// The part of it that was true.
    std::string clause{};
    /// Has no file for a default or a job attribute.
    Location location{};
    QString explanation{};
};

/// A change of the slot's state or activity, or else of the job's status.
struct LifeEvent {
    std::int64_t second = 0;
    bool isOfSlot = true;
    SlotState state = SlotState::Claimed;
    SlotActivity activity = SlotActivity::Idle;
    JobStatus status = JobStatus::Idle;
    LifeCause cause{};
};

struct Life {
    /// Empty if the slot refuses the job.
    std::vector<LifeEvent> events{};
    std::optional<QString> refusal{};
    /// Otherwise the job was still running or held at `until`.
    bool hasEnded = false;
};

/// One run of a job on a slot, whatever the negotiator would say, from the claim until the job leaves the queue or
/// is idle again. Throws InputError for a policy that does not parse, and Cancelled.
Life liveOut(const pool::Pool& pool, ads::RowIndex job, ads::RowIndex slot, const LifeScript& script,
             const std::stop_token& stop = {});

} // namespace matchbook::simulation
