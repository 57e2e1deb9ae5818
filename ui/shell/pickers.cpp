#include "ui/shell/pickers.h"

#include "analysis/common/ad_labels.h"
#include "text/tr.h"
#include "ui/evaluator/ad_list_model.h"
#include "ui/shell/actions.h"
#include "ui/shell/search_popup.h"
#include "ui/shell/time_controls.h"
#include "ui/widgets/labels.h"
#include "ui/workspace/workspace.h"

#include <QDateTimeEdit>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

namespace matchbook::ui {
namespace {

using analysis::AdSet;

QPoint under(const QWidget& widget) {
    return widget.mapToGlobal(QPoint(0, widget.height() + 2));
}

class AdPicker : public QPushButton {
public:
    AdPicker(Workspace& workspace, AdSet set)
        : workspace_(workspace),
          set_(set),
          describe_(set == AdSet::Jobs ? analysis::describeJob : analysis::describeSlot),
          model_(new AdListModel(this, describe_)),
          popup_(new SearchPopup(this, Tr::tr("A name, or a constraint"), model_)) {
        connect(this, &QPushButton::clicked, this, [this] { popup_->openAt(under(*this), std::max(width(), 400)); });
        connect(popup_, &SearchPopup::searched, this, &AdPicker::search);
        connect(popup_, &SearchPopup::chosen, this, [this](const QModelIndex& index) {
            set_ == AdSet::Jobs ? workspace_.selectJob(model_->adAt(index))
                                : workspace_.selectSlot(model_->adAt(index));
        });
        for (const auto signal : {&Workspace::opened, &Workspace::projectChanged, &Workspace::selectionChanged}) {
            connect(&workspace, signal, this, &AdPicker::showChosen);
        }
    }

private:
    ads::RowIndex chosen() const {
        return set_ == AdSet::Jobs ? workspace_.selection().job : workspace_.selection().slot;
    }

    void showChosen() {
        const project::ProjectPtr project = workspace_.project();
        setEnabled(project && chosen() < analysis::tableOf(*project, set_)->size());
        const QString text = isEnabled() ? describe_((*analysis::tableOf(*project, set_))[chosen()]) : Tr::tr("none");
        setText(plainCaption(fontMetrics().elidedText(text, Qt::ElideMiddle, workspace_.isAtMoment() ? 250 : 340)));
    }

    void search(const QString& text) {
        const auto work = [query = analysis::AdQuery{set_, text.toStdString()}](analysis::Bench& bench) {
            return analysis::listAds(bench, query);
        };
        workspace_.analyze(this, workspace_.project(), work, [this](analysis::AdListing listing) {
            model_->setListing(std::move(listing));
            popup_->setCurrent(model_->indexOf(chosen()));
        });
    }

    Workspace& workspace_;
    AdSet set_;
    AdListModel::Describe describe_;
    AdListModel* model_;
    SearchPopup* popup_;
};

class ClockPicker : public QPushButton {
public:
    explicit ClockPicker(Workspace& workspace)
        : workspace_(workspace),
          popup_(new QFrame(this, Qt::Popup)),
          moment_(new QDateTimeEdit),
          hour_(new QSlider(Qt::Horizontal)) {
        popup_->setObjectName("popup");
        moment_->setObjectName("moment");
        moment_->setAccessibleName(Tr::tr("Date and time"));
        moment_->setDisplayFormat(QStringLiteral("yyyy-MM-dd HH:mm"));
        hour_->setAccessibleName(Tr::tr("Hour of the week"));
        hour_->setRange(0, 7 * 24 - 1);
        hour_->setPageStep(24);
        hour_->setMinimumWidth(260);
        auto* layout = new QVBoxLayout(popup_);
        layout->addWidget(moment_);
        layout->addWidget(makeNote(Tr::tr("Slide through the week, Monday to Sunday.")));
        layout->addWidget(hour_);
        layout->addWidget(makeButton(Tr::tr("Use the Project's Clock"), [this] {
            popup_->hide();
            setNow(std::nullopt);
        }));

        connect(this, &QPushButton::clicked, this, &ClockPicker::open);
        connect(moment_, &QDateTimeEdit::dateTimeChanged, this,
                [this](const QDateTime& moment) { setNow(moment.toSecsSinceEpoch()); });
        connect(hour_, &QSlider::valueChanged, this, [this](int hour) {
            const QDate monday = moment_->date().addDays(1 - moment_->date().dayOfWeek());
            moment_->setDateTime({monday.addDays(hour / 24), QTime(hour % 24, 0)});
        });
        connect(&workspace, &Workspace::opened, this, [this] { setEnabled(false); });
        connect(&workspace, &Workspace::projectChanged, this, [this] {
            setEnabled(!workspace_.isAtMoment());
            setText(locale().toString(now(), QStringLiteral("ddd HH:mm")));
            setToolTip(locale().toString(now()));
        });
    }

private:
    QDateTime now() const { return QDateTime::fromSecsSinceEpoch(workspace_.project()->environment.now); }

    void open() {
        const QSignalBlocker quietMoment(moment_);
        const QSignalBlocker quietHour(hour_);
        moment_->setDateTime(now());
        hour_->setValue((now().date().dayOfWeek() - 1) * 24 + now().time().hour());
        popup_->move(under(*this));
        popup_->show();
        hour_->setFocus();
    }

    void setNow(std::optional<std::int64_t> now) {
        project::Sources sources = workspace_.sources();
        sources.now = now;
        workspace_.setSources(std::move(sources));
    }

    Workspace& workspace_;
    QFrame* popup_;
    QDateTimeEdit* moment_;
    QSlider* hour_;
};

} // namespace

QToolBar* makePickers(Workspace& workspace, Actions& actions) {
    auto* bar = new QToolBar(Tr::tr("Selection"));
    bar->setObjectName("pickers");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    const auto add = [&](QPushButton* picker, const QString& id, const QString& label, const QString& command,
                         Qt::Key key) {
        QLabel* caption = makeCaption(label);
        caption->setContentsMargins(6, 0, 0, 0);
        picker->setObjectName(id);
        picker->setAccessibleName(label);
        picker->setProperty("picker", true);
        picker->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(caption);
        bar->addWidget(picker);
        actions.add("pool.choose-" + id, command, Qt::CTRL | key, [picker] { picker->click(); });
    };
    actions.addSeparator("pool");
    add(new AdPicker(workspace, AdSet::Jobs), "job", Tr::tr("Job"), Tr::tr("Choose Job…"), Qt::Key_J);
    add(new AdPicker(workspace, AdSet::Slots), "slot", Tr::tr("Slot"), Tr::tr("Choose Slot…"), Qt::Key_L);
    add(new ClockPicker(workspace), "clock", Tr::tr("Clock"), Tr::tr("Set Clock…"), Qt::Key_T);
    addMomentSign(*bar, actions, workspace.playback());
    return bar;
}

} // namespace matchbook::ui
