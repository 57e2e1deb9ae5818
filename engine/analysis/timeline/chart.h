#pragma once

#include "analysis/common/submitters.h"
#include "simulation/time/timeline.h"

#include <QStringList>

namespace matchbook::analysis {

using simulation::Seconds;

enum class Measure : std::uint8_t { Usage, Priority, Waiting, Wait };
inline constexpr std::array allMeasures{Measure::Usage, Measure::Priority, Measure::Waiting, Measure::Wait};

/// One line or band. It has a value for each step, which is NaN where there is none.
struct Series {
    /// Colours count from 0 as `Submitters` do. These two follow them.
    static constexpr std::size_t othersColor = Submitters::mostWithOwnColor;
    static constexpr std::size_t singledOutColor = othersColor + 1;

    /// Empty for the others.
    std::string name{};
    QString label{};
    std::size_t color = othersColor;
    std::vector<double> values{};
    /// A ceiling or a quota. Empty if it never has one.
    std::vector<double> limit{};
};

/// What to draw, for the Timeline panel and the report alike.
struct Chart {
    enum class Form : std::uint8_t { Stacked, Lines, Dots };

    Measure measure = Measure::Usage;
    bool byGroup = false;
    Form form = Form::Stacked;
    QString title{};
    Seconds step = 1;
    Seconds length = 1;
    std::vector<Series> series{};
    /// The top of the scale is at least this.
    double whole = 0;
    /// When the admin acts.
    std::vector<Seconds> marks{};

    std::size_t stepAt(Seconds second) const;
    QString valueText(double value) const;
    /// "ceiling" or "quota".
    QString limitName() const;
    /// For those who cannot see it.
    QString describe() const;
    /// Each series' value at a moment.
    QStringList readingsAt(Seconds second) const;
};

struct ChartChoice {
    Measure measure = Measure::Usage;
    /// Has no effect without groups, or on priorities, which groups lack.
    bool byGroup = false;
    /// A submitter to show by itself even if it is one of the others.
    std::string singledOut{};
};

QString nameOf(Measure measure);
/// Shows the submitters that have a colour of their own, or the groups that use most, and the rest as one.
Chart chartOf(const simulation::Timeline& timeline, const Submitters& submitters, const ChartChoice& choice);

} // namespace matchbook::analysis
