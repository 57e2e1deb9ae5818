#include "recipes/insertion.h"

#include "project/settings_edits.h"
#include "recipes/combination.h"
#include "text/paths.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QFileInfo>

namespace matchbook::recipes {
namespace {

using project::Project;

constexpr std::string_view openingMark = "# Recipe: ";
constexpr std::string_view closingMark = "# End of recipe";

std::string openingOf(const Order& order) {
    return std::string(trim(std::string(openingMark) + order.recipe().name + ' ' + order.key()));
}

/// With the blank line before it. Nothing unless both marks are there.
std::optional<Span> blockIn(const SourceFile& file, const std::string& opening) {
    std::optional<std::uint32_t> begin;
    for (int number = 1; number <= file.lineCount(); ++number) {
        const std::string_view line = trim(file.lineSpan(number).in(file.text()));
        if (line.starts_with(openingMark)) {
            const bool followsBlank = number > 1 && file.lineSpan(number - 1).size() == 0;
            begin = equalsIgnoringCase(line, opening)
                        ? std::optional(file.lineSpan(followsBlank ? number - 1 : number).begin)
                        : std::nullopt;
        } else if (line == closingMark && begin) {
            return Span::between(*begin,
                                 number < file.lineCount() ? file.lineSpan(number + 1).begin : file.text().size());
        }
    }
    return std::nullopt;
}

std::string pathForNewPolicy(const Project& project) {
    const std::string path = analysis::pathToWrite(project, project::Role::Config);
    return QFileInfo(toQString(path)).isDir() ? path + "/50-policy.conf" : path;
}

config::FileEdit appendBlock(const Order& order, const Project& project) {
    const Combination combination = combine(order, project);
    std::string_view text;
    for (const config::ParsedFilePtr& file : project.config.files()) {
        text = file->source->path() == combination.path ? file->source->text() : text;
    }
    // The blank line also keeps a trailing backslash from swallowing the mark.
    const std::string gap = text.empty() ? "" : text.ends_with('\n') ? "\n" : "\n\n";
    const std::string block = gap + openingOf(order) + '\n' + combination.lines + std::string(closingMark) + '\n';
    return {combination.path.empty() ? pathForNewPolicy(project) : combination.path,
            {{Span::between(text.size(), text.size()), withLineEndingOf(text, block)}}};
}

analysis::Editings replaceChecks(const Order& order, const Project& project) {
    const Order opposite =
        order.recipe().opposite.empty() ? order : Order(findRecipe(order.recipe().opposite), {}, project);
    analysis::Editings steps{analysis::editSettings([order, opposite](const project::Settings& settings) {
        project::TextEdits removals;
        for (const project::Check& check : settings.checks) {
            if (order.owns(check) || opposite.owns(check)) {
                std::ranges::move(project::removeEntry(settings, check.location), std::back_inserter(removals));
            }
        }
        return removals;
    })};
    for (const project::Check& check : order.checks()) {
        steps.push_back(analysis::editSettings(
            [check](const project::Settings& settings) { return project::addCheck(settings, check); }));
    }
    return steps;
}

} // namespace

analysis::Editing removeEarlierUse(const Order& order) {
    const std::array openings{openingOf(order), std::string(openingMark) + order.recipe().opposite};
    return [openings](const Project& project) -> config::FileEdit {
        for (const config::ParsedFilePtr& file : project.config.files()) {
            for (const std::string& opening : openings) {
                if (const auto block = blockIn(*file->source, opening)) {
                    return {file->source->path(), {{*block, ""}}};
                }
            }
        }
        return {};
    };
}

analysis::Editings insert(const Order& order, const Project& project, bool withChecks) {
    // What would stop the edits halfway is found before any is made.
    const Diagnostics& faults = project.config.diagnostics();
    if (const auto error = std::ranges::find(faults, Severity::Error, &Diagnostic::severity); error != faults.end()) {
        throw InputError(error->path, Tr::tr("Mend the error in this file first."));
    }
    const std::string policy = analysis::pathToWrite(project, project::Role::Config);
    const std::string path = combine(order, project).path;
    if (!path.empty() && project.sources.folder && !path.starts_with(policy) &&
        !isInFolder(toQString(path), toQString(*project.sources.folder))) {
        throw InputError(path, Tr::tr("The recipe would have to go into this file, which is outside the project."));
    }

    analysis::Editings steps =
        withChecks && !order.recipe().checks.empty() ? replaceChecks(order, project) : analysis::Editings();
    steps.push_back(removeEarlierUse(order));
    steps.emplace_back([order](const Project& edited) { return appendBlock(order, edited); });
    return steps;
}

std::vector<std::string> applyInMemory(const analysis::Editings& steps, const project::Sources& sources, Files& files,
                                       project::Loader& loader) {
    std::vector<std::string> touched;
    for (const analysis::Editing& step : steps) {
        const config::FileEdit change = step(*loader.loadAtOnce(sources, files));
        if (change.edits.empty()) {
            continue;
        }
        files.setUnsaved(change.path,
                         applyEdits(files.exists(change.path) ? files.read(change.path)->text() : "", change.edits));
        if (std::ranges::find(touched, change.path) == touched.end()) {
            touched.push_back(change.path);
        }
    }
    return touched;
}

} // namespace matchbook::recipes
