#pragma once

class QTabWidget;
class QWidget;

namespace matchbook::ui {

class Actions;
class Workspace;

/// The three places that show results. Each tab is a ResultView, whose object name is its name in `--panel`.
struct Results {
    QWidget* sidebar;
    QTabWidget* evaluator;
    QTabWidget* panels;
};

/// Also adds the actions that show and export them. The caller takes the widgets.
Results makeResults(Workspace& workspace, Actions& actions);

} // namespace matchbook::ui
