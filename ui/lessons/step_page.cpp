#include "ui/lessons/step_page.h"

#include "text/tr.h"
#include "ui/lessons/lesson_session.h"
#include "ui/lessons/markdown_view.h"
#include "ui/shell/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace matchbook::ui {

StepPage::StepPage(LessonSession& session, const Actions& actions, const std::function<void(const QUrl&)>& follow)
    : session_(session),
      page_(makeScrollingPage()),
      steps_(new QComboBox),
      lessonTitle_(makeSectionTitle()),
      title_(makeHeadline()),
      prose_(new MarkdownView("prose")),
      taskTitle_(makeSectionTitle()),
      question_(new MarkdownView("question")),
      setback_(makeCallout("setback", "caution")),
      success_(makeCallout("success", "success")),
      afterwards_(new MarkdownView("afterwards")),
      help_(new MarkdownView("help")),
      useSolution_(makeButton(Tr::tr("Use This Solution"), [this] { session_.useSolution(); })) {
    setObjectName("lessonStep");
    useSolution_->setObjectName("useSolution");
    lessonTitle_->setContentsMargins({});
    taskTitle_->setContentsMargins(0, 4, 0, 0);
    for (const auto& [view, name] : {std::pair{prose_, Tr::tr("Text of the step")},
                                     {question_, Tr::tr("Question")},
                                     {afterwards_, Tr::tr("Explanation")},
                                     {help_, Tr::tr("Hints and solution")}}) {
        view->setAccessibleName(name);
        connect(view, &QTextBrowser::anchorClicked, this, follow);
    }
    QVBoxLayout& body = *page_.body;
    QPushButton* all = makeActionButton(actions.find("learn.lessons"), Tr::tr("All Lessons"));
    all->setProperty("quiet", true);
    auto* top = new QHBoxLayout;
    top->addWidget(lessonTitle_, 1);
    top->addWidget(all);
    body.addLayout(top);
    for (QWidget* part : QWidgetList{title_, prose_, taskTitle_, question_}) {
        body.addWidget(part);
    }
    choices_ = addColumn(body);
    goals_ = addColumn(body);
    for (QWidget* part : QWidgetList{setback_, success_, afterwards_, help_}) {
        body.addWidget(part);
    }
    body.addWidget(useSolution_, 0, Qt::AlignLeft);
    body.addStretch(1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(page_.area, 1);
    layout->addWidget(makeButtons(actions));
    connect(&session, &LessonSession::verdictChanged, this, &StepPage::showVerdict);
}

QWidget* StepPage::makeButtons(const Actions& actions) {
    const auto buttonFor = [&](QBoxLayout* row, const QString& id, const QString& text) {
        QAction* action = actions.find("learn." + id);
        QPushButton* button = makeActionButton(action, text);
        button->setObjectName(id);
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        row->addWidget(button);
        return button;
    };
    auto* bar = new QWidget;
    bar->setObjectName("lessonButtons");
    auto* rows = new QVBoxLayout(bar);
    rows->setContentsMargins(12, 6, 12, 8);
    auto* help = new QHBoxLayout;
    auto* moves = new QHBoxLayout;
    rows->addLayout(help);
    rows->addLayout(moves);
    hintButton_ = buttonFor(help, "hint", Tr::tr("Hint", "noun"));
    solutionButton_ = buttonFor(help, "solution", Tr::tr("Solution"));
    buttonFor(help, "reset", Tr::tr("Reset", "verb"));
    back_ = buttonFor(moves, "previous", Tr::tr("Back"));
    moves->addWidget(steps_, 1);
    next_ = buttonFor(moves, "next", Tr::tr("Next"));

    steps_->setAccessibleName(Tr::tr("Step", "noun"));
    steps_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(steps_, &QComboBox::activated, this, [this](int index) {
        steps_->setCurrentIndex(static_cast<int>(session_.progress().current));
        attempt(this, [&] { session_.goTo(static_cast<std::size_t>(index)); });
    });
    return bar;
}

void StepPage::showStep() {
    const lessons::Lesson& lesson = *session_.lesson();
    const lessons::Step& step = session_.step();
    const std::size_t index = session_.progress().current;
    lessonTitle_->setText(lesson.title);
    title_->setText(analysis::strong(step.title));
    prose_->display(step.prose, toQString(lesson.folder));
    taskTitle_->setText(step.isPrediction ? Tr::tr("Predict") : Tr::tr("Goals"));
    question_->display(step.isPrediction ? step.solution.prose : QString(), toQString(lesson.folder));
    back_->setEnabled(index > 0);
    next_->setText(index + 1 < lesson.steps.size() ? Tr::tr("Next") : Tr::tr("Finish"));
    hintsShown_ = 0;
    showsSolution_ = false;
    wasSolved_.reset();
    showChoices();
    showVerdict();
    page_.area->verticalScrollBar()->setValue(0);
}

void StepPage::showChoices() {
    clearColumn(*choices_);
    const lessons::Step& step = session_.step();
    QWidget* previous = question_;
    for (std::size_t index = 0; step.isPrediction && index < step.checks.size(); ++index) {
        QPushButton* card = makeCard(toQString(step.checks[index].name), {}, [this, index] {
            session_.choose(index);
            scrollTo(choices_->itemAt(0)->widget(),
                     session_.isSolved() ? static_cast<QWidget*>(afterwards_) : setback_);
        });
        card->setCheckable(true);
        choices_->addWidget(card);
        setTabOrder(std::exchange(previous, card), card);
    }
}

void StepPage::showGoals() {
    clearColumn(*goals_);
    const lessons::Step& step = session_.step();
    const std::optional<lessons::Verdict>& verdict = session_.verdict();
    QStringList setbacks;
    for (std::size_t index = 0; index < step.checks.size(); ++index) {
        const lessons::Goal goal = verdict ? verdict->goals[index] : lessons::Goal();
        if (!step.isPrediction) {
            goals_->addWidget(
                makeGoalRow(goal.isMet, toQString(step.checks[index].name), goal.isMet ? QString() : goal.explanation));
            continue;
        }
        const bool isChosen = session_.stepProgress().choice == index;
        static_cast<QPushButton*>(choices_->itemAt(static_cast<int>(index))->widget())->setChecked(isChosen);
        if (isChosen && verdict && !goal.isMet) {
            setbacks << Tr::tr("That is not what happens. Look at what the window shows now, and choose again.");
        }
    }
    if (verdict && verdict->obstacle) {
        setbacks << *verdict->obstacle;
    }
    if (verdict && !verdict->ignored.empty() && !session_.isSolved()) {
        setbacks << Tr::tr("In this step, your changes to %1 do not count.").arg(analysis::listNames(verdict->ignored));
    }
    setOrHide(setback_, setbacks.join(u'\n'));
}

void StepPage::showVerdict() {
    const lessons::Progress& progress = session_.progress();
    steps_->clear();
    for (std::size_t index = 0; index < progress.steps.size(); ++index) {
        const QString place = Tr::tr("%1 of %2", "a step among all").arg(index + 1).arg(progress.steps.size());
        steps_->addItem(progress.steps[index].hasPassed ? place + QStringLiteral(" ✓") : place);
    }
    steps_->setCurrentIndex(static_cast<int>(progress.current));
    showGoals();

    const bool isSolved = session_.isSolved();
    setOrHide(success_, !isSolved                      ? QString()
                        : session_.step().isPrediction ? Tr::tr("Right.")
                                                       : Tr::tr("That works."));
    afterwards_->display(isSolved ? session_.step().afterwards : QString(), toQString(session_.lesson()->folder));
    next_->setDefault(isSolved);
    updateHelp();
    if (session_.verdict() && std::exchange(wasSolved_, isSolved) == false && isSolved) {
        scrollTo(success_, afterwards_);
        QAccessibleEvent announcement(success_, QAccessible::Alert);
        QAccessible::updateAccessibility(&announcement);
    }
}

void StepPage::updateHelp() {
    const lessons::Step& step = session_.step();
    const bool needsHelp = !session_.isSolved();
    QStringList parts;
    for (qsizetype index = 0; needsHelp && index < hintsShown_; ++index) {
        parts << "**" + Tr::tr("Hint %1").arg(index + 1) + "**" << step.hints[index];
    }
    if (showsSolution_) {
        parts << "**" + Tr::tr("Solution") + "**" << step.solution.prose;
    }
    help_->display(parts.join("\n\n"), toQString(session_.lesson()->folder));
    useSolution_->setVisible(showsSolution_ && needsHelp);
    hintButton_->setEnabled(needsHelp && hintsShown_ < step.hints.size());
    solutionButton_->setEnabled(step.isPrediction ? needsHelp : !showsSolution_);
}

void StepPage::showNextHint() {
    hintsShown_ = std::min(hintsShown_ + 1, session_.step().hints.size());
    updateHelp();
    scrollTo(nullptr, help_);
}

void StepPage::showSolution() {
    if (const auto& verdict = session_.verdict(); session_.step().isPrediction && verdict) {
        const auto right = std::ranges::find_if(verdict->goals, &lessons::Goal::isMet);
        if (right != verdict->goals.end()) {
            session_.choose(static_cast<std::size_t>(right - verdict->goals.begin()));
        }
        return;
    }
    showsSolution_ = !session_.step().isPrediction;
    updateHelp();
    scrollTo(nullptr, session_.isSolved() ? static_cast<QWidget*>(help_) : useSolution_);
}

void StepPage::scrollTo(QWidget* first, QWidget* last) {
    // A text gets its height only once the layout has given it its width.
    QTimer::singleShot(50, this, [this, first = QPointer(first), last] {
        QScrollBar& bar = *page_.area->verticalScrollBar();
        const int showsLast =
            (last->isVisible() ? last->geometry().bottom() : bar.maximum() + bar.pageStep()) + 12 - bar.pageStep();
        bar.setValue(std::max(bar.value(), first ? std::min(showsLast, first->y() - 12) : showsLast));
    });
}

} // namespace matchbook::ui
