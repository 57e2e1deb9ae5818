#include "ui/panels/life_strip.h"

#include "analysis/life/story.h"
#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/legend.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace matchbook::ui {
namespace {

using simulation::LifeEvent;

QString describeEvent(const LifeEvent& event) {
    return Tr::tr("After %1: %2. %3")
        .arg(analysis::formatDuration(event.second), analysis::stateAfter(event), event.cause.explanation);
}

} // namespace

const Tone& toneOf(const LifeEvent& event) {
    if (!event.isOfSlot) {
        using enum simulation::JobStatus;
        return event.status == Running     ? colors().good
               : event.status == Completed ? colors().accent
               : event.status == Idle      ? colors().neutral
                                           : colors().bad;
    }
    using enum simulation::SlotActivity;
    return event.activity == Busy                             ? colors().good
           : event.activity == Suspended                      ? colors().accent
           : event.activity == Retiring                       ? colors().caution
           : event.state == simulation::SlotState::Preempting ? colors().bad
                                                              : colors().neutral;
}

LifeStrip::LifeStrip(std::function<void(std::size_t)> choose) : choose_(std::move(choose)) {
    setObjectName("lifeStrip");
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(Tr::tr("States of the slot and the job"));
}

void LifeStrip::setEvents(std::vector<LifeEvent> events, std::int64_t end) {
    events_ = std::move(events);
    end_ = end;
    chosen_.reset();
    QStringList sentences;
    std::ranges::transform(events_, std::back_inserter(sentences), describeEvent);
    setAccessibleDescription(sentences.join(u' '));
    setFixedHeight(fontMetrics().height() * 11 / 2);
    setVisible(!events_.empty());
    update();
}

void LifeStrip::setChosen(std::optional<std::size_t> event) {
    chosen_ = event;
    update();
}

double LifeStrip::captionWidth() const {
    return std::max(fontMetrics().horizontalAdvance(Tr::tr("Slot")), fontMetrics().horizontalAdvance(Tr::tr("Job"))) +
           8;
}

std::vector<QRectF> LifeStrip::stretches() const {
    std::vector<double> starts{0};
    for (std::size_t index = 0; index < events_.size(); ++index) {
        const bool isLast = index + 1 == events_.size();
        const auto seconds = static_cast<double>((isLast ? end_ : events_[index + 1].second) - events_[index].second);
        // A change of the job at the same second as one of the slot stands right under it.
        const bool coincides = !isLast && seconds == 0 && events_[index].isOfSlot != events_[index + 1].isOfSlot;
        starts.push_back(starts.back() +
                         (coincides ? 0 : std::max(isLast ? 14.0 : 1.0, 1 + 1.5 * std::log2(1 + seconds))));
    }
    const double left = captionWidth();
    const double scale = (width() - left - 1) / starts.back();
    const double laneHeight = 1.9 * fontMetrics().height();
    std::vector<QRectF> areas;
    for (std::size_t index = 0; index < events_.size(); ++index) {
        std::size_t next = index + 1;
        while (next < events_.size() && events_[next].isOfSlot != events_[index].isOfSlot) {
            ++next;
        }
        const double from = std::round(left + starts[index] * scale);
        areas.emplace_back(from, events_[index].isOfSlot ? 1 : std::round(laneHeight) + 4,
                           std::max(1.0, std::round(left + starts[next] * scale) - from - 1), std::round(laneHeight));
    }
    return areas;
}

void LifeStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(smallFont());
    const std::vector<QRectF> areas = stretches();
    const double axis = 3.8 * fontMetrics().height() + 6;
    double labelled = -100;
    for (std::size_t index = 0; index < events_.size(); ++index) {
        const LifeEvent& event = events_[index];
        const QRectF& area = areas[index];
        const Tone& tone = toneOf(event);
        painter.fillRect(area, tone.tint);
        painter.fillRect(area.adjusted(0, area.height() - 4, 0, 0), tone.fill);
        const bool isFree = event.activity == simulation::SlotActivity::Idle;
        const QString name = !event.isOfSlot ? analysis::stateAfter(event)
                                             : toQString(isFree ? nameOf(event.state) : nameOf(event.activity));
        if (const QString text =
                painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(area.width()) - 2);
            text.size() > 2) {
            painter.setPen(tone.ink);
            painter.drawText(area.adjusted(0, 0, 0, -3), Qt::AlignCenter, text);
        }
        if (index == chosen_) {
            painter.setPen(colors().text);
            painter.drawRect(area);
        }
        painter.setPen(colors().muted);
        if (std::ranges::find(events_, event.isOfSlot, &LifeEvent::isOfSlot) ==
            events_.begin() + static_cast<std::ptrdiff_t>(index)) {
            painter.drawText(QRectF(0, area.top(), captionWidth(), area.height()), Qt::AlignVCenter,
                             event.isOfSlot ? Tr::tr("Slot") : Tr::tr("Job"));
        }
        const QString time = analysis::formatDuration(event.second);
        const int room = painter.fontMetrics().horizontalAdvance(time) + 10;
        if (area.left() >= labelled && area.left() + room <= width() &&
            (index == 0 || event.second != events_[index - 1].second)) {
            painter.drawLine(QLineF(area.left(), axis, area.left(), axis + fontMetrics().height()));
            painter.drawText(QPointF(area.left() + 4, axis + fontMetrics().ascent() + 2), time);
            labelled = area.left() + room;
        }
    }
    drawFocusFrame(painter, *this);
}

std::optional<std::size_t> LifeStrip::eventAt(QPointF point) const {
    const std::vector<QRectF> areas = stretches();
    const auto found = std::ranges::find_if(areas, [&](const QRectF& area) { return area.contains(point); });
    return found == areas.end() ? std::nullopt : std::optional<std::size_t>(found - areas.begin());
}

bool LifeStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = eventAt(help->pos());
    QToolTip::showText(help->globalPos(), index ? plainToolTip(describeEvent(events_[*index])) : QString(), this);
    return true;
}

void LifeStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right && !events_.empty()) {
        choose_(std::min(chosen_ ? *chosen_ + 1 : 0, events_.size() - 1));
    } else if (event->key() == Qt::Key_Left && chosen_.value_or(0) > 0) {
        choose_(*chosen_ - 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LifeStrip::mousePressEvent(QMouseEvent* event) {
    if (const auto index = eventAt(event->position()); index && event->button() == Qt::LeftButton) {
        choose_(*index);
    }
}

} // namespace matchbook::ui
