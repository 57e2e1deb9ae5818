#pragma once

#include "analysis/compare/comparison.h"
#include "project/loader.h"

namespace matchbook::analysis {

/// The version that a project is compared with. It is read and settled again only when it changes. Not thread-safe.
class Baseline {
public:
    /// The project's own files, as they are on disk.
    Baseline() = default;
    /// The same, given a project that has just been read from them. It is used for as long as they do not change.
    static std::unique_ptr<Baseline> ofSaved(project::ProjectPtr saved);
    explicit Baseline(project::ProjectPtr pinned) : pinned_(std::move(pinned)) {}
    /// A project or a configuration. Where that is all there is, as in a copy of /etc/condor, it takes the machines
    /// and jobs of the current project.
    explicit Baseline(std::string path) : path_(std::move(path)) {}

    /// With the clock of `current`, which was loaded from `files`. Valid until the next call.
    /// Throws InputError if it cannot be read or has an error, and Cancelled.
    Version versionFor(const project::Project& current, const Files& files, const std::stop_token& stop = {});

private:
    project::ProjectPtr load(const project::Project& current, const Files& files, const std::stop_token& stop);

    project::ProjectPtr pinned_;
    project::ProjectPtr saved_;
    std::vector<std::int64_t> savedStamps_;
    std::optional<std::string> path_;
    project::Loader loader_;
    project::ProjectPtr project_;
    simulation::Settled settled_;
};

/// A sentence that names the baseline at a path.
QString describeBaselineAt(const std::string& path);

} // namespace matchbook::analysis
