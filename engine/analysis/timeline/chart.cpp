#include "analysis/timeline/chart.h"

#include "analysis/common/wording.h"
#include "text/tr.h"

#include <cmath>
#include <numeric>

namespace matchbook::analysis {
namespace {

using simulation::Timeline;
using simulation::Track;

const std::vector<double>& valuesOf(const Track& track, Measure measure) {
    static constexpr std::array members{&Track::usage, &Track::priority, &Track::waiting, &Track::wait};
    return track.*members.at(static_cast<std::size_t>(measure));
}

Series seriesOf(const Track& track, QString label, std::size_t color, Measure measure) {
    const bool hasLimit =
        measure == Measure::Usage && std::ranges::any_of(track.limit, [](double each) { return std::isfinite(each); });
    return {track.name, std::move(label), color, valuesOf(track, measure),
            hasLimit ? track.limit : std::vector<double>()};
}

/// Amounts add up; of priorities and waits, it is the mean.
void addOthers(Chart& chart, const std::vector<const Track*>& others, const QString& label, std::size_t steps) {
    if (others.empty()) {
        return;
    }
    const bool addsUp = chart.measure == Measure::Usage || chart.measure == Measure::Waiting;
    Series series{.label = label};
    for (std::size_t step = 0; step < steps; ++step) {
        double sum = 0;
        double count = 0;
        for (const Track* track : others) {
            if (const double value = valuesOf(*track, chart.measure)[step]; !std::isnan(value)) {
                sum += value;
                ++count;
            }
        }
        series.values.push_back(count == 0 ? NAN : addsUp ? sum : sum / count);
    }
    chart.series.push_back(std::move(series));
}

void addSubmitterSeries(Chart& chart, const Timeline& timeline, const Submitters& submitters,
                        const std::string& singledOut) {
    std::vector<const Track*> others;
    for (const Track& track : timeline.submitters) {
        const std::size_t index = submitters.indexOf(track.name);
        const bool hasColor = index < std::min(submitters.all().size(), Series::othersColor);
        if (hasColor || track.name == singledOut) {
            chart.series.push_back(seriesOf(track, submitters.labelOf(track.name),
                                            hasColor ? index : Series::singledOutColor, chart.measure));
        } else if (track.firstArrival) {
            others.push_back(&track);
        }
    }
    // A ceiling reads best from the foot of a stack.
    std::ranges::sort(chart.series, {}, [](const Series& each) { return std::pair(each.limit.empty(), each.color); });
    addOthers(chart, others, Tr::tr("%Ln other<|>%Ln others", nullptr, static_cast<int>(others.size())),
              timeline.stepCount());
}

void addGroupSeries(Chart& chart, const Timeline& timeline) {
    std::vector<pool::GroupIndex> shown(timeline.groups.size() - 1);
    std::iota(shown.begin(), shown.end(), 1);
    std::erase_if(shown, [&](pool::GroupIndex group) { return !timeline.groups[group].firstArrival; });
    std::ranges::stable_sort(shown, std::greater(),
                             [&](pool::GroupIndex group) { return timeline.groups[group].weightHours; });
    shown.resize(std::min(shown.size(), Series::othersColor));
    std::ranges::sort(shown);
    for (const pool::GroupIndex group : shown) {
        const Track& track = timeline.groups[group];
        chart.series.push_back(seriesOf(track, toQString(track.name), chart.series.size(), chart.measure));
    }
    std::vector<const Track*> others;
    for (const Track& track : timeline.submitters) {
        std::optional<pool::GroupIndex> group = track.group;
        while (group && !std::ranges::binary_search(shown, *group)) {
            group = timeline.groups[*group].group;
        }
        if (!group && track.firstArrival) {
            others.push_back(&track);
        }
    }
    addOthers(chart, others, Tr::tr("others"), timeline.stepCount());
}

QString chartTitleOf(Measure measure) {
    const std::array titles{Tr::tr("Slot weight in use (CPUs, unless SLOT_WEIGHT says otherwise)"),
                            Tr::tr("Effective priority (lower is better)"), Tr::tr("Jobs waiting"),
                            Tr::tr("How long the jobs that start have waited")};
    return titles.at(static_cast<std::size_t>(measure));
}

} // namespace

QString nameOf(Measure measure) {
    const std::array names{Tr::tr("Usage"), Tr::tr("Priority"), Tr::tr("Waiting jobs"), Tr::tr("Wait times")};
    return names.at(static_cast<std::size_t>(measure));
}

std::size_t Chart::stepAt(Seconds second) const {
    return static_cast<std::size_t>(std::max<Seconds>(std::min(second, length - 1), 0) / step);
}

QString Chart::valueText(double value) const {
    return measure == Measure::Wait ? formatDuration(std::llround(value)) : formatRounded(value);
}

QString Chart::limitName() const {
    return byGroup ? Tr::tr("quota") : Tr::tr("ceiling");
}

QString Chart::describe() const {
    QStringList sentences{Tr::tr("%1, over %2.").arg(title, formatDuration(length))};
    for (const Series& each : series) {
        std::vector<double> known = each.values;
        std::erase_if(known, [](double value) { return std::isnan(value); });
        if (!known.empty()) {
            sentences << Tr::tr("%1 goes from %2 to %3, and is at most %4.")
                             .arg(each.label, valueText(known.front()), valueText(known.back()),
                                  valueText(std::ranges::max(known)));
        }
    }
    return sentences.join(u' ');
}

QStringList Chart::readingsAt(Seconds second) const {
    QStringList readings;
    const std::size_t at = stepAt(second);
    for (const Series& each : series) {
        const QString value = std::isnan(each.values[at]) ? QStringLiteral("–") : valueText(each.values[at]);
        readings << (each.limit.empty() || !std::isfinite(each.limit[at])
                         ? Tr::tr("%1: %2").arg(each.label, value)
                         : Tr::tr("%1: %2 of %3").arg(each.label, value, valueText(each.limit[at])));
    }
    return readings;
}

Chart chartOf(const Timeline& timeline, const Submitters& submitters, const ChartChoice& choice) {
    const Measure measure = choice.measure;
    Chart chart{.measure = measure,
                .byGroup = choice.byGroup && timeline.groups.size() > 1 && measure != Measure::Priority,
                .title = chartTitleOf(measure),
                .step = timeline.step,
                .length = timeline.scenario.length};
    // A group includes its subgroups, so groups cannot be stacked.
    chart.form = measure == Measure::Wait                        ? Chart::Form::Dots
                 : measure == Measure::Priority || chart.byGroup ? Chart::Form::Lines
                                                                 : Chart::Form::Stacked;
    // Against a pool that is mostly idle, no band could be seen.
    if (measure == Measure::Usage && !chart.byGroup && !timeline.whole.limit.empty() &&
        3 * std::ranges::max(timeline.whole.usage) > timeline.whole.limit.front()) {
        chart.whole = timeline.whole.limit.front();
    }
    chart.byGroup ? addGroupSeries(chart, timeline)
                  : addSubmitterSeries(chart, timeline, submitters, choice.singledOut);
    for (const simulation::AdminAction& action : timeline.scenario.actions) {
        if (action.at > 0 && action.at < chart.length && (chart.marks.empty() || chart.marks.back() != action.at)) {
            chart.marks.push_back(action.at);
        }
    }
    return chart;
}

} // namespace matchbook::analysis
