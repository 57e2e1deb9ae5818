#pragma once

#include "ads/table.h"
#include "config/config.h"

#include <stop_token>

namespace matchbook::submit {

/// More jobs than this from one file are refused.
constexpr std::int64_t maxJobs = 1'000'000;

struct Options {
    std::string owner = "user";
    std::string domain = "example.org";
    std::int64_t clusterId = 1;
    /// Its clock is the time of submission.
    classad::Environment environment{};
    /// Macros set as on condor_submit's command line, before the file is read.
    std::vector<std::pair<std::string, std::string>> macros{};
    Files files{};
    /// Also refuse a missing executable or folder, and warn of unused lines, as condor_submit does.
    /// A project seldom holds the programs that its jobs run, and has lint for the rest.
    bool strict = false;
    std::stop_token stop{};

    /// "alice" or "alice@physics.example.org". What it leaves out stays as it is.
    void setUser(std::string_view user);
};

/// One `name = value` line that holds at the `queue` statement.
struct Command {
    const config::Statement* statement;
    /// With macros expanded, and `MY.` in place of a `+`.
    std::string name;
    /// Expanded for the first job.
    config::MappedText value;
    /// The job attributes that it sets or is part of.
    std::vector<classad::Name> attributes{};
    /// It is a submit command or an attribute, or some macro refers to it.
    bool used = false;
};

class Inputs;

/// A submit file, and what condor_submit and the schedd make of it.
struct Submission {
    /// The file itself, then any that it includes.
    std::vector<config::ParsedFilePtr> files{};
    std::vector<Command> commands{};
    /// The jobs as they stand in the queue, after the transforms. Never null. Faulty lines are left out of them,
    /// so there are jobs to look at even if HTCondor would refuse the file.
    ads::TablePtr jobs{};
    /// An Error means that condor_submit or the schedd refuses the file.
    Diagnostics diagnostics{};

    /// The knobs and further files that the result rests on.
    std::shared_ptr<const Inputs> inputs{};

    const std::string& path() const { return files.front()->source->path(); }
    bool accepted() const { return !hasErrors(diagnostics); }
    /// Null if the file does not set it. Case does not matter.
    const Command* command(std::string_view name) const;
};

/// Throws only Cancelled. `config` supplies condor_submit's knobs, `JOB_TRANSFORM_*` and `SUBMIT_REQUIREMENT_*`.
Submission submit(const SourceFilePtr& file, const config::Config& config, const Options& options = {});

} // namespace matchbook::submit
