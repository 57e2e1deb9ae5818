#pragma once

#include "project/project.h"

#include <QObject>

class QMenu;

namespace matchbook::ui {

class Actions;
class Editor;
class Workspace;

/// Opening, saving and closing: the File menu, and the Pool menu's ways to fill a project.
class ProjectCommands : public QObject {
public:
    ProjectCommands(QWidget& window, Workspace& workspace, Actions& actions);

    /// A project's folder, or single files.
    void open(const QStringList& paths);
    void openExample(const std::string& name);
    /// The project that was open last, or else the first example.
    void openLast();
    /// Opens a project, and copies anything else into the open one.
    void takeDropped(const QStringList& paths);
    /// Asks about unsaved changes. False if the user wants to stay.
    bool confirmLeaving();
    void closeTab(Editor* editor);

private:
    void addFileActions(Actions& actions);
    void addPoolActions(Actions& actions);
    bool isExample() const;
    bool confirmDiscarding(const std::vector<std::string>& paths);
    bool save(const std::vector<std::string>& paths);
    /// An example lives in the program, so saving it makes a project of it.
    bool saveExample();
    void askForNewProject();
    void resolveConflict(const std::string& path);
    void exportFactorScript();
    void fillRecent();

    QWidget& window_;
    Workspace& workspace_;
    QMenu* recent_ = nullptr;
};

} // namespace matchbook::ui
