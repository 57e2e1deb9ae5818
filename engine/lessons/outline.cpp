#include "lessons/outline.h"

#include "text/encoding.h"
#include "text/strings.h"
#include "text/tr.h"

namespace matchbook::lessons {
namespace {

constexpr std::string_view fence = "```";

std::string_view lineOf(const SourceFile& file, int number) {
    const std::string_view line = file.lineSpan(number).in(file.text());
    return line.starts_with(utf8Mark) ? line.substr(utf8Mark.size()) : line;
}

/// Adds the block that opens at a line to the section. Returns the line that closes it.
int readFenced(const SourceFilePtr& file, int opening, Section& section) {
    const std::string_view first = lineOf(*file, opening);
    const std::string_view marks = first.substr(0, first.find_first_not_of('`'));
    Block block{toQString(first.substr(marks.size())).simplified().toStdString(), "", {file, file->lineSpan(opening)}};
    for (int number = opening + 1; number <= file->lineCount(); ++number) {
        const std::string_view line = lineOf(*file, number);
        if (trim(line) != marks) {
            block.text.append(line) += '\n';
            continue;
        }
        if (block.info == "show" || block.info == "toml checks" || block.info.starts_with("diff ")) {
            section.blocks.push_back(std::move(block));
        } else {
            section.prose.append(first).append("\n").append(block.text).append(marks) += '\n';
        }
        return number;
    }
    refuseLesson(block.location, Tr::tr("This block is never closed."));
}

} // namespace

std::vector<Section> outlineOf(const SourceFilePtr& markdown) {
    std::vector<Section> sections;
    for (int number = 1; number <= markdown->lineCount(); ++number) {
        const std::string_view line = lineOf(*markdown, number);
        const Location place{markdown, markdown->lineSpan(number)};
        const std::size_t level = line.find_first_not_of('#');
        if (level >= 1 && level <= 3 && isSpace(line[level])) {
            sections.push_back({level, std::string(trim(line.substr(level))), place});
        } else if (sections.empty() && !trim(line).empty()) {
            break;
        } else if (line.starts_with(fence)) {
            number = readFenced(markdown, number, sections.back());
        } else if (!sections.empty()) {
            sections.back().prose.append(line) += '\n';
        }
    }
    if (sections.empty() || sections.front().level != 1) {
        refuseLesson({markdown, {}}, Tr::tr("A lesson begins with its title, as in “# Ranks”."));
    }
    return sections;
}

void refuseLesson(const Location& place, const QString& message) {
    throw InputError(diagnose(place, Severity::Error, "lesson", message));
}

} // namespace matchbook::lessons
