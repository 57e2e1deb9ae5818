#pragma once

#include "ads/reader.h"
#include "project/project.h"

namespace matchbook::project {

/// Loads a project again and again as its text changes. Tables and columns whose content has not changed stay the
/// same objects. Any number of threads may use one loader. Faults in the files become diagnostics.
class Loader {
public:
    Loader();
    ~Loader();

    /// Reads whatever has changed. Throws only Cancelled.
    ProjectPtr load(const Sources& sources, const Files& files = {}, const ads::ReadOptions& options = {});
    /// Neither reads nor waits for a large dump: it names those in `Project::pending`, for `load` to read.
    /// Throws only Cancelled.
    ProjectPtr loadAtOnce(const Sources& sources, const Files& files = {}, const std::stop_token& stop = {});

    struct Cache;

private:
    std::unique_ptr<Cache> cache_;
};

} // namespace matchbook::project
