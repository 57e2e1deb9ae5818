#pragma once

#include <QDir>
#include <QFileInfo>

namespace matchbook {

/// By the paths as they are written: symbolic links are not followed.
inline bool isInFolder(const QString& path, const QString& folder) {
    const QString way = QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
    // There is no relative way to another drive.
    return !way.startsWith("../") && QDir::isRelativePath(way);
}

} // namespace matchbook
