// Submit commands that do not go together, or do not fit the pool.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

Fix enclosingInQuotes(Span value) {
    return {Tr::tr("Add double quotes"), {{{value.begin, value.begin}, "\""}, {{value.end, value.end}, "\""}}};
}

/// The length of the `~` or `$HOME` that a path begins with, or 0.
std::uint32_t homeLength(std::string_view path) {
    constexpr std::string_view variable = "$HOME";
    if (path.starts_with(variable) && (path == variable || !isWordCharacter(path[variable.size()]))) {
        return static_cast<std::uint32_t>(variable.size());
    }
    return path.starts_with("~/") ? 1 : 0;
}

class SubmitCheck {
public:
    SubmitCheck(const Script& script, Report& report)
        : script_(script), submission_(*script.submission()), report_(report) {}

    void run() {
        afterQueue();
        dependencies();
        sharedFiles();
        separators();
        shellSyntax();
        limits();
        group();
        requests();
    }

private:
    /// Null if the command is missing or empty, or something is known to be wrong with it.
    const submit::Command* sound(std::string_view name) const {
        const submit::Command* command = submission_.command(name);
        return command != nullptr && !command->value.empty() && !report_.isExplained(command->statement->location)
                   ? command
                   : nullptr;
    }

    void afterQueue() {
        const std::vector<config::Statement>& statements = submission_.files.front()->statements;
        const auto queue = std::find_if(statements.rbegin(), statements.rend(), config::isQueue);
        if (queue == statements.rend()) {
            return;
        }
        const std::span rest(queue.base(), statements.end());
        // The move would take a line into a branch or out of one.
        const bool hasBranches =
            std::ranges::find(rest, config::StatementKind::Endif, &config::Statement::kind) != rest.end();
        for (const config::Statement& late : rest) {
            if (late.kind != config::StatementKind::Assignment) {
                continue;
            }
            const SourceFile& file = *late.location.file;
            const Span removed{file.lineSpan(file.lineColumn(late.location.span.begin).line - 1).end,
                               late.location.span.end};
            const Span before{queue->location.span.begin, queue->location.span.begin};
            const bool isSetBefore = submission_.command(late.name) != nullptr;
            report_.add("setting-after-queue", late.nameLocation(),
                        Tr::tr("This comes after the last queue statement, so it applies to no job, and condor_submit "
                               "refuses the file."),
                        isSetBefore || hasBranches
                            ? std::nullopt
                            : std::optional(Fix{Tr::tr("Move it above queue"),
                                                {{before, std::string(late.location.span.in(file.text())) +
                                                              std::string(lineEnding(file.text()))},
                                                 {removed, ""}}}));
            report_.explain(late.location);
        }
    }

    void dependencies() {
        constexpr auto needs = std::to_array<std::pair<std::string_view, std::string_view>>({
            {"require_gpus", "request_gpus"},
            {"gpus_minimum_capability", "request_gpus"},
            {"gpus_maximum_capability", "request_gpus"},
            {"gpus_minimum_memory", "request_gpus"},
            {"gpus_minimum_runtime", "request_gpus"},
            {"periodic_hold_reason", "periodic_hold"},
            {"periodic_hold_subcode", "periodic_hold"},
            {"on_exit_hold_reason", "on_exit_hold"},
            {"on_exit_hold_subcode", "on_exit_hold"},
            {"notify_user", "notification"},
        });
        for (const auto& [name, needed] : needs) {
            const catalogue::Setting* setting = catalogue::findSubmitCommand(needed);
            const bool isThere = std::ranges::any_of(script_.lines(), [&](const Line& line) {
                return line.setting == setting ||
                       (!setting->attribute.empty() && toLower(line.name).ends_with(toLower(setting->attribute)));
            });
            const bool hasDefault =
                script_.project().config.text(needed == "notification" ? "JOB_DEFAULT_NOTIFICATION" : "").has_value();
            if (const submit::Command* command = sound(name); command != nullptr && !isThere && !hasDefault) {
                report_.add("ineffective-setting", command->statement->nameLocation(),
                            Tr::tr("%1 has no effect unless %2 is set too.").arg(toQString(name), toQString(needed)));
            }
        }
    }

    void sharedFiles() {
        const ads::Table& jobs = *submission_.jobs;
        for (const auto& [name, attribute] : {std::pair{"output", "Out"}, {"error", "Err"}}) {
            const submit::Command* command = sound(name);
            const submit::Command* log = sound("log");
            if (command == nullptr || command->value.text() == "/dev/null") {
                continue;
            }
            const auto isSameForAll = [&](const char* column) {
                return jobs.column(column) == nullptr || jobs.column(column)->runs().size() == 1;
            };
            if (log != nullptr && log->value.text() == command->value.text()) {
                report_.add("shared-output", command->statement->valueLocation(),
                            Tr::tr("The job's log has this name too, so one overwrites the other."));
            } else if (jobs.size() > 1 && isSameForAll(attribute) && isSameForAll("Iwd") &&
                       sound("output_destination") == nullptr) {
                const std::string& written = command->statement->value.text();
                const std::size_t dot = written.rfind('.');
                const auto at = command->statement->valueSpan.end -
                                static_cast<std::uint32_t>(dot == std::string::npos ||
                                                                   written.find_first_of("/)", dot) != std::string::npos
                                                               ? 0
                                                               : written.size() - dot);
                report_.add("shared-output", command->statement->valueLocation(),
                            Tr::tr("All %L1 jobs write to this one file, and overwrite each other.").arg(jobs.size()),
                            Fix{Tr::tr("Give each job its own"), {{{at, at}, ".$(Process)"}}});
            }
        }
    }

    void separators() {
        for (const char* name : {"transfer_input_files", "transfer_output_files"}) {
            const submit::Command* command = sound(name);
            const std::vector<std::string_view> words =
                splitList(command != nullptr ? std::string_view(command->statement->value.text()) : "", " \t");
            const auto isFileName = [](std::string_view word) {
                return word.find('.') != std::string_view::npos && word.find(',') == std::string_view::npos;
            };
            if (words.size() > 1 && std::ranges::all_of(words, isFileName)) {
                Fix fix{Tr::tr("Add commas"), {}};
                for (const std::string_view word : std::span(words).first(words.size() - 1)) {
                    const std::uint32_t end =
                        command->statement->value.locate(command->statement->value.spanOf(word)).span.end;
                    fix.edits.push_back({{end, end}, ","});
                }
                report_.add("wrong-separator", command->statement->valueLocation(),
                            Tr::tr("Only commas divide this list, so this is one file with blanks in its name."), fix);
            }
        }
        const submit::Command* environment = sound("environment");
        const std::vector<std::string_view> words =
            splitList(environment != nullptr ? std::string_view(environment->value.text()) : "", " \t");
        const auto isVariable = [](std::string_view word) {
            return isLetter(word.front()) && word.find('=') != std::string_view::npos &&
                   word.find_first_of(";\"'") == std::string_view::npos;
        };
        if (words.size() > 1 && std::ranges::all_of(words, isVariable)) {
            report_.add(
                "wrong-separator", environment->statement->valueLocation(),
                Tr::tr(
                    "Without double quotes round it, this sets one variable, and the others become part of its value."),
                enclosingInQuotes(environment->statement->valueSpan));
        }
    }

    void shellSyntax() {
        for (const char* name :
             {"executable", "input", "output", "error", "log", "initialdir", "transfer_input_files"}) {
            const submit::Command* command = sound(name);
            if (const std::uint32_t length = command != nullptr ? homeLength(command->value.text()) : 0; length > 0) {
                const std::uint32_t begin = command->statement->valueSpan.begin;
                const Span home{begin, begin + length};
                report_.add("shell-syntax", command->statement->valueLocation(),
                            Tr::tr("No shell reads this, so it does not stand for the home folder."),
                            command->value.substitutions().empty() ? std::optional(rewrite(home, "$ENV(HOME)"))
                                                                   : std::nullopt);
            }
        }
        const auto wordsOf = [](const submit::Command* command) {
            return splitList(command != nullptr ? std::string_view(command->value.text()) : "", " \t");
        };
        const submit::Command* executable = sound("executable");
        if (const auto words = wordsOf(executable);
            words.size() > 1 && words.back().find('/') == std::string_view::npos) {
            report_.add(
                "shell-syntax", executable->statement->valueLocation(),
                Tr::tr("All of this is taken as the program's file name. Its arguments go in the arguments command."));
        }
        const submit::Command* arguments = sound("arguments");
        const auto words = wordsOf(arguments);
        const auto special = std::ranges::find_if(words, [](std::string_view word) {
            return word == ">" || word == ">>" || word == "2>" || word == "2>&1" || word == "|" || word == "<";
        });
        if (special != words.end() && arguments->value.text().find('\'') == std::string::npos) {
            report_.add("shell-syntax", arguments->value.locate(arguments->value.spanOf(*special)),
                        Tr::tr("No shell reads this, so the program gets “%1” as an argument. Use the input, output or "
                               "shell command.")
                            .arg(toQString(*special)));
        } else if (!words.empty() && !words.front().starts_with('"') &&
                   std::ranges::any_of(
                       words, [](std::string_view word) { return word.starts_with('\'') && !word.ends_with('\''); })) {
            // Within double quotes, a double quote is escaped in another way.
            const bool hasQuote = arguments->value.text().find('"') != std::string::npos;
            report_.add("shell-syntax", arguments->statement->valueLocation(),
                        Tr::tr("Single quotes keep words together only if the whole value is in double quotes."),
                        hasQuote ? std::nullopt : std::optional(enclosingInQuotes(arguments->statement->valueSpan)));
        }
    }

    void limits() {
        const submit::Command* command = sound("concurrency_limits");
        if (command == nullptr) {
            return;
        }
        const config::Config& pool = script_.project().config;
        Speller defined;
        for (const std::string& knob : pool.names()) {
            if (toUpper(knob).ends_with("_LIMIT")) {
                defined.add(knob.substr(0, knob.rfind('_')));
            }
        }
        for (const std::string_view item : splitList(command->value.text())) {
            const std::string_view name = item.substr(0, item.find(':'));
            if (const auto meant = pool.sets(std::string(name) + "_LIMIT") ? std::nullopt : defined.nearest(name)) {
                const auto exact = command->value.locateExactly(command->value.spanOf(name));
                report_.add("listed-but-undefined", exact.value_or(command->statement->valueLocation()),
                            Tr::tr("The pool has no limit called %1, so this limits nothing. Did you mean %2?")
                                .arg(toQString(name), toQString(*meant)),
                            exact ? std::optional(rewrite(exact->span, *meant)) : std::nullopt);
            }
        }
    }

    void group() {
        const submit::Command* command = sound("accounting_group");
        const std::vector<std::string> groups = command != nullptr
                                                    ? script_.project().config.as({"NEGOTIATOR"}).list("GROUP_NAMES")
                                                    : std::vector<std::string>();
        Speller speller(Speller::Names::Closed);
        for (const std::string& group : groups) {
            if (equalsIgnoringCase(command->value.text(), group) ||
                startsWithIgnoringCase(command->value.text(), group + '.')) {
                return;
            }
            speller.add(group);
        }
        if (!groups.empty()) {
            const auto meant =
                command->value.substitutions().empty() ? speller.nearest(command->value.text()) : std::nullopt;
            report_.add(
                "unknown-group", command->statement->valueLocation(),
                Tr::tr(
                    "GROUP_NAMES does not list %1, so these jobs are in no group, and get only what the groups leave.")
                    .arg(toQString(command->value.text())),
                meant ? std::optional(rewrite(command->statement->valueSpan, *meant)) : std::nullopt);
        }
    }

    void requests() {
        const ads::Table& slots = *script_.project().slots;
        for (const submit::Command& command : submission_.commands) {
            if (slots.empty() || submission_.jobs->empty() || !startsWithIgnoringCase(command.name, "request_") ||
                sound(command.name) == nullptr) {
                continue;
            }
            const std::string resource = command.name.substr(8);
            const auto wanted =
                classad::evaluateAttribute("Request" + resource, (*submission_.jobs)[0], nullptr, {}).number();
            const ads::Column* column = nullptr;
            for (const char* prefix : {"", "Total", "TotalSlot"}) {
                column = slots.column(prefix + resource) != nullptr ? slots.column(prefix + resource) : column;
            }
            const auto isEnough = [&](const classad::Expression& cell) {
                return !cell.is(classad::Kind::Literal) || cell.value().number() >= wanted;
            };
            const bool isBuiltIn = catalogue::findAttribute(catalogue::AdKind::Slot, resource) != nullptr &&
                                   !equalsIgnoringCase(resource, "gpus");
            if (wanted > 0 && (column != nullptr ? std::ranges::none_of(column->cells(), isEnough) : !isBuiltIn)) {
                report_.add("matches-no-sample", command.statement->valueLocation(),
                            Tr::tr("No slot in the project has as much as %1 asks for, even when it is empty.")
                                .arg(toQString(command.name)));
            }
        }
    }

    const Script& script_;
    const submit::Submission& submission_;
    Report& report_;
};

} // namespace

void checkSubmitFile(const Script& script, Report& report) {
    SubmitCheck(script, report).run();
}

} // namespace matchbook::lint
