#pragma once

#include <QFrame>

class QAbstractItemModel;
class QLineEdit;
class QTableView;

namespace matchbook::ui {

/// A field over a list: type to narrow it, and press Enter to choose.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    SearchPopup(QWidget* parent, const QString& placeholder, QAbstractItemModel* model);

    /// Starts with an empty search.
    void openAt(const QPoint& globalTopLeft, int width);
    /// Moves to the first row if the index is invalid.
    void setCurrent(const QModelIndex& index);

Q_SIGNALS:
    void searched(const QString& text);
    void chosen(const QModelIndex& index);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    QLineEdit* field_;
    QTableView* list_;
};

} // namespace matchbook::ui
