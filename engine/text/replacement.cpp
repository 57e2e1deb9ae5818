#include "text/replacement.h"

#include "text/diagnostic.h"
#include "text/tr.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace matchbook {
namespace {

/// The daemons may read their files by owner or by group.
void keepOwnership([[maybe_unused]] const QSaveFile& file) {
#ifdef Q_OS_UNIX
    const QFileInfo old(file.fileName());
    if (old.exists() && fchown(file.handle(), old.ownerId(), old.groupId()) != 0) {
        std::ignore = fchown(file.handle(), geteuid(), old.groupId()); // only root may give a file away
    }
#endif
}

} // namespace

Replacement::Replacement(const QString& path) : file_(path) {
    // Before Qt 6.8, `commit` overlooks a failure to empty the buffer, and so a full disk would leave an empty file.
    require(file_.open(QFile::WriteOnly | QFile::Unbuffered));
    keepOwnership(file_);
}

void Replacement::write(std::string_view bytes) {
    // A write that falls short names no cause until the rest is tried.
    while (!bytes.empty()) {
        const qint64 count = file_.write(bytes.data(), static_cast<qint64>(bytes.size()));
        require(count > 0);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void Replacement::commit() {
    require(file_.commit());
}

void Replacement::require(bool succeeded) const {
    if (!succeeded) {
        throw InputError(file_.fileName().toStdString(),
                         Tr::tr("This file cannot be saved: %1.").arg(file_.errorString()));
    }
}

} // namespace matchbook
