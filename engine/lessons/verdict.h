#pragma once

#include "lessons/lesson.h"

#include <stop_token>

namespace matchbook::lessons {

struct Goal {
    bool isMet = false;
    QString explanation{};
};

struct Verdict {
    /// An error in the files. No goal is met then.
    std::optional<QString> obstacle{};
    /// One for each of the step's checks.
    std::vector<Goal> goals{};
    /// Files that the learner has changed, but that the step takes as the lesson has them.
    QStringList ignored{};

    bool passed() const { return std::ranges::all_of(goals, &Goal::isMet); }
};

/// Runs the step's checks on the learner's version of its editable files. Throws only Cancelled.
Verdict judge(const Lesson& lesson, const Step& step, const Texts& work, const std::stop_token& stop = {});
/// For a prediction: the goals that are met are the right choices.
Verdict foresee(const Lesson& lesson, const Step& step, const std::stop_token& stop = {});

/// Plays a lesson as its author means it, and returns what goes otherwise: a step that passes before its solution
/// or fails after it, a wrong answer that passes, a right one that fails, a prediction without one right choice.
Diagnostics rehearse(const Lesson& lesson);

} // namespace matchbook::lessons
