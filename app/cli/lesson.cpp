#include "cli/command.h"
#include "cli/table.h"
#include "lessons/verdict.h"
#include "text/files.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <QDir>

#include <iostream>

namespace matchbook::cli {
namespace {

class LessonCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {
            {"LESSON", "A lesson's folder or a built-in lesson, to play through; without it, they are listed", &name_},
            {"--copy-to", "Write the lesson into this new folder, as a start for one of your own", &copy_}};
    }

    Exit run() override {
        if (!name_) {
            print(lessons::builtInLessons(), {});
            return Exit::Fine;
        }
        const lessons::LessonPtr lesson = lessons::findLesson(*name_);
        if (copy_) {
            if (QFileInfo::exists(toQString(*copy_))) {
                throw InputError(*copy_, Tr::tr("This folder exists already, so nothing was written."));
            }
            lessons::writeTexts(lessons::readTexts(lesson->folder), *copy_);
        }
        const Diagnostics faults = rehearseInEachLanguage(lesson->folder);
        print({lesson}, faults);
        return faults.empty() ? Exit::Fine : Exit::Findings;
    }

private:
    static Diagnostics rehearseInEachLanguage(const std::string& folder) {
        Diagnostics faults;
        for (const QStringList files = QDir(toQString(folder)).entryList({"lesson.md", "lesson.*.md"});
             const QString& file : files) {
            const QLocale locale = file == "lesson.md" ? QLocale::c() : QLocale(file.section(u'.', 1, 1));
            std::ranges::move(lessons::rehearse(*lessons::readLesson(folder, locale)), std::back_inserter(faults));
        }
        return faults;
    }

    void print(const std::vector<lessons::LessonPtr>& chosen, const Diagnostics& faults) const {
        JsonWriter json;
        json.beginObject().key("lessons").beginArray();
        std::vector<QStringList> rows{{Tr::tr("Lesson"), Tr::tr("Steps"), Tr::tr("Title")}};
        for (const lessons::LessonPtr& lesson : chosen) {
            rows.push_back({toQString(lesson->name()), QString::number(lesson->steps.size()), lesson->title});
            json.beginObject().member("name", lesson->name()).member("title", lesson->title.toStdString());
            json.member("steps", lesson->steps.size()).endObject();
        }
        json.endArray().key("faults").beginArray();
        for (const Diagnostic& fault : faults) {
            json.beginObject().member("file", fault.path).member("line", fault.position.line);
            json.member("message", fault.message.toStdString()).endObject();
        }
        if (format == "json") {
            std::cout << json.endArray().endObject().text() << '\n';
            return;
        }
        printTable(rows);
        for (const Diagnostic& fault : faults) {
            std::cout << describe(fault) << '\n';
        }
        if (name_ && faults.empty()) {
            printLine(Tr::tr("Every step plays as it should."));
        }
    }

    std::optional<std::string> name_;
    std::optional<std::string> copy_;
};

const bool lessonRegistered = registerCommand<LessonCommand>("lesson", "List the built-in lessons, or test one");

} // namespace
} // namespace matchbook::cli
