#include "ui/shell/status_bar.h"

#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/workspace/workspace.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace matchbook::ui {

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(workspace),
      figures_(new QLabel),
      progress_(new QProgressBar),
      cancel_(makeButton(Tr::tr("Cancel"), [this] { workspace_.cancelWork(); })) {
    setSizeGripEnabled(false);
    figures_->setObjectName("figures");
    progress_->setTextVisible(false);
    progress_->setFixedWidth(140);
    progress_->setAccessibleName(Tr::tr("Progress"));
    cancel_->setProperty("quiet", true);
    addWidget(figures_);
    addPermanentWidget(progress_);
    addPermanentWidget(cancel_);
    setFixedHeight(fontMetrics().height() + 12);
    showWork(false);

    longWork_.setSingleShot(true);
    longWork_.setInterval(300);
    connect(&longWork_, &QTimer::timeout, this, [this] { showWork(true); });
    connect(&workspace, &Workspace::busyChanged, this, [this] {
        if (!workspace_.isBusy()) {
            longWork_.stop();
            showWork(false);
        } else if (!longWork_.isActive()) {
            longWork_.start();
        }
    });
    connect(&workspace, &Workspace::progressed, this, [this](double fraction) {
        progress_->setMaximum(fraction < 1 ? 100 : 0);
        progress_->setValue(static_cast<int>(fraction * 100));
    });
    connect(&workspace, &Workspace::opened, figures_, &QLabel::clear);
    connect(&workspace, &Workspace::diagnosticsChanged, this, &StatusBar::showFigures);
}

void StatusBar::showWork(bool shown) {
    progress_->setVisible(shown);
    cancel_->setVisible(shown);
    if (!shown) {
        progress_->setMaximum(0); // work of unknown length
    }
}

void StatusBar::showFigures() {
    const project::Project& project = *workspace_.project();
    const auto count = [&](Severity severity) {
        return static_cast<int>(std::ranges::count(workspace_.diagnostics(), severity, &Diagnostic::severity));
    };
    const int errors = count(Severity::Error);
    const int warnings = count(Severity::Warning);
    figures_->setText(
        analysis::joinFacts({Tr::tr("%Ln slot<|>%Ln slots", nullptr, static_cast<int>(project.slots->size())),
                             Tr::tr("%Ln job<|>%Ln jobs", nullptr, static_cast<int>(project.jobs->size())),
                             errors > 0 ? Tr::tr("%Ln error<|>%Ln errors", nullptr, errors) : QString(),
                             warnings > 0 ? Tr::tr("%Ln warning<|>%Ln warnings", nullptr, warnings) : QString()}));
}

} // namespace matchbook::ui
