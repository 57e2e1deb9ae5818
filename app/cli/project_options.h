#pragma once

#include "cli/command.h"
#include "project/loader.h"

namespace matchbook::cli {

/// The arguments of every command that works on a project.
class ProjectOptions {
public:
    /// PROJECT, then those of `fileOptions`.
    std::vector<Option> options();
    /// --config, --machines, --jobs, --userprio and --history.
    std::vector<Option> fileOptions();

    bool namesNothing() const { return paths.empty() && files == project::FileNames(); }
    /// The working folder, if it names nothing.
    project::Sources sources(std::optional<std::int64_t> now) const;
    /// Prints notes and warnings to standard error. Throws InputError if a file has errors, having printed all but the
    /// last.
    project::ProjectPtr load(std::optional<std::int64_t> now) const;

    /// A folder, or loose files.
    std::vector<std::string> paths;
    project::FileNames files;
    /// Shared by copies, so that a dump is read once however many projects use it.
    std::shared_ptr<project::Loader> loader = std::make_shared<project::Loader>();
};

/// Prints diagnostics to standard error, and throws InputError for the last error.
void reportOrThrow(const Diagnostics& diagnostics);

} // namespace matchbook::cli
