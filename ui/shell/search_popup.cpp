#include "ui/shell/search_popup.h"

#include "ui/widgets/cell_painter.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>
#include <QVBoxLayout>

namespace matchbook::ui {

SearchPopup::SearchPopup(QWidget* parent, const QString& placeholder, QAbstractItemModel* model)
    : QFrame(parent, Qt::Popup), field_(makeField("search", placeholder)), list_(new QTableView) {
    setObjectName("popup");
    list_->setModel(model);
    list_->setShowGrid(false);
    list_->setWordWrap(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setEditTriggers(QTableView::NoEditTriggers);
    list_->setSelectionBehavior(QTableView::SelectRows);
    list_->setSelectionMode(QTableView::SingleSelection);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setDefaultSectionSize(130);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(CellPainter::rowHeight());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(field_);
    layout->addWidget(list_);
    connect(field_, &QLineEdit::textEdited, this, &SearchPopup::searched);
    connect(list_, &QTableView::clicked, this, &SearchPopup::choose);
}

void SearchPopup::openAt(const QPoint& globalTopLeft, int width) {
    field_->clear();
    Q_EMIT searched({});
    setGeometry({globalTopLeft, QSize(width, CellPainter::rowHeight() * 14)});
    show();
    field_->setFocus();
}

void SearchPopup::setCurrent(const QModelIndex& index) {
    if (list_->model()->columnCount() > 0) {
        list_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    list_->setCurrentIndex(index.isValid() ? index : list_->model()->index(0, 0));
}

void SearchPopup::choose(const QModelIndex& index) {
    if (index.isValid()) {
        hide();
        Q_EMIT chosen(index);
    }
}

void SearchPopup::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> moves{{Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -10}, {Qt::Key_PageDown, 10}};
    if (const auto move = moves.find(event->key()); move != moves.end()) {
        const int last = list_->model()->rowCount() - 1;
        setCurrent(list_->model()->index(std::min(list_->currentIndex().row() + move->second, last), 0));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(list_->currentIndex());
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace matchbook::ui
