#include "ui/widgets/flow_layout.h"

namespace matchbook::ui {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (itemAt(index) == nullptr) {
        return nullptr;
    }
    QLayoutItem* item = items_[static_cast<std::size_t>(index)].release();
    items_.erase(items_.begin() + index);
    return item;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    flow(area, true);
}

QSize FlowLayout::flow(const QRect& area, bool moves) const {
    constexpr int gap = 6;
    int lineHeight = 0;
    for (const auto& item : items_) {
        lineHeight = std::max(lineHeight, item->sizeHint().height());
    }
    QPoint next;
    int widest = 0;
    for (const auto& item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        const int width = item->sizeHint().width();
        if (next.x() > 0 && next.x() + width > area.width()) {
            next = {0, next.y() + lineHeight + gap};
        }
        if (moves) {
            item->setGeometry({area.topLeft() + next, QSize(width, lineHeight)});
        }
        widest = std::max(widest, next.x() + width);
        next.rx() += width + gap;
    }
    return {widest, next.y() + lineHeight};
}

} // namespace matchbook::ui
