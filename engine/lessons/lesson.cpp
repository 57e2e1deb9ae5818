#include "lessons/lesson.h"

#include "text/files.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QDir>

namespace matchbook::lessons {
namespace {

constexpr std::string_view builtInFolder = ":/lessons/";

QString proseOf(const Section& section) {
    return toQString(trim(section.prose));
}

bool isDiff(const Block& block) {
    return block.info.starts_with("diff ");
}

Answer readAnswer(const Section& section, Texts texts) {
    QString prose = proseOf(section);
    for (const Block& block : section.blocks) {
        if (isDiff(block)) {
            applyDiff(block, texts);
            prose += QStringLiteral("\n\n`%1`\n\n```diff\n%2```").arg(toQString(fileOf(block)), toQString(block.text));
        }
    }
    return {prose.trimmed(), std::move(texts), section.location};
}

/// The block keeps its lines, so that a fault is reported at its place in the lesson.
std::vector<project::Check> readChecks(const Block& block) {
    const SourceFile& file = *block.location.file;
    const auto line = static_cast<std::size_t>(file.lineColumn(block.location.span.begin).line);
    Diagnostics faults;
    project::Settings settings =
        project::readSettings(makeSource(file.path(), "format = 1" + std::string(line, '\n') + block.text), faults);
    if (!faults.empty()) {
        throw InputError(faults.front());
    }
    return std::move(settings.checks);
}

void readShown(const Block& block, Step& step) {
    for (const std::string_view link : splitList(block.text)) {
        const std::optional<Target> target = targetOf(link);
        if (!target) {
            refuseLesson(block.location, Tr::tr("“%1” must begin with one of: %2.")
                                             .arg(toQString(link), "view:, file:, job:, slot:, reference:"));
        }
        if (target->kind == Target::Kind::File) {
            if (!step.start.contains(target->name)) {
                refuseLesson(block.location,
                             Tr::tr("“%1” is not a file inside the lesson's project.").arg(toQString(target->name)));
            }
            step.editable.insert(target->name);
        }
        step.shown.push_back(*target);
    }
}

void readPart(const Section& part, Step& step) {
    const std::string title = toLower(part.title);
    if (title == "solution" || title == "prediction") {
        step.solution = readAnswer(part, step.start);
        step.isPrediction = title == "prediction";
    } else if (title == "also right" || title == "wrong") {
        (title == "wrong" ? step.wrong : step.alsoRight).push_back(readAnswer(part, step.start));
    } else if (title == "hint") {
        step.hints << proseOf(part);
    } else if (title == "afterwards") {
        step.afterwards = proseOf(part);
    } else {
        refuseLesson(part.location, Tr::tr("A part of a step is one of: %1. Begin other headings with “####”.")
                                        .arg("Hint, Solution, Prediction, Afterwards, Also right, Wrong"));
    }
}

/// `sections` are the step's own, then its parts. The diffs in the step's own set it up.
Step readStep(std::span<const Section> sections, Texts earlier) {
    const Section& own = sections.front();
    Step step{.title = toQString(own.title),
              .location = own.location,
              .prose = proseOf(own),
              .start = readAnswer(own, std::move(earlier)).texts};
    for (const Section& section : sections) {
        if (&section != &own) {
            readPart(section, step);
        }
        for (const Block& block : section.blocks) {
            if (block.info == "show") {
                readShown(block, step);
            } else if (!isDiff(block)) {
                std::ranges::move(readChecks(block), std::back_inserter(step.checks));
            }
        }
    }
    if (step.checks.empty() || !step.solution.location.file) {
        refuseLesson(own.location, Tr::tr("A step needs a “toml checks” block, and a Solution or a Prediction."));
    }
    for (const auto& [name, text] : step.solution.texts) {
        if (!step.start.contains(name) || step.start.at(name) != text) {
            step.editable.insert(name);
            step.start.try_emplace(name);
        }
    }
    return step;
}

std::string markdownFor(const std::string& folder, const QLocale& locale) {
    for (const QString& code : {locale.name(), locale.name().section(u'_', 0, 0)}) {
        if (std::string path = folder + "/lesson." + code.toStdString() + ".md"; Files().exists(path)) {
            return path;
        }
    }
    if (!Files().exists(folder + "/lesson.md")) {
        throw InputError(folder, Tr::tr("This is not a lesson: it has no lesson.md."));
    }
    return folder + "/lesson.md";
}

} // namespace

std::size_t placeToType(const Step& step, const std::string& file) {
    const QByteArray& start = step.start.at(file);
    const QByteArray& solved = step.solution.texts.at(file);
    const qsizetype same = std::ranges::mismatch(start, solved).in1 - start.begin();
    const bool onlyAddsLines = same > 0 && start[same - 1] == '\n' && solved.endsWith(start.mid(same));
    const qsizetype end = same == start.size() ? -1 : start.indexOf('\n', onlyAddsLines ? same - 1 : same);
    return static_cast<std::size_t>(end < 0 ? start.size() : end - (end > 0 && start[end - 1] == '\r' ? 1 : 0));
}

std::string Lesson::name() const {
    // The folders of the built-in ones begin with their place in the course.
    return folder.starts_with(builtInFolder) ? folder.substr(folder.find('-') + 1) : folder;
}

LessonPtr readLesson(const std::string& folder, const QLocale& locale) {
    const SourceFilePtr markdown = Files().read(markdownFor(folder, locale));
    if (markdown->text().size() > std::size_t{1} << 20U) {
        throw InputError(markdown->path(), Tr::tr("This file is larger than the limit of %1 MB.").arg(1));
    }
    const std::vector<Section> sections = outlineOf(markdown);
    Lesson lesson{folder, toQString(sections.front().title), proseOf(sections.front())};
    Texts texts = readTexts(lesson.projectFolder());
    for (auto first = sections.begin() + 1; first != sections.end();) {
        if (first->level != 2) {
            refuseLesson(first->location, Tr::tr("A step begins with “##”, and its parts with “###”."));
        }
        const auto end = std::find_if(first + 1, sections.end(), [](const Section& one) { return one.level < 3; });
        texts = lesson.steps.emplace_back(readStep({first, end}, std::move(texts))).solution.texts;
        first = end;
    }
    if (lesson.steps.empty()) {
        refuseLesson(sections.front().location, Tr::tr("A step begins with “##”, and its parts with “###”."));
    }
    return std::make_shared<const Lesson>(std::move(lesson));
}

std::vector<LessonPtr> builtInLessons() {
    std::vector<LessonPtr> all;
    for (const QStringList names = QDir(toQString(builtInFolder)).entryList(QDir::Dirs, QDir::Name);
         const QString& name : names) {
        all.push_back(readLesson(std::string(builtInFolder) + name.toStdString()));
    }
    return all;
}

LessonPtr findLesson(const std::string& nameOrPath) {
    QStringList names;
    for (const LessonPtr& lesson : builtInLessons()) {
        if (lesson->name() == nameOrPath) {
            return lesson;
        }
        names << toQString(lesson->name());
    }
    const QFileInfo path(toQString(nameOrPath));
    if (!path.exists()) {
        throw InputError(nameOrPath,
                         Tr::tr("There is no such lesson. Give a folder, or one of: %1.").arg(names.join(", ")));
    }
    return readLesson((path.isDir() ? path.canonicalFilePath() : path.canonicalPath()).toStdString());
}

} // namespace matchbook::lessons
