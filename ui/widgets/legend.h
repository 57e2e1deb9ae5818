#pragma once

#include <QWidget>

namespace matchbook::ui {

/// What the colours of a chart mean. It wraps.
class Legend : public QWidget {
public:
    enum class Shape : std::uint8_t { Square, Hatched, Tick, Dashed };
    struct Entry {
        QColor color;
        QString text;
        Shape shape = Shape::Square;
    };

    Legend();
    void setEntries(std::vector<Entry> entries);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QRect> place(int width) const;

    std::vector<Entry> entries_;
};

/// For a chart, while it has the focus.
void drawFocusFrame(QPainter& painter, const QWidget& chart);
/// Lays diagonal lines over an area.
void hatch(QPainter& painter, const QRectF& area);

} // namespace matchbook::ui
