#pragma once

#include "submit/description.h"

// How commands become attributes. `describeJob` applies the rules in order.
namespace matchbook::submit {

enum class Universe : std::uint8_t {
    Vanilla = 5,
    Scheduler = 7,
    Grid = 9,
    Java = 10,
    Parallel = 11,
    Local = 12,
    Vm = 13
};

/// Everything that matchmaking may depend on.
void describeJob(Description& job);
/// What commonly differs for every job and no other rule reads: arguments, environment and standard streams.
void describeRun(Description& job);
bool isRunCommand(std::string_view name);
/// The job's folder and files, which are part of `describeJob`. Jobs that differ only in the names of these share the
/// rest.
void describeFiles(Description& job);
bool isFileCommand(std::string_view name);
/// All that the other rules can tell from the value of a file command.
std::string bearingOnMatching(std::string_view files);
/// Sets the memory or the disk that `command` requests, which is part of `describeJob` too. Returns all that the other
/// rules can tell from it, so that jobs which differ only in the amount share the rest.
std::string describeSize(Description& job, const config::Definition& command);
bool isSizeCommand(std::string_view name);
/// A command of condor_submit's that no rule reads.
bool isPassedOver(std::string_view name);
void setForcedAttribute(Description& job, const config::Definition& definition);

Universe setUniverse(Description& job);
void setExecutable(Description& job, Universe universe);
void setSimpleCommands(Description& job);
void setRequests(Description& job, Universe universe);
void setAccounting(Description& job);
void setPolicy(Description& job, Universe universe);
void setFileTransfer(Description& job, Universe universe);
void setRequirements(Description& job, Universe universe);

/// Rounded up; 0 if it does not exist. A relative path starts from the job's own folder.
std::int64_t kilobytesOf(Description& job, std::string_view path);
/// The job's working folder, absolute.
std::string workingFolder(Description& job);
std::string_view withoutQuotes(std::string_view text);
/// "https" for "https://host/file", and empty for a plain path.
std::string_view schemeOf(std::string_view path);
/// Whether an expression refers to an attribute of that name, in any ad.
bool mentions(const classad::Expression& expression, classad::Name name);

} // namespace matchbook::submit
