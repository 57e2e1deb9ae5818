#pragma once

#include <QSaveFile>

#include <string_view>

namespace matchbook {

/// New content for a file, written in parts. The file is replaced in one step by `commit`, or not at all; it keeps its
/// permissions, any symbolic link to it and, as far as the user may give them, its owner and group.
/// Each call throws InputError if it fails.
class Replacement {
public:
    explicit Replacement(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    void require(bool succeeded) const;

    QSaveFile file_;
};

} // namespace matchbook
