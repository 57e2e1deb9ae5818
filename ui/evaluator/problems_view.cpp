#include "ui/evaluator/problems_view.h"

#include "text/tr.h"
#include "ui/widgets/result_table.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace matchbook::ui {

ProblemsView::ProblemsView(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "problems", Tr::tr("Problems"), Layout::Flush),
      table_(new ResultTable("diagnostics", Tr::tr("Problems"))) {
    body().addWidget(table_);
    connect(&workspace, &Workspace::diagnosticsChanged, this, &ProblemsView::invalidate);
}

void ProblemsView::request() {
    Diagnostics diagnostics = workspace().diagnostics();
    if (diagnostics.empty()) {
        showEmpty(Tr::tr("No problems found."));
        return;
    }
    std::ranges::stable_sort(diagnostics, std::greater(), &Diagnostic::severity);
    TableData data{.columns = {{}, {Tr::tr("Problem"), Sizing::Wrap}, {Tr::tr("Where")}}};
    for (const Diagnostic& diagnostic : diagnostics) {
        const QString file = QFileInfo(toQString(diagnostic.path)).fileName();
        data.rows.push_back(
            {.cells = {{.text = analysis::nameOf(diagnostic.severity), .pill = colors().of(diagnostic.severity)},
                       {.text = diagnostic.message},
                       mutedCell(file + u':' + QString::number(diagnostic.position.line))},
             .toolTip = Tr::tr("Rule: %1").arg(toQString(diagnostic.rule)),
             .click = [this, diagnostic] { goTo(diagnostic); }});
    }
    table_->setTable(std::move(data));
    showContent();
}

void ProblemsView::goTo(const Diagnostic& diagnostic) {
    if (diagnostic.location.file) {
        workspace().goTo(diagnostic.location);
    } else if (Editor* editor = Files().exists(diagnostic.path) ? workspace().show(diagnostic.path) : nullptr) {
        const std::uint32_t offset = editor->offsetOf(diagnostic.position);
        editor->goTo({offset, offset});
        editor->setFocus();
    }
}

} // namespace matchbook::ui
