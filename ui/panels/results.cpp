#include "ui/panels/results.h"

#include "text/tr.h"
#include "ui/evaluator/ads_view.h"
#include "ui/evaluator/evaluation_view.h"
#include "ui/evaluator/idle_view.h"
#include "ui/evaluator/problems_view.h"
#include "ui/panels/factors_panel.h"
#include "ui/panels/pool_panel.h"
#include "ui/panels/quotas_panel.h"
#include "ui/panels/ranks_panel.h"
#include "ui/shell/actions.h"
#include "ui/shell/sidebar.h"
#include "ui/widgets/export.h"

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
    // Views are served in the order made, and the counts under the caret are wanted first.
    auto* ads = new AdsView(workspace, actions);
    auto* evaluation = new EvaluationView(workspace, actions);
    auto* idle = new IdleView(workspace, actions);
    auto* problems = new ProblemsView(workspace, actions);
    QTabWidget* evaluator = tabsOf({evaluation, idle, problems, ads}, actions, Qt::AltModifier);
    QTabWidget* panels = tabsOf({new RanksPanel(workspace, actions), new QuotasPanel(workspace, actions),
                                 new FactorsPanel(workspace, actions), new PoolPanel(workspace, actions)},
                                actions, Qt::ControlModifier);
    auto* sidebar = new Sidebar(workspace, actions);
    addPanelExports(actions, panels);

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
