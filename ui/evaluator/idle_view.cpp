#include "ui/evaluator/idle_view.h"

#include "analysis/forecast/forecast.h"
#include "analysis/idle/why_idle.h"
#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/result_table.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace matchbook::ui {
namespace {

constexpr int mostIdleRows = 40;

Cell tallyCell(const analysis::Tally& tally) {
    Cell cell = spreadCell(
        {.total = tally.total(), .counts = {tally.yes, tally.no, tally.undefined, tally.error, 0, tally.other}});
    cell.text = describe(tally);
    return cell;
}

/// What fails somewhere is opened, down to the cause.
TableRow clauseRow(const analysis::Clause& clause, bool isConflict = false) {
    const analysis::Tally& tally = clause.tally;
    TableRow row{.cells = {{.text = toQString(clause.text),
                            .face = Face::Code,
                            .bold = isConflict,
                            .suffix = describeMissing(clause)},
                           tallyCell(tally)},
                 .key = toQString(clause.text),
                 .expanded = tally.yes + tally.other < tally.total()};
    for (const analysis::Clause& part : clause.parts) {
        row.children.push_back(clauseRow(part));
    }
    return row;
}

TableData funnelTable(const analysis::IdleReport& report, bool ofJob) {
    TableData data{.columns = {{Tr::tr("Step"), Sizing::Elastic, 0.6},
                               {{}, Sizing::Fill},
                               numberColumn(ofJob ? Tr::tr("Slots left") : Tr::tr("Jobs left"))}};
    const auto share = [&](ads::RowIndex count) {
        return static_cast<double>(count) / std::max(report.others, ads::RowIndex{1});
    };
    ads::RowIndex before = report.others;
    std::vector<TableRow> harmless;
    for (const analysis::Stage& stage : report.funnel) {
        const bool ends = stage.remaining == 0 && before > 0;
        (stage.remaining == before && before > 0 ? harmless : data.rows)
            .push_back(
                {.cells = {
                     {.text = stage.label,
                      .face = stage.clause ? Face::Code : Face::Text,
                      .bold = ends,
                      .ink = before == 0 ? colors().faint : QColor()},
                     {.bar = {{0, share(stage.remaining), colors().good.fill},
                              {share(stage.remaining), share(before), colors().neutral.fill}},
                      .toolTip = Tr::tr("%1 of %2 pass.")
                                     .arg(analysis::formatNumber(stage.remaining), analysis::formatNumber(before))},
                     {.text = analysis::formatNumber(stage.remaining), .face = Face::Code, .bold = ends}}});
        before = stage.remaining;
    }
    if (!harmless.empty()) {
        const Cell title = mutedCell(Tr::tr("%Ln step rules nothing out<|>%Ln steps rule nothing out", nullptr,
                                            static_cast<int>(harmless.size())));
        data.rows.push_back(
            {.cells = {title}, .key = QStringLiteral("harmless"), .children = std::move(harmless), .expanded = false});
    }
    return data;
}

TableData clausesTable(std::vector<TableRow> rows) {
    return {.columns = {{{}, Sizing::Elastic, 0.58}, {{}, Sizing::Fill, 0.4}}, .rows = std::move(rows)};
}

} // namespace

IdleView::IdleView(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "idle", Tr::tr("Why idle?"), Layout::Page),
      question_(new QComboBox),
      headline_(makeHeadline()),
      suggestions_(makeNote()),
      funnel_(new ResultTable("funnel", Tr::tr("What is left after each step"), mostIdleRows)),
      clausesTitle_(makeSectionTitle(Tr::tr("What it asks for, clause by clause"))),
      clauses_(new ResultTable("clauses", clausesTitle_->text(), mostIdleRows)),
      refusalsTitle_(makeSectionTitle(Tr::tr("Why the others refuse it"))),
      refusals_(new ResultTable("refusals", refusalsTitle_->text(), mostIdleRows)) {
    question_->setObjectName("question");
    question_->setAccessibleName(Tr::tr("What to ask about"));
    question_->addItems({Tr::tr("This job"), Tr::tr("This slot")});
    suggestions_->setObjectName("suggestions");
    suggestions_->setProperty("role", "advice");
    suggestions_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* top = new QWidget;
    auto* layout = new QHBoxLayout(top);
    layout->setContentsMargins({});
    layout->addWidget(headline_, 1);
    layout->addWidget(question_, 0, Qt::AlignTop);
    fillPage({top, suggestions_, funnel_, clausesTitle_, clauses_, refusalsTitle_, refusals_});

    connect(question_, &QComboBox::currentIndexChanged, this, &IdleView::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, &IdleView::invalidate);
    connect(&workspace, &Workspace::forecastChanged, this, &IdleView::invalidate);
}

void IdleView::request() {
    const project::ProjectPtr project = workspace().soundProject();
    if (showLackOfAds(*project)) {
        return;
    }
    const bool ofJob = question_->currentIndex() == 0;
    const Selection& selection = workspace().selection();
    const ads::RowIndex row =
        std::min(ofJob ? selection.job : selection.slot, (ofJob ? project->jobs : project->slots)->size() - 1);
    // The counts do not wait for the forecast, which adds shares and limits when it comes.
    const auto work = [project, forecast = workspace().forecast(), ofJob, row](const std::stop_token& stop) {
        const pool::Pool pool = project->pool();
        analysis::IdleAnalyser analyser(pool, forecast ? &forecast->outcomes.settled : nullptr, stop);
        return ofJob ? analyser.ofJob(row) : analyser.ofSlot(row);
    };
    workspace().fastLane().run(this, work,
                               [this, ofJob](const analysis::IdleReport& report) { display(report, ofJob); });
}

void IdleView::display(const analysis::IdleReport& report, bool ofJob) {
    headline_->setText(richText(analysis::escaped(report.headline)));
    QStringList suggestions;
    std::ranges::transform(report.suggestions, std::back_inserter(suggestions), &analysis::Suggestion::text);
    setOrHide(suggestions_, suggestions.join(u'\n'));
    funnel_->setOrHide(funnelTable(report, ofJob));

    std::vector<TableRow> rows;
    rows.reserve(report.clauses.size());
    for (const analysis::Clause& clause : report.clauses) {
        rows.push_back(clauseRow(clause, std::ranges::count(report.conflict, rows.size()) > 0));
    }
    clauses_->setOrHide(clausesTable(std::move(rows)), clausesTitle_);
    refusals_->setOrHide(report.refusals ? clausesTable({clauseRow(*report.refusals)}) : TableData(), refusalsTitle_);
    showContent(policyFault());
}

} // namespace matchbook::ui
