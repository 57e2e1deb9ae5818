#include "ui/panels/timeline_panel.h"

#include "analysis/timeline/summary.h"
#include "text/tr.h"
#include "ui/panels/time_chart.h"
#include "ui/shell/time_controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/playback.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::ui {

TimelinePanel::TimelinePanel(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "timeline", Tr::tr("Timeline"), Layout::Page),
      headline_(makeHeadline()),
      measure_(new QComboBox),
      grouping_(new QComboBox),
      chart_(new TimeChart(workspace.playback())),
      legend_(new Legend),
      length_(makeField("length", Tr::tr("Length"))),
      seed_(makeField("seed", Tr::tr("Seed"))),
      hint_(makeNote()),
      totals_(new ResultTable("totals", Tr::tr("Totals"), 10)),
      actionsTitle_(makeSectionTitle(Tr::tr("What the admin does"))),
      actions_(new ResultTable("adminActions", actionsTitle_->text(), 6)),
      caveats_(makeNote()) {
    for (const analysis::Measure measure : analysis::allMeasures) {
        measure_->addItem(nameOf(measure));
    }
    measure_->setObjectName("measure");
    measure_->setAccessibleName(Tr::tr("What to chart"));
    grouping_->addItems({Tr::tr("By submitter"), Tr::tr("By group")});
    grouping_->setObjectName("grouping");
    grouping_->setAccessibleName(Tr::tr("Whom to chart"));
    length_->setToolTip(Tr::tr("How long to simulate, such as 90m, 12h or 7d"));
    seed_->setToolTip(Tr::tr("The same seed draws the same run times."));
    hint_->setObjectName("hint");
    const auto captioned = [this](QLineEdit* field) {
        field->setFixedWidth(11 * fontMetrics().averageCharWidth());
        connect(field, &QLineEdit::editingFinished, this, &TimelinePanel::takeChoices);
        return makeRow({makeCaption(field->accessibleName()), field});
    };
    fillPage({headline_, makeRow({measure_, grouping_, captioned(length_)}), chart_, legend_,
              makeRow({makePlayControls(workspace.playback()), captioned(seed_)}), hint_, totals_, actionsTitle_,
              actions_, caveats_});

    for (const QComboBox* box : {measure_, grouping_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &TimelinePanel::display);
    }
    connect(&workspace.playback(), &Playback::timelineChanged, this, &TimelinePanel::invalidate);
    connect(&workspace.playback(), &Playback::cursorChanged, this, &TimelinePanel::showCursor);
    connect(&workspace, &Workspace::selectionChanged, this, &TimelinePanel::invalidate);
    connect(&workspace, &Workspace::opened, this, [this] {
        discard(std::exchange(timeline_, {}));
        length_->setModified(false);
        seed_->setModified(false);
    });
}

void TimelinePanel::hideEvent(QHideEvent* /*event*/) {
    workspace().playback().release();
    invalidateLater();
}

void TimelinePanel::request() {
    const project::Project& project = *workspace().writtenProject();
    if ((project.slots->empty() || project.history->empty()) && showLackOfAds(project)) {
        return;
    }
    const auto timeline = workspace().playback().timeline();
    if (!timeline) {
        return;
    }
    if (timeline->negotiatorError) {
        showEmpty(analysis::describeExit(*timeline->negotiatorError));
        return;
    }
    if (timeline != timeline_ || singledOut_ != workspace().selection().submitter) {
        discard(std::exchange(timeline_, timeline));
        singledOut_ = workspace().selection().submitter;
        display();
    }
    showContent(policyFault());
}

void TimelinePanel::display() {
    if (!timeline_) {
        return;
    }
    const analysis::Submitters& submitters = workspace().writtenSnapshot()->submitters;
    const analysis::Measure measure = analysis::allMeasures.at(static_cast<std::size_t>(measure_->currentIndex()));
    headline_->setText(richText(analysis::describeTimeline(*timeline_, submitters)));
    grouping_->setVisible(timeline_->groups.size() > 1);
    grouping_->setEnabled(measure != analysis::Measure::Priority);
    chart_->setChart(chartOf(*timeline_, submitters, {measure, grouping_->currentIndex() == 1, singledOut_}));
    if (!length_->isModified()) {
        length_->setText(toQString(simulation::durationText(timeline_->scenario.length)));
    }
    if (!seed_->isModified()) {
        seed_->setText(QString::number(
            workspace().playback().choices().seed.value_or(workspace().writtenProject()->settings.time.seed)));
    }
    showTotals(chart_->chart().byGroup);
    showActions();
    showCursor();
    setOrHide(caveats_, analysis::caveatsOf(*timeline_).join(u'\n'));
}

void TimelinePanel::showTotals(bool byGroup) {
    TableData data{.columns = {{byGroup ? Tr::tr("Group") : Tr::tr("Submitter"), Sizing::Elastic, 0.26}}};
    for (const QStringList headings = analysis::totalsHeadings(); const QString& heading : headings) {
        data.columns.push_back(numberColumn(heading, data.columns.size() > 3));
    }
    const std::vector<analysis::Series>& series = chart_->chart().series;
    for (const simulation::Track* track : analysis::tracksByUse(*timeline_, byGroup)) {
        const auto drawn = std::ranges::find(series, track->name, &analysis::Series::name);
        TableRow row{
            .cells = {{.text = workspace().writtenSnapshot()->submitters.labelOf(track->name),
                       .swatch = colorOfSeries(drawn == series.end() ? analysis::Series::othersColor : drawn->color)}},
            .key = toQString(track->name),
            .highlighted = track->name == singledOut_};
        std::ranges::transform(analysis::totalsOf(*track, *timeline_), std::back_inserter(row.cells), numberCell);
        if (!byGroup) {
            row.click = [this, name = track->name] { workspace().selectSubmitter(name); };
        }
        data.rows.push_back(std::move(row));
    }
    totals_->setOrHide(std::move(data));
}

void TimelinePanel::showActions() {
    constexpr std::size_t mostActions = 60;
    const std::vector<simulation::AdminAction>& actions = timeline_->scenario.actions;
    TableData data{.columns = {numberColumn({}), {{}, Sizing::Wrap}}};
    for (const simulation::AdminAction& action : std::span(actions).first(std::min(actions.size(), mostActions))) {
        data.rows.push_back({.cells = {mutedCell(analysis::formatDuration(action.at), Face::Code),
                                       {analysis::describeAction(action, workspace().writtenSnapshot()->submitters)}},
                             .click = [this, at = action.at] { workspace().playback().moveTo(at); }});
    }
    if (actions.size() > mostActions) {
        data.rows.push_back(
            {.cells = {{}, mutedCell(Tr::tr("%Ln more", nullptr, static_cast<int>(actions.size() - mostActions)))}});
    }
    actions_->setOrHide(std::move(data), actionsTitle_);
}

void TimelinePanel::showCursor() {
    const analysis::Chart& chart = chart_->chart();
    const auto cursor = workspace().playback().cursor();
    std::vector<Legend::Entry> entries;
    entries.reserve(chart.series.size() + 1);
    for (const analysis::Series& series : chart.series) {
        entries.push_back({colorOfSeries(series.color), series.label});
    }
    if (std::ranges::any_of(chart.series, [](const analysis::Series& each) { return !each.limit.empty(); })) {
        entries.push_back({colors().text, chart.limitName(), Legend::Shape::Dashed});
    }
    legend_->setEntries(std::move(entries));
    hint_->setText(cursor
                       ? analysis::joinFacts(QStringList{analysis::formatDuration(*cursor)} + chart.readingsAt(*cursor))
                       : Tr::tr("Click in the chart, and every panel shows that moment."));
}

void TimelinePanel::takeChoices() {
    if (!workspace().snapshot()) {
        return; // the field has lost the focus because another project is opening
    }
    project::TimeChoices choices = workspace().playback().choices();
    bool isNumber = false;
    const std::int64_t seed = seed_->text().toLongLong(&isNumber);
    const auto length = simulation::readDuration(length_->text().toStdString());
    // An empty field goes back to what matchbook.toml says.
    if (length.value_or(0) == 0 && !length_->text().trimmed().isEmpty()) {
        hint_->setText(Tr::tr("“%1” is not a length such as 90m, 12h or 7d, of at most a year.").arg(length_->text()));
        return;
    }
    if ((!isNumber || seed < 0) && !seed_->text().trimmed().isEmpty()) {
        hint_->setText(Tr::tr("A seed is a whole number of zero or more."));
        return;
    }
    if (length_->isModified()) {
        choices.until = length;
    }
    if (seed_->isModified()) {
        choices.seed = isNumber ? std::optional(seed) : std::nullopt;
    }
    length_->setModified(false);
    seed_->setModified(false);
    display();
    workspace().playback().choose(choices);
}

} // namespace matchbook::ui
