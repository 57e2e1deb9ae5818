#include "ui/widgets/result_table.h"

#include "ui/widgets/cell_painter.h"
#include "ui/widgets/column_layout.h"
#include "ui/widgets/export.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_model.h"

#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

namespace matchbook::ui {
namespace {

/// Only this many rows decide the columns' widths, so that a long table shows within a frame.
constexpr int measuredRows = 80;
constexpr int markReach = 6;

/// The action may replace the table that holds it.
void runCopyOf(const std::function<void()>& action) {
    if (const std::function<void()> copy = action) {
        copy();
    }
}

} // namespace

ResultTable::ResultTable(const char* name, const QString& title, int mostRows)
    : model_(new TableModel(this)), painter_(new CellPainter(this)), mostRows_(mostRows) {
    setObjectName(name);
    setAccessibleName(title);
    setModel(model_);
    setItemDelegate(painter_);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(NoSelection);
    setSelectionBehavior(SelectItems);
    setEditTriggers(EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionsMovable(false);
    header()->setTextElideMode(Qt::ElideRight);
    if (mostRows > 0) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    const auto noteFold = [this](const QModelIndex& index) {
        if (!isRestoring_) {
            folds_[TableModel::pathOf(index)] = isExpanded(index);
            measure();
        }
    };
    connect(this, &QTreeView::expanded, this, noteFold);
    connect(this, &QTreeView::collapsed, this, noteFold);
    connect(this, &QTreeView::clicked, this, &ResultTable::press);
    connect(this, &QTreeView::doubleClicked, this,
            [](const QModelIndex& index) { runCopyOf(TableModel::rowAt(index).activate); });
}

const TableData& ResultTable::table() const {
    return model_->table();
}

void ResultTable::setTable(TableData table) {
    if (state() == EditingState || dragged_.isValid()) {
        waiting_ = std::move(table);
        return;
    }
    waiting_.reset();
    const QString currentPath = TableModel::pathOf(currentIndex());
    const int currentColumn = currentIndex().column();
    const int scrolled = verticalScrollBar()->value();
    {
        const QScopedValueRollback restoring(isRestoring_, true);
        setRootIsDecorated(std::ranges::any_of(table.rows, [](const TableRow& row) { return !row.children.empty(); }));
        setHeaderHidden(std::ranges::all_of(table.columns, &QString::isEmpty, &TableColumn::title));
        model_->setTable(std::move(table));
        restore({}, currentPath, currentColumn);
    }
    measure();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void ResultTable::setOrHide(TableData table, QWidget* title) {
    setVisible(!table.rows.empty());
    if (title != nullptr) {
        title->setVisible(!table.rows.empty());
    }
    setTable(std::move(table));
}

void ResultTable::abandonTyping() {
    if (state() == EditingState) {
        reset();
    }
}

void ResultTable::restore(const QModelIndex& parent, const QString& currentPath, int currentColumn) {
    for (int position = 0; position < model_->rowCount(parent); ++position) {
        const QModelIndex index = model_->index(position, 0, parent);
        const TableRow& row = TableModel::rowAt(index);
        if (row.spans) {
            setFirstColumnSpanned(position, parent, true);
        }
        if (!currentPath.isEmpty() && TableModel::pathOf(index) == currentPath) {
            const QSignalBlocker quietly(selectionModel()); // or the view would be laid out and scrolled
            selectionModel()->setCurrentIndex(index.siblingAtColumn(currentColumn), QItemSelectionModel::NoUpdate);
        }
        if (!row.children.empty()) {
            const auto fold = folds_.find(TableModel::pathOf(index));
            setExpanded(index, fold == folds_.end() ? row.expanded : fold->second);
            restore(index, currentPath, currentColumn);
        }
    }
}

void ResultTable::measure() {
    naturalWidths_.clear();
    for (const TableColumn& column : table().columns) {
        naturalWidths_.push_back(QFontMetrics(smallFont()).size(0, column.title).width() + 2 * CellPainter::padding +
                                 3);
    }
    shownRows_ = 0;
    for (QModelIndex index = model_->index(0, 0); index.isValid() && shownRows_ < measuredRows;
         index = indexBelow(index)) {
        ++shownRows_;
        const TableRow& row = TableModel::rowAt(index);
        int indent = rootIsDecorated() ? indentation() : 0;
        for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
            indent += indentation();
        }
        for (std::size_t column = 0; !row.spans && column < std::min(row.cells.size(), naturalWidths_.size());
             ++column) {
            const Sizing sizing = table().columns[column].sizing;
            const bool followsContent = sizing == Sizing::Fit || sizing == Sizing::Elastic;
            const int width = followsContent ? CellPainter::widthOf(row.cells[column]) + (column == 0 ? indent : 0) : 0;
            naturalWidths_[column] = std::max(naturalWidths_[column], width);
        }
    }
    fitColumns();
    updateGeometry();
}

void ResultTable::fitColumns() {
    const std::vector<int> widths = layOutColumns(table().columns, naturalWidths_, viewport()->width());
    for (int column = 0; const int width : widths) {
        setColumnHidden(column, width == 0);
        setColumnWidth(column++, width);
    }
    const auto wrapped = std::ranges::find(table().columns, Sizing::Wrap, &TableColumn::sizing);
    const bool wraps = wrapped != table().columns.end() && shownRows_ < measuredRows;
    const int column = wraps ? static_cast<int>(wrapped - table().columns.begin()) : -1;
    painter_->wrap(column, columnWidth(column));
    setUniformRowHeights(!wraps);
    if (wraps) {
        scheduleDelayedItemsLayout();
    }
}

QSize ResultTable::sizeHint() const {
    if (mostRows_ == 0) {
        return QTreeView::sizeHint();
    }
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    const int heading = isHeaderHidden() ? 0 : header()->sizeHint().height();
    int height = heading + bar;
    QModelIndex index = model_->index(0, 0);
    for (int row = 0; row < mostRows_ && index.isValid(); ++row, index = indexBelow(index)) {
        height += uniformRowHeights() ? CellPainter::rowHeight() : indexRowSizeHint(index);
    }
    return {200, height};
}

QSize ResultTable::minimumSizeHint() const {
    return mostRows_ == 0 ? QTreeView::minimumSizeHint() : sizeHint();
}

void ResultTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool isCurrent = hasFocus() && currentIndex().siblingAtColumn(0) == index.siblingAtColumn(0);
    if (TableModel::rowAt(index).highlighted || isCurrent) {
        painter->fillRect(option.rect, TableModel::rowAt(index).highlighted ? colors().accent.tint : colors().chrome);
    }
    QTreeView::drawRow(painter, option, index);
}

void ResultTable::drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const {
    if (TableModel::rowAt(index).children.empty() || !itemsExpandable()) {
        return;
    }
    const QPointF chevron[] = {{-1.75, -3.5}, {1.75, 0}, {-1.75, 3.5}};
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colors().muted, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->translate(area.right() - 3, QRectF(area).center().y());
    painter->rotate(isExpanded(index) ? 90 : 0);
    painter->drawPolyline(chevron, 3);
    painter->restore();
}

void ResultTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
    updateGeometry();
}

void ResultTable::press(const QModelIndex& index) {
    const Cell& cell = TableModel::cellAt(index);
    const TableRow& row = TableModel::rowAt(index);
    if (cell.edit) {
        edit(index);
    } else if (cell.click || row.click) {
        runCopyOf(cell.click ? cell.click : row.click);
    } else if (itemsExpandable()) {
        setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    }
}

const Mark* ResultTable::markUnder(const QPoint& point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid() || !TableModel::cellAt(index).mark) {
        return nullptr;
    }
    const Mark& mark = *TableModel::cellAt(index).mark;
    const QRectF area = CellPainter::barArea(visualRect(index));
    const double distance = area.left() + std::clamp(mark.at, 0.0, 1.0) * area.width() - point.x();
    return mark.move && std::abs(distance) <= markReach ? &mark : nullptr;
}

double ResultTable::fractionAt(const QPoint& point) const {
    const QRectF area = CellPainter::barArea(visualRect(dragged_));
    return std::max(0.0, (point.x() - area.left()) / area.width());
}

void ResultTable::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && markUnder(event->pos()) != nullptr) {
        dragged_ = indexAt(event->pos());
        dragStart_ = event->pos();
    } else {
        QTreeView::mousePressEvent(event);
    }
}

void ResultTable::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_.isValid()) {
        viewport()->setCursor(markUnder(event->pos()) != nullptr ? Qt::SplitHCursor : Qt::ArrowCursor);
        QTreeView::mouseMoveEvent(event);
        return;
    }
    const double at = fractionAt(event->pos());
    painter_->setDraggedMark(dragged_, at);
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(TableModel::cellAt(dragged_).mark->describe(at)),
                       this);
    viewport()->update();
}

void ResultTable::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_.isValid()) {
        QTreeView::mouseReleaseEvent(event);
        return;
    }
    const double at = fractionAt(event->pos());
    const auto move = TableModel::cellAt(dragged_).mark->move;
    dragged_ = QModelIndex();
    QToolTip::hideText();
    showWaiting();
    // The mark stays where it was dropped until the new result comes, if one does.
    QTimer::singleShot(400, this, [this] {
        if (!dragged_.isValid()) {
            painter_->setDraggedMark({}, 0);
            viewport()->update();
        }
    });
    if (event->pos().x() != dragStart_.x()) {
        move(at);
    }
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex index = currentIndex();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy)) {
        copyRecords(recordsOf(table()));
    } else if (!index.isValid() || state() == EditingState || (!isEnter && event->key() != Qt::Key_Space)) {
        QTreeView::keyPressEvent(event);
    } else if (isEnter && TableModel::rowAt(index).activate && !TableModel::cellAt(index).edit) {
        runCopyOf(TableModel::rowAt(index).activate);
    } else {
        press(index);
    }
}

void ResultTable::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    addTableExports(menu, accessibleName(), [this] { return recordsOf(table()); });
    addPictureExports(menu, accessibleName(), *this);
    menu.exec(event->globalPos());
}

void ResultTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTreeView::closeEditor(editor, hint);
    QMetaObject::invokeMethod(this, &ResultTable::showWaiting, Qt::QueuedConnection);
}

void ResultTable::showWaiting() {
    if (waiting_) {
        setTable(*std::exchange(waiting_, std::nullopt));
    }
}

} // namespace matchbook::ui
