#pragma once

#include "project/project.h"

#include <QObject>

class QMenu;

namespace matchbook::ui {

class Actions;
class Editor;
class Recovery;
class Workspace;

/// Opening, saving and closing: the File menu, and the Pool menu's ways to fill a project.
class ProjectCommands : public QObject {
public:
    ProjectCommands(QWidget& window, Workspace& workspace, Actions& actions);

    /// From now on unsaved work is copied to the folder, and what a killed program left there is offered again.
    void recoverFrom(const QString& folder);
    /// A project's folder, or single files.
    void open(const QStringList& paths);
    void openExample(const std::string& name);
    /// A project with work to recover, else the one that was open last, else the first example.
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
    bool saveInPlace(const std::vector<std::string>& paths);
    bool finishSaving();
    /// An example lives in the program, so saving it makes a project of it.
    bool saveExample();
    void askForNewProject();
    void resolveConflict(const std::string& path);
    void offerLeftover();
    void exportFactorScript();
    void fillRecent();

    QWidget& window_;
    Workspace& workspace_;
    QMenu* recent_ = nullptr;
    Recovery* recovery_ = nullptr;
};

} // namespace matchbook::ui
