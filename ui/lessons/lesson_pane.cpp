#include "ui/lessons/lesson_pane.h"

#include "text/tr.h"
#include "ui/lessons/step_page.h"
#include "ui/shell/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/workspace.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace matchbook::ui {

using lessons::Target;

LessonPane::LessonPane(Workspace& workspace, Actions& actions, std::function<bool()> mayLeave)
    : workspace_(workspace), session_(workspace, std::move(mayLeave)), list_(makeScrollingPage()) {
    setObjectName("lessons");
    setAccessibleName(Tr::tr("Lessons"));
    addActions(actions);
    list_.body->addWidget(makeNote(Tr::tr("Each lesson takes about ten minutes, on a small pool of its own. Your "
                                          "answers are kept.")));
    cards_ = addColumn(*list_.body);
    for (const char* id : {"learn.open", "learn.leave"}) {
        list_.body->addWidget(makeActionButton(actions.find(id)));
    }
    list_.body->addStretch(1);
    addWidget(list_.area);
    stepPage_ = new StepPage(session_, actions, [this](const QUrl& link) { follow(link); });
    addWidget(stepPage_);

    connect(&session_, &LessonSession::stepChanged, this, &LessonPane::showStep);
    connect(&session_, &LessonSession::stepLoaded, this, [this] {
        const std::vector<Target>& shown = session_.step().shown;
        std::ranges::for_each(shown, [this](const Target& target) { pointAt(target); });
        if (const auto first = std::ranges::find(shown, Target::Kind::File, &Target::kind); first != shown.end()) {
            pointAt(*first);
            Editor* editor = workspace_.documents().find(*session_.pathOf(first->name));
            if (editor != nullptr && !session_.stepProgress().work.contains(first->name)) {
                editor->send(Editor::SCI_GOTOPOS,
                             static_cast<long>(lessons::placeToType(session_.step(), first->name)));
            }
        }
        Q_EMIT wanted();
    });
}

void LessonPane::addActions(Actions& actions) {
    actions.add("learn.lessons", Tr::tr("&Lessons"), Qt::Key_F2, [this] {
        // From anywhere else, the key first leads back to the step.
        if (!session_.lesson() || (isVisible() && currentWidget() == stepPage_)) {
            showList();
        } else {
            setCurrentWidget(stepPage_);
            Q_EMIT wanted();
            stepPage_->findChild<QWidget*>("prose")->setFocus();
        }
    });
    actions.add("learn.open", Tr::tr("&Open a Lesson's Folder…"), {}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
            attempt(this, [&] { open(folder.toStdString()); });
        }
    });
    actions.add("learn.leave", Tr::tr("&Close the Lessons"), {}, [this] {
        attempt(this, [this] {
            if (session_.leave()) {
                Q_EMIT dismissed();
            }
        });
    });
    actions.addSeparator("learn");
    const auto addForStep = [&](const char* id, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run) {
        stepActions_ << actions.add(id, text, keys, [this, run] { attempt(this, run); });
        stepActions_.back()->setEnabled(false);
    };
    addForStep("learn.next", Tr::tr("&Next Step"), Qt::ALT | Qt::Key_Right, [this] { advance(); });
    addForStep("learn.previous", Tr::tr("&Previous Step"), Qt::ALT | Qt::Key_Left,
               [this] { session_.goTo(session_.progress().current - 1); });
    addForStep("learn.hint", Tr::tr("Show a &Hint"), Qt::Key_F4, [this] { stepPage_->showNextHint(); });
    addForStep("learn.solution", Tr::tr("Show the &Solution"), Qt::SHIFT | Qt::Key_F4,
               [this] { stepPage_->showSolution(); });
    addForStep("learn.reset", Tr::tr("Rese&t the Step"), {}, [this] { session_.reset(); });
    actions.addSeparator("learn");
}

void LessonPane::open(const std::string& nameOrPath) {
    session_.start(lessons::findLesson(nameOrPath));
}

void LessonPane::showList() {
    clearColumn(*cards_);
    std::vector<lessons::LessonPtr> all = lessons::builtInLessons();
    const lessons::LessonPtr& current = session_.lesson();
    if (current && std::ranges::count(all, current->folder, &lessons::Lesson::folder) == 0) {
        all.push_back(current);
    }
    QWidget* toDo = nullptr;
    QWidget* previous = list_.area;
    for (const lessons::LessonPtr& lesson : all) {
        const int passed =
            (current && current->folder == lesson->folder ? session_.progress() : lessons::loadProgress(*lesson))
                .passed();
        const auto steps = static_cast<int>(lesson->steps.size());
        const QString standing = passed == steps ? Tr::tr("✓ Done.")
                                 : passed > 0
                                     ? Tr::tr("%1 of %n step done.<|>%1 of %n steps done.", nullptr, steps).arg(passed)
                                     : QString();
        QPushButton* card = makeCard(QStringLiteral("%1. %2").arg(QString::number(cards_->count() + 1), lesson->title),
                                     QString(standing + u' ' + lesson->summary).remove(u'`').simplified(),
                                     [this, lesson] { attempt(this, [&] { session_.start(lesson); }); });
        cards_->addWidget(card);
        card->show();
        setTabOrder(std::exchange(previous, card), card);
        toDo = toDo == nullptr && passed < steps ? card : toDo;
    }
    setCurrentWidget(list_.area);
    Q_EMIT wanted();
    toDo = toDo != nullptr ? toDo : cards_->itemAt(0)->widget();
    toDo->setFocus();
    QTimer::singleShot(0, toDo, [this, toDo] { list_.area->ensureWidgetVisible(toDo); });
}

void LessonPane::showStep() {
    for (QAction* action : std::as_const(stepActions_)) {
        action->setEnabled(session_.lesson() != nullptr);
    }
    if (!session_.lesson()) {
        Q_EMIT dismissed();
        return;
    }
    stepPage_->showStep();
    setCurrentWidget(stepPage_);
    Q_EMIT wanted();
    // Before the project is read, so that no other file opens by itself.
    for (const Target& target : session_.step().shown) {
        if (target.kind == Target::Kind::File) {
            pointAt(target);
        }
    }
}

void LessonPane::advance() {
    if (const std::size_t next = session_.progress().current + 1; next < session_.lesson()->steps.size()) {
        session_.goTo(next);
    } else {
        showList();
    }
}

void LessonPane::follow(const QUrl& link) {
    if (const auto target = lessons::targetOf(QUrl::fromPercentEncoding(link.toEncoded()).toStdString())) {
        pointAt(*target);
    } else if ((link.scheme() == "https" || link.scheme() == "http") &&
               ask(this, Tr::tr("Open %1 in your browser?").arg(QString::fromUtf8(link.toEncoded())),
                   QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes) {
        QDesktopServices::openUrl(link);
    }
}

void LessonPane::pointAt(const Target& target) {
    if (target.kind == Target::Kind::View) {
        Q_EMIT viewWanted(toQString(target.name));
    } else if (target.kind == Target::Kind::Reference) {
        Q_EMIT referenceWanted(toQString(target.name));
    } else if (target.kind == Target::Kind::File) {
        const auto path = session_.pathOf(target.name);
        if (Editor* editor = path ? workspace_.show(*path) : nullptr) {
            editor->setFocus();
        }
    } else if (const auto row = workspace_.project() ? lessons::rowOf(target, *workspace_.project()) : std::nullopt) {
        if (target.kind == Target::Kind::Job) {
            workspace_.selectJob(*row);
        } else {
            workspace_.suggestSlot(*row); // so that no panel suggests another
            workspace_.selectSlot(*row);
        }
    }
}

} // namespace matchbook::ui
