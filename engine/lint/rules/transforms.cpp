// The statements of job transforms. Their expressions are subjects like any other.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

void checkVerb(const config::Statement& statement, Report& report) {
    constexpr auto verbs =
        std::to_array<std::string_view>({"SET", "DEFAULT", "EVALSET", "EVALDEFAULT", "EVALMACRO", "COPY", "RENAME",
                                         "DELETE", "REQUIREMENTS", "NAME", "UNIVERSE", "TRANSFORM"});
    if (std::ranges::any_of(verbs, [&](std::string_view verb) { return equalsIgnoringCase(verb, statement.name); })) {
        return;
    }
    Speller speller;
    std::ranges::for_each(verbs, [&](std::string_view verb) { speller.add(verb); });
    const auto meant = speller.nearest(statement.name);
    report.add("transform", statement.nameLocation(),
               Tr::tr("A transform has no command “%1”, so every submission fails.").arg(toQString(statement.name)),
               meant ? std::optional(rewrite(statement.nameSpan, *meant)) : std::nullopt);
}

void checkTarget(const Script& script, const config::Statement& statement, Report& report) {
    const auto parts = splitTransformStatement(statement);
    if (parts && !parts->attribute.empty() && !script.hasMacro(parts->attribute)) {
        const std::uint32_t begin = statement.valueSpan.begin;
        checkNewJobAttribute({statement.location.file, Span::between(begin, begin + parts->attribute.size())}, report);
    }
}

void checkTransformMacro(const config::Statement& statement, std::string_view transformInLowerCase, Report& report) {
    const bool isUsed = transformInLowerCase.find('(' + toLower(statement.name)) != std::string_view::npos;
    if (isUsed || equalsIgnoringCase(statement.name, "REQUIREMENTS")) {
        return;
    }
    const TextEdit toSet{{statement.nameSpan.begin, statement.valueSpan.begin}, "SET " + statement.name + ' '};
    report.add("ineffective-setting", statement.nameLocation(),
               Tr::tr("In a transform this only defines a macro, which nothing uses. An attribute of the job is "
                      "set with SET."),
               statement.isBlock || statement.value.empty() ? std::nullopt
                                                            : std::optional(Fix{Tr::tr("Use SET"), {toSet}}));
}

} // namespace

void checkTransforms(const Script& script, Report& report) {
    for (const Line& line : script.lines()) {
        if (!line.is("JOB_TRANSFORM_<name>")) {
            continue;
        }
        if (trim(line.statement->value.text()).starts_with('[')) {
            report.add(
                "obsolete-feature", line.statement->nameLocation(),
                Tr::tr(
                    "The schedd ignores a transform in the old [ ... ] form. Write it with SET, EVALSET and so on."));
            report.explain(line.statement->location);
        }
        const config::ParsedFilePtr transform = parseTransform(*line.statement);
        const std::string inLowerCase = toLower(line.statement->value.text());
        for (const config::Statement& statement : transform->statements) {
            if (statement.kind == config::StatementKind::Command && statement.name.find('$') == std::string::npos) {
                checkVerb(statement, report);
                checkTarget(script, statement, report);
            } else if (statement.kind == config::StatementKind::Assignment &&
                       statement.name.find_first_of("+.") == std::string::npos) {
                checkTransformMacro(statement, inLowerCase, report);
            }
        }
    }
}

} // namespace matchbook::lint
