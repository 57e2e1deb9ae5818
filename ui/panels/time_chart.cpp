#include "ui/panels/time_chart.h"

#include "report/chart_svg.h"
#include "text/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/export.h"
#include "ui/widgets/labels.h"
#include "ui/workspace/playback.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>

#include <cmath>

namespace matchbook::ui {

QColor colorOfSeries(std::size_t color) {
    return color == analysis::Series::singledOutColor ? colors().text : colors().seriesAt(color);
}

TimeChart::TimeChart(Playback& playback) : playback_(playback) {
    setObjectName("chart");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SplitHCursor);
    connect(&playback, &Playback::cursorChanged, this, qOverload<>(&QWidget::update));
}

void TimeChart::setChart(analysis::Chart chart) {
    chart_ = std::move(chart);
    setAccessibleName(chart_.title);
    setAccessibleDescription(analysis::joinSentences(
        {chart_.describe(), Tr::tr("The arrow keys move the cursor, Space plays, and Escape leaves the simulation.")}));
    setFixedHeight(14 * fontMetrics().height());
    picture_ = {};
    prepareSoon();
    update();
}

void TimeChart::drawPicture(QPainter& painter) {
    const QFontInfo font(smallFont());
    report::ChartStyle style{colors().text.name(),
                             colors().muted.name(),
                             colors().track.name(),
                             colors().surface.name(),
                             {},
                             font.family(),
                             static_cast<double>(font.pixelSize()),
                             false};
    for (std::size_t color = 0; color <= analysis::Series::singledOutColor; ++color) {
        style.series << colorOfSeries(color).name();
    }
    const report::ChartPicture drawn = report::drawChart(chart_, size(), style);
    plot_ = drawn.plot;
    QSvgRenderer(drawn.svg).render(&painter, rect());
}

void TimeChart::prepare(double scale) {
    if (picture_.size() != size() * scale) {
        picture_ = QPixmap(size() * scale);
        picture_.setDevicePixelRatio(scale);
        picture_.fill(colors().surface);
        QPainter painter(&picture_);
        drawPicture(painter);
    }
}

void TimeChart::prepareSoon() {
    QMetaObject::invokeMethod(this, [this] { prepare(devicePixelRatioF()); }, Qt::QueuedConnection);
}

void TimeChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double scale = painter.deviceTransform().m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        drawPicture(painter); // an export keeps its lines
    } else {
        prepare(scale);
        painter.drawPixmap(0, 0, picture_);
    }
    if (hasFocus()) {
        painter.setPen(colors().accent.fill);
        painter.drawRect(plot_.toRect());
    }
    if (const auto cursor = playback_.cursor()) {
        const double fraction = std::min(1.0, static_cast<double>(*cursor) / static_cast<double>(chart_.length));
        const double x = std::round(plot_.left() + fraction * plot_.width());
        painter.fillRect(QRectF(x - 2, plot_.top(), 4, plot_.height()), colors().surface);
        painter.fillRect(QRectF(x - 1, plot_.top() - 6, 2, plot_.height() + 10), colors().text);
    }
}

analysis::Seconds TimeChart::secondAt(double x) const {
    const double fraction = std::clamp((x - plot_.left()) / std::max(plot_.width(), 1.0), 0.0, 1.0);
    return std::llround(fraction * static_cast<double>(chart_.length) / static_cast<double>(chart_.step)) * chart_.step;
}

bool TimeChart::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        prepareSoon();
    }
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->setAccepted(playback_.cursor().has_value());
    }
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const analysis::Seconds second = secondAt(help->x());
    const QStringList lines = QStringList{analysis::formatDuration(second)} + chart_.readingsAt(second);
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
    return true;
}

void TimeChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimeChart::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton) {
        playback_.setPlaying(false);
        playback_.moveTo(secondAt(event->position().x()));
    }
}

void TimeChart::keyPressEvent(QKeyEvent* event) {
    const analysis::Seconds now = playback_.cursor().value_or(0);
    const analysis::Seconds stride = std::max<analysis::Seconds>(chart_.length / 96, 1);
    const std::map<int, analysis::Seconds> targets{{Qt::Key_Left, now - stride},
                                                   {Qt::Key_Right, now + stride},
                                                   {Qt::Key_PageUp, now - 12 * stride},
                                                   {Qt::Key_PageDown, now + 12 * stride},
                                                   {Qt::Key_Home, 0},
                                                   {Qt::Key_End, chart_.length}};
    if (const auto target = targets.find(event->key()); target != targets.end()) {
        playback_.setPlaying(false);
        playback_.moveTo(target->second);
    } else if (event->key() == Qt::Key_Space) {
        playback_.setPlaying(!playback_.isPlaying());
    } else if (event->key() == Qt::Key_Escape) {
        playback_.leave();
    } else {
        QWidget::keyPressEvent(event);
    }
}

std::vector<QStringList> TimeChart::records() const {
    std::vector<QStringList> records{{Tr::tr("Second")}};
    for (analysis::Seconds second = 0; second < chart_.length; second += chart_.step) {
        records.push_back({QString::number(second)});
    }
    for (const analysis::Series& series : chart_.series) {
        records.front() << series.label;
        for (std::size_t step = 0; const double value : series.values) {
            records[++step] << (std::isnan(value) ? QString() : analysis::formatNumber(value));
        }
    }
    return records;
}

void TimeChart::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    addTableExports(menu, nameOf(chart_.measure), [this] { return records(); });
    addPictureExports(menu, nameOf(chart_.measure), *parentWidget());
    menu.exec(event->globalPos());
}

} // namespace matchbook::ui
