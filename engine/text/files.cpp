#include "text/files.h"

#include "text/diagnostic.h"
#include "text/replacement.h"
#include "text/tr.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace matchbook {
namespace {

std::string absolutePath(const std::string& path) {
    return QFileInfo(toQString(path)).absoluteFilePath().toStdString();
}

InputError unreadable(const QFile& file, const std::string& path) {
    return InputError(path, Tr::tr("This file cannot be read: %1.").arg(file.errorString()));
}

} // namespace

void openForReading(QFile& file, const std::string& path) {
    file.setFileName(toQString(path));
    if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly))) {
        throw unreadable(file, path);
    }
}

void throwIfReadFailed(const QIODevice& device, const std::string& path) {
    if (const auto* file = qobject_cast<const QFile*>(&device); file != nullptr && file->error() == QFile::ReadError) {
        throw unreadable(*file, path);
    }
}

std::string readBytes(const std::string& path, std::int64_t maxBytes) {
    QFile file;
    openForReading(file, path);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(std::clamp<std::int64_t>(file.size(), 0, maxBytes)));
    for (QByteArray block; !(block = file.read(1 << 16)).isEmpty();) {
        bytes.append(block.constData(), static_cast<std::size_t>(block.size()));
        if (std::ssize(bytes) > maxBytes) {
            throw InputError(path, Tr::tr("This file is larger than the limit of %1 MB.").arg(maxBytes >> 20));
        }
    }
    throwIfReadFailed(file, path);
    return bytes;
}

void saveFile(const std::string& path, std::string_view bytes) {
    Replacement file(toQString(path));
    file.write(bytes);
    file.commit();
}

void Files::setUnsaved(const std::string& path, std::string text) {
    setUnsaved(makeSource(path, std::move(text)));
}

void Files::setUnsaved(SourceFilePtr source) {
    SourceFilePtr& held = unsavedByAbsolutePath_[absolutePath(source->path())];
    held = std::move(source);
}

SourceFilePtr Files::unsaved(const std::string& path) const {
    const auto found = unsavedByAbsolutePath_.find(absolutePath(path));
    return found == unsavedByAbsolutePath_.end() ? nullptr : found->second;
}

bool Files::exists(const std::string& path) const {
    return unsaved(path) || QFileInfo(toQString(path)).isFile();
}

SourceFilePtr Files::read(const std::string& path) const {
    if (const auto source = unsaved(path)) {
        return source->path() == path ? source : makeSource(path, source->text());
    }
    return makeSource(path, readBytes(path, maxTextBytes));
}

} // namespace matchbook
