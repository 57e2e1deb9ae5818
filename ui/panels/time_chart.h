#pragma once

#include "analysis/timeline/chart.h"

#include <QWidget>

namespace matchbook::ui {

class Playback;

/// A chart over time, whose cursor the mouse and the arrow keys move.
class TimeChart : public QWidget {
public:
    explicit TimeChart(Playback& playback);

    void setChart(analysis::Chart chart);
    const analysis::Chart& chart() const { return chart_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void drawPicture(QPainter& painter);
    void prepare(double scale);
    /// In an event of its own, so that it does not lengthen the repaint of the whole window.
    void prepareSoon();
    analysis::Seconds secondAt(double x) const;
    std::vector<QStringList> records() const;

    Playback& playback_;
    analysis::Chart chart_;
    /// The chart without its cursor. Null when it has to be drawn again.
    QPixmap picture_;
    QRectF plot_;
};

/// For `Series::color`.
QColor colorOfSeries(std::size_t color);

} // namespace matchbook::ui
