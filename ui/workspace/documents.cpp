#include "ui/workspace/documents.h"

#include "text/encoding.h"
#include "text/tr.h"
#include "ui/workspace/large_file.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace matchbook::ui {
namespace {

QString normalPath(const std::string& path) {
    return path == Documents::scratchPath ? toQString(path)
                                          : QDir::cleanPath(QFileInfo(toQString(path)).absoluteFilePath());
}

/// A dump may be UTF-16. The other files are shown as HTCondor would read them.
std::string textToEdit(const std::string& path, Language language) {
    const SourceFilePtr file = Files().read(path);
    return language == Language::Ads ? toUtf8(file->text()) : file->text();
}

/// Nothing if the file is gone or cannot be read.
std::optional<std::string> textOnDisk(const Editor& editor) {
    try {
        return textToEdit(editor.path(), editor.language());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Documents::Documents(Lane& slowLane) : slowLane_(slowLane) {
    const QString hint = Tr::tr("# Try an expression on each line. Nothing here is saved.");
    scratch_ = &add(std::string(scratchPath), Language::Expressions, hint.toStdString() + "\n");
    scratch_->send(Editor::SCI_DOCUMENTEND);

    // Programs often write a file in several steps.
    diskSettled_.setSingleShot(true);
    diskSettled_.setInterval(100);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &diskSettled_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &diskSettled_, qOverload<>(&QTimer::start));
    connect(&diskSettled_, &QTimer::timeout, this, &Documents::checkDisk);
}

Documents::~Documents() = default;

Editor* Documents::find(const std::string& path) const {
    const auto found =
        std::ranges::find(editors_, normalPath(path), [](const Editor* editor) { return normalPath(editor->path()); });
    return found == editors_.end() ? nullptr : *found;
}

Editor& Documents::open(const std::string& path, Language language) {
    if (Editor* editor = find(path)) {
        return *editor;
    }
    if (!fitsEditor(path)) {
        throw InputError(path, Tr::tr("This file is too large to show as text. Its ads can be edited in the Ads tab."));
    }
    return add(path, language, Files().exists(path) ? textToEdit(path, language) : std::string());
}

Editor& Documents::add(const std::string& path, Language language, std::string_view bytes) {
    auto* editor = new Editor(path, language, &shelf_);
    editor->load(bytes);
    editors_.push_back(editor);
    onDisk_[editor] = bytes;
    connect(editor, &Editor::textChanged, this, [this, editor] {
        unsaved_.erase(editor);
        lastEdited_ = nullptr;
        Q_EMIT changed(editor->path() == scratchPath);
    });
    connect(editor, &Editor::modificationChanged, this, &Documents::modifiedChanged);
    watch(watched_);
    Q_EMIT opened(editor);
    return *editor;
}

void Documents::close(Editor& editor) {
    const bool wasModified = isModified(editor);
    std::erase(editors_, &editor);
    onDisk_.erase(&editor);
    diverged_.erase(&editor);
    unsaved_.erase(&editor);
    Q_EMIT closing(&editor);
    editor.disconnect(this);
    editor.deleteLater();
    if (wasModified) {
        Q_EMIT changed();
        Q_EMIT modifiedChanged();
    }
}

void Documents::closeAll() {
    while (editors_.back() != scratch_) {
        close(*editors_.back());
    }
    lastEdited_ = nullptr;
    largeFiles_.clear();
    watch({});
}

bool Documents::fitsEditor(const std::string& path) const {
    return find(path) != nullptr ||
           (!largeFiles_.contains(path) && QFileInfo(toQString(path)).size() <= maxEditorBytes);
}

LargeFile& Documents::largeFile(const std::string& path) {
    std::unique_ptr<LargeFile>& file = largeFiles_[path];
    if (!file) {
        file = std::make_unique<LargeFile>(path, slowLane_);
        connect(file.get(), &LargeFile::changed, this, [this] { Q_EMIT changed(); });
        connect(file.get(), &LargeFile::changed, this, &Documents::modifiedChanged);
        connect(file.get(), &LargeFile::saved, this, &Documents::modifiedChanged);
        connect(file.get(), &LargeFile::saveFailed, this, &Documents::saveFailed);
    }
    lastEdited_ = file.get();
    return *file;
}

const LargeFile* Documents::findLarge(const std::string& path) const {
    const auto found = largeFiles_.find(path);
    return found == largeFiles_.end() ? nullptr : found->second.get();
}

bool Documents::isBehind() const {
    return std::ranges::any_of(largeFiles_, [](const auto& entry) { return entry.second->isBehind(); });
}

Files Documents::files() {
    Files files;
    for (const Editor* editor : editors_) {
        if (isModified(*editor)) {
            SourceFilePtr& source = unsaved_[editor];
            if (!source) {
                source = makeSource(editor->path(), std::string(editor->bytes()));
            }
            files.setUnsaved(source);
        }
    }
    for (const auto& [path, file] : largeFiles_) {
        if (file->text()) {
            files.setUnsaved(file->text());
        }
    }
    return files;
}

std::string Documents::slice(const std::string& path, Span span) {
    if (const LargeFile* large = findLarge(path); large != nullptr && large->isBehind()) {
        throw InputError(path, Tr::tr("The last edit to this file is still being worked in."));
    }
    const auto partOf = [&](const std::string& text) {
        return text.substr(std::min<std::size_t>(span.begin, text.size()), span.size());
    };
    if (const SourceFilePtr source = files().unsaved(path)) {
        return partOf(source->text());
    }
    if (isWideFile(path)) {
        return partOf(readAsUtf8(path));
    }
    QFile file;
    openForReading(file, path);
    return file.seek(span.begin) ? file.read(span.size()).toStdString() : std::string();
}

bool Documents::isModified(const Editor& editor) const {
    return &editor != scratch_ && (editor.isModified() || diverged_.contains(&editor));
}

void Documents::markSaved(const Editor& editor) {
    diverged_.erase(&editor);
    editor.send(Editor::SCI_SETSAVEPOINT);
}

std::vector<std::string> Documents::modifiedPaths() const {
    std::vector<std::string> paths;
    for (const Editor* editor : editors_) {
        if (isModified(*editor)) {
            paths.push_back(editor->path());
        }
    }
    for (const auto& [path, file] : largeFiles_) {
        if (file->isModified()) {
            paths.push_back(path);
        }
    }
    return paths;
}

bool Documents::hasUnseenChange(const std::string& path) const {
    const Editor* editor = find(path);
    if (editor == nullptr) {
        return largeFiles_.at(path)->hasUnseenChange();
    }
    const auto text = textOnDisk(*editor);
    return text && *text != onDisk_.at(editor);
}

void Documents::save(const std::string& path) {
    if (Editor* editor = find(path)) {
        (editor->language() == Language::Ads ? saveInOwnEncoding : saveFile)(path, editor->bytes());
        onDisk_[editor] = editor->bytes();
        markSaved(*editor);
    } else {
        largeFiles_.at(path)->startSaving();
    }
    Q_EMIT modifiedChanged();
}

void Documents::finishSaving() {
    for (const auto& [path, file] : largeFiles_) {
        file->finishSaving();
    }
}

void Documents::reload(const std::string& path) {
    if (Editor* editor = find(path)) {
        editor->changeTo(onDisk_.at(editor));
        markSaved(*editor);
    } else {
        lastEdited_ = nullptr;
        largeFiles_.erase(path);
    }
    Q_EMIT changed();
    Q_EMIT modifiedChanged();
}

void Documents::resume() {
    for (const auto& [path, file] : largeFiles_) {
        file->catchUp();
    }
}

void Documents::watch(const QStringList& paths) {
    watched_ = paths;
    QStringList wanted = paths;
    for (const Editor* editor : editors_) {
        wanted.append(toQString(editor->path()));
    }
    wanted.removeDuplicates();
    for (const QStringList known = watcher_.files() + watcher_.directories(); const QString& path : known) {
        if (!wanted.removeOne(path)) {
            watcher_.removePath(path);
        }
    }
    wanted.removeIf([](const QString& path) { return path.startsWith(u':') || !QFileInfo::exists(path); });
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted);
    }
}

void Documents::checkDisk() {
    watch(watched_); // a file that was replaced is a new one to the watcher
    std::vector<std::pair<std::string, bool>> changes;
    for (const Editor* editor : editors_) {
        const auto text = editor == scratch_ ? std::nullopt : textOnDisk(*editor);
        if (text && *text != std::exchange(onDisk_[editor], *text)) {
            const bool isConflict = isModified(*editor) && *text != editor->bytes();
            changes.emplace_back(editor->path(), isConflict);
            if (isConflict) {
                diverged_.insert(editor);
            }
        }
    }
    for (const auto& [path, file] : largeFiles_) {
        if (file->noticeChangeOnDisk()) {
            changes.emplace_back(path, file->isModified());
        }
    }
    for (const auto& [path, isConflict] : changes) {
        if (isConflict) {
            Q_EMIT conflicted(path);
        } else {
            reload(path);
        }
    }
    Q_EMIT changed();
}

} // namespace matchbook::ui
