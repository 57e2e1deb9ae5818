#include "ui/workspace/recovery.h"

#include "text/tr.h"
#include "ui/workspace/large_file.h"
#include "ui/workspace/workspace.h"

#include <QCborArray>
#include <QCborMap>
#include <QUuid>

namespace matchbook::ui {
namespace {

// A copy is a CBOR map of "project" and "files". Each file has its "path", its "time" on disk, and either its "text"
// or, if it is too large for an editor, its "changes".

constexpr int copyDelayMs = 250;

QCborValue cborBytes(std::string_view bytes) {
    return QByteArrayView(bytes).toByteArray();
}

std::string bytesIn(const QCborValue& value) {
    return value.toByteArray().toStdString();
}

qint64 writtenAt(const std::string& path) {
    const QFileInfo file(toQString(path));
    return file.exists() && file.isNativePath() ? file.lastModified().toMSecsSinceEpoch() : 0;
}

QStringList pathsToOpen(const project::Sources& sources) {
    QStringList paths;
    for (const auto& path :
         {sources.folder, sources.files.machines, sources.files.jobs, sources.files.userprio, sources.files.history}) {
        paths.append(toQString(path.value_or("")));
    }
    std::ranges::transform(sources.files.config, std::back_inserter(paths), toQString);
    std::ranges::transform(sources.submitFiles, std::back_inserter(paths), toQString);
    paths.removeAll(QString());
    return paths;
}

QCborMap unsavedWorkOn(const std::string& path, const Documents& documents) {
    if (const Editor* editor = documents.find(path)) {
        return {{"path", cborBytes(path)}, {"time", writtenAt(path)}, {"text", cborBytes(editor->bytes())}};
    }
    const LargeFile& large = *documents.findLarge(path);
    QCborArray changes;
    for (const auto& [edit, removed] : large.unsavedChanges()) {
        changes.append(QCborArray{qint64{edit.span.begin}, cborBytes(removed), cborBytes(edit.replacement)});
    }
    return {{"path", cborBytes(path)}, {"time", large.savedTime().toMSecsSinceEpoch()}, {"changes", changes}};
}

QCborMap unsavedWork(Workspace& workspace) {
    QCborArray files;
    for (const std::string& path : workspace.documents().modifiedPaths()) {
        files.append(unsavedWorkOn(path, workspace.documents()));
    }
    return files.isEmpty()
               ? QCborMap()
               : QCborMap{{"project", QCborArray::fromStringList(pathsToOpen(workspace.sources()))}, {"files", files}};
}

void writeCopy(const QString& copy, QLockFile& lock, const QCborMap& work) {
    if (work.isEmpty()) {
        QFile::remove(copy);
        return;
    }
    const QString folder = QFileInfo(copy).path();
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); // policy may be private
    if (!lock.isLocked()) {
        lock.tryLock();
    }
    saveFile(copy.toStdString(), work.toCborValue().toCbor().toStdString());
}

QCborValue readCopy(const QString& copy) {
    QFile file(copy);
    return QCborValue::fromCbor(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
}

std::shared_ptr<QLockFile> lockOf(const QString& copy) {
    auto lock = std::make_shared<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0); // only the end of its program frees it
    return lock;
}

} // namespace

Recovery::Recovery(Workspace& workspace, const QString& folder, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      folder_(folder),
      copy_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved")),
      lock_(lockOf(copy_)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Recovery::updateCopy);
    // Typing without a pause must not put the copy off.
    const auto schedule = [this] {
        if (!due_.isActive()) {
            due_.start(copyDelayMs);
        }
    };
    connect(&workspace.documents(), &Documents::changed, this, schedule);
    connect(&workspace.documents(), &Documents::modifiedChanged, this, schedule);
    connect(&workspace, &Workspace::opened, this, schedule);
    connect(&*lane_, &Lane::failed, this, [this](const QString& message) {
        if (!std::exchange(hasFailed_, true)) {
            Q_EMIT failed(message);
        }
    });
}

Recovery::~Recovery() {
    lane_.reset();
    if (std::uncaught_exceptions() == 0) {
        QFile::remove(copy_);
    }
}

void Recovery::updateCopy() {
    const QCborMap work = unsavedWork(workspace_);
    if (std::exchange(hasCopy_, !work.isEmpty()) || hasCopy_) {
        const auto write = [copy = copy_, lock = lock_, work](const std::stop_token&) {
            writeCopy(copy, *lock, work);
            return true;
        };
        lane_->run(this, write, [](bool) {});
    }
}

std::vector<Recovery::Leftover> Recovery::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfoList copies = folder_.entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time);
         const QFileInfo& copy : copies) {
        if (!lockOf(copy.filePath())->tryLock()) {
            continue;
        }
        const QCborValue work = readCopy(copy.filePath());
        Leftover leftover{copy.filePath(), work["project"].toVariant().toStringList()};
        for (const QCborArray files = work["files"].toArray(); const QCborValue file : files) {
            const std::string& path = leftover.paths.emplace_back(bytesIn(file["path"]));
            if (file["time"].toInteger() != writtenAt(path)) {
                leftover.changedOnDisk.push_back(path);
            }
        }
        if (!leftover.paths.empty()) {
            found.push_back(std::move(leftover));
        }
    }
    return found;
}

std::optional<Recovery::Leftover> Recovery::newestLeftover() const {
    const std::vector<Leftover> all = leftovers();
    const auto found = std::ranges::find_if(all, [](const Leftover& leftover) {
        return std::ranges::any_of(leftover.project, [](const QString& path) { return QFileInfo::exists(path); });
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<Recovery::Leftover> Recovery::leftoverOfOpenProject() const {
    const auto isSame = [](const QString& left, const QString& right) {
        // To QFileInfo, any two missing files are equal.
        return left == right || (QFileInfo::exists(left) && QFileInfo(left) == QFileInfo(right));
    };
    const std::vector<Leftover> all = leftovers();
    const auto found = std::ranges::find_if(all, [&](const Leftover& leftover) {
        return std::ranges::is_permutation(leftover.project, pathsToOpen(workspace_.sources()), isSame);
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void Recovery::restore(const Leftover& leftover) {
    std::optional<InputError> fault;
    for (const QCborArray files = readCopy(leftover.copy)["files"].toArray(); const QCborValue file : files) {
        const std::string path = bytesIn(file["path"]);
        if (file["changes"].isArray() && file["time"].toInteger() == writtenAt(path)) {
            for (const QCborArray changes = file["changes"].toArray(); const QCborValue change : changes) {
                const auto begin = static_cast<std::size_t>(change[0].toInteger());
                const std::string removed = bytesIn(change[1]);
                workspace_.documents().largeFile(path).edit(
                    {Span::between(begin, begin + removed.size()), bytesIn(change[2])}, removed);
            }
        } else if (Editor* editor = file["text"].isByteArray() ? workspace_.show(path) : nullptr) {
            editor->pointAt(editor->changeTo(bytesIn(file["text"])));
        } else {
            fault.emplace(
                path, Tr::tr("The unsaved changes no longer fit this file. They are kept in %1.").arg(leftover.copy));
        }
    }
    if (fault) {
        throw InputError(*fault);
    }
    // This program's own copy takes over before the old one goes.
    const auto write = [copy = copy_, lock = lock_, work = unsavedWork(workspace_), leftover](const std::stop_token&) {
        writeCopy(copy, *lock, work);
        discard(leftover);
        return true;
    };
    hasCopy_ = true;
    lane_->run(&due_, write, [](bool) {});
}

void Recovery::discard(const Leftover& leftover) {
    QFile::remove(leftover.copy);
}

} // namespace matchbook::ui
