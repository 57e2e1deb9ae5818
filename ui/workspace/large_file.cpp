#include "ui/workspace/large_file.h"

#include "text/files.h"
#include "text/tr.h"
#include "ui/workspace/lane.h"

#include <QFile>
#include <QFileInfo>

namespace matchbook::ui {
namespace {

std::string editedText(const std::string& path, const SourceFilePtr& base, const std::vector<TextEdit>& edits) {
    std::string text;
    if (base) {
        text = base->text();
    } else {
        QFile file;
        openForReading(file, path);
        text.resize(static_cast<std::size_t>(file.size()));
        text.resize(static_cast<std::size_t>(std::max(qint64{0}, file.read(text.data(), file.size()))));
    }
    for (const TextEdit& edit : edits) {
        text.replace(edit.span.begin, edit.span.size(), edit.replacement);
    }
    return text;
}

QDateTime timeOnDisk(const std::string& path) {
    return QFileInfo(toQString(path)).lastModified();
}

} // namespace

LargeFile::LargeFile(std::string path, Lane& lane)
    : path_(std::move(path)), lane_(lane), diskTime_(timeOnDisk(path_)) {}

void LargeFile::edit(TextEdit edit, std::string removed) {
    if (saved_ > done_) {
        saved_.reset();
    }
    const Span inserted = Span::between(edit.span.begin, edit.span.begin + edit.replacement.size());
    history_.resize(done_);
    history_.push_back({std::move(edit), {inserted, std::move(removed)}});
    redo();
}

void LargeFile::undo() {
    if (canUndo()) {
        queue(history_[--done_].back);
    }
}

void LargeFile::redo() {
    if (done_ < history_.size()) {
        queue(history_[done_++].forward);
    }
}

void LargeFile::queue(const TextEdit& edit) {
    waiting_.push_back(edit);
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

void LargeFile::save() {
    if (!waiting_.empty()) {
        lane_.cancel(this);
        text_ = makeSource(path_, editedText(path_, text_, waiting_));
        waiting_.clear();
        Q_EMIT changed();
    }
    saveFile(path_, text_->text());
    saved_ = done_;
    diskTime_ = timeOnDisk(path_);
}

bool LargeFile::noticeChangeOnDisk() {
    const QDateTime now = timeOnDisk(path_);
    return std::exchange(diskTime_, now) != now;
}

} // namespace matchbook::ui
