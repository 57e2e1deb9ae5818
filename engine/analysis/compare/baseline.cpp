#include "analysis/compare/baseline.h"

#include "analysis/live/subject.h"
#include "text/tr.h"

#include <QDateTime>
#include <QDir>

namespace matchbook::analysis {
namespace {

/// For two projects of one loader, which keeps the tables that have not changed.
bool settleAlike(const project::Project& left, const project::Project& right) {
    const auto textOf = [](const config::ParsedFilePtr& file) -> const std::string& { return file->source->text(); };
    return std::tie(left.slots, left.jobs, left.userprio, left.environment.now, left.environment.userMaps) ==
               std::tie(right.slots, right.jobs, right.userprio, right.environment.now, right.environment.userMaps) &&
           std::ranges::equal(left.config.files(), right.config.files(), {}, textOf, textOf) &&
           (left.settings.source ? left.settings.source->text() : "") ==
               (right.settings.source ? right.settings.source->text() : "");
}

/// Sizes and times of change. A folder's tell of files that have come or gone.
std::vector<std::int64_t> stampsOf(const project::Project& project) {
    std::vector<std::int64_t> stamps;
    for (const project::ProjectFile& file : project.files) {
        const QFileInfo info(toQString(file.path));
        stamps.insert(stamps.end(), {info.size(), info.lastModified().toMSecsSinceEpoch(),
                                     QFileInfo(info.path()).lastModified().toMSecsSinceEpoch()});
    }
    return stamps;
}

} // namespace

std::unique_ptr<Baseline> Baseline::ofSaved(project::ProjectPtr saved) {
    auto baseline = std::make_unique<Baseline>();
    baseline->savedStamps_ = stampsOf(*saved);
    baseline->saved_ = std::move(saved);
    return baseline;
}

project::ProjectPtr Baseline::load(const project::Project& current, const Files& files, const std::stop_token& stop) {
    if (saved_ && saved_->sources == current.sources && saved_->environment.now == current.environment.now &&
        stampsOf(*saved_) == savedStamps_) {
        return saved_;
    }
    project::Sources sources = path_ ? project::sourcesOf({*path_}) : current.sources;
    const project::Listing listing = project::listFiles(sources, Files());
    if (path_ && listing.files.empty()) {
        throw InputError(*path_,
                         Tr::tr("There is no project here: no condor_config, matchbook.toml, dump or submit file."));
    }
    const auto config = listing.pathsOf(project::Role::Config);
    const bool borrowsSamples = path_ && config.size() == listing.files.size();
    if (borrowsSamples) {
        sources = current.sources;
        sources.files.config = config;
    }
    sources.now = current.environment.now;
    sources.queue = current.sources.queue;
    project::ProjectPtr loaded = loader_.load(sources, borrowsSamples ? files : Files(), {.stop = stop});
    if (auto fault = blockingFault(*loaded, findSubjects(*loaded))) {
        throw InputError(std::move(*fault));
    }
    return loaded;
}

Version Baseline::versionFor(const project::Project& current, const Files& files, const std::stop_token& stop) {
    project::ProjectPtr loaded = pinned_ ? pinned_ : load(current, files, stop);
    if (!project_ || !settleAlike(*project_, *loaded)) {
        settled_ = simulation::settle(loaded->pool(), loaded->settings.arrival, stop);
    }
    project_ = std::move(loaded);
    return {*project_, settled_};
}

QString describeBaselineAt(const std::string& path) {
    return Tr::tr("Compared with %1.").arg(QDir(QDir::cleanPath(QDir(toQString(path)).absolutePath())).dirName());
}

} // namespace matchbook::analysis
