#include "ui/widgets/result_view.h"

#include "text/tr.h"
#include "ui/shell/actions.h"
#include "ui/theme/theme.h"
#include "ui/widgets/export.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/result_table.h"

#include <QContextMenuEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace matchbook::ui {
namespace {

/// Fades what lies under it.
class Veil : public QWidget {
public:
    explicit Veil(QWidget* parent) : QWidget(parent) { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QColor color = colors().surface;
        color.setAlpha(130);
        QPainter(this).fillRect(rect(), color);
    }
};

} // namespace

ResultView::ResultView(Workspace& workspace, const Actions& actions, const char* name, const QString& title,
                       Layout layout)
    : workspace_(workspace),
      actions_(actions),
      pages_(new QStackedLayout),
      content_(new QWidget),
      body_(new QVBoxLayout(content_)),
      emptyText_(makeNote()),
      emptyButtons_(new QWidget),
      veil_(new Veil(this)),
      banner_(makeNote()) {
    setObjectName(name);
    setAccessibleName(title);

    auto* empty = new QWidget;
    auto* centred = new QVBoxLayout(empty);
    centred->setContentsMargins(32, 12, 32, 12);
    centred->addStretch(2);
    centred->addWidget(emptyText_);
    centred->addWidget(emptyButtons_, 0, Qt::AlignHCenter);
    centred->addStretch(3);
    emptyText_->setTextFormat(Qt::RichText);
    emptyText_->setAlignment(Qt::AlignCenter);
    emptyText_->setObjectName("empty");
    new QHBoxLayout(emptyButtons_);
    pages_->addWidget(empty);

    if (layout == Layout::Page) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(content_);
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        content_->setAutoFillBackground(false);
        scroller->viewport()->setAutoFillBackground(false);
        body_->setContentsMargins(16, 14, 16, 14);
        body_->setSpacing(8);
        pages_->addWidget(scroller);
    } else {
        body_->setContentsMargins({});
        body_->setSpacing(0);
        pages_->addWidget(content_);
    }

    banner_->setProperty("role", "banner");
    banner_->setObjectName("stale");
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(pages_, 1);
    whole->addWidget(banner_);
    setStale({});

    slow_.setSingleShot(true);
    slow_.setInterval(300);
    connect(&slow_, &QTimer::timeout, this, [this] {
        if (pages_->currentIndex() == 0) {
            emptyText_->setText(Tr::tr("Working…"));
            emptyButtons_->hide();
        } else {
            setStale(Tr::tr("Updating. This is the result from before."));
        }
    });
    connect(&workspace, &Workspace::projectChanged, this, &ResultView::invalidate);
    connect(&workspace, &Workspace::opened, this, [this] {
        // Hiding a cell would enter what it holds, which was meant for the project before.
        std::ranges::for_each(findChildren<ResultTable*>(), &ResultTable::abandonTyping);
        showEmpty({});
    });
    connect(&workspace, &Workspace::workCancelled, this, [this] {
        if (isAwaited_ && pages_->currentIndex() == 1) {
            showContent(Tr::tr("Cancelled. This is the result from before; F5 starts again."));
        } else if (pages_->currentIndex() == 0) {
            showEmpty(Tr::tr("Cancelled."), {"pool.refresh"});
        }
    });
}

void ResultView::invalidate() {
    isDirty_ = true;
    // While the snapshot is behind, its offsets do not fit the text, and the next one is on its way.
    if (isVisible() && workspace_.snapshot() && !workspace_.isBehind()) {
        isDirty_ = false;
        if (!std::exchange(isAwaited_, true)) {
            slow_.start();
        }
        request();
    }
}

void ResultView::fillPage(const QWidgetList& parts) {
    for (QWidget* part : parts) {
        body_->addWidget(part);
    }
    body_->addStretch(1);
}

void ResultView::showContent(const QString& staleBecause) {
    isAwaited_ = false;
    slow_.stop();
    pages_->setCurrentIndex(1);
    setStale(staleBecause);
}

void ResultView::showEmpty(const analysis::Html& text, const QStringList& actionIds) {
    isAwaited_ = false;
    slow_.stop();
    emptyText_->setText(text);
    for (auto* button : emptyButtons_->findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    for (const QString& id : actionIds) {
        emptyButtons_->layout()->addWidget(buttonFor(id));
    }
    emptyButtons_->show();
    pages_->setCurrentIndex(0);
    setStale({});
}

QPushButton* ResultView::buttonFor(const QString& actionId) const {
    return makeActionButton(actions_.find(actionId));
}

bool ResultView::showLackOfAds(const project::Project& project) {
    if (!project.slots->empty() && !project.jobs->empty()) {
        return false;
    }
    if (!project.pending.empty()) {
        showEmpty(
            Tr::tr("Reading %1…").arg(analysis::escaped(QFileInfo(toQString(project.pending.front())).fileName())));
    } else if (project.slots->empty()) {
        showEmpty(Tr::tr("This project has no machines yet. Describe some, import them, or drop the output of "
                         "condor_status -long on this window."),
                  {"pool.add-machines", "pool.import"});
    } else {
        showEmpty(Tr::tr("This project has no jobs yet. Describe some, or drop a submit file or the output of "
                         "condor_q -long on this window."),
                  {"pool.add-jobs"});
    }
    return true;
}

void ResultView::edit(const std::function<analysis::Editings()>& make) {
    attempt(this, [&] { workspace_.edit(make()); });
}

QString ResultView::policyFault() const {
    const auto& fault = workspace_.snapshot()->fault;
    if (!fault) {
        return {};
    }
    const QString sentence = workspace_.writtenProject() == workspace_.writtenSnapshot()->project
                                 ? Tr::tr("%1 has an error on line %2, so this result may not be what was meant.")
                                 : Tr::tr("%1 has an error on line %2. This is the last good result.");
    return sentence.arg(QFileInfo(toQString(fault->path)).fileName(), QString::number(fault->position.line));
}

void ResultView::setStale(const QString& because) {
    setOrHide(banner_, because);
    veil_->setVisible(!because.isEmpty());
    veil_->raise();
    banner_->raise();
}

void ResultView::showEvent(QShowEvent* /*event*/) {
    if (isDirty_) {
        invalidate();
    }
}

void ResultView::resizeEvent(QResizeEvent* /*event*/) {
    veil_->setGeometry(rect());
}

void ResultView::contextMenuEvent(QContextMenuEvent* event) {
    if (content_->isVisible()) {
        QMenu menu(this);
        addPictureExports(menu, accessibleName(), *content_);
        menu.exec(event->globalPos());
    }
}

} // namespace matchbook::ui
