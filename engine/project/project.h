#pragma once

#include "project/settings.h"
#include "submit/submit.h"

namespace matchbook::project {

enum class Role : std::uint8_t { Config, Machines, Jobs, Userprio, Submit, Settings, History };

struct ProjectFile {
    std::string path;
    Role role;
};

/// What to load. Paths are absolute, or relative to the working folder.
struct Sources {
    /// Without one, only the files named below are read.
    std::optional<std::string> folder{};
    /// These replace the folder's.
    FileNames files{};
    /// These are read besides the folder's.
    std::vector<std::string> submitFiles{};
    /// These come before what matchbook.toml says.
    std::optional<std::int64_t> now{};
    std::optional<QueueSource> queue{};

    bool operator==(const Sources&) const = default;
};

/// The files of a project before any is read, and what its matchbook.toml says.
struct Listing {
    Settings settings{};
    /// A Config entry may be a folder.
    std::vector<ProjectFile> files{};
    Diagnostics diagnostics{};

    std::vector<std::string> pathsOf(Role role) const;
};

Listing listFiles(const Sources& sources, const Files& files);

/// By its name, or for a dump with an unusual name by the attributes at its start.
Role roleOf(const std::string& path, const Files& files = {});
/// A folder or a matchbook.toml is a project; other files take their roles.
Sources sourcesOf(const std::vector<std::string>& paths, const Files& files = {});

/// An attribute of imported slots that the project's configuration replaces.
struct Overlay {
    std::string knob;
    classad::Name attribute;
    /// The new value builds on each slot's own, which is kept as `ImportedStart`, `ImportedRank` and so on.
    bool extends = false;
};

/// The slots that one `[[machines]]` entry gives: adjacent rows of the slot table.
struct KindOfMachine {
    MachineKind kind;
    /// As the startd of these machines reads it, their own lines included.
    config::Config config;
    ads::RowIndex firstRow = 0;
    ads::RowIndex rowCount = 0;
};

enum class ClockSource : std::uint8_t { Given, Settings, Dumps, Present };

/// Everything that a project's files say, at one moment. No table is null.
struct Project {
    Sources sources{};
    std::vector<ProjectFile> files{};
    Settings settings{};
    /// As a tool reads it. For a daemon's view, use `config.as({"NEGOTIATOR"})`.
    config::Config config{};
    /// As the slots read it. For imported ones, a first `$(START)` expands to `ImportedStart`, and so on.
    config::Config startdConfig{};

    /// The imported slots with their overlays, then those of each kind of machine.
    ads::TablePtr slots{};
    /// The dump as it was read. Its rows are the first of `slots`, unless earlier jobs have carved it further.
    ads::TablePtr importedSlots{};
    std::vector<Overlay> overlays{};
    std::vector<KindOfMachine> kinds{};

    /// The queue: the dump, or the jobs of the submissions that HTCondor accepts.
    ads::TablePtr jobs{};
    ads::TablePtr importedJobs{};
    QueueSource queue = QueueSource::Dump;
    /// One for each `[[jobs]]` entry, then one for each other submit file, whether or not they are the queue.
    std::vector<std::shared_ptr<const submit::Submission>> submissions{};
    /// The first so many of them are submitted: none if the dump is the queue, and only those of `[[jobs]]` if there
    /// are any.
    std::size_t submitted = 0;

    /// In condor_userprio's attributes. Where matchbook.toml sets a factor, `MatchbookFactorSource` is "hand" or
    /// "rule PATTERN". A row made for a new submitter lacks `PriorityFactor` unless one is set.
    ads::TablePtr userprio{};
    ads::TablePtr importedUserprio{};
    /// Jobs that have left the queue, from `condor_history`.
    ads::TablePtr history = std::make_shared<const ads::Table>();

    classad::Environment environment{};
    ClockSource clockSource = ClockSource::Present;

    /// From reading every file. Lint adds what is legal but wrong.
    Diagnostics diagnostics{};
    /// Dumps that `Loader::loadAtOnce` left out, or for which it used an older version.
    std::vector<std::string> pending{};

    /// What the negotiator and the simulation take.
    pool::Pool pool() const;
    /// The first file in a role; or else where one would be created, if there is a folder.
    std::optional<std::string> pathFor(Role role) const;
    /// Null for an imported slot.
    const KindOfMachine* kindOf(ads::RowIndex slot) const;
};

using ProjectPtr = std::shared_ptr<const Project>;

} // namespace matchbook::project
