#include "ui/shell/project_commands.h"

#include "analysis/forecast/userprio_commands.h"
#include "analysis/samples/new_project.h"
#include "project/examples.h"
#include "text/tr.h"
#include "ui/setup/import_form.h"
#include "ui/setup/pool_forms.h"
#include "ui/shell/actions.h"
#include "ui/widgets/export.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/recovery.h"
#include "ui/workspace/workspace.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace matchbook::ui {
namespace {

constexpr const char* recentKey = "recentProjects";

QStringList recentProjects() {
    QStringList folders = QSettings().value(recentKey).toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    return folders;
}

void rememberProject(const QString& folder) {
    QStringList folders = QStringList{folder} + recentProjects();
    folders.removeDuplicates();
    QSettings().setValue(recentKey, folders.mid(0, 10));
}

QString fileNames(const std::vector<std::string>& paths) {
    QStringList names;
    std::ranges::transform(paths, std::back_inserter(names),
                           [](const std::string& path) { return QFileInfo(toQString(path)).fileName(); });
    return analysis::listNames(names, 6);
}

} // namespace

ProjectCommands::ProjectCommands(QWidget& window, Workspace& workspace, Actions& actions)
    : window_(window), workspace_(workspace) {
    addFileActions(actions);
    addPoolActions(actions);
    connect(&workspace.documents(), &Documents::conflicted, this, &ProjectCommands::resolveConflict);
    connect(&workspace.documents(), &Documents::saveFailed, this,
            [this](const InputError& error) { Q_EMIT workspace_.failed(messageOf(error)); });
}

void ProjectCommands::recoverFrom(const QString& folder) {
    recovery_ = new Recovery(workspace_, folder, this);
    connect(recovery_, &Recovery::failed, this, [this](const QString& cause) {
        Q_EMIT workspace_.failed(
            Tr::tr("Unsaved work would not come back after a crash, because no copy of it can be kept.") + "\n\n" +
            cause);
    });
    connect(&workspace_, &Workspace::opened, this, [this] {
        // Only the loaded project knows in which language each file is.
        connect(
            &workspace_, &Workspace::projectChanged, this, &ProjectCommands::offerLeftover,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection | Qt::UniqueConnection));
    });
}

void ProjectCommands::offerLeftover() {
    const auto leftover = recovery_->leftoverOfOpenProject();
    if (!leftover) {
        return;
    }
    QString question =
        Tr::tr("Matchbook ended with unsaved changes to %1. Bring them back?").arg(fileNames(leftover->paths));
    if (!leftover->changedOnDisk.empty()) {
        question += "\n\n" + Tr::tr("Another program has changed %1 since. Undo leads to the version on disk.")
                                 .arg(fileNames(leftover->changedOnDisk));
    }
    const auto answer = ask(&window_, question, QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Yes) {
        attempt(&window_, [&] { recovery_->restore(*leftover); });
    } else if (answer == QMessageBox::Discard) {
        Recovery::discard(*leftover);
    }
}

void ProjectCommands::addFileActions(Actions& actions) {
    actions.add("file.new", Tr::tr("&New Project…"), QKeySequence::New, [this] { askForNewProject(); });
    actions.add("file.open", Tr::tr("&Open Project…"), QKeySequence::Open, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(&window_); !folder.isEmpty()) {
            open({folder});
        }
    });
    actions.add("file.open-files", Tr::tr("Open &Files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        if (const QStringList files = QFileDialog::getOpenFileNames(&window_); !files.isEmpty()) {
            open(files);
        }
    });
    recent_ = actions.addMenu("file.recent", Tr::tr("Open &Recent"));
    fillRecent();
    actions.addMenu("file.example", Tr::tr("Open &Example"));
    for (const project::Example& example : project::examples()) {
        actions
            .add("file.example." + toQString(example.name), plainCaption(example.title), {},
                 [this, name = example.name] { openExample(name); })
            ->setStatusTip(example.description);
    }
    actions.addSeparator("file");
    actions.add("file.save", Tr::tr("&Save"), QKeySequence::Save,
                [this] { save(workspace_.documents().modifiedPaths()); });
    actions.add("file.close", Tr::tr("&Close Tab"), Qt::CTRL | Qt::Key_W,
                [this] { closeTab(workspace_.currentEditor()); });
    actions.addSeparator("file");
}

void ProjectCommands::addPoolActions(Actions& actions) {
    const auto addForm = [&](const char* id, const QString& text,
                             const std::function<void(QWidget*, Workspace&)>& ask) {
        QAction* action = actions.add(id, text, {}, [this, ask] { ask(&window_, workspace_); });
        const auto enable = [this, action] { action->setEnabled(workspace_.project() != nullptr); };
        connect(&workspace_, &Workspace::opened, action, enable);
        connect(&workspace_, &Workspace::projectChanged, action, enable);
    };
    addForm("pool.add-machines", Tr::tr("Add &Machines…"),
            [](QWidget* parent, Workspace& workspace) { askForMachines(parent, workspace); });
    addForm("pool.add-jobs", Tr::tr("Add &Jobs…"), askForJobs);
    addForm("pool.add-submitter", Tr::tr("Add &Submitter…"), askForSubmitter);
    addForm("pool.add-group", Tr::tr("Add &Group…"), askForGroup);
    addForm("pool.add-rule", Tr::tr("Add Factor &Rule…"), askForFactorRule);
    addForm("pool.add-files", Tr::tr("Add &Files…"),
            [this](QWidget*, Workspace&) { takeDropped(QFileDialog::getOpenFileNames(&window_)); });
    actions.addSeparator("pool");
    actions.add("pool.import", Tr::tr("&Import from a Pool…"), {},
                [this] { (new ImportForm(&window_, [this](const QString& folder) { open({folder}); }))->open(); });
    addForm("pool.export-script", Tr::tr("&Export Rules as a Script…"),
            [this](QWidget*, Workspace&) { exportFactorScript(); });
    actions.addSeparator("pool");
    actions.add("pool.refresh", Tr::tr("Read Files &Again"), Qt::Key_F5, [this] { workspace_.refresh(); });
}

void ProjectCommands::open(const QStringList& paths) {
    std::vector<std::string> absolute;
    for (const QString& path : paths) {
        absolute.push_back(QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString());
    }
    attempt(&window_, [&] {
        const project::Sources sources = project::sourcesOf(absolute);
        if (confirmLeaving()) {
            workspace_.open(sources);
            if (sources.folder && !isExample()) {
                rememberProject(toQString(*sources.folder));
                fillRecent();
            }
        }
    });
}

void ProjectCommands::openExample(const std::string& name) {
    if (const project::Example example = project::findExample(name); confirmLeaving()) {
        workspace_.open({.folder = example.folder});
    }
}

void ProjectCommands::openLast() {
    if (const auto leftover = recovery_ != nullptr ? recovery_->newestLeftover() : std::nullopt) {
        open(leftover->project);
    } else if (const QStringList recent = recentProjects(); !recent.isEmpty()) {
        open({recent.front()});
    } else {
        openExample(project::examples().front().name);
    }
}

void ProjectCommands::takeDropped(const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    const auto isProject = [](const QString& path) {
        return QFileInfo(path).isDir() ? analysis::looksLikeProject(path) : path.endsWith("/matchbook.toml");
    };
    if (!workspace_.project() || !workspace_.sources().folder || isExample() || std::ranges::any_of(paths, isProject)) {
        open(paths);
        return;
    }
    attempt(&window_, [&] {
        const analysis::Adoption adoption = analysis::planAdoption(*workspace_.project(), paths);
        std::vector<std::string> replaced;
        for (const analysis::FileCopy& copy : adoption.copies) {
            if (QFileInfo::exists(copy.to)) {
                replaced.push_back(copy.to.toStdString());
            }
        }
        if (!replaced.empty() && ask(&window_, Tr::tr("Replace the project's %1?").arg(fileNames(replaced)),
                                     QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
            return;
        }
        const auto copy = [adoption](const std::stop_token& stop) {
            analysis::copyFiles(adoption.copies, stop);
            return adoption.needsConfigFolder;
        };
        auto* owner = new QObject(this); // a later drop must not cancel this one
        workspace_.slowLane().run(owner, copy, [this, owner](bool needsConfigFolder) {
            owner->deleteLater();
            workspace_.refresh();
            if (needsConfigFolder) {
                attempt(&window_, [&] { workspace_.edit({analysis::readConfigFolder()}); });
            }
        });
    });
}

bool ProjectCommands::isExample() const {
    return workspace_.sources().folder.value_or("").starts_with(':');
}

bool ProjectCommands::confirmLeaving() {
    return finishSaving() && confirmDiscarding(workspace_.documents().modifiedPaths()) && finishSaving();
}

bool ProjectCommands::confirmDiscarding(const std::vector<std::string>& paths) {
    if (paths.empty()) {
        return true;
    }
    const auto answer = ask(&window_, Tr::tr("Save the changes to %1?").arg(fileNames(paths)),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(paths));
}

void ProjectCommands::closeTab(Editor* editor) {
    Documents& documents = workspace_.documents();
    const std::string path = editor->path();
    if (editor != &documents.scratch() && (!documents.isModified(*editor) || confirmDiscarding({path}))) {
        // Saving an example has closed it already.
        if (Editor* stillOpen = documents.find(path)) {
            documents.close(*stillOpen);
        }
    }
}

bool ProjectCommands::save(const std::vector<std::string>& paths) {
    return isExample() ? saveExample() : saveInPlace(paths);
}

bool ProjectCommands::finishSaving() {
    return attempt(&window_, [this] { workspace_.documents().finishSaving(); });
}

bool ProjectCommands::saveInPlace(const std::vector<std::string>& paths) {
    std::vector<std::string> changed;
    std::ranges::copy_if(paths, std::back_inserter(changed),
                         [&](const std::string& path) { return workspace_.documents().hasUnseenChange(path); });
    if (!changed.empty() &&
        ask(&window_, Tr::tr("Another program has changed %1. Overwrite its changes?").arg(fileNames(changed)),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
        return false;
    }
    // One file that cannot be saved does not hold up the others.
    return std::ranges::count_if(paths, [&](const std::string& path) {
               return attempt(&window_, [&] { workspace_.documents().save(path); });
           }) == std::ssize(paths);
}

bool ProjectCommands::saveExample() {
    const project::Example example =
        project::findExample(QFileInfo(toQString(*workspace_.sources().folder)).fileName().toStdString());
    // It may have come to include files of the user's, which are not copied.
    std::vector<std::string> outside = workspace_.documents().modifiedPaths();
    std::erase_if(outside, [&](const std::string& path) { return path.starts_with(example.folder + '/'); });
    if (!saveInPlace(outside) || !finishSaving()) {
        return false;
    }
    auto* form = new Form(&window_, Tr::tr("Save as a Project"),
                          Tr::tr("The example is copied into a folder of your own, with your changes."));
    const QLineEdit* field = form->addFolder(Tr::tr("New folder"), toQString(example.name));
    QString folder;
    form->ask(Tr::tr("Save"), [&] {
        folder = QFileInfo(field->text().trimmed()).absoluteFilePath();
        project::writeExample(example, folder.toStdString());
        for (const std::string& path : workspace_.documents().modifiedPaths()) {
            saveFile(folder.toStdString() + path.substr(example.folder.size()),
                     workspace_.documents().find(path)->bytes());
        }
    });
    if (form->exec() != QDialog::Accepted) {
        return false;
    }
    workspace_.documents().closeAll();
    open({folder});
    return true;
}

void ProjectCommands::askForNewProject() {
    auto* form = new Form(
        &window_, Tr::tr("New Project"),
        Tr::tr("A project is a folder of HTCondor's own files. Add machines and jobs to it from the Pool menu."));
    const QLineEdit* field = form->addFolder(Tr::tr("New folder"), QStringLiteral("my-pool"));
    form->ask(Tr::tr("Create"), [this, field] {
        analysis::createProject(field->text().trimmed());
        open({field->text().trimmed()});
    });
}

void ProjectCommands::resolveConflict(const std::string& path) {
    const QString question = Tr::tr("%1 has changed on disk, and has unsaved changes here. Take the version on disk?")
                                 .arg(fileNames({path}));
    if (ask(&window_, question, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes) {
        workspace_.documents().reload(path);
    }
}

void ProjectCommands::exportFactorScript() {
    const QString path = saveAs(&window_, QStringLiteral("set-factors.sh"),
                                [&] { return analysis::factorScript(workspace_.project()->settings).toUtf8(); });
    if (!path.isEmpty()) {
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    }
}

void ProjectCommands::fillRecent() {
    for (const QList<QAction*> old = recent_->actions(); QAction * action : old) {
        recent_->removeAction(action);
        action->deleteLater();
    }
    for (const QStringList folders = recentProjects(); const QString& folder : folders) {
        recent_->addAction(plainCaption(folder), this, [this, folder] { open({folder}); });
    }
    recent_->setEnabled(!recent_->isEmpty());
}

} // namespace matchbook::ui
