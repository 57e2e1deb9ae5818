#include "ui/widgets/legend.h"

#include "analysis/common/wording.h"
#include "text/tr.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace matchbook::ui {
namespace {

constexpr int keyRoom = 16;
constexpr int entryGap = 14;

} // namespace

Legend::Legend() {
    setAccessibleName(Tr::tr("Legend"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setEntries(std::vector<Entry> entries) {
    entries_ = std::move(entries);
    QStringList texts;
    std::ranges::transform(entries_, std::back_inserter(texts), &Entry::text);
    setAccessibleDescription(analysis::joinFacts(texts));
    updateGeometry();
    update();
}

std::vector<QRect> Legend::place(int width) const {
    std::vector<QRect> areas;
    QPoint next;
    const int height = fontMetrics().height() + 4;
    for (const Entry& entry : entries_) {
        const QSize size(keyRoom + fontMetrics().horizontalAdvance(entry.text) + 1, height);
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, next.y() + height};
        }
        areas.emplace_back(next, size);
        next.rx() += size.width() + entryGap;
    }
    return areas;
}

int Legend::heightForWidth(int width) const {
    return entries_.empty() ? 0 : place(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> areas = place(width());
    for (std::size_t index = 0; const Entry& entry : entries_) {
        const QRect& area = areas[index++];
        const QRectF key(area.left(), area.center().y() - 4, 10, 10);
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.color);
        if (entry.shape == Shape::Dashed) {
            painter.drawRect(key.adjusted(0, 4, -5, -5));
            painter.drawRect(key.adjusted(8, 4, 3, -5));
        } else {
            painter.drawRoundedRect(entry.shape == Shape::Tick ? key.adjusted(5, -2, -2, 2) : key, 1.5, 1.5);
        }
        if (entry.shape == Shape::Hatched) {
            hatch(painter, key);
        }
        painter.setPen(colors().muted);
        painter.drawText(area.adjusted(keyRoom, 0, 0, 0), Qt::AlignVCenter, entry.text);
    }
}

void drawFocusFrame(QPainter& painter, const QWidget& chart) {
    if (chart.hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(colors().accent.fill);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(chart.rect().adjusted(0, 0, -1, -1));
    }
}

void hatch(QPainter& painter, const QRectF& area) {
    constexpr int spacing = 6;
    painter.setPen(QPen(QColor(255, 255, 255, 130), 1.2, Qt::SolidLine, Qt::FlatCap));
    // Each line is cut by hand, because SVG export drops a painter's clipping.
    for (int offset = spacing / 2; offset < area.width() + area.height(); offset += spacing) {
        const double across = std::min<double>(offset, area.width());
        const double down = std::min<double>(offset, area.height());
        painter.drawLine(area.topLeft() + QPointF(across, offset - across),
                         area.topLeft() + QPointF(offset - down, down));
    }
}

} // namespace matchbook::ui
