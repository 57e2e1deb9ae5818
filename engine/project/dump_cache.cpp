#include "project/dump_cache.h"

#include "ads/reread.h"
#include "text/encoding.h"
#include "text/tr.h"

#include <QDateTime>
#include <QFileInfo>

namespace matchbook::project {

bool DumpCache::Version::operator==(const Version& other) const {
    const bool sameText =
        unsaved == other.unsaved || (unsaved && other.unsaved && unsaved->text() == other.unsaved->text());
    return bytes == other.bytes && modified == other.modified && sameText;
}

DumpCache::Version DumpCache::versionOf(const std::string& path, const Files& files) {
    if (const SourceFilePtr unsaved = files.unsaved(path)) {
        return {unsaved, std::ssize(unsaved->text())};
    }
    const QFileInfo info(toQString(path));
    return {nullptr, info.size(), info.lastModified().toMSecsSinceEpoch()};
}

std::optional<ads::Dump> DumpCache::followEdit(const std::string& path, const Version& version) {
    std::unique_lock lock(mutex_);
    const auto known = byPath_.find(path);
    if (known == byPath_.end() || (!version.unsaved && !known->second.first.unsaved)) {
        return std::nullopt;
    }
    const auto [earlier, dump] = known->second;
    lock.unlock();
    if (!earlier.unsaved && earlier != versionOf(path, {})) {
        return std::nullopt;
    }
    const std::string saved = earlier.unsaved && version.unsaved ? std::string() : readAsUtf8(path);
    return ads::rereadOneAd(dump, earlier.unsaved ? earlier.unsaved->text() : saved,
                            version.unsaved ? version.unsaved->text() : saved);
}

DumpCache::Answer DumpCache::get(const std::string& path, const Files& files, const ads::ReadOptions* options) {
    // Read in about a hundredth of a second.
    constexpr std::int64_t smallBytes = std::int64_t{2} << 20U;
    const Version version = versionOf(path, files);
    ads::Dump dump{std::make_shared<const ads::Table>()};
    {
        const std::scoped_lock lock(mutex_);
        const auto known = byPath_.find(path);
        const bool isCurrent = known != byPath_.end() && known->second.first == version;
        if (isCurrent || (options == nullptr && version.bytes > smallBytes)) {
            return {known != byPath_.end() ? known->second.second : dump, !isCurrent};
        }
    }
    try {
        const auto edited = followEdit(path, version);
        dump = edited ? *edited : ads::readDump(path, files, options != nullptr ? *options : ads::ReadOptions{});
    } catch (const InputError& error) {
        dump.diagnostics.push_back(error.diagnostic());
    }
    const std::scoped_lock lock(mutex_);
    auto& [knownVersion, known] = byPath_[path];
    // Another thread may have read the same meanwhile, and handed it out.
    if (!known.table || knownVersion != version) {
        knownVersion = version;
        known = std::move(dump);
    }
    return {known};
}

void DumpCache::keepOnly(const std::vector<std::string>& paths) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(byPath_, [&](const auto& entry) { return std::ranges::find(paths, entry.first) == paths.end(); });
}

} // namespace matchbook::project
