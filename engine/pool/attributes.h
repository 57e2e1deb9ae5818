#pragma once

#include "classad/evaluate.h"

namespace matchbook::pool {

/// The attributes that the daemons themselves read and write.
namespace attribute {
inline const classad::Name accountingGroup("AccountingGroup");
inline const classad::Name claimsLeft("NumClaims");
inline const classad::Name clusterId("ClusterId");
inline const classad::Name concurrencyLimits("ConcurrencyLimits");
inline const classad::Name cpus("Cpus");
inline const classad::Name currentRank("CurrentRank");
inline const classad::Name jobRunTime("TotalJobRunTime");
inline const classad::Name jobStart("JobStart");
inline const classad::Name jobStatus("JobStatus");
inline const classad::Name machine("Machine");
inline const classad::Name machineResources("MachineResources");
inline const classad::Name memory("Memory");
inline const classad::Name name("Name");
inline const classad::Name owner("Owner");
inline const classad::Name partitionableSlot("PartitionableSlot");
inline const classad::Name procId("ProcId");
inline const classad::Name rank("Rank");
inline const classad::Name remoteHost("RemoteHost");
inline const classad::Name remoteUser("RemoteUser");
inline const classad::Name requestCpus("RequestCpus");
inline const classad::Name requestMemory("RequestMemory");
inline const classad::Name requirements("Requirements");
inline const classad::Name retirementLeft("RetirementTimeRemaining");
inline const classad::Name slotWeight("SlotWeight");
inline const classad::Name state("State");
inline const classad::Name user("User");
} // namespace attribute

// For attributes that need neither another ad nor the clock.
classad::Value valueOf(const classad::Ad& ad, classad::Name name);
/// Empty unless it is a string.
std::string textOf(const classad::Ad& ad, classad::Name name);
std::optional<double> numberOf(const classad::Ad& ad, classad::Name name);
bool isPartitionable(const classad::Ad& slot);
/// Its `Machine`, or else the host in its name.
std::string machineOf(const classad::Ad& slot);
/// "3.0"
std::string jobIdOf(const classad::Ad& job);
/// Its accounting group or else its owner, with the domain of `User` or else `defaultDomain`.
std::string submitterOf(const classad::Ad& job, std::string_view defaultDomain);

/// A job's `ConcurrencyLimits`: empty if it has none, and nothing if they are not a string, as when they need a slot.
std::optional<std::string> limitsOf(const classad::Ad& job, const classad::Ad* slot,
                                    const classad::Environment& environment);
/// Whether both `Requirements` are true.
bool matches(const classad::Ad& job, const classad::Ad& slot, const classad::Environment& environment);
/// On a slot: the submitter whose usage it counts for, if any.
const classad::Expression& chargedUser();
/// For the engine's own constant expressions.
classad::Expression parsed(std::string_view text);

} // namespace matchbook::pool
