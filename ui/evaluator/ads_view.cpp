#include "ui/evaluator/ads_view.h"

#include "text/tr.h"
#include "ui/evaluator/ad_list_model.h"
#include "ui/evaluator/ad_sheet.h"
#include "ui/widgets/cell_painter.h"
#include "ui/widgets/export.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>
#include <QVBoxLayout>

namespace matchbook::ui {

using analysis::AdSet;

AdsView::AdsView(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "ads", Tr::tr("Ads"), Layout::Flush),
      set_(new QComboBox),
      filter_(makeField("adFilter", Tr::tr("A name, or a constraint"))),
      count_(makeCaption()),
      list_(new QTableView),
      model_(new AdListModel(this)),
      sheet_(new AdSheet(workspace)) {
    set_->addItems({Tr::tr("Slots"), Tr::tr("Jobs"), Tr::tr("Priorities")});
    set_->setAccessibleName(Tr::tr("Kind of ad"));
    list_->setObjectName("adList");
    list_->setAccessibleName(Tr::tr("Ads"));
    list_->setModel(model_);
    list_->setShowGrid(false);
    list_->setWordWrap(false);
    list_->setTabKeyNavigation(false);
    list_->setSelectionBehavior(QTableView::SelectRows);
    list_->setSelectionMode(QTableView::SingleSelection);
    list_->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(CellPainter::rowHeight());
    QHeaderView* header = list_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(20);

    auto* left = new QWidget;
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 6, 8, 2);
    controls->setSpacing(6);
    controls->addWidget(set_);
    controls->addWidget(filter_, 1);
    controls->addWidget(count_);
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(list_);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(left);
    splitter->addWidget(sheet_);
    splitter->setSizes({1140, 860});
    body().addWidget(splitter);

    connect(set_, &QComboBox::currentIndexChanged, this, [this](int index) {
        query_ = {.set = static_cast<AdSet>(index)};
        filter_->clear();
        invalidate();
    });
    connect(filter_, &QLineEdit::textEdited, this, [this](const QString& text) {
        query_.filter = text.toStdString();
        invalidate();
    });
    connect(header, &QHeaderView::sectionClicked, this, &AdsView::sortBy);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    choose(model_->adAt(chosen.front().topLeft()));
                }
            });
    connect(list_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        QMenu menu(this);
        addTableExports(menu, set_->currentText(), [this] { return model_->records(); });
        menu.exec(list_->viewport()->mapToGlobal(point));
    });
    connect(&workspace, &Workspace::selectionChanged, this, &AdsView::invalidate);
}

void AdsView::showSet(AdSet set) {
    set_->setCurrentIndex(static_cast<int>(set));
}

void AdsView::request() {
    const auto work = [query = query_, ad = chosenAd()](analysis::Bench& bench) {
        analysis::AdListing listing = analysis::listAds(bench, query);
        // A column is unpacked when it is first read, which on a large pool is too slow for the GUI thread.
        if (ad < listing.table->size()) {
            (*listing.table)[ad].attributes();
        }
        for (const classad::Name name : listing.columns) {
            if (const ads::Column* column = listing.table->column(name)) {
                column->cells();
            }
        }
        return listing;
    };
    workspace().analyze(this, workspace().project(), work,
                        [this](analysis::AdListing listing) { display(std::move(listing)); });
}

void AdsView::display(analysis::AdListing listing) {
    const analysis::AdListing& shown = model_->listing();
    const auto total = static_cast<double>(listing.table->size());
    count_->setText(!listing.mistake.isEmpty() ? Tr::tr("does not parse")
                    : listing.rows.size() == listing.table->size()
                        ? analysis::formatNumber(total)
                        : Tr::tr("%1 of %2")
                              .arg(analysis::formatNumber(static_cast<double>(listing.rows.size())),
                                   analysis::formatNumber(total)));
    count_->setToolTip(plainToolTip(listing.mistake));
    const auto sorted = std::ranges::find(listing.columns, query_.sortBy);
    list_->horizontalHeader()->setSortIndicatorShown(sorted != listing.columns.end());
    list_->horizontalHeader()->setSortIndicator(static_cast<int>(sorted - listing.columns.begin()),
                                                query_.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (const bool hasOtherColumns = listing.columns != shown.columns;
        hasOtherColumns || listing.table != shown.table || listing.rows != shown.rows) {
        const int scrolled = list_->verticalScrollBar()->value();
        model_->setListing(std::move(listing));
        if (hasOtherColumns) {
            list_->resizeColumnsToContents();
        }
        list_->verticalScrollBar()->setValue(scrolled);
    }
    showChosen();
    showContent();
}

void AdsView::choose(ads::RowIndex ad) {
    if (query_.set == AdSet::Slots) {
        workspace().selectSlot(ad);
    } else if (query_.set == AdSet::Jobs) {
        workspace().selectJob(ad);
    } else if (std::exchange(chosenPriority_, ad) != ad) {
        invalidate();
    }
}

ads::RowIndex AdsView::chosenAd() const {
    const Selection& selection = workspace().selection();
    return query_.set == AdSet::Slots ? selection.slot : query_.set == AdSet::Jobs ? selection.job : chosenPriority_;
}

void AdsView::showChosen() {
    const ads::RowIndex ad = chosenAd();
    if (const QModelIndex index = model_->indexOf(ad); index.row() != list_->currentIndex().row()) {
        list_->setCurrentIndex(index);
    }
    sheet_->showAd(query_.set, ad);
}

void AdsView::sortBy(int column) {
    const classad::Name name = model_->listing().columns.at(static_cast<std::size_t>(column));
    query_.descending = name == query_.sortBy && !query_.descending;
    query_.sortBy = name;
    invalidate();
}

} // namespace matchbook::ui
