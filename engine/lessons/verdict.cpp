#include "lessons/verdict.h"

#include "analysis/checks/checks.h"
#include "analysis/live/subject.h"
#include "pool/attributes.h"
#include "project/loader.h"
#include "text/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace matchbook::lessons {
namespace {

std::optional<QString> obstacleIn(const project::Project& project) {
    std::optional<Diagnostic> fault = analysis::blockingFault(project, analysis::findSubjects(project));
    if (const auto error = std::ranges::find(project.diagnostics, Severity::Error, &Diagnostic::severity);
        !fault && error != project.diagnostics.end()) {
        fault = *error;
    }
    if (!fault) {
        return std::nullopt;
    }
    return Tr::tr("%1, line %2: %3")
        .arg(QFileInfo(toQString(fault->path)).fileName(), QString::number(fault->position.line), fault->message);
}

/// A learner does not see the check's expression, so where a job runs says more than the values that it read.
QString explainPlainly(const analysis::CheckResult& result, const project::Project& project) {
    const std::optional<analysis::CheckSubject>& subject = result.firstFailure;
    if (result.subjects == 0 && result.check.each == project::Each::MachineSubmitter && result.check.where.empty()) {
        return Tr::tr("No job runs.");
    }
    if (!subject || result.check.atLeast || result.check.atMost) {
        return result.explanation;
    }
    static const QRegularExpression aboutPlace(QStringLiteral(R"(\b(Running|Idle|TARGET)\b)"),
                                               QRegularExpression::CaseInsensitiveOption);
    if (!subject->job || result.check.over || !toQString(result.check.expect.text()).contains(aboutPlace)) {
        return result.firstCase;
    }
    if (!subject->slot) {
        return Tr::tr("Job %1 does not run.").arg(subject->label);
    }
    const std::string machine = pool::textOf((*project.slots)[*subject->slot], pool::attribute::machine);
    return Tr::tr("Job %1 runs on %2.").arg(subject->label, toQString(machine).section(u'.', 0, 0));
}

QString firstShortfall(const Step& step, const Verdict& verdict) {
    const auto unmet = std::ranges::find(verdict.goals, false, &Goal::isMet);
    const project::Check& check = step.checks[static_cast<std::size_t>(unmet - verdict.goals.begin())];
    return verdict.obstacle.value_or(Tr::tr("%1: %2").arg(toQString(check.name), unmet->explanation));
}

void rehearseTask(const Lesson& lesson, const Step& step, Diagnostics& faults) {
    const auto report = [&](const Location& place, const QString& message) {
        faults.push_back(diagnose(place, Severity::Error, "lesson", message));
    };
    if (judge(lesson, step, step.start).passed()) {
        report(step.location, Tr::tr("This step passes before anything is changed."));
    }
    std::vector<Answer> right{step.solution};
    right.insert(right.end(), step.alsoRight.begin(), step.alsoRight.end());
    for (const Answer& answer : right) {
        if (const Verdict verdict = judge(lesson, step, answer.texts); !verdict.passed()) {
            report(answer.location, Tr::tr("This answer fails. %1").arg(firstShortfall(step, verdict)));
        }
    }
    for (const Answer& answer : step.wrong) {
        if (judge(lesson, step, answer.texts).passed()) {
            report(answer.location, Tr::tr("This wrong answer passes."));
        }
    }
}

} // namespace

Verdict judge(const Lesson& lesson, const Step& step, const Texts& work, const std::stop_token& stop) {
    Verdict verdict{.goals = std::vector<Goal>(step.checks.size())};
    Texts texts = step.start;
    for (const auto& [name, text] : work) {
        if (step.editable.contains(name)) {
            texts[name] = text;
        } else if (!texts.contains(name) || texts.at(name) != text) {
            verdict.ignored << toQString(name);
        }
    }
    Files files;
    for (const auto& [name, text] : texts) {
        files.setUnsaved(lesson.projectFolder() + '/' + name, text.toStdString());
    }
    project::Project project = *project::Loader().load({.folder = lesson.projectFolder()}, files, {.stop = stop});
    project.settings.checks = step.checks;
    verdict.obstacle = obstacleIn(project);
    if (!verdict.obstacle) {
        std::ranges::transform(analysis::runChecks(project, stop), verdict.goals.begin(), [&](const auto& result) {
            return Goal{result.passed(), explainPlainly(result, project)};
        });
    }
    return verdict;
}

Verdict foresee(const Lesson& lesson, const Step& step, const std::stop_token& stop) {
    return judge(lesson, step, step.solution.texts, stop);
}

Diagnostics rehearse(const Lesson& lesson) {
    Diagnostics faults;
    for (const Step& step : lesson.steps) {
        if (!step.isPrediction) {
            rehearseTask(lesson, step, faults);
            continue;
        }
        const Verdict verdict = foresee(lesson, step);
        if (const auto right = std::ranges::count_if(verdict.goals, &Goal::isMet); right != 1 || verdict.passed()) {
            faults.push_back(diagnose(
                step.solution.location, Severity::Error, "lesson",
                verdict.obstacle.value_or(
                    Tr::tr("A prediction needs one choice that holds, and others that do not. Here %1 of %2 hold.")
                        .arg(right)
                        .arg(verdict.goals.size()))));
        }
    }
    return faults;
}

} // namespace matchbook::lessons
