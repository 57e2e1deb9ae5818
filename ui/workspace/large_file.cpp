#include "ui/workspace/large_file.h"

#include "text/encoding.h"
#include "text/tr.h"
#include "ui/workspace/lane.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace matchbook::ui {
namespace {

std::string editedText(const std::string& path, const SourceFilePtr& base, const std::vector<TextEdit>& edits) {
    std::string text = base ? base->text() : readAsUtf8(path);
    for (const TextEdit& edit : edits) {
        if (edit.span.end > text.size()) {
            throw InputError(path, Tr::tr("Another program changed this file while it was being edited."));
        }
        text.replace(edit.span.begin, edit.span.size(), edit.replacement);
    }
    return text;
}

QDateTime timeOnDisk(const std::string& path) {
    return QFileInfo(toQString(path)).lastModified();
}

} // namespace

LargeFile::LargeFile(std::string path, Lane& lane)
    : path_(std::move(path)), lane_(lane), savedTime_(timeOnDisk(path_)), seenTime_(savedTime_) {}

void LargeFile::edit(TextEdit edit, std::string removed) {
    history_.resize(done_);
    history_.push_back({{std::move(edit), std::move(removed)}, ++stateCount_});
    redo();
}

void LargeFile::undo() {
    if (canUndo()) {
        const auto& [edit, removed] = history_[--done_].change;
        queue({{Span::between(edit.span.begin, edit.span.begin + edit.replacement.size()), removed}, edit.replacement});
    }
}

void LargeFile::redo() {
    if (done_ < history_.size()) {
        queue(history_[done_++].change);
    }
}

void LargeFile::queue(const Change& change) {
    unsaved_.push_back(change);
    waiting_.push_back(change.edit);
    catchUp();
}

void LargeFile::catchUp() {
    if (waiting_.empty()) {
        return;
    }
    const auto work = [path = path_, base = text_, edits = waiting_](const std::stop_token&) {
        return makeSource(path, editedText(path, base, edits));
    };
    lane_.run(this, work, [this](SourceFilePtr text) {
        text_ = std::move(text);
        waiting_.clear();
        Q_EMIT changed();
    });
}

void LargeFile::startSaving() {
    finishSaving();
    if (!waiting_.empty()) {
        lane_.cancel(this);
        text_ = makeSource(path_, editedText(path_, text_, waiting_));
        waiting_.clear();
        Q_EMIT changed();
    }
    const auto report = [this] {
        try {
            finishSaving();
        } catch (const InputError& error) {
            Q_EMIT saveFailed(error);
        }
    };
    // Not on a lane, whose jobs may be cancelled.
    const auto write = [this, report, text = text_] {
        const auto atEnd = qScopeGuard([&] { QMetaObject::invokeMethod(this, report, Qt::QueuedConnection); });
        saveInOwnEncoding(text->path(), text->text());
    };
    saving_ = {state(), unsaved_.size(), std::async(std::launch::async, write)};
}

void LargeFile::finishSaving() {
    if (!saving_.done.valid()) {
        return;
    }
    saving_.done.get();
    savedState_ = saving_.state;
    unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(saving_.changeCount));
    savedTime_ = seenTime_ = timeOnDisk(path_);
    Q_EMIT saved();
}

bool LargeFile::hasUnseenChange() const {
    return !saving_.done.valid() && timeOnDisk(path_) != seenTime_;
}

bool LargeFile::noticeChangeOnDisk() {
    if (!hasUnseenChange()) {
        return false;
    }
    seenTime_ = timeOnDisk(path_);
    return true;
}

} // namespace matchbook::ui
