#pragma once

#include "analysis/forecast/strips.h"

#include <QWidget>

namespace matchbook::ui {

class Workspace;

/// Each machine as a strip of the slots that are held on it.
class StripChart : public QWidget {
public:
    explicit StripChart(Workspace& workspace);

    /// With `marksStep`, the slot that the step fills is outlined.
    void setForecast(analysis::ForecastPtr forecast, const analysis::StripOptions& options, bool marksStep);
    const analysis::Strips& strips() const { return strips_; }
    QRectF blockArea(std::size_t strip, std::size_t block) const;

    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    int columnsIn(int width) const;
    int cellHeight() const;
    QRectF stripArea(std::size_t strip) const;
    std::vector<QRectF> blockAreas(std::size_t strip) const;
    /// The block is null over a strip's free part.
    std::pair<const analysis::Strip*, const analysis::Block*> at(const QPoint& point) const;
    void paintStrip(QPainter& painter, std::size_t index) const;
    QString describe(const analysis::Strip& strip, const analysis::Block* block) const;
    QString amountText(double amount) const;
    std::vector<QStringList> records() const;

    void choose(const analysis::Strip& strip, const analysis::Block* block);

    Workspace& workspace_;
    /// Counts the blocks of all strips. The arrow keys move it.
    int keyed_ = -1;
    analysis::ForecastPtr forecast_;
    analysis::StripOptions options_;
    analysis::Strips strips_;
    bool marksStep_ = false;
};

} // namespace matchbook::ui
