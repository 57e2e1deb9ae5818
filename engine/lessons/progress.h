#pragma once

#include "lessons/lesson.h"

namespace matchbook::lessons {

struct StepProgress {
    /// It stays so, whatever the learner does to the step afterwards.
    bool hasPassed = false;
    /// The files that differ from the step's start.
    Texts work{};
    /// The choice made last in a prediction.
    std::optional<std::size_t> choice{};
};

/// How far a learner has come in one lesson. It is kept in the user's settings, never in the lesson's folder.
struct Progress {
    std::size_t current = 0;
    /// One for each step.
    std::vector<StepProgress> steps{};

    int passed() const { return static_cast<int>(std::ranges::count_if(steps, &StepProgress::hasPassed)); }
};

Progress loadProgress(const Lesson& lesson);
/// Writes `current` and its step, so that two windows on different steps lose nothing.
void saveProgress(const Lesson& lesson, const Progress& progress);

} // namespace matchbook::lessons
