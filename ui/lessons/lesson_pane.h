#pragma once

#include "ui/lessons/lesson_session.h"
#include "ui/lessons/parts.h"

#include <QStackedWidget>

namespace matchbook::ui {

class Actions;
class StepPage;

/// The list of lessons, or the step under way; and the Learn menu's commands for them.
class LessonPane : public QStackedWidget {
    Q_OBJECT

public:
    /// `mayLeave` asks the user about unsaved changes to the open project.
    LessonPane(Workspace& workspace, Actions& actions, std::function<bool()> mayLeave);

    LessonSession& session() { return session_; }
    /// As `lessons::findLesson` takes it. Throws InputError.
    void open(const std::string& nameOrPath);

Q_SIGNALS:
    void wanted();
    /// There is no lesson any more, and the user has not asked for the list.
    void dismissed();
    void viewWanted(const QString& name);
    void referenceWanted(const QString& name);

private:
    void addActions(Actions& actions);
    void showList();
    void showStep();
    void advance();
    void follow(const QUrl& link);
    void pointAt(const lessons::Target& target);

    Workspace& workspace_;
    LessonSession session_;
    ScrollingPage list_;
    QVBoxLayout* cards_ = nullptr;
    StepPage* stepPage_ = nullptr;
    QList<QAction*> stepActions_;
};

} // namespace matchbook::ui
