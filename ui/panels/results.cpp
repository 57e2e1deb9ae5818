#include "ui/panels/results.h"

#include "text/tr.h"
#include "ui/evaluator/ads_view.h"
#include "ui/evaluator/checks_view.h"
#include "ui/evaluator/evaluation_view.h"
#include "ui/evaluator/idle_view.h"
#include "ui/evaluator/problems_view.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/factors_panel.h"
#include "ui/panels/life_panel.h"
#include "ui/panels/pool_panel.h"
#include "ui/panels/quotas_panel.h"
#include "ui/panels/ranks_panel.h"
#include "ui/panels/report_export.h"
#include "ui/panels/timeline_panel.h"
#include "ui/shell/actions.h"
#include "ui/shell/sidebar.h"
#include "ui/widgets/export.h"
#include "ui/workspace/baseline_choice.h"
#include "ui/workspace/live_checks.h"

#include <QFileDialog>
#include <QTabBar>
#include <QTabWidget>

namespace matchbook::ui {
namespace {

QTabWidget* tabsOf(const QList<ResultView*>& views, Actions& actions, Qt::KeyboardModifier modifier) {
    auto* tabs = new QTabWidget;
    tabs->setAttribute(Qt::WA_StyledBackground);
    for (ResultView* view : views) {
        const int index = tabs->addTab(view, view->accessibleName());
        actions.add("view." + view->objectName(), view->accessibleName(),
                    QKeyCombination(modifier, static_cast<Qt::Key>(Qt::Key_1 + index)), [tabs, view] {
                        tabs->setCurrentWidget(view);
                        tabs->setFocus();
                    });
    }
    actions.addSeparator("view");
    return tabs;
}

void addReportExports(Actions& actions, Workspace& workspace, const BaselineChoice& baseline, QWidget* within) {
    const auto exportAs = [&workspace, &baseline, within](const QString& suffix) {
        QFileDialog dialog(within->window(), {}, Tr::tr("report") + u'.' + suffix, "*." + suffix);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix);
        if (workspace.snapshot() && dialog.exec() == QDialog::Accepted) {
            exportReport(*within->window(), workspace, baseline, dialog.selectedFiles().constFirst());
        }
    };
    actions.add("file.report-html", Tr::tr("Export Report as HTML…"), {}, [=] { exportAs("html"); });
    actions.add("file.report-pdf", Tr::tr("Export Report as PDF…"), {}, [=] { exportAs("pdf"); });
}

void addPanelExports(Actions& actions, QTabWidget* panels) {
    const auto exportPanel = [panels](const QString& suffix, QByteArray (*render)(QWidget&)) {
        const auto* panel = static_cast<ResultView*>(panels->currentWidget());
        saveAs(panels->window(), panel->accessibleName() + suffix, [&] { return render(panel->content()); });
    };
    actions.add("file.export-png", Tr::tr("Export Panel as PNG…"), {}, [=] { exportPanel(".png", pngOf); });
    actions.add("file.export-svg", Tr::tr("Export Panel as SVG…"), {}, [=] { exportPanel(".svg", svgOf); });
}

} // namespace

Results makeResults(Workspace& workspace, Actions& actions) {
    auto* checks = new LiveChecks(workspace);
    auto* baseline = new BaselineChoice(workspace);
    actions.add("pool.add-check", Tr::tr("Make a &Check from This Result"), {}, [checks] { checks->addFromResult(); });

    // Views are served in the order made, and the counts under the caret are wanted first.
    auto* ads = new AdsView(workspace, actions);
    auto* evaluation = new EvaluationView(workspace, actions);
    auto* idle = new IdleView(workspace, actions);
    auto* problems = new ProblemsView(workspace, actions);
    auto* checksView = new ChecksView(workspace, actions, *checks);
    QTabWidget* evaluator = tabsOf({evaluation, idle, problems, ads, checksView}, actions, Qt::AltModifier);
    QTabWidget* panels = tabsOf({new RanksPanel(workspace, actions), new QuotasPanel(workspace, actions),
                                 new FactorsPanel(workspace, actions), new PoolPanel(workspace, actions),
                                 new TimelinePanel(workspace, actions), new ComparePanel(workspace, actions, *baseline),
                                 new LifePanel(workspace, actions)},
                                actions, Qt::ControlModifier);
    // Seven tabs have to fit beside a lesson.
    panels->tabBar()->setStyleSheet(QStringLiteral("QTabBar::tab { padding-left: 7px; padding-right: 7px; }"));
    auto* sidebar = new Sidebar(workspace, actions, *checks);
    checks->setParent(sidebar);
    baseline->setParent(panels);
    addReportExports(actions, workspace, *baseline, panels);
    addPanelExports(actions, panels);

    QObject::connect(sidebar, &Sidebar::checkChosen, checksView, [=] { evaluator->setCurrentWidget(checksView); });
    QObject::connect(sidebar, &Sidebar::adsChosen, ads, [evaluator, ads](project::Role role) {
        ads->showSet(role == project::Role::Machines ? analysis::AdSet::Slots
                     : role == project::Role::Jobs   ? analysis::AdSet::Jobs
                                                     : analysis::AdSet::Priorities);
        evaluator->setCurrentWidget(ads);
    });
    QObject::connect(&workspace, &Workspace::diagnosticsChanged, problems, [&workspace, evaluator, problems] {
        const auto count = static_cast<int>(workspace.diagnostics().size());
        evaluator->setTabText(evaluator->indexOf(problems),
                              count == 0 ? problems->accessibleName() : Tr::tr("Problems %Ln", nullptr, count));
    });
    return {sidebar, evaluator, panels};
}

} // namespace matchbook::ui
