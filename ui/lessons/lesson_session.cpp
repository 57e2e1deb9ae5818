#include "ui/lessons/lesson_session.h"

#include "text/tr.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/workspace.h"

namespace matchbook::ui {

LessonSession::LessonSession(Workspace& workspace, std::function<bool()> mayLeave)
    : workspace_(workspace), mayLeave_(std::move(mayLeave)) {
    unsaved_.setSingleShot(true);
    unsaved_.setInterval(1000);
    connect(&unsaved_, &QTimer::timeout, this, [this] {
        lessons::saveProgress(*lesson_, progress_);
        try {
            saveCopy();
        } catch (const InputError& error) {
            Q_EMIT workspace_.failed(messageOf(error));
        }
    });
    connect(&workspace, &Workspace::opened, this, &LessonSession::noticeOtherProject);
    connect(&workspace, &Workspace::textLoaded, this, [this] {
        if (lesson_) {
            collectWork();
            judge();
            if (!std::exchange(isLoaded_, true)) {
                Q_EMIT stepLoaded();
            }
        }
    });
}

LessonSession::~LessonSession() {
    save();
}

bool LessonSession::isSolved() const {
    const std::optional<std::size_t> choice = stepProgress().choice;
    return verdict_ && (step().isPrediction ? choice && verdict_->goals[*choice].isMet : verdict_->passed());
}

std::optional<std::string> LessonSession::pathOf(const std::string& name) const {
    return step().start.contains(name) || stepProgress().work.contains(name)
               ? std::optional(folder_->filePath(toQString(name)).toStdString())
               : std::nullopt;
}

void LessonSession::start(const lessons::LessonPtr& lesson) {
    if (release()) {
        before_ = lesson_ ? before_ : workspace_.sources();
        enter(lesson, lessons::loadProgress(*lesson));
    }
}

void LessonSession::goTo(std::size_t index) {
    if (lesson_ && index < lesson_->steps.size() && release()) {
        lessons::Progress progress = progress_;
        progress.current = index;
        enter(lesson_, std::move(progress));
        unsaved_.start();
    }
}

bool LessonSession::leave() {
    if (lesson_ && release()) {
        workspace_.open(before_);
    }
    return !lesson_;
}

bool LessonSession::release() {
    if (lesson_) {
        collectWork();
        save();
        saveCopy();
    }
    return mayLeave_();
}

void LessonSession::saveCopy() {
    for (const std::string& path : workspace_.documents().modifiedPaths()) {
        if (toQString(path).startsWith(folder_->path() + u'/')) {
            workspace_.documents().save(path);
        }
    }
}

void LessonSession::enter(lessons::LessonPtr lesson, lessons::Progress progress) {
    auto folder = std::make_unique<QTemporaryDir>();
    if (!folder->isValid()) {
        throw InputError(QDir::tempPath().toStdString(), Tr::tr("This folder cannot be created."));
    }
    lessons::writeTexts(lesson->steps[progress.current].start, folder->path().toStdString());
    lessons::writeTexts(progress.steps[progress.current].work, folder->path().toStdString());
    lesson_ = std::move(lesson);
    progress_ = std::move(progress);
    verdict_.reset();
    isLoaded_ = false;
    std::swap(folder_, folder);
    workspace_.open({.folder = folder_->path().toStdString()});
    Q_EMIT stepChanged();
}

void LessonSession::noticeOtherProject() {
    if (lesson_ && workspace_.sources().folder != folder_->path().toStdString()) {
        save();
        lesson_.reset();
        folder_.reset();
        Q_EMIT stepChanged();
    }
}

void LessonSession::collectWork() {
    Documents& documents = workspace_.documents();
    lessons::Texts& work = progress_.steps[progress_.current].work;
    // No other file can have changed, and a lesson's dumps may be large.
    std::vector<std::string> paths = documents.modifiedPaths();
    std::ranges::transform(documents.editors(), std::back_inserter(paths), &Editor::path);
    std::ranges::transform(work, std::back_inserter(paths), [this](const auto& file) { return *pathOf(file.first); });

    const std::string prefix = folder_->path().toStdString() + '/';
    const Files files = documents.files();
    lessons::Texts changed;
    for (const std::string& path : paths) {
        if (path.starts_with(prefix) && files.exists(path)) {
            const std::string name = path.substr(prefix.size());
            const auto text = QByteArray::fromStdString(files.read(path)->text());
            if (const auto start = step().start.find(name);
                text != (start != step().start.end() ? start->second : "")) {
                changed[name] = text;
            }
        }
    }
    if (changed != work) {
        work = std::move(changed);
        unsaved_.start();
    }
}

void LessonSession::judge() {
    if (step().isPrediction && verdict_) {
        return;
    }
    const auto work = [lesson = lesson_, &step = step(), texts = stepProgress().work](const std::stop_token& stop) {
        return step.isPrediction ? lessons::foresee(*lesson, step, stop) : lessons::judge(*lesson, step, texts, stop);
    };
    workspace_.slowLane().run(this, work, [this](lessons::Verdict verdict) {
        verdict_ = std::move(verdict);
        takeVerdict();
    });
}

void LessonSession::takeVerdict() {
    if (isSolved() && !std::exchange(progress_.steps[progress_.current].hasPassed, true)) {
        unsaved_.start();
    }
    Q_EMIT verdictChanged();
}

void LessonSession::changeTo(const lessons::Texts& texts) {
    const Files files = workspace_.documents().files();
    for (const auto& [name, text] : texts) {
        const std::string path = folder_->filePath(toQString(name)).toStdString();
        if (!files.exists(path) || files.read(path)->text() != text.toStdString()) {
            if (Editor* editor = workspace_.show(path)) {
                editor->pointAt(editor->changeTo(text.toStdString()));
            }
        }
    }
}

void LessonSession::reset() {
    collectWork();
    lessons::Texts texts = step().start;
    for (const auto& [name, text] : stepProgress().work) {
        texts.try_emplace(name);
    }
    changeTo(texts);
    progress_.steps[progress_.current].choice.reset();
    unsaved_.start();
    takeVerdict();
}

void LessonSession::useSolution() {
    changeTo(step().solution.texts);
}

void LessonSession::choose(std::size_t choice) {
    progress_.steps[progress_.current].choice = choice;
    unsaved_.start();
    useSolution();
    takeVerdict();
}

void LessonSession::save() {
    if (unsaved_.isActive()) {
        unsaved_.stop();
        lessons::saveProgress(*lesson_, progress_);
    }
}

} // namespace matchbook::ui
