#include "config/file_finder.h"

#include "text/tr.h"

#include <QDir>

#include <algorithm>

namespace matchbook::config {

std::string folderOf(const std::string& path) {
    return QFileInfo(toQString(path)).path().toStdString();
}

std::string resolvePath(const std::string& folder, std::string_view path) {
    return QDir::cleanPath(QDir(toQString(folder)).filePath(toQString(path))).toStdString();
}

std::optional<FileFinder::Found> FileFinder::at(const std::string& path) const {
    const QFileInfo info(toQString(path));
    if (!files_.exists(path) && !info.isDir()) {
        return std::nullopt;
    }
    // Symbolic links count by where they lead.
    const QString real = info.canonicalFilePath();
    const QString inside = QDir(QFileInfo(toQString(folder_)).canonicalFilePath()).relativeFilePath(real);
    return Found{path, info.isDir(), !real.isEmpty() && (inside == ".." || inside.startsWith("../"))};
}

std::optional<FileFinder::Found> FileFinder::find(std::string_view written) const {
    if (written.empty()) {
        return std::nullopt;
    }
    if (written.starts_with('/')) {
        for (std::size_t slash = 0; slash < written.size() - 1; slash = written.find('/', slash + 1)) {
            const std::string_view tail = written.substr(slash + 1);
            if (auto found = tail.starts_with('/') ? std::nullopt : at(resolvePath(folder_, tail))) {
                return found;
            }
        }
    }
    return at(resolvePath(folder_, written));
}

std::vector<std::string> FileFinder::filesIn(const std::string& folder) {
    std::vector<std::string> paths;
    for (const QString& name : QDir(toQString(folder)).entryList(QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        paths.push_back(resolvePath(folder, name.toStdString()));
    }
    std::ranges::sort(paths);
    return paths;
}

SourceFilePtr FileFinder::readIfThere(std::string_view written) const {
    const auto found = find(written);
    try {
        return found ? files_.read(found->path) : nullptr;
    } catch (const InputError&) {
        return nullptr;
    }
}

ParsedFilePtr FileFinder::parse(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    ParsedFilePtr& parsed = parsed_[path];
    if (!parsed) {
        parsed = parseFile(files_.read(path), dialect_);
    }
    return parsed;
}

} // namespace matchbook::config
