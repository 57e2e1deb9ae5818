#pragma once

#include "config/statement.h"
#include "simulation/settle.h"

#include <array>

namespace matchbook::project {

// What matchbook.toml holds. Each entry's `location` runs from its header to its last value.

using simulation::Arrival;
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
};

/// `[files]`, or the command line: names other than the usual ones.
struct FileNames {
    std::vector<std::string> config{};
    std::optional<std::string> machines{};
    std::optional<std::string> jobs{};
    std::optional<std::string> userprio{};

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
    /// Of every key in the file.
    std::vector<KeyPlace> keys{};

    /// `name` with the project's domain, unless it has one.
    std::string qualified(std::string_view name) const;
};

/// Keeps what it can. A file of a newer format gives an error and no settings.
Settings readSettings(const SourceFilePtr& source, Diagnostics& diagnostics);

} // namespace matchbook::project
