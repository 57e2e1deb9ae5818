#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/presenter.h"
#include "ui/shell/project_commands.h"
#include "ui/theme/theme.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace matchbook::ui {

class LessonPane;
class ReferencePanel;

/// The editor, the evaluator under it and a panel beside it. The workspace must outlive it.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    const Actions& commands() const { return actions_; }
    ProjectCommands& projects() { return projects_; }
    /// A panel or a tab of the evaluator, by its name in `--panel`. False if there is none.
    bool showView(const QString& name);
    /// A built-in lesson by its name, or one on disk by its folder. Throws InputError.
    void openLesson(const std::string& nameOrPath);
    /// Without `fillsScreen`, the window keeps its size, as for a picture.
    void setPresenting(bool presents, bool fillsScreen = true);
    void setTheme(ThemeChoice choice);
    /// The size, the splitters, the panel and the theme as they were when a window was last closed.
    void restoreLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeEditors();
    void addLessons(QToolBar& toolBar);
    void addReference();
    void showLessons();
    void hideLessons();
    /// Lessons need a wider column than the sidebar.
    void fitSide();
    void lookUp(const QString& text);
    void zoom(int steps);
    void addViewActions();
    void addOtherActions();
    void updateTitle();

    Workspace& workspace_;
    Actions actions_;
    ProjectCommands projects_;
    QSplitter* columns_;
    QSplitter* rows_;
    Presenter presenter_;
    /// The sidebar, and beside it the lessons while they are open.
    QTabWidget* side_;
    QTabWidget* evaluator_ = nullptr;
    QTabWidget* panels_ = nullptr;
    LessonPane* lessons_ = nullptr;
    ReferencePanel* reference_ = nullptr;
    QByteArray columnsWithoutLessons_;
    ThemeChoice theme_ = ThemeChoice::System;
};

} // namespace matchbook::ui
