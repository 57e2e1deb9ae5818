#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/project_commands.h"
#include "ui/theme/theme.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace matchbook::ui {

/// The editor, the evaluator under it and a panel beside it. The workspace must outlive it.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    const Actions& commands() const { return actions_; }
    ProjectCommands& projects() { return projects_; }
    /// A panel or a tab of the evaluator, by its name in `--panel`. False if there is none.
    bool showView(const QString& name);
    void setTheme(ThemeChoice choice);
    /// The size, the splitters, the panel and the theme as they were when a window was last closed.
    void restoreLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeEditors();
    void addViewActions();
    void addOtherActions();
    void updateTitle();

    Workspace& workspace_;
    Actions actions_;
    ProjectCommands projects_;
    QSplitter* columns_;
    QSplitter* rows_;
    QTabWidget* evaluator_ = nullptr;
    QTabWidget* panels_ = nullptr;
    ThemeChoice theme_ = ThemeChoice::System;
};

} // namespace matchbook::ui
