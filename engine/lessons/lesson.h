#pragma once

#include "lessons/target.h"
#include "lessons/texts.h"
#include "project/settings.h"

#include <QLocale>

#include <set>

namespace matchbook::lessons {

/// Changes to a step's files, with their explanation.
struct Answer {
    /// Markdown, with the diffs.
    QString prose{};
    /// The whole project afterwards.
    Texts texts{};
    Location location{};
};

/// Prose is Markdown.
struct Step {
    QString title{};
    Location location{};
    QString prose{};
    std::vector<Target> shown{};
    /// The solution of the step before, with this step's setup.
    Texts start{};
    /// The files in which a learner's changes count.
    std::set<std::string> editable{};
    /// The goals; or in a prediction, the choices, of which the right one holds after the change.
    std::vector<project::Check> checks{};
    bool isPrediction = false;
    /// In a prediction, the question and the change that it is about.
    Answer solution{};
    QStringList hints{};
    QString afterwards{};
    /// Only for rehearsing the lesson.
    std::vector<Answer> alsoRight{};
    std::vector<Answer> wrong{};
};

/// Where to begin typing in one of a task's files: the end of the line in or after which the solution first differs.
std::size_t placeToType(const Step& step, const std::string& file);

struct Lesson {
    std::string folder{};
    QString title{};
    QString summary{};
    /// Never empty.
    std::vector<Step> steps{};

    std::string projectFolder() const { return folder + "/project"; }
    /// A built-in lesson's name, or else the folder.
    std::string name() const;
};

using LessonPtr = std::shared_ptr<const Lesson>;

/// Reads lesson.de.md and the like if the folder has one for the locale, and else lesson.md. Throws InputError.
LessonPtr readLesson(const std::string& folder, const QLocale& locale = {});
/// In the order of the course.
std::vector<LessonPtr> builtInLessons();
/// A built-in lesson by its name, or a lesson on disk by its folder or its lesson.md. Throws InputError.
LessonPtr findLesson(const std::string& nameOrPath);

} // namespace matchbook::lessons
