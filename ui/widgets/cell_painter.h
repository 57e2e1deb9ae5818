#pragma once

#include "ui/widgets/table_data.h"

#include <QStyledItemDelegate>

namespace matchbook::ui {

/// Draws the cells of a TableModel.
class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static constexpr int padding = 6;
    static int rowHeight();
    static int widthOf(const Cell& cell);
    /// The part of a cell that its bar runs over.
    static QRectF barArea(const QRect& cell);

    /// Draws this cell's mark elsewhere, while it is being dragged.
    void setDraggedMark(const QModelIndex& index, double at);

    /// The column whose text wraps, or -1.
    void wrap(int column, int width);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    QPersistentModelIndex dragged_;
    double draggedTo_ = 0;
    int wrapped_ = -1;
    int wrapWidth_ = 0;
};

} // namespace matchbook::ui
