#pragma once

#include "ads/reader.h"

#include <map>
#include <mutex>

namespace matchbook::project {

/// The dumps that have been read, for as long as their files stay the same. Safe to use from any thread.
class DumpCache {
public:
    struct Answer {
        ads::Dump dump;
        /// The dump is an older version, or empty.
        bool isPending = false;
    };

    /// Without `options`, a large file is not read. A file that cannot be read gives an empty dump with a diagnostic.
    Answer get(const std::string& path, const Files& files, const ads::ReadOptions* options);
    void keepOnly(const std::vector<std::string>& paths);

private:
    struct Version {
        SourceFilePtr unsaved{};
        std::int64_t bytes = 0;
        std::int64_t modified = 0;

        bool operator==(const Version& other) const;
    };
    static Version versionOf(const std::string& path, const Files& files);
    /// Nothing unless an edit has changed just one ad of the version that is known.
    std::optional<ads::Dump> followEdit(const std::string& path, const Version& version);

    std::mutex mutex_;
    std::map<std::string, std::pair<Version, ads::Dump>> byPath_;
};

} // namespace matchbook::project
