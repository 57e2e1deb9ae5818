#pragma once

#include "config/statement.h"
#include "text/files.h"

#include <mutex>

namespace matchbook::config {

/// Finds and parses the files that a configuration names, each once. Safe to use from any thread.
class FileFinder {
public:
    struct Found {
        std::string path;
        bool isFolder = false;
        /// It does not lie in the project's folder.
        bool isOutside = false;
    };

    FileFinder(std::string folder, Files files, Dialect dialect)
        : folder_(std::move(folder)), files_(std::move(files)), dialect_(dialect) {}

    /// Only plain files and folders. An absolute path is sought in the project first, without its leading folders.
    std::optional<Found> find(std::string_view written) const;
    /// The paths of a folder's files, in the order of their bytes.
    static std::vector<std::string> filesIn(const std::string& folder);
    /// Null if `find` finds no file, or it cannot be read.
    SourceFilePtr readIfThere(std::string_view written) const;
    /// Throws InputError.
    ParsedFilePtr parse(const std::string& path);

private:
    std::optional<Found> at(const std::string& path) const;

    std::string folder_;
    Files files_;
    Dialect dialect_;
    std::mutex mutex_;
    std::map<std::string, ParsedFilePtr> parsed_;
};

/// "." for a bare name.
std::string folderOf(const std::string& path);
/// `path` as seen from the working folder, if it is relative to `folder`.
std::string resolvePath(const std::string& folder, std::string_view path);

} // namespace matchbook::config
