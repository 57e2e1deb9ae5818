#pragma once

#include "text/edit.h"

#include <QDateTime>
#include <QObject>

#include <optional>

namespace matchbook::ui {

class Lane;

/// Edits to a file that is too large for an editor. Its text is put together off the GUI thread.
class LargeFile : public QObject {
    Q_OBJECT

public:
    LargeFile(std::string path, Lane& lane);

    /// `removed` is what the span holds now.
    void edit(TextEdit edit, std::string removed);
    void undo();
    void redo();
    bool canUndo() const { return done_ > 0; }
    bool isModified() const { return done_ != saved_; }
    /// The text with every edit that has been worked in so far. Null before the first.
    const SourceFilePtr& text() const { return text_; }
    /// Some edits have yet to be worked in.
    bool isBehind() const { return !waiting_.empty(); }
    /// Starts on them again, after the lane's jobs were cancelled.
    void catchUp();
    /// Throws InputError.
    void save();
    /// True once for each change that another program makes.
    bool noticeChangeOnDisk();

Q_SIGNALS:
    void changed();

private:
    struct Step {
        TextEdit forward;
        TextEdit back;
    };
    void queue(const TextEdit& edit);

    std::string path_;
    Lane& lane_;
    std::vector<Step> history_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_ = 0;
    SourceFilePtr text_;
    /// In order, each against the result of the one before.
    std::vector<TextEdit> waiting_;
    QDateTime diskTime_;
};

} // namespace matchbook::ui
