#include "ui/evaluator/checks_view.h"

#include "analysis/forecast/forecast.h"
#include "analysis/samples/check_proposals.h"
#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/live_checks.h"

#include <QLabel>

namespace matchbook::ui {

ChecksView::ChecksView(Workspace& workspace, const Actions& actions, LiveChecks& checks)
    : ResultView(workspace, actions, "checks", Tr::tr("Checks"), Layout::Page),
      checks_(checks),
      headline_(makeHeadline()),
      results_(new ResultTable("checkResults", Tr::tr("Checks"), 40)),
      proposalsTitle_(makeSectionTitle(Tr::tr("True now, and could be kept so"))),
      proposals_(new ResultTable("proposals", proposalsTitle_->text(), 6)) {
    fillPage({headline_, results_, proposalsTitle_, proposals_});
    connect(&checks, &LiveChecks::changed, this, &ChecksView::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, &ChecksView::invalidate);
}

void ChecksView::request() {
    if (showLackOfAds(*workspace().writtenProject())) {
        return;
    }
    const analysis::ForecastPtr forecast = workspace().writtenForecast();
    if (!forecast || !checks_.areCurrent()) {
        return;
    }
    const int failures = checks_.failures();
    headline_->setText(
        richText(checks_.results().empty()
                     ? Tr::tr("A check says what must stay true, and runs again as you type. There is none yet.")
                 : failures == 0 ? Tr::tr("Every check passes.")
                                 : Tr::tr("<b>%Ln check fails.</b> Click it to select the case that breaks it.<|>"
                                          "<b>%Ln checks fail.</b> Click one to select the case that breaks it.",
                                          nullptr, failures)));

    LiveChecks::Results sorted = checks_.results();
    std::ranges::stable_sort(sorted, {}, &analysis::CheckResult::passed);
    TableData results{.columns = {{}, {{}, Sizing::Wrap}}};
    for (const analysis::CheckResult& result : sorted) {
        const auto lead = [this, result] { checks_.leadTo(result); };
        const Cell verdict = result.passed() ? Cell{.text = Tr::tr("passes"), .pill = colors().good}
                                             : Cell{.text = Tr::tr("fails"), .pill = colors().bad};
        results.rows.push_back({.cells = {verdict, {.text = toQString(result.check.name), .bold = !result.passed()}},
                                .toolTip = result.explanation,
                                .click = lead});
        if (!result.passed()) {
            results.rows.push_back({.cells = {{}, mutedCell(result.explanation)}, .click = lead});
        }
    }
    results_->setOrHide(std::move(results));

    TableData proposals{.columns = {{}, {{}, Sizing::Wrap}}};
    for (const project::Check& check : analysis::proposeChecks(forecast->outcomes, workspace().selection().submitter)) {
        proposals.rows.push_back(
            {.cells = {{.text = Tr::tr("Add"), .pill = colors().accent}, {.text = toQString(check.name)}},
             .click = [this, check] { attempt(this, [&] { checks_.add(check); }); }});
    }
    proposals_->setOrHide(std::move(proposals), proposalsTitle_);
    showContent(policyFault());
}

} // namespace matchbook::ui
