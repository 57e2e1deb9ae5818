#include "pool/claim_marks.h"

#include "pool/attributes.h"
#include "pool/resources.h"
#include "text/strings.h"

#include <array>

namespace matchbook::pool {
namespace {

using classad::ClassAd;
using classad::Name;
using classad::Value;

const Name activity("Activity");
const Name enteredState("EnteredCurrentState");
const Name enteredActivity("EnteredCurrentActivity");
const Name remoteOwner("RemoteOwner");
const Name remoteGroup("RemoteGroup");
const Name remoteNegotiatingGroup("RemoteNegotiatingGroup");
const Name runningJobId("JobId");
const std::array<Name, 6> copiedFromJob{"GlobalJobId", "JobUniverse",    "ImageSize",
                                        "DiskUsage",   "ExecutableSize", "NiceUser"};
const Name preemptingUser("PreemptingUser");
const Name preemptingGroup("PreemptingAccountingGroup");
const Name preemptingRank("PreemptingRank");
const Name preemptingLimits("PreemptingConcurrencyLimits");

void removeIfThere(ClassAd& slot, std::span<const Name> names) {
    for (const Name name : names) {
        if (slot.has(name)) {
            slot.remove(name);
        }
    }
}

void setOrRemove(ClassAd& slot, Name name, std::string_view text) {
    text.empty() ? removeIfThere(slot, {&name, 1}) : slot.set(name, Value::string(text));
}

std::string userOf(const Claimant& claimant) {
    return claimant.job.has(attribute::user) ? textOf(claimant.job, attribute::user) : claimant.submitter;
}

std::string_view accountingGroupOf(const Claimant& claimant) {
    return claimant.job.has(attribute::accountingGroup) ? claimant.submitter : std::string_view();
}

Value rankOfJob(const classad::Ad& slot, const classad::Ad& job, const classad::Environment& environment) {
    return Value::real(evaluateAttribute(attribute::rank, slot, &job, environment).number().value_or(0));
}

std::string limitsOnSlot(const classad::Ad& slot, const classad::Ad& job, const classad::Environment& environment) {
    return toLower(limitsOf(job, &slot, environment).value_or(""));
}

} // namespace

void markClaimed(ClassAd& slot, const Claimant& claimant, const classad::Environment& environment) {
    static const Value claimed = Value::string("Claimed");
    const Value rank = rankOfJob(slot, claimant.job, environment);
    const Value user = Value::string(userOf(claimant));
    setOrRemove(slot, attribute::concurrencyLimits, limitsOnSlot(slot, claimant.job, environment));
    slot.set(attribute::state, claimed);
    slot.set(enteredState, Value::integer(environment.now));
    slot.set(attribute::remoteUser, user);
    slot.set(remoteOwner, user);
    setOrRemove(slot, attribute::accountingGroup, accountingGroupOf(claimant));
    setOrRemove(slot, remoteGroup, claimant.group);
    setOrRemove(slot, remoteNegotiatingGroup, claimant.negotiatingGroup);
    forgetAwaited(slot);
    markJobStarted(slot, claimant.job, environment);
    slot.set(attribute::currentRank, rank);
}

void markJobStarted(ClassAd& slot, const classad::Ad& job, const classad::Environment& environment) {
    static const Value busy = Value::string("Busy");
    static const Name retirement("MaxJobRetirementTime");
    slot.set(attribute::currentRank, rankOfJob(slot, job, environment));
    slot.set(activity, busy);
    slot.set(runningJobId, Value::string(jobIdOf(job)));
    slot.set(enteredActivity, Value::integer(environment.now));
    slot.set(attribute::jobStart, Value::integer(environment.now));
    for (const Name name : copiedFromJob) {
        if (const classad::Expression* held = job.find(name)) {
            slot.set(name, *held);
        }
    }
    // The job may shorten its retirement, but not lengthen it.
    const double allowed = evaluateAttribute(retirement, slot, &job, environment).number().value_or(0);
    slot.set(attribute::retirementLeft,
             amountValue(std::max(0.0, std::min(allowed, numberOf(job, retirement).value_or(allowed)))));
}

void markAwaited(ClassAd& slot, const Claimant& claimant, const classad::Environment& environment) {
    slot.set(preemptingRank, rankOfJob(slot, claimant.job, environment));
    setOrRemove(slot, preemptingLimits, limitsOnSlot(slot, claimant.job, environment));
    setOrRemove(slot, preemptingUser, userOf(claimant));
    setOrRemove(slot, preemptingGroup, accountingGroupOf(claimant));
    setOrRemove(slot, activity, "Retiring");
}

void forgetAwaited(ClassAd& slot) {
    removeIfThere(slot, std::array{preemptingUser, preemptingGroup, preemptingRank, preemptingLimits});
}

void markUnclaimed(ClassAd& slot, std::int64_t now) {
    static const Value unclaimed = Value::string("Unclaimed");
    static const Value idle = Value::string("Idle");

    slot.set(attribute::state, unclaimed);
    slot.set(activity, idle);
    slot.set(enteredState, Value::integer(now));
    slot.set(enteredActivity, Value::integer(now));
    slot.set(attribute::currentRank, Value::real(0));
    slot.set(attribute::retirementLeft, Value::integer(0));
    removeIfThere(slot, std::array{attribute::remoteUser, remoteOwner, attribute::accountingGroup, remoteGroup,
                                   remoteNegotiatingGroup, attribute::concurrencyLimits, runningJobId,
                                   attribute::jobStart, attribute::jobRunTime});
    removeIfThere(slot, copiedFromJob);
    forgetAwaited(slot);
}

} // namespace matchbook::pool
