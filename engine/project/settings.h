#pragma once

#include "config/statement.h"
#include "simulation/settle.h"
#include "simulation/time/scenario.h"

#include <array>

namespace matchbook::project {

// What matchbook.toml holds. Each entry's `location` runs from its header to its last value.

using simulation::Arrival;
using simulation::Seconds;
/// Which jobs are the queue where a project has both.
enum class QueueSource : std::uint8_t { Dump, SubmitFiles };

/// `[[machines]]`: machines called NAME-1, NAME-2 and so on.
struct MachineKind {
    std::string name{};
    std::int64_t count = 1;
    std::int64_t cpus = 8;
    std::int64_t memoryMb = 32768;
    std::int64_t diskKb = std::int64_t{100} << 20;
    std::int64_t gpus = 0;
    double gpuCapability = 8.0;
    std::int64_t gpuMemoryMb = 40960;
    /// Otherwise a slot for each core. Slot types in the configuration come before this.
    bool partitionable = true;
    /// Configuration lines that these machines read last.
    config::MappedText config{};
    Location location{};
};

/// `run_time`: how long each job of some set runs.
struct RunTime {
    enum class Shape : std::uint8_t {
        Fixed,
        /// From `typical` up to `longest`.
        Uniform,
        /// `typical` is the mean.
        Exponential,
        /// `typical` is the median, and two jobs in three lie within a factor of `spread` of it.
        LogNormal,
        /// As long as one of the submitter's jobs in the history, or of anyone's if it has none.
        History,
    };

    Shape shape = Shape::Fixed;
    Seconds typical = simulation::hour;
    Seconds longest = 0;
    double spread = 2;
};

/// `[time]`
struct TimeSettings {
    Seconds until = simulation::day;
    std::int64_t seed = 1;
    /// For jobs with none of their own. Without it: the history if there is one, or else an hour.
    std::optional<RunTime> runTime{};
    /// Whether the history's jobs arrive again. Without it, they do if the queue is empty.
    std::optional<bool> replay{};
    /// How often the script of `[[factor_rules]]` runs. With 0, a rule holds from a submitter's first job.
    Seconds rulesEvery = 0;
};

/// `[[actions]]`
struct Action {
    /// Its submitter's domain may be left out.
    simulation::AdminAction call{};
    Location location{};
};

/// `[[jobs]]`: one run of condor_submit.
struct JobBatch {
    std::string file{};
    /// "alice" or "alice@physics.example.org".
    std::string user{};
    /// Macros for the file, as on condor_submit's command line.
    std::vector<std::pair<std::string, std::string>> macros{};
    /// These jobs came earlier, and those that found a slot are running.
    bool earlier = false;
    Location location{};

    /// As time passes: when the first job arrives, the time to each next one, and when what is left is removed.
    Seconds at = 0;
    Seconds every = 0;
    std::optional<Seconds> removedAt{};
    std::optional<RunTime> runTime{};
};

/// `[[submitters]]`: what an admin sets with condor_userprio.
struct SubmitterSettings {
    /// With its group, as in "cms.alice@example.org". The domain may be left out.
    std::string name{};
    /// The real priority.
    std::optional<double> priority{};
    std::optional<double> factor{};
    std::optional<std::int64_t> ceiling{};
    std::optional<std::int64_t> floor{};
    Location location{};
};

/// `[[factor_rules]]`: the first whose pattern fits a submitter sets its factor, unless `[[submitters]]` does.
struct FactorRule {
    /// `*` stands for any text and `?` for one character.
    std::string pattern{};
    double factor = 1;
    Location location{};

    bool matches(std::string_view submitter) const;
};

/// What a check is about. `MachineSubmitter` is each submitter on each machine where it runs a job.
enum class Each : std::uint8_t { Job, Submitter, Group, Machine, MachineSubmitter, Pool };
/// As matchbook.toml spells them, in the same order.
constexpr std::array<std::string_view, 6> eachNames{"job",     "submitter",         "group",
                                                    "machine", "machine-submitter", "pool"};

/// `[[checks]]`: once the pool has settled, `expect` is true of each subject of which `where` is.
struct Check {
    std::string name{};
    Each each = Each::Pool;
    config::MappedText where{};
    config::MappedText expect{};
    Location location{};

    /// The check is on so long a simulation instead.
    std::optional<Seconds> over{};
    /// With either, the check is on how many subjects both are true of.
    std::optional<std::int64_t> atLeast{};
    std::optional<std::int64_t> atMost{};
};

/// `[files]`, or the command line: names other than the usual ones.
struct FileNames {
    std::vector<std::string> config{};
    std::optional<std::string> machines{};
    std::optional<std::string> jobs{};
    std::optional<std::string> userprio{};
    std::optional<std::string> history{};

    bool operator==(const FileNames&) const = default;
};

/// Where a `key = value` stands.
struct KeyPlace {
    /// Empty at the top of the file.
    std::string table;
    std::string key;
    Span whole;
    Span value;
};

struct Settings {
    static constexpr std::int64_t newestFormat = 1;
    static constexpr std::int64_t maxSlots = 1'000'000;

    /// Null if the project has no matchbook.toml.
    SourceFilePtr source{};
    std::string title{};
    std::string description{};
    /// Of machines, and of users who name none.
    std::string domain = "example.org";
    std::optional<std::int64_t> clock{};
    Arrival arrival = Arrival::Together;
    QueueSource queue = QueueSource::Dump;
    FileNames files{};
    std::vector<MachineKind> machines{};
    std::vector<JobBatch> jobs{};
    std::vector<SubmitterSettings> submitters{};
    std::vector<FactorRule> factorRules{};
    std::vector<Check> checks{};
    TimeSettings time{};
    std::vector<Action> actions{};
    /// Of every key in the file.
    std::vector<KeyPlace> keys{};

    /// The first that fits, or null.
    const FactorRule* ruleFor(std::string_view submitter) const;
    /// `name` with the project's domain, unless it has one.
    std::string qualified(std::string_view name) const;
};

/// Keeps what it can. A file of a newer format gives an error and no settings.
Settings readSettings(const SourceFilePtr& source, Diagnostics& diagnostics);

} // namespace matchbook::project
