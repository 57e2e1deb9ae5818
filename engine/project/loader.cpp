#include "project/loader.h"

#include "classad/user_maps.h"
#include "config/file_finder.h"
#include "project/dump_cache.h"
#include "project/earlier_jobs.h"
#include "project/machines.h"
#include "project/overlays.h"
#include "project/queue_builder.h"
#include "project/userprio.h"
#include "text/cancel.h"
#include "text/tr.h"

#include <absl/container/flat_hash_set.h>

#include <ctime>

namespace matchbook::project {

struct Loader::Cache {
    DumpCache dumps;
    /// Stands still, so that results do not change between keystrokes.
    std::int64_t present = std::time(nullptr);

    /// Guards what follows, which is never held while a dump is read.
    std::mutex mutex;
    std::shared_ptr<const classad::UserMaps> userMaps;
    ads::TablePtr overlaid;
    std::map<std::string, Machines> machinesByKind;
    Concatenation slots;
    QueueBuilder queue;
    ads::TablePtr userprio;
    ads::TablePtr busySlots;
    ads::TablePtr busyJobs;
};

namespace {

std::optional<std::int64_t> latestTimeOfDumping(const Project& project) {
    std::optional<std::int64_t> latest;
    for (const ads::Column* times :
         {project.importedJobs->column("ServerTime"), project.importedSlots->column("LastHeardFrom"),
          project.importedSlots->column("MyCurrentTime"), project.importedUserprio->column("LastUpdate")}) {
        for (const classad::Expression& cell :
             times != nullptr ? std::span(times->cells()) : std::span<const classad::Expression>()) {
            if (cell.value().is(classad::Type::Integer) && cell.value().asInteger() > latest.value_or(0)) {
                latest = cell.value().asInteger();
            }
        }
    }
    return latest;
}

class ProjectLoad {
public:
    ProjectLoad(Loader::Cache& cache, const Sources& sources, const Files& files)
        : cache_(cache),
          files_(files),
          listing_(listFiles(sources, files)),
          project_{.sources = sources, .settings = listing_.settings, .diagnostics = listing_.diagnostics} {}

    ProjectPtr run(const ads::ReadOptions* options, const std::stop_token& stop) {
        readConfig();
        project_.importedSlots = readDump(Role::Machines, options);
        project_.importedJobs = readDump(Role::Jobs, options);
        project_.importedUserprio = readDump(Role::Userprio, options);
        project_.history = readDump(Role::History, options);
        cache_.dumps.keepOnly(dumpPaths_);
        {
            const std::scoped_lock lock(cache_.mutex);
            setEnvironment();
            makeSlots(stop);
            cache_.queue.build(project_, listing_.pathsOf(Role::Submit), files_, stop);
            project_.userprio = cache_.userprio = sharingWith(withAdminSettings(project_), cache_.userprio);
            if (std::ranges::any_of(project_.settings.jobs, &JobBatch::earlier)) {
                startEarlierJobs(project_, stop);
                project_.slots = cache_.busySlots = sharingWith(project_.slots, cache_.busySlots);
                project_.jobs = cache_.busyJobs = sharingWith(project_.jobs, cache_.busyJobs);
            }
        }
        dropRepeatedDiagnostics();
        return std::make_shared<const Project>(std::move(project_));
    }

private:
    void report(const Diagnostics& diagnostics) {
        std::ranges::copy(diagnostics, std::back_inserter(project_.diagnostics));
    }

    void readConfig() {
        const auto paths = listing_.pathsOf(Role::Config);
        const bool isElsewhere = !project_.sources.files.config.empty();
        if (!paths.empty()) {
            project_.config = config::Config::read(
                paths, {.folder = isElsewhere ? std::nullopt : project_.sources.folder, .files = files_});
        }
        // A branch may be for one daemon only, and so may a file or a fault.
        const bool branches = std::ranges::any_of(project_.config.steps(), [](const config::Step* step) {
            return step->statement->kind == config::StatementKind::If && step->origin == config::Origin::File;
        });
        addConfigFiles(project_.config);
        if (branches) {
            for (const char* daemon : {"STARTD", "SCHEDD", "NEGOTIATOR"}) {
                addConfigFiles(project_.config.as({daemon}));
            }
        }
        report(project_.config.expansionFaults());
        noteUnreadFolder();
        std::ranges::copy_if(listing_.files, std::back_inserter(project_.files),
                             [](const ProjectFile& file) { return file.role != Role::Config; });
    }

    void noteUnreadFolder() {
        if (!project_.sources.folder || project_.config.files().empty()) {
            return;
        }
        const std::vector<std::string> there = config::FileFinder::filesIn(*project_.sources.folder + "/config.d");
        if (!there.empty() &&
            std::ranges::find_first_of(there, project_.files, {}, {}, &ProjectFile::path) == there.end()) {
            report({diagnose({project_.config.files().front()->source, {}}, Severity::Note, "unread-folder",
                             Tr::tr("The folder config.d is not read. To read it, add: LOCAL_CONFIG_DIR = config.d"))});
        }
    }

    void addConfigFiles(const config::Config& config) {
        report(config.diagnostics());
        for (const config::ParsedFilePtr& file : config.files()) {
            if (std::ranges::find(project_.files, file->source->path(), &ProjectFile::path) == project_.files.end()) {
                project_.files.push_back({file->source->path(), Role::Config});
            }
        }
    }

    void warnOfOtherAds(Role role, const std::string& path, const ads::Table& table) {
        const classad::Value type =
            table.empty() ? classad::Value() : classad::evaluateAttribute("MyType", table[0], nullptr, {});
        const bool areSlots = type.isString() && type.asString() == "Machine";
        const bool areJobs = type.isString() && type.asString() == "Job";
        if ((areSlots && role != Role::Machines) || (areJobs && role != Role::Jobs)) {
            report({{.path = path,
                     .severity = Severity::Warning,
                     .rule = "not-a-dump",
                     .message = areSlots ? Tr::tr("These are slots, as condor_status prints them, and the project does "
                                                  "not take this file for its machines.")
                                         : Tr::tr("These are jobs, as condor_q prints them, and the project does not "
                                                  "take this file for its queue.")}});
        }
    }

    ads::TablePtr readDump(Role role, const ads::ReadOptions* options) {
        static const auto none = std::make_shared<const ads::Table>();
        const auto paths = listing_.pathsOf(role);
        if (paths.empty()) {
            return none;
        }
        dumpPaths_.push_back(paths.front());
        const DumpCache::Answer answer = cache_.dumps.get(paths.front(), files_, options);
        if (answer.isPending) {
            project_.pending.push_back(paths.front());
        }
        report(answer.dump.diagnostics);
        warnOfOtherAds(role, paths.front(), *answer.dump.table);
        return answer.dump.table;
    }

    void setEnvironment() {
        const auto given = project_.sources.now;
        const auto set = project_.settings.clock;
        const auto dumped = given || set ? std::nullopt : latestTimeOfDumping(project_);
        project_.clockSource = given    ? ClockSource::Given
                               : set    ? ClockSource::Settings
                               : dumped ? ClockSource::Dumps
                                        : ClockSource::Present;
        project_.environment = {.now = given.value_or(set.value_or(dumped.value_or(cache_.present)))};
        if (auto maps = project_.config.userMaps(); !cache_.userMaps || *maps != *cache_.userMaps) {
            cache_.userMaps = std::move(maps);
        }
        project_.environment.userMaps = cache_.userMaps;
    }

    void makeSlots(const std::stop_token& stop) {
        const bool hasImported = !project_.importedSlots->empty();
        project_.startdConfig = hasImported ? withStandIns(project_.config) : project_.config.as({"STARTD"});
        OverlaidSlots overlaid = overlay(project_.importedSlots, project_.startdConfig, project_.diagnostics);
        project_.overlays = std::move(overlaid.overlays);
        cache_.overlaid = project_.overlays.empty() ? overlaid.table : sharingWith(overlaid.table, cache_.overlaid);

        std::vector<ads::TablePtr> parts{cache_.overlaid};
        std::map<std::string, Machines> machinesByKind;
        ads::RowIndex rows = project_.importedSlots->size();
        for (const MachineKind& kind : project_.settings.machines) {
            throwIfCancelled(stop);
            const auto known = cache_.machinesByKind.find(kind.name);
            const Machines* earlier = known != cache_.machinesByKind.end() ? &known->second : nullptr;
            Machines machines = buildMachines(kind, project_, Settings::maxSlots - rows, earlier, project_.diagnostics);
            machines.slots = sharingWith(machines.slots, earlier != nullptr ? earlier->slots : nullptr);
            project_.kinds.push_back({kind, machines.config, rows, machines.slots->size()});
            rows += machines.slots->size();
            parts.push_back(machines.slots);
            machinesByKind.emplace(kind.name, std::move(machines));
        }
        cache_.machinesByKind = std::move(machinesByKind);
        project_.slots = cache_.slots.of(std::move(parts));
    }

    /// Each daemon, kind of machine and submission meets the same faults.
    void dropRepeatedDiagnostics() {
        absl::flat_hash_set<std::string> seen;
        std::erase_if(project_.diagnostics, [&](const Diagnostic& one) { return !seen.insert(describe(one)).second; });
    }

    Loader::Cache& cache_;
    const Files& files_;
    Listing listing_;
    Project project_;
    std::vector<std::string> dumpPaths_;
};

} // namespace

Loader::Loader() : cache_(std::make_unique<Cache>()) {}

Loader::~Loader() = default;

ProjectPtr Loader::load(const Sources& sources, const Files& files, const ads::ReadOptions& options) {
    return ProjectLoad(*cache_, sources, files).run(&options, options.stop);
}

ProjectPtr Loader::loadAtOnce(const Sources& sources, const Files& files, const std::stop_token& stop) {
    return ProjectLoad(*cache_, sources, files).run(nullptr, stop);
}

} // namespace matchbook::project
