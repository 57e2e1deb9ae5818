#pragma once

#include "text/diagnostic.h"

#include <QDateTime>
#include <QObject>

#include <future>

namespace matchbook::ui {

class Lane;

/// Edits to a file that is too large for an editor. Its text is put together, and saved, off the GUI thread.
class LargeFile : public QObject {
    Q_OBJECT

public:
    struct Change {
        TextEdit edit;
        /// What the span held before.
        std::string removed;
    };

    LargeFile(std::string path, Lane& lane);

    /// `removed` is what the span holds now.
    void edit(TextEdit edit, std::string removed);
    void undo();
    void redo();
    bool canUndo() const { return done_ > 0; }
    bool isModified() const { return state() != savedState_; }
    /// The text with every edit that has been worked in so far. Null before the first.
    const SourceFilePtr& text() const { return text_; }
    /// Some edits have yet to be worked in.
    bool isBehind() const { return !waiting_.empty(); }
    /// Starts on them again, after the lane's jobs were cancelled.
    void catchUp();

    /// Ends in `saved` or `saveFailed`, unless `finishSaving` comes first.
    void startSaving();
    /// Waits for a save that is under way. Throws InputError if it fails.
    void finishSaving();
    /// In order, they turn the file as it was at `savedTime` into the text as it stands.
    const std::vector<Change>& unsavedChanges() const { return unsaved_; }
    const QDateTime& savedTime() const { return savedTime_; }
    /// Another program has written the file since `noticeChangeOnDisk`.
    bool hasUnseenChange() const;
    /// True once for each change that another program makes.
    bool noticeChangeOnDisk();

Q_SIGNALS:
    void changed();
    void saved();
    void saveFailed(const matchbook::InputError& error);

private:
    struct Step {
        Change change;
        /// Names the text that this step leads to.
        std::size_t state = 0;
    };
    struct Saving {
        std::size_t state = 0;
        std::size_t changeCount = 0;
        std::future<void> done{};
    };
    std::size_t state() const { return done_ > 0 ? history_[done_ - 1].state : 0; }
    void queue(const Change& change);

    std::string path_;
    Lane& lane_;
    std::vector<Step> history_;
    std::size_t done_ = 0;
    std::size_t stateCount_ = 0;
    std::size_t savedState_ = 0;
    SourceFilePtr text_;
    /// In order, each against the result of the one before.
    std::vector<TextEdit> waiting_;
    std::vector<Change> unsaved_;
    QDateTime savedTime_;
    QDateTime seenTime_;
    Saving saving_;
};

} // namespace matchbook::ui
