#pragma once

#include "text/diagnostic.h"
#include "text/files.h"
#include "ui/editor/editor.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <set>

namespace matchbook::ui {

class Lane;
class LargeFile;

/// The files that are being edited, and how they stand against the disk.
class Documents : public QObject {
    Q_OBJECT

public:
    /// The path of the Scratch tab, which has no file.
    static constexpr std::string_view scratchPath = "Scratch";
    /// A larger file gets no editor.
    static constexpr qint64 maxEditorBytes = qint64{16} << 20;

    explicit Documents(Lane& slowLane);
    ~Documents() override;

    /// Null if the file is not open.
    Editor* find(const std::string& path) const;
    /// A file that does not exist starts empty. Throws InputError, also for a file that is too large.
    Editor& open(const std::string& path, Language language);
    Editor& scratch() const { return *scratch_; }
    /// Scratch comes first.
    const std::vector<Editor*>& editors() const { return editors_; }
    /// Drops any unsaved changes.
    void close(Editor& editor);
    void closeAll();

    bool fitsEditor(const std::string& path) const;
    /// Takes the edits to a dump that has no editor.
    LargeFile& largeFile(const std::string& path);
    /// Null if it has taken none.
    const LargeFile* findLarge(const std::string& path) const;
    /// Some large file has an edit that `files` does not give yet.
    bool isBehind() const;
    /// The large file that was edited after any editor was, which Undo then means. May be null.
    LargeFile* lastEditedLargeFile() const { return lastEdited_; }

    /// The disk with the unsaved text over it.
    Files files();
    /// Some bytes of a file as it stands, whatever its size. Throws InputError.
    std::string slice(const std::string& path, Span span);
    /// It has changes to save. Scratch never has.
    bool isModified(const Editor& editor) const;
    std::vector<std::string> modifiedPaths() const;
    /// Another program has written the file, and no watcher has told of it, as happens on network drives.
    bool hasUnseenChange(const std::string& path) const;
    /// Throws InputError, and then keeps the text. A large file is saved meanwhile, and may end in `saveFailed`.
    void save(const std::string& path);
    /// Waits for the large files. Throws InputError.
    void finishSaving();
    /// Takes the text on disk. In an editor, that is a step that can be undone.
    void reload(const std::string& path);
    /// Takes up work on large files that was cancelled.
    void resume();
    /// Files and folders to look out for, besides the open ones.
    void watch(const QStringList& paths);

Q_SIGNALS:
    void opened(matchbook::ui::Editor* editor);
    void closing(matchbook::ui::Editor* editor);
    /// What `files` gives has changed, by an edit or on disk.
    void changed(bool onlyScratch = false);
    /// A file has become modified, or has been saved.
    void modifiedChanged();
    /// The file has changed on disk while it had unsaved changes here.
    void conflicted(const std::string& path);
    void saveFailed(const matchbook::InputError& error);

private:
    Editor& add(const std::string& path, Language language, std::string_view bytes);
    void markSaved(const Editor& editor);
    void checkDisk();

    Lane& slowLane_;
    /// Owns each editor until a window takes it.
    QWidget shelf_;
    std::vector<Editor*> editors_;
    Editor* scratch_;
    /// What each editor's file held when it was last read or written.
    std::map<const Editor*, std::string> onDisk_;
    /// Their files have changed under unsaved text, so Undo no longer leads to what is on disk.
    std::set<const Editor*> diverged_;
    std::map<std::string, std::unique_ptr<LargeFile>> largeFiles_;
    LargeFile* lastEdited_ = nullptr;
    /// The unsaved text of editors, each until its next edit.
    std::map<const Editor*, SourceFilePtr> unsaved_;
    QStringList watched_;
    QTimer diskSettled_;
    QFileSystemWatcher watcher_;
};

} // namespace matchbook::ui
