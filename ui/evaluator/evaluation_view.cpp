#include "ui/evaluator/evaluation_view.h"

#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/result_table.h"

#include <QLabel>
#include <QVBoxLayout>

namespace matchbook::ui {

EvaluationView::EvaluationView(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "evaluation", Tr::tr("Evaluation"), Layout::Flush),
      table_(new ResultTable("trace", Tr::tr("Evaluation"))),
      remark_(makeNote()) {
    remark_->setContentsMargins(12, 4, 12, 4);
    body().addWidget(table_);
    body().addWidget(remark_);
    connect(&workspace, &Workspace::selectionChanged, this, &EvaluationView::invalidate);
    connect(&workspace, &Workspace::currentEditorChanged, this, &EvaluationView::invalidate);
    connect(&workspace, &Workspace::opened, this, [this] { shownName_.clear(); });
    connect(&workspace.documents(), &Documents::opened, this, &EvaluationView::follow);
    follow(&workspace.documents().scratch());
}

void EvaluationView::follow(Editor* editor) {
    connect(editor, &Editor::cursorPositionChanged, this, [this] {
        const analysis::Subject* subject = workspace().snapshot() ? subjectAtCaret() : nullptr;
        if (subject != nullptr && subject->statement != requested_) {
            invalidate();
        }
    });
}

const analysis::Subject* EvaluationView::subjectAtCaret() const {
    const Editor& editor = *workspace().currentEditor();
    return analysis::subjectNear(workspace().snapshot()->subjects, editor.path(), editor.caret());
}

void EvaluationView::request() {
    const analysis::Subject* atCaret = subjectAtCaret();
    const auto subject = atCaret != nullptr
                             ? *atCaret
                             : analysis::requirementsSubject(*workspace().project(), workspace().selection().job);
    requested_ = subject ? subject->statement : Location();
    workspace().fastLane().cancel(this);
    if (!subject) {
        showEmpty(Tr::tr(
            "Type an expression, such as <code>START = RequestMemory &lt;= 4096</code>, to see the value of each "
            "of its parts."));
    } else if (subject->parsed.ok()) {
        const auto work = [subject, selection = workspace().selection()](analysis::Bench& bench) {
            return analysis::explain(bench, *subject, selection);
        };
        workspace().analyze(this, workspace().project(), work,
                            [this](const analysis::Evaluation& result) { display(result); });
    } else if (subject->name == shownName_) {
        showContent(Tr::tr("%1 does not parse. These are its last good values.").arg(subject->name));
    } else {
        showEmpty(Tr::tr("%1 does not parse. %2")
                      .arg(analysis::strong(subject->name), analysis::escaped(subject->parsed.errors.front().message)));
    }
}

void EvaluationView::display(const analysis::Evaluation& evaluation) {
    if (std::exchange(shownName_, evaluation.name) != evaluation.name) {
        table_->resetFolds();
    }
    const int count = static_cast<int>(evaluation.population);
    TableData data{.columns = {{evaluation.name, Sizing::Elastic, 0.48}, {Tr::tr("This pair"), Sizing::Elastic}},
                   .rows = {rowFor(evaluation.root, 0)}};
    if (evaluation.across != analysis::Across::Nothing) {
        const QString all = evaluation.across == analysis::Across::Slots
                                ? Tr::tr("The %Ln slot<|>All %Ln slots", nullptr, count)
                                : Tr::tr("The %Ln job<|>All %Ln jobs", nullptr, count);
        data.columns.push_back({all, Sizing::Fill, 0.33});
    }
    data.rows.front().cells[1].bold = true;
    table_->setTable(std::move(data));
    setOrHide(remark_, evaluation.remark);
    showContent();
}

TableRow EvaluationView::rowFor(const analysis::EvaluationRow& row, int depth) const {
    const bool isCause = row.isCause && depth > 0;
    const QColor ink = row.notTaken ? colors().faint
                       : isCause    ? colors().of(analysis::outcomeOf(*row.value)).ink
                                    : QColor();
    Cell value = row.value ? valueCell(*row.value) : mutedCell(QStringLiteral("–"));
    if (row.notTaken) {
        value = {.text = Tr::tr("not taken"), .ink = ink};
        value.toolTip = row.value ? Tr::tr("It would be %1.").arg(analysis::formatValue(*row.value)) : QString();
    } else if (isCause) {
        value.toolTip = Tr::tr("The value of the whole expression starts here.");
    }
    TableRow result{
        .cells = {{.text = row.text, .face = Face::Code, .bold = isCause, .ink = ink, .suffix = row.origin}, value},
        .expanded =
            depth < (row.isAttribute ? 2 : 3) || (row.value && (row.value->isUndefined() || row.value->isError()))};
    if (row.spread) {
        result.cells.push_back(spreadCell(*row.spread));
    }
    if (row.location.file) {
        result.click = [this, location = row.location] { workspace().pointAt(location); };
        result.activate = [this, location = row.location] { workspace().goTo(location); };
    }
    for (const analysis::EvaluationRow& child : row.children) {
        result.children.push_back(rowFor(child, depth + 1));
    }
    return result;
}

} // namespace matchbook::ui
