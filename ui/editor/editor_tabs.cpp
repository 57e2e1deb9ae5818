#include "ui/editor/editor_tabs.h"

#include "text/tr.h"
#include "ui/editor/line_notes.h"
#include "ui/widgets/labels.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QFileInfo>
#include <QTabBar>

namespace matchbook::ui {

EditorTabs::EditorTabs(Workspace& workspace) : workspace_(workspace) {
    setAttribute(Qt::WA_StyledBackground);
    setAccessibleName(Tr::tr("Open files"));
    setTabsClosable(true);
    Documents& documents = workspace.documents();
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (count() > 0) {
            workspace_.setCurrentEditor(static_cast<Editor*>(currentWidget()));
        }
    });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeRequested(static_cast<Editor*>(widget(index))); });
    connect(&documents, &Documents::opened, this, &EditorTabs::addEditor);
    connect(&documents, &Documents::closing, this, [this](Editor* editor) { removeTab(indexOf(editor)); });
    connect(&documents, &Documents::modifiedChanged, this, &EditorTabs::updateTitles);
    connect(&workspace, &Workspace::opened, this, [this] { awaitsFirstFile_ = true; });
    connect(&workspace, &Workspace::currentEditorChanged, this, [this] {
        setCurrentWidget(workspace_.currentEditor());
        requestValues();
    });
    connect(&workspace, &Workspace::projectChanged, this, &EditorTabs::showFirstFile);
    connect(&workspace, &Workspace::projectChanged, this, &EditorTabs::requestValues);
    connect(&workspace, &Workspace::selectionChanged, this, &EditorTabs::requestValues);
    connect(&workspace, &Workspace::diagnosticsChanged, this, [this] {
        for (Editor* editor : workspace_.documents().editors()) {
            showDiagnostics(*editor);
        }
    });

    auto* scratchMy = new QComboBox;
    scratchMy->setAccessibleName(Tr::tr("Which ad is MY"));
    scratchMy->addItems({Tr::tr("MY is the slot"), Tr::tr("MY is the job")});
    setCornerWidget(scratchMy);
    connect(scratchMy, &QComboBox::currentIndexChanged, this, [this](int index) {
        workspace_.setScratchMy(index == 0 ? catalogue::AdKind::Slot : catalogue::AdKind::Job);
    });
    connect(this, &QTabWidget::currentChanged, this, [this, scratchMy] {
        // A corner widget that is merely hidden keeps its room.
        const bool isScratch = currentWidget() == &workspace_.documents().scratch();
        setCornerWidget(isScratch ? scratchMy : nullptr);
        scratchMy->setVisible(isScratch);
    });

    addEditor(&documents.scratch());
    tabBar()->setTabButton(0, QTabBar::RightSide, nullptr);
}

void EditorTabs::addEditor(Editor* editor) {
    insertTab(std::max(0, count() - 1), editor, QString()); // Scratch stays last
    updateTitles();
    showDiagnostics(*editor);
}

void EditorTabs::updateTitles() {
    for (int index = 0; index < count(); ++index) {
        const auto* editor = static_cast<Editor*>(widget(index));
        if (editor == &workspace_.documents().scratch()) {
            setTabText(index, Tr::tr("Scratch"));
            continue;
        }
        const QString name = plainCaption(QFileInfo(toQString(editor->path())).fileName());
        setTabText(index, workspace_.documents().isModified(*editor) ? name + QStringLiteral(" •") : name);
        setTabToolTip(index, plainToolTip(toQString(editor->path())));
    }
}

void EditorTabs::showFirstFile() {
    if (!std::exchange(awaitsFirstFile_, false) || count() > 1) {
        return;
    }
    const auto project = workspace_.project();
    for (const auto role : {project::Role::Config, project::Role::Submit, project::Role::Settings}) {
        if (const auto file = std::ranges::find(project->files, role, &project::ProjectFile::role);
            file != project->files.end()) {
            workspace_.show(file->path);
            break;
        }
    }
    if (const auto policy = project->pathFor(project::Role::Config); policy && count() == 1) {
        workspace_.show(*policy); // it is created when it is saved
    }
    currentWidget()->setFocus();
}

void EditorTabs::requestValues() {
    const QPointer<Editor> editor = workspace_.currentEditor();
    if (!workspace_.snapshot() || workspace_.isBehind()) {
        return;
    }
    const auto work = [snapshot = workspace_.snapshot(), path = editor->path(),
                       selection = workspace_.selection()](analysis::Bench& bench) {
        return std::pair(analysis::valueNotes(bench, snapshot->subjects, path, selection),
                         analysis::skippedStatements(*snapshot->project, path));
    };
    workspace_.analyze(this, workspace_.project(), work, [editor](const auto& result) {
        if (editor) {
            editor->notes().setValues(result.first);
            editor->setSkipped(result.second);
        }
    });
}

void EditorTabs::showDiagnostics(Editor& editor) {
    Diagnostics own;
    std::ranges::copy_if(workspace_.diagnostics(), std::back_inserter(own),
                         [&](const Diagnostic& diagnostic) { return diagnostic.path == editor.path(); });
    if (!own.empty() || !editor.diagnostics().empty()) {
        editor.setDiagnostics(std::move(own));
    }
}

} // namespace matchbook::ui
