#pragma once

#include "ui/widgets/table_data.h"

#include <QTreeView>

namespace matchbook::ui {

class CellPainter;
class TableModel;

/// A table or a tree whose cells may be bars. It keeps folds, scrolling and the current row across results.
class ResultTable : public QTreeView {
    Q_OBJECT

public:
    /// With `mostRows`, the table is as tall as its rows, up to that many. Without, it fills its place.
    ResultTable(const char* name, const QString& title, int mostRows = 0);

    void setTable(TableData table);
    /// A table without rows is hidden, and so is its title.
    void setOrHide(TableData table, QWidget* title = nullptr);
    const TableData& table() const;
    /// Forgets which rows the user has opened and closed.
    void resetFolds() { folds_.clear(); }
    /// Closes the cell that is being typed in, if any, and drops what was typed.
    void abandonTyping();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void restore(const QModelIndex& parent, const QString& currentPath, int currentColumn);
    void measure();
    void fitColumns();
    void showWaiting();
    void press(const QModelIndex& index);
    const Mark* markUnder(const QPoint& point) const;
    double fractionAt(const QPoint& point) const;

    TableModel* model_;
    CellPainter* painter_;
    int mostRows_;
    int shownRows_ = 0;
    std::vector<int> naturalWidths_;
    std::map<QString, bool> folds_;
    bool isRestoring_ = false;
    QPersistentModelIndex dragged_;
    QPoint dragStart_;
    /// A result that came while the user was typing in a cell or dragging a mark.
    std::optional<TableData> waiting_;
};

} // namespace matchbook::ui
