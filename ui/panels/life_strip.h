#pragma once

#include "simulation/life/life.h"
#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>

namespace matchbook::ui {

/// The states of a slot and of its job, side by side. Short ones are widened so that each can be seen.
class LifeStrip : public QWidget {
public:
    /// `choose` is given the index of the event that was clicked.
    explicit LifeStrip(std::function<void(std::size_t)> choose);

    /// The last states hold until `end`.
    void setEvents(std::vector<simulation::LifeEvent> events, std::int64_t end);
    void setChosen(std::optional<std::size_t> event);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// For each event, the stretch that it begins.
    std::vector<QRectF> stretches() const;
    std::optional<std::size_t> eventAt(QPointF point) const;
    double captionWidth() const;

    std::function<void(std::size_t)> choose_;
    std::vector<simulation::LifeEvent> events_;
    std::int64_t end_ = 0;
    std::optional<std::size_t> chosen_;
};

/// Of the state that an event leads to.
const Tone& toneOf(const simulation::LifeEvent& event);

} // namespace matchbook::ui
