#include "analysis/samples/new_project.h"

#include "analysis/samples/project_edits.h"
#include "text/cancel.h"
#include "text/replacement.h"
#include "text/tr.h"

#include <QDir>

namespace matchbook::analysis {
namespace {

QString destinationOf(const project::Project& project, const QFileInfo& file, const Adoption& soFar) {
    const QDir folder(toQString(*project.sources.folder));
    const project::Role role = project::roleOf(file.filePath().toStdString());
    if (role == project::Role::Submit) {
        return folder.filePath(file.completeBaseName() + ".sub");
    }
    QString usual = toQString(pathToWrite(project, role));
    const bool isTaken = QFileInfo::exists(usual) || std::ranges::count(soFar.copies, usual, &FileCopy::to) > 0;
    if (role == project::Role::Config && isTaken && file.fileName() != QFileInfo(usual).fileName()) {
        return folder.filePath("config.d/" + file.fileName());
    }
    return usual; // a dump's format is told by its content
}

} // namespace

void createProject(const QString& folder) {
    if (folder.isEmpty() || looksLikeProject(folder)) {
        throw InputError(folder.toStdString(), Tr::tr("Choose a folder that holds no project yet."));
    }
    QDir().mkpath(folder);
    const QString policy = Tr::tr("# The pool's policy. Whatever is not set here has HTCondor's default.");
    saveFile(QDir(folder).filePath("condor_config").toStdString(), policy.toStdString() + "\n");
    saveFile(QDir(folder).filePath("matchbook.toml").toStdString(),
             "format = " + std::to_string(project::Settings::newestFormat) + "\n");
}

bool looksLikeProject(const QString& folder) {
    return !QDir(folder)
                .entryList({"condor_config", "matchbook.toml", "machines.*", "jobs.*", "*.sub"}, QDir::Files)
                .isEmpty();
}

Adoption planAdoption(const project::Project& project, const QStringList& paths) {
    const QDir configFolder(QDir(toQString(*project.sources.folder)).filePath("config.d"));
    Adoption adoption;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir()) {
            for (const QFileInfoList files = QDir(path).entryInfoList(QDir::Files); const QFileInfo& file : files) {
                adoption.copies.push_back({file.filePath(), configFolder.filePath(file.fileName())});
            }
        } else {
            adoption.copies.push_back({path, destinationOf(project, QFileInfo(path), adoption)});
        }
    }
    adoption.needsConfigFolder =
        std::ranges::any_of(adoption.copies,
                            [&](const FileCopy& copy) { return copy.to.startsWith(configFolder.path() + u'/'); }) &&
        !(project.config.sets("LOCAL_CONFIG_DIR") &&
          project.config.text("LOCAL_CONFIG_DIR").value_or("").find("config.d") != std::string::npos);
    std::erase_if(adoption.copies, [](const FileCopy& copy) {
        return QFileInfo(copy.to).exists() && QFileInfo(copy.from) == QFileInfo(copy.to);
    });
    return adoption;
}

void copyFiles(const std::vector<FileCopy>& copies, const std::stop_token& stop) {
    for (const FileCopy& copy : copies) {
        QFile from;
        openForReading(from, copy.from.toStdString());
        QDir().mkpath(QFileInfo(copy.to).path());
        Replacement to(copy.to);
        for (QByteArray block; !(block = from.read(1 << 20)).isEmpty();) {
            throwIfCancelled(stop);
            to.write(block.toStdString());
        }
        if (!from.atEnd()) {
            throw InputError(copy.from.toStdString(), Tr::tr("This file cannot be read: %1.").arg(from.errorString()));
        }
        to.commit();
    }
}

} // namespace matchbook::analysis
