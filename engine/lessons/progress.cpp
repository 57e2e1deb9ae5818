#include "lessons/progress.h"

#include "text/tr.h"

#include <QSettings>
#include <QUrl>

namespace matchbook::lessons {
namespace {

QString groupOf(const Lesson& lesson) {
    return "lessons/" + QString::fromLatin1(QUrl::toPercentEncoding(toQString(lesson.name())));
}

} // namespace

Progress loadProgress(const Lesson& lesson) {
    QSettings settings;
    settings.beginGroup(groupOf(lesson));
    Progress progress{std::min<std::size_t>(settings.value("current").toUInt(), lesson.steps.size() - 1)};
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const QVariantMap saved = settings.value(QString::number(index + 1)).toMap();
        StepProgress& step = progress.steps.emplace_back(saved["passed"].toBool());
        if (saved.contains("choice") && saved["choice"].toUInt() < lesson.steps[index].checks.size()) {
            step.choice = saved["choice"].toUInt();
        }
        for (const QVariantMap work = saved["work"].toMap(); const auto& [name, text] : work.asKeyValueRange()) {
            if (staysInside(name.toStdString())) {
                step.work[name.toStdString()] = text.toByteArray();
            }
        }
    }
    return progress;
}

void saveProgress(const Lesson& lesson, const Progress& progress) {
    const StepProgress& step = progress.steps.at(progress.current);
    QVariantMap work;
    for (const auto& [name, text] : step.work) {
        work[toQString(name)] = text;
    }
    QVariantMap saved{{"passed", step.hasPassed}, {"work", work}};
    if (step.choice) {
        saved["choice"] = static_cast<uint>(*step.choice);
    }
    QSettings settings;
    settings.beginGroup(groupOf(lesson));
    settings.setValue("current", static_cast<uint>(progress.current));
    settings.setValue(QString::number(progress.current + 1), saved);
}

} // namespace matchbook::lessons
