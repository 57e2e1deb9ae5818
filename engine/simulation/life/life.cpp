#include "simulation/life/life.h"

#include "pool/attributes.h"
#include "pool/queue.h"
#include "simulation/life/policies.h"
#include "simulation/settle.h"
#include "text/cancel.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QDateTime>

#include <array>

namespace matchbook::simulation {
namespace {

struct StartdPolicy {
    StartdPolicy(const pool::Knobs& knobs, std::int64_t slotType) {
        const auto read = [&](const std::string& knob) {
            const std::string ofType = "SLOT_TYPE_" + std::to_string(slotType) + '_' + knob;
            return LifePolicy::ofKnob(knobs, knobs.config().sets(ofType) ? ofType : knob);
        };
        wantSuspend = read("WANT_SUSPEND");
        suspend = read("SUSPEND");
        resume = read("CONTINUE");
        preempt = read("PREEMPT");
        wantVacate = read("WANT_VACATE");
        wantHold = read("WANT_HOLD");
        kill = read("KILL");
        isOwner = read("IS_OWNER");
    }

    LifePolicy wantSuspend, suspend, resume, preempt, wantVacate, wantHold, kill, isOwner;
};

class LifeRun {
    using Activity = SlotActivity;
    using Value = classad::Value;

public:
    LifeRun(const pool::Pool& pool, const config::Config& startd, const classad::Ad& job, const classad::Ad& claimed,
            const LifeScript& script)
        : script_(script),
          start_(pool.environment.now),
          environment_(pool.environment),
          job_(classad::ClassAd::copyOf(job)),
          slot_(classad::ClassAd::copyOf(claimed)),
          knobs_(startd, "STARTD"),
          policy_(knobs_, static_cast<std::int64_t>(std::abs(pool::numberOf(claimed, "SlotTypeID").value_or(0)))),
          jobPolicy_(pool.config, job),
          pollSeconds_(std::max<std::int64_t>(knobs_.config().integer("POLLING_INTERVAL").value_or(1), 1)) {
        std::ranges::stable_sort(script_.changes, {}, &LifeScript::Change::second);
    }

    Life run(const std::stop_token& stop) {
        begin();
        for (; second_ <= std::min(script_.until, LifeScript::longest) && !life_.hasEnded; ++second_) {
            throwIfCancelled(stop);
            advanceClock();
            if (goneAt_ == second_) {
                leaveSlot();
            } else if (!goneAt_ && script_.exitsAt && *script_.exitsAt <= second_ && activity_ != Activity::Suspended) {
                exit();
            }
            if (second_ % pollSeconds_ == 0 && !goneAt_) {
                poll();
            }
            if (!goneAt_ && killAt_ && *killAt_ <= second_) {
                die();
            }
            checkJobPolicy();
            life_.hasEnded = !isOnSlot() && status_ != JobStatus::Held;
        }
        return std::move(life_);
    }

private:
    static LifeCause plainly(QString explanation) { return {.explanation = std::move(explanation)}; }
    Value now() const { return Value::integer(environment_.now); }
    bool isOnSlot() const { return state_ == SlotState::Claimed || state_ == SlotState::Preempting; }
    std::optional<LifeCause> ask(const LifePolicy& policy) const {
        return policy.cause(slot_, isOnSlot() ? &job_ : nullptr, environment_);
    }

    void enter(SlotState state, Activity activity, LifeCause cause) {
        if (std::exchange(state_, state) != state) {
            slot_.set("EnteredCurrentState", now());
        }
        activity_ = activity;
        slot_.set("State", Value::string(nameOf(state)));
        slot_.set("Activity", Value::string(nameOf(activity)));
        slot_.set("EnteredCurrentActivity", now());
        life_.events.push_back({second_, true, state_, activity_, status_, std::move(cause)});
    }

    void become(JobStatus status, LifeCause cause) {
        status_ = status;
        job_.set("JobStatus", Value::integer(static_cast<int>(status)));
        job_.set("EnteredCurrentStatus", now());
        if (status == JobStatus::Held) {
            count("NumHolds");
            const std::string& policy = cause.policy;
            // HTCondor's hold reason codes.
            job_.set("HoldReasonCode", Value::integer(policy.ends_with("WANT_HOLD")        ? 21
                                                      : policy.starts_with("SYSTEM_")      ? 26
                                                      : policy == "AllowedJobDuration"     ? 46
                                                      : policy == "AllowedExecuteDuration" ? 47
                                                                                           : 3));
        }
        life_.events.push_back({second_, false, state_, activity_, status_, std::move(cause)});
    }

    void count(classad::Name counter) {
        job_.set(counter, Value::integer(static_cast<std::int64_t>(pool::numberOf(job_, counter).value_or(0)) + 1));
    }

    void begin() {
        enter(SlotState::Claimed, Activity::Idle, plainly(Tr::tr("The schedd claims the slot.")));
        slot_.set("JobStart", now());
        for (const char* name : {"JobStartDate", "JobCurrentStartDate", "JobCurrentStartExecutingDate", "ShadowBday"}) {
            job_.set(name, now());
        }
        count("NumJobStarts");
        count("NumShadowStarts");
        enter(SlotState::Claimed, Activity::Busy, plainly(Tr::tr("The job starts.")));
        become(JobStatus::Running, plainly(Tr::tr("The job starts.")));
    }

    void advanceClock() {
        environment_.now = start_ + second_;
        if (second_ == 0 || environment_.now % 60 == 0) {
            const QDateTime clock = QDateTime::fromSecsSinceEpoch(environment_.now);
            slot_.set("ClockDay", Value::integer(clock.date().dayOfWeek() % 7));
            slot_.set("ClockMin", Value::integer(clock.time().msecsSinceStartOfDay() / 60'000));
        }
        suspendedSeconds_ += activity_ == Activity::Suspended ? 1 : 0;
        for (; nextChange_ < script_.changes.size() && script_.changes[nextChange_].second <= second_; ++nextChange_) {
            const LifeScript::Change& change = script_.changes[nextChange_];
            (change.ofJob ? job_ : slot_).set(change.attribute, change.value);
            // The startd copies a job's use of resources into the slot's ad.
            const auto copied = knobs_.config().list("SYSTEM_STARTD_JOB_ATTRS");
            if (std::ranges::any_of(copied, [&](const std::string& name) {
                    return equalsIgnoringCase(name, change.attribute.text());
                })) {
                slot_.set(change.attribute, change.value);
            }
        }
    }

    /// The machine's number of seconds, or the job's if that is lower.
    std::int64_t agreedSeconds(classad::Name ofSlot, classad::Name ofJob) const {
        constexpr double forever = 1e12;
        const double machine = classad::evaluateAttribute(ofSlot, slot_, &job_, environment_).number().value_or(0);
        const double agreed =
            std::min(machine, classad::evaluateAttribute(ofJob, job_, &slot_, environment_).number().value_or(machine));
        return agreed > 0 ? static_cast<std::int64_t>(std::min(agreed, forever)) : 0;
    }

    std::int64_t vacateSeconds() const { return agreedSeconds("MachineMaxVacateTime", "JobMaxVacateTime"); }

    void poll() {
        static const classad::Name runTime("TotalJobRunTime");
        slot_.set(runTime, Value::integer(second_ - suspendedSeconds_));
        if (state_ == SlotState::Preempting) {
            if (auto cause = ask(policy_.kill)) {
                enter(SlotState::Preempting, Activity::Killing, std::move(*cause));
                die();
            }
            return;
        }
        const bool isSuspended = activity_ == Activity::Suspended;
        const bool wantsSuspend = policy_.wantSuspend.value(slot_, &job_, environment_).isTrue();
        if (auto cause = !isRetiring_ && (isSuspended || !wantsSuspend) ? ask(policy_.preempt) : std::nullopt) {
            isRetiring_ = true;
            enter(SlotState::Claimed, Activity::Retiring, std::move(*cause));
            endRetirementIfDue();
        } else if (isRetiring_ && endRetirementIfDue()) {
            return;
        } else if (auto change = isSuspended    ? ask(policy_.resume)
                                 : wantsSuspend ? ask(policy_.suspend)
                                                : std::nullopt) {
            enter(SlotState::Claimed,
                  !isSuspended  ? Activity::Suspended
                  : isRetiring_ ? Activity::Retiring
                                : Activity::Busy,
                  std::move(*change));
        }
    }

    bool endRetirementIfDue() {
        const std::int64_t left =
            agreedSeconds("MaxJobRetirementTime", "MaxJobRetirementTime") - (second_ - suspendedSeconds_);
        if (left > vacateSeconds()) {
            return false;
        }
        heldBy_ = ask(policy_.wantHold);
        const QString due = left > 0 ? Tr::tr("The %n second of retirement left is within the time to vacate.<|>"
                                              "The %n seconds of retirement left are within the time to vacate.",
                                              nullptr, static_cast<int>(std::min(left, LifeScript::longest)))
                                     : Tr::tr("No retirement time is left.");
        const bool isGentle = ask(policy_.wantVacate).has_value();
        enter(SlotState::Preempting, isGentle ? Activity::Vacating : Activity::Killing,
              policy_.wantVacate.because((isGentle ? Tr::tr("%1 WANT_VACATE is true, so the job is asked to leave.")
                                                   : Tr::tr("%1 WANT_VACATE is not true, so the job is killed."))
                                             .arg(due)));
        killAt_ = second_ + (isGentle && script_.ignoresSoftKill ? vacateSeconds() : 0);
        return true;
    }

    void die() { goneAt_ = second_ + std::max<std::int64_t>(script_.cleanUpSeconds, 1); }

    void exit() {
        job_.set("ExitCode", Value::integer(script_.exitCode));
        job_.set("ExitBySignal", Value::boolean(false));
        count("NumJobCompletions");
        hasExited_ = state_ == SlotState::Claimed;
        if (hasExited_) {
            enter(SlotState::Claimed, Activity::Cleaning,
                  plainly(Tr::tr("The job exits with code %1.").arg(script_.exitCode)));
            JobPolicy::Verdict verdict = jobPolicy_.atExit(job_, environment_);
            become(verdict.status, std::move(verdict.cause));
        }
        die();
    }

    void checkJobPolicy() {
        const bool isRunning = status_ == JobStatus::Running && !goneAt_;
        if (jobPolicy_.interval() == 0 || second_ == 0 || second_ % jobPolicy_.interval() != 0 ||
            !(isRunning || status_ == JobStatus::Held)) {
            return;
        }
        if (auto verdict = jobPolicy_.periodic(job_, status_, second_, environment_)) {
            become(verdict->status, std::move(verdict->cause));
            if (isRunning && state_ == SlotState::Claimed) {
                enter(SlotState::Claimed, Activity::Cleaning,
                      plainly(Tr::tr("The schedd takes the job off the slot.")));
            }
            if (isRunning) {
                die();
            }
        }
    }

    void leaveSlot() {
        if (state_ == SlotState::Claimed) {
            const LifeCause released = plainly(Tr::tr("The schedd gives up the claim."));
            if (hasExited_) {
                enter(SlotState::Claimed, Activity::Idle, plainly(Tr::tr("The job is gone.")));
            }
            const auto owner = hasExited_ ? ask(policy_.isOwner) : std::nullopt;
            enter(SlotState::Preempting, hasExited_ && !owner ? Activity::Killing : Activity::Vacating,
                  owner.value_or(released));
        } else if (status_ == JobStatus::Running) {
            become(heldBy_ ? JobStatus::Held : JobStatus::Idle,
                   heldBy_.value_or(plainly(Tr::tr("The job was evicted, and waits for another slot."))));
        }
        slot_.remove("JobStart");
        enter(SlotState::Owner, Activity::Idle, plainly(Tr::tr("The claim has ended.")));
        if (auto owner = ask(policy_.isOwner)) {
            life_.events.back().cause = std::move(*owner);
        } else {
            enter(SlotState::Unclaimed, Activity::Idle,
                  policy_.isOwner.because(Tr::tr("IS_OWNER is not true, so the slot is free.")));
        }
    }

    LifeScript script_;
    std::int64_t start_;
    classad::Environment environment_;
    classad::ClassAd job_;
    classad::ClassAd slot_;
    pool::Knobs knobs_;
    StartdPolicy policy_;
    JobPolicy jobPolicy_;
    std::int64_t pollSeconds_;

    Life life_;
    std::int64_t second_ = 0;
    std::size_t nextChange_ = 0;
    SlotState state_ = SlotState::Unclaimed;
    Activity activity_ = Activity::Idle;
    JobStatus status_ = JobStatus::Idle;
    std::int64_t suspendedSeconds_ = 0;
    bool isRetiring_ = false;
    bool hasExited_ = false;
    std::optional<LifeCause> heldBy_;
    /// When the job's processes end, and when the slot has cleaned up after them.
    std::optional<std::int64_t> killAt_;
    std::optional<std::int64_t> goneAt_;
};

} // namespace

std::string_view nameOf(SlotState state) {
    static constexpr std::array names{"Unclaimed", "Claimed", "Preempting", "Owner"};
    return names.at(static_cast<std::size_t>(state));
}

std::string_view nameOf(SlotActivity activity) {
    static constexpr std::array names{"Idle", "Busy", "Suspended", "Retiring", "Cleaning", "Vacating", "Killing"};
    return names.at(static_cast<std::size_t>(activity));
}

std::string_view nameOf(JobStatus status) {
    static constexpr std::array names{"Idle", "Running", "Removed", "Completed", "Held"};
    return names.at(static_cast<std::size_t>(status) - 1);
}

Life liveOut(const pool::Pool& pool, ads::RowIndex job, ads::RowIndex slot, const LifeScript& script,
             const std::stop_token& stop) {
    const ads::Row jobAd = (*pool.jobs)[job];
    pool::Startds startds(pool);
    const auto claimed = startds.claim(
        {slot}, {jobAd, pool::submitterOf(jobAd, pool::defaultDomain(pool.config)), "", ""}, pool.environment);
    if (const auto* refusal = std::get_if<pool::Refusal>(&claimed)) {
        return {.refusal = explain(*refusal)};
    }
    return LifeRun(pool, pool.configOf(slot), jobAd, startds.ad(std::get<pool::SlotId>(claimed)), script).run(stop);
}

} // namespace matchbook::simulation
