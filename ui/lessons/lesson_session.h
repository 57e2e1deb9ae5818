#pragma once

#include "lessons/progress.h"
#include "lessons/verdict.h"
#include "project/project.h"

#include <QTemporaryDir>
#include <QTimer>

namespace matchbook::ui {

class Workspace;

/// The lesson under way. Each step is a project of its own in a temporary folder; what the learner changes there goes
/// into their progress as they type.
class LessonSession : public QObject {
    Q_OBJECT

public:
    /// `mayLeave` asks the user about unsaved changes to the open project.
    LessonSession(Workspace& workspace, std::function<bool()> mayLeave);
    ~LessonSession() override;

    /// Null if there is none. The other accessors need one.
    const lessons::LessonPtr& lesson() const { return lesson_; }
    const lessons::Progress& progress() const { return progress_; }
    const lessons::Step& step() const { return lesson_->steps[progress_.current]; }
    const lessons::StepProgress& stepProgress() const { return progress_.steps[progress_.current]; }
    /// Nothing until it is known. In a prediction, it tells which choices are right.
    const std::optional<lessons::Verdict>& verdict() const { return verdict_; }
    /// By the text or the choice as it is now.
    bool isSolved() const;
    /// Nothing for a name that is not one of the step's files.
    std::optional<std::string> pathOf(const std::string& name) const;

    // These two throw InputError, and do nothing if the user wants to stay.
    /// Goes to the step where the learner left off.
    void start(const lessons::LessonPtr& lesson);
    void goTo(std::size_t index);
    /// Opens the project that was open before. False if the user wants to stay.
    bool leave();

    // Each of these is an edit that can be undone.
    void reset();
    void useSolution();
    void choose(std::size_t choice);

Q_SIGNALS:
    /// Another step, or no lesson any more.
    void stepChanged();
    /// The step's project has been read for the first time.
    void stepLoaded();
    void verdictChanged();

private:
    /// Keeps the learner's work, then asks about any other. False if the user wants to stay.
    bool release();
    void enter(lessons::LessonPtr lesson, lessons::Progress progress);
    void noticeOtherProject();
    void collectWork();
    void judge();
    void takeVerdict();
    void changeTo(const lessons::Texts& texts);
    void save();
    /// Leaves the window nothing to ask about, or to recover after a crash.
    void saveCopy();

    Workspace& workspace_;
    std::function<bool()> mayLeave_;
    lessons::LessonPtr lesson_;
    lessons::Progress progress_;
    std::optional<lessons::Verdict> verdict_;
    std::unique_ptr<QTemporaryDir> folder_;
    project::Sources before_;
    bool isLoaded_ = false;
    /// It runs while the progress has changes that are not yet saved.
    QTimer unsaved_;
};

} // namespace matchbook::ui
