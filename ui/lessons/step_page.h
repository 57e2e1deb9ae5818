#pragma once

#include "ui/lessons/parts.h"

#include <QWidget>

class QComboBox;

namespace matchbook::ui {

class Actions;
class LessonSession;
class MarkdownView;

/// One step: what it says, how the learner's answer stands, and its hints and solution.
class StepPage : public QWidget {
public:
    /// The actions "learn.lessons", "learn.previous" and so on must exist.
    StepPage(LessonSession& session, const Actions& actions, const std::function<void(const QUrl&)>& follow);

    void showStep();

    void showNextHint();
    void showSolution();

private:
    QWidget* makeButtons(const Actions& actions);
    void showChoices();
    void showVerdict();
    void showGoals();
    void updateHelp();
    void scrollTo(QWidget* first, QWidget* last);

    LessonSession& session_;
    ScrollingPage page_;
    QComboBox* steps_;
    QLabel* lessonTitle_;
    QLabel* title_;
    MarkdownView* prose_;
    QLabel* taskTitle_;
    MarkdownView* question_;
    QVBoxLayout* choices_ = nullptr;
    QVBoxLayout* goals_ = nullptr;
    QLabel* setback_;
    QLabel* success_;
    MarkdownView* afterwards_;
    MarkdownView* help_;
    QPushButton* useSolution_;
    QPushButton* hintButton_ = nullptr;
    QPushButton* solutionButton_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    qsizetype hintsShown_ = 0;
    bool showsSolution_ = false;
    /// Nothing until the first verdict on this step.
    std::optional<bool> wasSolved_;
};

} // namespace matchbook::ui
