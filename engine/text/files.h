#pragma once

#include "text/source.h"

#include <limits>
#include <map>

class QFile;
class QIODevice;

namespace matchbook {

/// Opens a file, a Qt resource, or standard input for "-". Throws InputError.
void openForReading(QFile& file, const std::string& path);

/// Throws InputError if the last read failed, which Qt's readers return as if the file had ended.
void throwIfReadFailed(const QIODevice& device, const std::string& path);

/// All of such a file. Throws InputError, also if it is larger than `maxBytes` or reading fails part of the way.
std::string readBytes(const std::string& path, std::int64_t maxBytes = std::numeric_limits<std::int64_t>::max());

/// Replaces the file in one step or not at all, keeping its permissions and any symbolic link to it. Throws InputError.
void saveFile(const std::string& path, std::string_view bytes);

/// The disk as the engine sees it: text that is being edited stands in for its saved file.
class Files {
public:
    static constexpr std::int64_t maxTextBytes = std::int64_t{64} << 20;

    void setUnsaved(const std::string& path, std::string text);
    void setUnsaved(SourceFilePtr source);
    /// Null unless `setUnsaved` named the file.
    SourceFilePtr unsaved(const std::string& path) const;
    bool exists(const std::string& path) const;
    /// The file's bytes, undecoded, as HTCondor takes them. Throws InputError.
    SourceFilePtr read(const std::string& path) const;

private:
    std::map<std::string, SourceFilePtr> unsavedByAbsolutePath_;
};

} // namespace matchbook
