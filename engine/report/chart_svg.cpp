#include "report/chart_svg.h"

#include "analysis/common/wording.h"
#include "report/scale.h"
#include "text/tr.h"

#include <QXmlStreamWriter>

#include <cmath>

namespace matchbook::report {
namespace {

using analysis::Chart;
using analysis::Series;
using Values = std::vector<double>;

QString coordinate(double value) {
    return QString::number(value, 'f', 1);
}

Values sumOf(Values base, const Values& more) {
    std::ranges::transform(base, more, base.begin(), std::plus());
    return base;
}

class ChartDrawer {
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

public:
    ChartDrawer(const Chart& chart, QSizeF size, const ChartStyle& style) : chart_(chart), size_(size), style_(style) {
        Values base(chart.stepAt(chart.length) + 1);
        for (const Series& series : chart.series) {
            feet_.push_back(base);
            if (chart.form == Chart::Form::Stacked) {
                std::ranges::transform(base, series.values, base.begin(),
                                       [](double sum, double value) { return sum + std::fmax(value, 0); });
            }
            tops_.push_back(chart.form == Chart::Form::Stacked ? base : series.values);
        }
        chooseScale();
    }

    ChartPicture draw() {
        const QString width = coordinate(size_.width());
        const QString height = coordinate(size_.height());
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", width},
                     {"height", height},
                     {"viewBox", "0 0 " + width + ' ' + height},
                     {"font-family", style_.fontFamily},
                     {"font-size", coordinate(style_.fontPixels)}});
        if (style_.hasLegend) {
            plot_.setBottom(plot_.bottom() - drawLegend());
        }
        drawAxes();
        for (std::size_t index = 0; index < chart_.series.size(); ++index) {
            drawSeries(index);
        }
        for (const analysis::Seconds mark : chart_.marks) {
            const QString at = coordinate(xOf(static_cast<double>(mark)));
            path('M' + at + ' ' + coordinate(plot_.bottom() + 1) + "l4 6h-8z", {{"fill", style_.text}});
        }
        for (std::size_t index = 0; index < chart_.series.size(); ++index) {
            drawLimit(index);
            if (chart_.form == Chart::Form::Stacked) {
                nameBand(index);
            }
        }
        xml_.writeEndDocument();
        return {svg_, plot_};
    }

private:
    void chooseScale() {
        double least = INFINITY;
        double most = chart_.whole;
        for (std::size_t index = 0; index < tops_.size(); ++index) {
            for (const double value : tops_[index]) {
                least = std::fmin(least, value);
                most = std::fmax(most, value);
            }
            for (const double limit : chart_.form == Chart::Form::Lines ? chart_.series[index].limit : Values()) {
                most = std::isfinite(limit) ? std::max(most, limit) : most;
            }
        }
        const double intervals = std::max(2.0, size_.height() / (4 * style_.fontPixels));
        most *= chart_.form == Chart::Form::Stacked ? 1 : 1.04;
        const bool spansPowers = chart_.measure == analysis::Measure::Priority && least > 0 && most > 30 * least;
        scale_ = spansPowers                                 ? powerScale(least, most)
                 : chart_.measure == analysis::Measure::Wait ? timeScale(most, intervals)
                                                             : amountScale(most, intervals);
        double margin = 0;
        for (const double tick : scale_.ticks) {
            margin = std::max(margin, widthOf(chart_.valueText(tick)) + 8);
        }
        plot_ = QRectF(QPointF(), size_).adjusted(margin, 2.3 * style_.fontPixels, -2, -2 * style_.fontPixels);
    }

    /// Without a font to ask, on the safe side.
    double widthOf(const QString& text) const { return 0.64 * style_.fontPixels * static_cast<double>(text.size()); }
    double xOf(double second) const {
        return plot_.left() + plot_.width() * std::min(1.0, second / static_cast<double>(chart_.length));
    }
    double xOfStep(std::size_t step) const { return xOf(static_cast<double>(step) * static_cast<double>(chart_.step)); }
    double yOf(double value) const { return plot_.bottom() - plot_.height() * scale_.fractionOf(value); }
    QString colorOf(std::size_t index) const {
        return style_.series.at(static_cast<qsizetype>(chart_.series[index].color));
    }

    void open(const char* element, Attributes attributes) {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes) {
            xml_.writeAttribute(name, value);
        }
    }

    void path(const QString& outline, Attributes attributes) {
        open("path", attributes);
        xml_.writeAttribute("d", outline);
        xml_.writeEndElement();
    }

    void label(QPointF at, const QString& text, const char* anchor, const QString& color,
               const char* weight = "normal") {
        open("text", {{"x", coordinate(at.x())},
                      {"y", coordinate(at.y() + 0.35 * style_.fontPixels)},
                      {"text-anchor", anchor},
                      {"font-weight", weight},
                      {"fill", color}});
        xml_.writeCharacters(text);
        xml_.writeEndElement();
    }

    /// Along the bottom, in as many rows as it needs. Returns its height.
    double drawLegend() {
        std::vector<std::pair<QString, QString>> entries;
        entries.reserve(chart_.series.size() + 1);
        for (std::size_t index = 0; index < chart_.series.size(); ++index) {
            entries.emplace_back(analysis::shortened(chart_.series[index].label, 40), colorOf(index));
        }
        if (std::ranges::any_of(chart_.series, [](const Series& each) { return !each.limit.empty(); })) {
            entries.emplace_back(chart_.limitName(), QString());
        }
        const double rowHeight = 1.5 * style_.fontPixels;
        std::vector<QPointF> places;
        QPointF next(plot_.left(), 0);
        for (const auto& [text, color] : entries) {
            if (!places.empty() && next.x() + widthOf(text) + 16 > size_.width()) {
                next = {plot_.left(), next.y() + rowHeight};
            }
            places.push_back(next);
            next.rx() += widthOf(text) + 24;
        }
        for (std::size_t index = 0; const auto& [text, color] : entries) {
            const QPointF at = places[index++] + QPointF(0, size_.height() - next.y() - rowHeight / 2);
            path('M' + coordinate(at.x()) + ' ' + coordinate(at.y()) +
                     (color.isEmpty() ? "h5v1h-5zm7 0h5v1h-5z" : "m0-5h10v10h-10z"),
                 {{"fill", color.isEmpty() ? style_.text : color}});
            label(at + QPointF(16, 0), text, "start", style_.muted);
        }
        return next.y() + rowHeight;
    }

    void drawAxes() {
        const auto letters = static_cast<qsizetype>(size_.width() / (0.52 * style_.fontPixels));
        label({0, 0.7 * style_.fontPixels}, analysis::shortened(chart_.title, letters), "start", style_.muted);
        for (const double tick : scale_.ticks) {
            path('M' + coordinate(plot_.left()) + ' ' + coordinate(std::round(yOf(tick)) + 0.5) + 'H' +
                     coordinate(plot_.right()),
                 {{"stroke", style_.grid}});
            label({plot_.left() - 6, yOf(tick)}, chart_.valueText(tick), "end", style_.muted);
        }
        const double intervals = std::max(2.0, plot_.width() / (5 * style_.fontPixels));
        for (const Scale time = timeScale(static_cast<double>(chart_.length), intervals);
             const double tick : time.ticks) {
            const QString text = analysis::formatDuration(std::llround(tick));
            path('M' + coordinate(xOf(tick)) + ' ' + coordinate(plot_.bottom()) + "v4", {{"stroke", style_.muted}});
            label({std::min(xOf(tick), size_.width() - widthOf(text) / 2), plot_.bottom() + 1.3 * style_.fontPixels},
                  text, "middle", style_.muted);
        }
    }

    /// Level over each step, and broken where there is no value.
    QString stairs(const Values& values) const {
        QString outline;
        for (std::size_t step = 0; step < values.size(); ++step) {
            if (!std::isfinite(values[step]) || values[step] > scale_.most * (1 + 1e-9)) {
                continue;
            }
            const bool continues = step > 0 && values[step - 1] <= scale_.most * (1 + 1e-9);
            outline += (continues ? QStringLiteral("V") : 'M' + coordinate(xOfStep(step)) + ' ') +
                       coordinate(yOf(values[step]));
            while (step + 1 < values.size() && values[step + 1] == values[step]) {
                ++step;
            }
            outline += 'H' + coordinate(xOfStep(step + 1));
        }
        return outline;
    }

    void drawSeries(std::size_t index) {
        const Values& tops = tops_[index];
        if (chart_.form == Chart::Form::Stacked) {
            // Each band is drawn down to the axis, behind the one below it, so that no seams show.
            const std::size_t band = tops_.size() - 1 - index;
            path(stairs(tops_[band]) + 'V' + coordinate(plot_.bottom()) + 'H' + coordinate(plot_.left()) + 'z',
                 {{"fill", colorOf(band)}});
        } else if (chart_.form == Chart::Form::Lines) {
            path(stairs(tops),
                 {{"fill", "none"}, {"stroke", colorOf(index)}, {"stroke-width", "2"}, {"stroke-linejoin", "round"}});
        } else {
            QString dots;
            for (std::size_t step = 0; step < tops.size(); ++step) {
                if (!std::isnan(tops[step])) {
                    dots += 'M' + coordinate(xOfStep(step) - 2) + ' ' + coordinate(yOf(tops[step]) - 2) + "h4v4h-4z";
                }
            }
            path(dots, {{"fill", colorOf(index)}});
        }
    }

    /// In a stack, it counts from the foot of its band.
    void drawLimit(std::size_t index) {
        const Values& limit = chart_.series[index].limit;
        if (limit.empty()) {
            return;
        }
        const bool isStacked = chart_.form == Chart::Form::Stacked;
        const Values line = sumOf(feet_[index], limit);
        path(stairs(line), {{"fill", "none"},
                            {"stroke", isStacked ? style_.text : colorOf(index)},
                            {"stroke-width", "1.2"},
                            {"stroke-dasharray", "5,3"}});
        const auto first = std::ranges::find_if(line, [&](double value) { return value <= scale_.most; });
        if (isStacked && index == 0 && first != line.end()) {
            const QString text = Tr::tr("ceiling %1").arg(chart_.valueText(*first));
            const double left = xOfStep(static_cast<std::size_t>(first - line.begin())) + 4;
            label({std::min(left, plot_.right() - widthOf(text)), yOf(*first) - 0.7 * style_.fontPixels}, text, "start",
                  style_.text);
        }
    }

    /// Where it has most room, if that is enough.
    void nameBand(std::size_t index) {
        const QString text = analysis::shortened(chart_.series[index].label, 24);
        const Values& tops = tops_[index];
        const auto span = static_cast<std::size_t>((widthOf(text) + 16) / (xOfStep(1) - xOfStep(0))) + 1;
        double best = 1.3 * style_.fontPixels;
        std::optional<QPointF> place;
        for (std::size_t first = 0; first + span <= tops.size(); first += 1 + span / 8) {
            const double top = yOf(std::ranges::min(std::span(tops).subspan(first, span)));
            const double foot = yOf(std::ranges::max(std::span(feet_[index]).subspan(first, span)));
            if (foot - top > best) {
                best = foot - top;
                place = {(xOfStep(first) + xOfStep(first + span)) / 2, (top + foot) / 2};
            }
        }
        if (place) {
            const bool isPale = chart_.series[index].color == Series::othersColor;
            label(*place, text, "middle", isPale ? style_.text : style_.surface, "bold");
        }
    }

    const Chart& chart_;
    QSizeF size_;
    const ChartStyle& style_;
    /// Where each series begins and ends on the scale.
    std::vector<Values> feet_;
    std::vector<Values> tops_;
    Scale scale_;
    QRectF plot_;
    QByteArray svg_;
    QXmlStreamWriter xml_{&svg_};
};

} // namespace

ChartPicture drawChart(const Chart& chart, QSizeF size, const ChartStyle& style) {
    return ChartDrawer(chart, size, style).draw();
}

} // namespace matchbook::report
