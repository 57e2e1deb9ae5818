#include "ui/shell/main_window.h"

#include "text/tr.h"
#include "ui/assist/assist.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/find_bar.h"
#include "ui/panels/results.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/edit_commands.h"
#include "ui/shell/pickers.h"
#include "ui/shell/status_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace matchbook::ui {
namespace {

constexpr std::array themeIds{"view.theme.system", "view.theme.light", "view.theme.dark"};

QSplitter* makeSplitter(Qt::Orientation orientation) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QList<QUrl> urls = data.urls(); const QUrl& url : urls) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace),
      actions_(menuBar()),
      projects_(*this, workspace, actions_),
      columns_(makeSplitter(Qt::Horizontal)),
      rows_(makeSplitter(Qt::Vertical)) {
    setWindowIcon(QIcon(QStringLiteral(":/icons/matchbook.svg")));
    setAcceptDrops(true);
    addToolBar(makePickers(workspace, actions_));
    setStatusBar(new StatusBar(workspace));

    rows_->addWidget(makeEditors());
    const Results results = makeResults(workspace, actions_);
    evaluator_ = results.evaluator;
    panels_ = results.panels;
    rows_->addWidget(evaluator_);
    rows_->setSizes({1040, 960});
    columns_->addWidget(results.sidebar);
    columns_->addWidget(rows_);
    columns_->addWidget(panels_);
    columns_->setSizes({1700, 5900, 5200});
    setCentralWidget(columns_);
    resize(1440, 860);
    installAssist(workspace, actions_);
    addViewActions();
    addOtherActions();

    connect(&workspace, &Workspace::projectChanged, this, &MainWindow::updateTitle);
    connect(&workspace.documents(), &Documents::modifiedChanged, this, &MainWindow::updateTitle);
    connect(
        &workspace, &Workspace::failed, this, [this](const QString& message) { complain(this, message); },
        Qt::QueuedConnection);
    updateTitle();
}

MainWindow::~MainWindow() {
    // The editors go with the window, and the views must not hear of it.
    workspace_.disconnect();
    workspace_.documents().disconnect();
}

QWidget* MainWindow::makeEditors() {
    auto* tabs = new EditorTabs(workspace_);
    auto* findBar = new FindBar(workspace_);
    auto* editors = new QWidget;
    auto* layout = new QVBoxLayout(editors);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs, 1);
    layout->addWidget(findBar);
    connect(tabs, &EditorTabs::closeRequested, &projects_, &ProjectCommands::closeTab);
    addEditActions(actions_, workspace_, *findBar);
    return editors;
}

void MainWindow::addViewActions() {
    actions_.add("view.editor", Tr::tr("Editor"), Qt::CTRL | Qt::Key_E,
                 [this] { workspace_.currentEditor()->setFocus(); });
    actions_.add("view.scratch", Tr::tr("Scratch"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                 [this] { workspace_.show(std::string(Documents::scratchPath))->setFocus(); });
    actions_.add("view.larger", Tr::tr("Larger Text"), QKeySequence::ZoomIn,
                 [this] { workspace_.currentEditor()->zoomIn(); });
    actions_.add("view.smaller", Tr::tr("Smaller Text"), QKeySequence::ZoomOut,
                 [this] { workspace_.currentEditor()->zoomOut(); });
    actions_.addMenu("view.theme", Tr::tr("&Theme"));
    auto* themes = new QActionGroup(this);
    const std::array names{Tr::tr("As the System"), Tr::tr("Light"), Tr::tr("Dark")};
    for (std::size_t index = 0; index < names.size(); ++index) {
        QAction* action = actions_.add(themeIds[index], names[index], {},
                                       [this, index] { setTheme(static_cast<ThemeChoice>(index)); });
        action->setCheckable(true);
        action->setChecked(index == 0);
        themes->addAction(action);
    }
}

void MainWindow::addOtherActions() {
    actions_.addSeparator("file");
    actions_.add("file.quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });

    auto* palette = new CommandPalette(*this, actions_);
    actions_.add("help.commands", Tr::tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                 [palette] { palette->open(); });
    actions_.add("help.about", Tr::tr("&About Matchbook"), {}, [this] {
        QMessageBox::about(
            this, Tr::tr("About Matchbook"),
            Tr::tr("<b>Matchbook %1</b><p>An editor that shows what HTCondor policy will do, as HTCondor 25.14 "
                   "would do it. It is free software under the GNU General Public License, version 3.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

bool MainWindow::showView(const QString& name) {
    for (QTabWidget* tabs : {panels_, evaluator_}) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->widget(index)->objectName() == name) {
                tabs->setCurrentIndex(index);
                return true;
            }
        }
    }
    return false;
}

void MainWindow::setTheme(ThemeChoice choice) {
    theme_ = choice;
    actions_.find(themeIds.at(static_cast<std::size_t>(choice)))->setChecked(true);
    const bool wasDark = colors().isDark;
    applyTheme(choice);
    if (colors().isDark != wasDark && workspace_.snapshot()) {
        workspace_.refresh(); // the views' tables hold colours
    }
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    columns_->restoreState(settings.value("columns").toByteArray());
    rows_->restoreState(settings.value("rows").toByteArray());
    showView(settings.value("panel").toString());
    setTheme(static_cast<ThemeChoice>(std::clamp(settings.value("theme").toInt(), 0, 2)));
}

void MainWindow::updateTitle() {
    const project::ProjectPtr project = workspace_.project();
    QString name = project ? toQString(project->settings.title) : QString();
    if (name.isEmpty() && workspace_.sources().folder) {
        name = QFileInfo(toQString(*workspace_.sources().folder)).fileName();
    }
    setWindowTitle(name.isEmpty() ? QStringLiteral("Matchbook[*]") : Tr::tr("%1[*] – Matchbook").arg(name));
    setWindowModified(!workspace_.documents().modifiedPaths().empty());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(projects_.confirmLeaving());
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("columns", columns_->saveState());
    settings.setValue("rows", rows_->saveState());
    settings.setValue("panel", panels_->currentWidget()->objectName());
    settings.setValue("theme", static_cast<int>(theme_));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    // The program that the files came from waits until this returns, and there may be questions to ask.
    QMetaObject::invokeMethod(
        this, [this, paths = localFilesIn(*event->mimeData())] { projects_.takeDropped(paths); }, Qt::QueuedConnection);
}

} // namespace matchbook::ui
