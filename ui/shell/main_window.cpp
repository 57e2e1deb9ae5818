#include "ui/shell/main_window.h"

#include "text/tr.h"
#include "ui/assist/assist.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/find_bar.h"
#include "ui/lessons/lesson_pane.h"
#include "ui/panels/results.h"
#include "ui/recipes/recipe_dialog.h"
#include "ui/reference/reference_panel.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/edit_commands.h"
#include "ui/shell/language_menu.h"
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
#include <QToolBar>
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
      rows_(makeSplitter(Qt::Vertical)),
      presenter_({this, columns_, rows_}),
      side_(new QTabWidget) {
    setWindowIcon(QIcon(QStringLiteral(":/icons/matchbook.svg")));
    setAcceptDrops(true);
    QToolBar* pickers = makePickers(workspace, actions_);
    addToolBar(pickers);
    setStatusBar(new StatusBar(workspace));

    rows_->addWidget(makeEditors());
    const Results results = makeResults(workspace, actions_);
    evaluator_ = results.evaluator;
    panels_ = results.panels;
    rows_->addWidget(evaluator_);
    rows_->setSizes({1040, 960});
    side_->setAttribute(Qt::WA_StyledBackground);
    side_->setAccessibleName(Tr::tr("Project and lessons"));
    side_->setTabBarAutoHide(true);
    side_->setFocusProxy(nullptr); // or Tab would stick at the hidden tab bar
    side_->setFocusPolicy(Qt::NoFocus);
    side_->addTab(results.sidebar, Tr::tr("Project"));
    columns_->addWidget(side_);
    columns_->addWidget(rows_);
    columns_->addWidget(panels_);
    columns_->setSizes({1700, 5900, 5200});
    setCentralWidget(columns_);
    resize(1440, 860);
    installAssist(workspace, actions_);
    addLessons(*pickers);
    addReference();
    addViewActions();
    addOtherActions();

    connect(&workspace, &Workspace::projectChanged, this, &MainWindow::updateTitle);
    connect(&workspace.documents(), &Documents::modifiedChanged, this, &MainWindow::updateTitle);
    connect(
        &workspace, &Workspace::failed, this, [this](const QString& message) { complain(this, message); },
        Qt::QueuedConnection);
    updateTitle();
    applyStyleSheet();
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

void MainWindow::addLessons(QToolBar& toolBar) {
    lessons_ = new LessonPane(workspace_, actions_, [this] { return projects_.confirmLeaving(); });
    lessons_->setParent(this);
    lessons_->hide();
    connect(lessons_, &LessonPane::wanted, this, &MainWindow::showLessons);
    connect(lessons_, &LessonPane::dismissed, this, &MainWindow::hideLessons);
    connect(lessons_, &LessonPane::viewWanted, this, &MainWindow::showView);
    connect(lessons_, &LessonPane::referenceWanted, this, &MainWindow::lookUp);
    actions_.add("learn.recipes", Tr::tr("&Insert a Recipe…"), Qt::CTRL | Qt::Key_R, [this] {
        if (workspace_.project()) {
            (new RecipeDialog(this, workspace_))->open();
        }
    });
    // A newcomer should not have to search the menus for these.
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(gap);
    for (const auto& [id, text] :
         {std::pair{"learn.lessons", Tr::tr("Lessons")}, {"learn.recipes", Tr::tr("Recipes")}}) {
        QPushButton* button = makeActionButton(actions_.find(id), text);
        button->setProperty("quiet", true);
        toolBar.addWidget(button);
    }
}

void MainWindow::addReference() {
    reference_ = new ReferencePanel(workspace_, actions_);
    const int tab = panels_->addTab(reference_, reference_->accessibleName());
    panels_->setTabVisible(tab, false);
    // There is no room for one more tab. While it is in use, it stands beside the one that leads back.
    connect(panels_, &QTabWidget::currentChanged, this, [this, tab, back = 0](int current) mutable {
        back = current == tab ? back : current;
        panels_->setTabVisible(current, true);
        for (int index = 0; index < panels_->count(); ++index) {
            const bool shows = current == tab ? index == tab || index == back : index != tab;
            if (shows != panels_->isTabVisible(index)) {
                panels_->setTabVisible(index, shows);
            }
        }
    });
    actions_.add("learn.reference", Tr::tr("&Reference"), Qt::SHIFT | Qt::Key_F1,
                 [this] { lookUp(workspace_.currentEditor()->selectedText().simplified()); });
}

void MainWindow::lookUp(const QString& text) {
    panels_->setCurrentWidget(reference_);
    presenter_.bringForward(panels_);
    reference_->lookUp(text);
}

void MainWindow::openLesson(const std::string& nameOrPath) {
    lessons_->open(nameOrPath);
}

void MainWindow::showLessons() {
    if (side_->indexOf(lessons_) < 0) {
        side_->addTab(lessons_, lessons_->accessibleName());
        fitSide();
    }
    side_->setCurrentWidget(lessons_);
    presenter_.bringForward(side_);
}

void MainWindow::hideLessons() {
    side_->removeTab(side_->indexOf(lessons_));
    presenter_.bringForward(panels_);
    fitSide();
}

void MainWindow::fitSide() {
    if (presenter_.isOn()) {
        return;
    }
    if (side_->indexOf(lessons_) < 0) {
        columns_->restoreState(std::exchange(columnsWithoutLessons_, {}));
    } else if (columnsWithoutLessons_.isEmpty()) {
        columnsWithoutLessons_ = columns_->saveState();
        columns_->setSizes({3600, 4750, 4450});
    }
}

void MainWindow::setPresenting(bool presents, bool fillsScreen) {
    actions_.find("learn.present")->setChecked(presents);
    if (presents == presenter_.isOn()) {
        return;
    }
    if (presents) {
        presenter_.start(side_->currentWidget() == lessons_ ? side_ : panels_, fillsScreen);
    } else {
        presenter_.stop();
        fitSide();
    }
    workspace_.refresh(); // the views' texts hold sizes
}

void MainWindow::zoom(int steps) {
    if (presenter_.isOn()) {
        setTextScale(std::clamp(textScale() + 0.125 * steps, 1.0, 4.0));
        workspace_.refresh();
    } else {
        workspace_.currentEditor()->zoomIn(steps);
    }
}

void MainWindow::addViewActions() {
    for (QTabWidget* tabs : {panels_, evaluator_}) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (const QAction* action = actions_.find("view." + tabs->widget(index)->objectName())) {
                connect(action, &QAction::triggered, this, [this, tabs] {
                    presenter_.bringForward(tabs);
                    tabs->setFocus();
                });
            }
        }
    }
    actions_.add("learn.present", Tr::tr("Pr&esent"), Qt::Key_F11, [this] { setPresenting(!presenter_.isOn()); })
        ->setCheckable(true);
    actions_.add("view.editor", Tr::tr("Editor"), Qt::CTRL | Qt::Key_E,
                 [this] { workspace_.currentEditor()->setFocus(); });
    actions_.add("view.scratch", Tr::tr("Scratch"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                 [this] { workspace_.show(std::string(Documents::scratchPath))->setFocus(); });
    actions_.add("view.larger", Tr::tr("Larger Text"), QKeySequence::ZoomIn, [this] { zoom(1); });
    actions_.add("view.smaller", Tr::tr("Smaller Text"), QKeySequence::ZoomOut, [this] { zoom(-1); });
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
    addLanguageMenu(actions_, *this);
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
                    .arg(QApplication::applicationVersion()) +
                "<p>" + translationCredit().toHtmlEscaped() + "</p>");
    });
}

bool MainWindow::showView(const QString& name) {
    if (name == reference_->objectName()) {
        lookUp({});
    }
    for (QTabWidget* tabs : {panels_, evaluator_}) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->widget(index)->objectName() == name) {
                tabs->setCurrentIndex(index);
                presenter_.bringForward(tabs);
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
    if (const lessons::LessonPtr& lesson = lessons_->session().lesson()) {
        name = lesson->title;
    } else if (name.isEmpty() && workspace_.sources().folder) {
        name = QFileInfo(toQString(*workspace_.sources().folder)).fileName();
    }
    setWindowTitle(name.isEmpty() ? QStringLiteral("Matchbook[*]") : Tr::tr("%1[*] – Matchbook").arg(name));
    setWindowModified(!workspace_.documents().modifiedPaths().empty());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    bool mayClose = false;
    attempt(this, [&] { mayClose = lessons_->session().leave() && projects_.confirmLeaving(); });
    event->setAccepted(mayClose);
    if (!mayClose) {
        return;
    }
    setPresenting(false);
    hideLessons();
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
