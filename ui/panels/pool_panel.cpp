#include "ui/panels/pool_panel.h"

#include "project/settings_edits.h"
#include "text/tr.h"
#include "ui/panels/strip_chart.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/result_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTextDocumentFragment>

namespace matchbook::ui {
namespace {

constexpr std::array measures{&analysis::Amounts::cpus, &analysis::Amounts::memory, &analysis::Amounts::gpus};

} // namespace

PoolPanel::PoolPanel(Workspace& workspace, const Actions& actions)
    : ForecastPanel(workspace, actions, "pool", Tr::tr("Pool")),
      measure_(new QComboBox),
      coloring_(new QComboBox),
      oneByOne_(new QCheckBox(Tr::tr("Arrive one by one"))),
      chart_(new StripChart(workspace)),
      legend_(new Legend),
      stepTitle_(makeSectionTitle()),
      stepper_(new QWidget),
      step_(new QSlider(Qt::Horizontal)),
      stepText_(makeHeadline()),
      waitingTitle_(makeSectionTitle(Tr::tr("What waits"))),
      waiting_(new ResultTable("waiting", waitingTitle_->text(), 10)) {
    measure_->addItems({Tr::tr("Sized by CPUs"), Tr::tr("Sized by memory"), Tr::tr("Sized by GPUs")});
    measure_->setAccessibleName(Tr::tr("Size of blocks"));
    coloring_->addItems({Tr::tr("By submitter"), Tr::tr("By group")});
    coloring_->setAccessibleName(Tr::tr("Colour of blocks"));
    oneByOne_->setObjectName("oneByOne");
    oneByOne_->setToolTip(Tr::tr("The pool settles after each cluster of jobs, instead of seeing them all at once."));
    step_->setObjectName("step");
    step_->setAccessibleName(Tr::tr("Step through the matches"));
    stepText_->setObjectName("stepText");
    stepText_->setFont(font());

    auto* controls = new QHBoxLayout(stepper_);
    controls->setContentsMargins({});
    controls->addWidget(makeButton(Tr::tr("Back"), [this] { step_->setValue(step_->value() - 1); }));
    // From the end, stepping on starts again.
    controls->addWidget(makeButton(Tr::tr("Step"), [this] { step_->setValue(step_->value() % step_->maximum() + 1); }));
    controls->addWidget(step_, 1);
    setParts({makeRow({measure_, coloring_, oneByOne_}), chart_, legend_, stepTitle_, stepper_, stepText_,
              waitingTitle_, waiting_});

    connect(measure_, &QComboBox::currentIndexChanged, this, &PoolPanel::showStep);
    connect(coloring_, &QComboBox::currentIndexChanged, this, &PoolPanel::showStep);
    connect(coloring_, &QComboBox::activated, this, [this] { coloringIsChosen_ = true; });
    connect(oneByOne_, &QCheckBox::clicked, this, [this](bool checked) {
        const auto arrival = checked ? project::Arrival::OneByOne : project::Arrival::Together;
        const auto edits = [arrival](const project::Settings& settings) {
            return project::setArrival(settings, arrival);
        };
        edit([&] { return analysis::Editings{analysis::editSettings(edits)}; });
        invalidate(); // which puts the box back if the edit was refused
    });
    connect(step_, &QSlider::valueChanged, this, &PoolPanel::showStep);
}

analysis::Html PoolPanel::display(const analysis::ForecastPtr& forecast) {
    if (std::exchange(forecast_, forecast) != forecast) {
        const QSignalBlocker quietly(step_);
        step_->setRange(0, static_cast<int>(forecast->outcomes.settled.placements.size()));
        step_->setValue(step_->maximum());
        if (!coloringIsChosen_) {
            const QSignalBlocker alsoQuietly(coloring_);
            coloring_->setCurrentIndex(forecast->pool.holders.size() > analysis::Strips::otherColor ? 1 : 0);
        }
    }
    oneByOne_->setChecked(forecast->outcomes.project->settings.arrival == project::Arrival::OneByOne);
    coloring_->setVisible(!forecast->quotas.groups.empty());
    showStep();

    TableData waiting{.columns = {{Tr::tr("Submitter"), Sizing::Elastic},
                                  numberColumn(Tr::tr("Jobs")),
                                  {Tr::tr("Why"), Sizing::Wrap, 0.55}}};
    for (const analysis::Waiting& each : forecast->pool.waiting) {
        const std::string& name = forecast->outcomes.settled.submitters[each.submitter].name;
        waiting.rows.push_back(
            {.cells = {{.text = forecast->outcomes.labelOf(each.submitter), .swatch = workspace().colorOf(name)},
                       numberCell(analysis::formatNumber(each.jobs)),
                       mutedCell(each.reason)},
             .highlighted = each.firstJob == workspace().selection().job,
             .click = [this, job = each.firstJob] { workspace().selectJob(job); }});
    }
    waiting_->setOrHide(std::move(waiting), waitingTitle_);
    return forecast->pool.headline;
}

void PoolPanel::showStep() {
    const auto step = static_cast<std::size_t>(step_->value());
    const bool hasSteps = step_->maximum() > 0;
    const analysis::StripOptions options{measures.at(static_cast<std::size_t>(measure_->currentIndex())),
                                         coloring_->currentIndex() == 1, step};
    chart_->setForecast(forecast_, options, step_->value() < step_->maximum());
    chart_->setAccessibleDescription(QTextDocumentFragment::fromHtml(forecast_->pool.headline).toPlainText());

    const analysis::Strips& strips = chart_->strips();
    std::vector<Legend::Entry> entries;
    for (std::size_t color = 0; color < strips.legend.size(); ++color) {
        if (!strips.legend[color].isEmpty()) {
            entries.push_back({colors().seriesAt(color), strips.legend[color]});
        }
    }
    if (!strips.isFolded && std::ranges::any_of(forecast_->pool.tenancies, &analysis::Tenancy::byLeftovers)) {
        entries.push_back({colors().muted, Tr::tr("from leftovers"), Legend::Shape::Hatched});
    }
    entries.push_back({colors().track, strips.strips.empty() ? Tr::tr("no machine has any") : Tr::tr("free")});
    legend_->setEntries(std::move(entries));

    stepper_->setVisible(hasSteps);
    setOrHide(stepTitle_,
              hasSteps ? Tr::tr("Match by match: %1 of %2")
                             .arg(analysis::formatNumber(step_->value()), analysis::formatNumber(step_->maximum()))
                       : QString());
    setOrHide(stepText_, hasSteps ? richText(analysis::describeStep(forecast_->outcomes, step)) : QString());
}

} // namespace matchbook::ui
