// Assignments that undo earlier ones.
#include "config/reference.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <set>

namespace matchbook::lint {
namespace {

bool keepsEarlierValue(const Line& line) {
    return line.statement->appendsWith || (line.step != nullptr && line.step->extends) ||
           config::refersTo(line.statement->value.text(), line.name);
}

bool isList(const Line& line) {
    return line.setting != nullptr && line.setting->form == catalogue::Form::List;
}

/// Lists to which many files and templates each add their own.
bool isAccumulated(const Line& line) {
    const std::string& name = line.setting->name;
    return name.ends_with("_ATTRS") || name.ends_with("_JOBLIST") ||
           (name.ends_with("_NAMES") && name != "GROUP_NAMES");
}

std::optional<std::string_view> firstLostItem(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> items = splitList(after);
    const std::set<std::string_view, LessIgnoringCase> kept(items.begin(), items.end());
    for (const std::string_view item : splitList(before)) {
        if (!kept.contains(item)) {
            return item;
        }
    }
    return std::nullopt;
}

void flagOverwriting(const Line& line, const Location& earlier, std::optional<std::string_view> lost, Report& report) {
    const config::Statement& statement = *line.statement;
    const QString where = toQString(earlier.file->path().substr(earlier.file->path().rfind('/') + 1)) + ':' +
                          QString::number(earlier.file->lineColumn(earlier.span.begin).line);
    const std::string own = "$(" + statement.name + ')';
    const Span start{statement.valueSpan.begin, statement.valueSpan.begin};
    const Span end{statement.valueSpan.end, statement.valueSpan.end};
    std::optional<Fix> fix;
    if (lost) {
        fix = Fix{Tr::tr("Keep the earlier items"), {{start, own + ", "}}};
    } else if ((line.is("START") || line.is("requirements")) && !statement.isBlock) {
        fix = Fix{Tr::tr("Require both"), {{start, '(' + own + ") && ("}, {end, ")"}}};
    } else if (line.is("SYSTEM_PERIODIC_HOLD") || line.is("SYSTEM_PERIODIC_REMOVE") || line.is("periodic_hold") ||
               line.is("periodic_remove")) {
        fix = Fix{Tr::tr("Act on either"), {{start, '(' + own + ") || ("}, {end, ")"}}};
    }
    report.add("overwritten-setting", statement.nameLocation(),
               lost ? Tr::tr("This replaces the list that %1 set, so “%2” is lost. To add to it, begin with %3.")
                          .arg(where, toQString(*lost), toQString(own))
                    : Tr::tr("This replaces the value that %1 gave %2; the two are not combined.")
                          .arg(where, toQString(line.name)),
               fix);
}

void checkAgainstEarlierLine(const Script& script, const Line& line, const Line& earlier, Report& report) {
    const std::string& before = earlier.statement->value.text();
    const std::string& after = line.statement->value.text();
    const bool isSameFile = earlier.statement->location.file == line.statement->location.file;
    if (earlier.isConditional || before.empty() || equalsIgnoringCase(before, after)) {
        return;
    }
    if (!isList(line)) {
        if (isSameFile) {
            flagOverwriting(line, earlier.statement->location, std::nullopt, report);
        }
        return;
    }
    const config::Config& view = script.project().config;
    const config::MappedText had =
        earlier.step != nullptr ? view.expand(*earlier.step).value : earlier.statement->value;
    const std::string has = line.step != nullptr ? view.expand(*line.step).value.text() : after;
    if (const auto lost = firstLostItem(had.text(), has); lost && (isSameFile || isAccumulated(line))) {
        const auto* macro = had.substitutionOf(had.spanOf(*lost));
        const bool isComputed = macro != nullptr && !equalsIgnoringCase(macro->name, line.name);
        flagOverwriting(line, earlier.statement->location,
                        isComputed ? macro->reference.span.in(macro->reference.file->text()) : *lost, report);
    }
}

void checkAgainstTemplate(const Script& script, const Line& line, const config::Step& earlier, Report& report) {
    if (!earlier.extends || earlier.usedAt == nullptr || line.setting == nullptr ||
        config::isBuiltIn(earlier.shownAt().file)) {
        return;
    }
    const config::Config& view = script.project().config;
    const std::string had = view.expand(earlier).value.text();
    const auto lost = isList(line) ? firstLostItem(had, view.expand(*line.step).value.text()) : std::nullopt;
    if (line.setting->isExpression() || (lost && isAccumulated(line))) {
        flagOverwriting(line, earlier.shownAt(), lost, report);
    }
}

void checkTemplatesAfterLines(const config::Config& view, Report& report) {
    for (const config::Step* step : view.steps()) {
        const config::Step* earlier = step->previous;
        if (step->usedAt == nullptr || step->extends || earlier == nullptr || earlier->origin != config::Origin::File ||
            earlier->statement->location.file != step->shownAt().file ||
            equalsIgnoringCase(earlier->statement->value.text(), step->statement->value.text())) {
            continue;
        }
        report.add("overwritten-setting", earlier->statement->nameLocation(),
                   Tr::tr("The template on line %1 sets %2 again, so this value is lost. Put it after the template.")
                       .arg(QString::number(step->shownAt().file->lineColumn(step->shownAt().span.begin).line),
                            toQString(step->knob)));
    }
}

} // namespace

void checkOverwriting(const Script& script, Report& report) {
    if (script.submission() == nullptr) {
        checkTemplatesAfterLines(script.project().config, report);
    }
    absl::flat_hash_map<std::string, const Line*> latest;
    for (const Line& line : script.lines()) {
        // These read macros then and there, so an earlier value may have served its purpose.
        if (config::isQueue(*line.statement) ||
            (!line.isAssignment() && line.statement->value.text().find('$') != std::string::npos)) {
            latest.clear();
        }
        if (!line.isAssignment()) {
            continue;
        }
        const Line* earlier = std::exchange(latest[toLower(line.name)], &line);
        const config::Step* previous = line.step != nullptr ? line.step->previous : nullptr;
        if (line.isConditional || line.statement->value.empty() || keepsEarlierValue(line) ||
            report.isExplained(line.statement->location)) {
            continue;
        }
        if (previous != nullptr && previous->origin == config::Origin::Template) {
            checkAgainstTemplate(script, line, *previous, report);
        } else if (earlier != nullptr &&
                   (line.step == nullptr || (previous != nullptr && previous->statement == earlier->statement))) {
            checkAgainstEarlierLine(script, line, *earlier, report);
        }
    }
}

} // namespace matchbook::lint
