#include "lint/lint.h"

#include "lint/rules/rules.h"
#include "lint/silence.h"
#include "text/cancel.h"

namespace matchbook::lint {
namespace {

void inspect(const Subject& subject, const Script& script, const Vocabulary& vocabulary, Report& report) {
    if (report.isExplained(subject.source)) {
        report.explain(subject.statement);
        return;
    }
    Inspection inspection(subject, script, vocabulary, report);
    if (!checkMacrosIn(inspection) || !checkAmount(inspection) || !checkSyntax(inspection)) {
        if (!inspection.isClean()) {
            report.explain(subject.statement);
        }
        return;
    }
    // Causes come before their effects, since a node that one rule has flagged is passed over by the rest.
    for (const auto check : {checkPrecedence, checkScopes, checkNames, checkFunctions, checkTypes, checkValues,
                             checkUnits, checkLogic, checkResources, checkNegotiation, checkJobPolicy}) {
        check(inspection);
    }
    for (const auto check : {checkUndefined, checkAgainstSamples}) {
        if (inspection.isClean()) {
            check(inspection);
        }
    }
}

void lintScript(const Script& script, const Vocabulary& vocabulary, Report& report, const std::stop_token& stop) {
    const auto run = [&](std::initializer_list<void (*)(const Script&, Report&)> checks) {
        for (const auto check : checks) {
            throwIfCancelled(stop);
            check(script, report);
        }
    };
    run({checkLines, checkMacroSyntax});
    for (const Subject& subject : subjectsOf(script)) {
        throwIfCancelled(stop);
        inspect(subject, script, vocabulary, report);
    }
    run({checkUndefinedMacros, checkPlainValues, checkOverwriting});
    if (script.submission() != nullptr) {
        run({checkSubmitFile});
    } else {
        run({checkLists, checkGroups, checkEffects, checkAccounting, checkTransforms});
    }
    run({checkSettingNames});
}

} // namespace

Linter::Linter() : evidence_(std::make_unique<Evidence>()) {}

Linter::~Linter() = default;

Diagnostics Linter::lint(const project::Project& project, const std::stop_token& stop) {
    // The rules would expand such values again and again, and learn nothing.
    if (std::ranges::find(project.diagnostics, "macro-limit", &Diagnostic::rule) != project.diagnostics.end()) {
        return project.diagnostics;
    }
    evidence_->reset(project, stop);
    const Script configuration(project);
    const Vocabulary vocabulary(configuration, *evidence_);
    Report report;
    lintScript(configuration, vocabulary, report, stop);
    std::vector<config::ParsedFilePtr> files = configuration.files();
    for (const auto& submission : project.submissions) {
        lintScript(Script(project, *submission), vocabulary, report, stop);
        files.insert(files.end(), submission->files.begin(), submission->files.end());
    }
    for (const Diagnostic& fromReader : project.diagnostics) {
        if (!report.isExplained(fromReader.location) && !report.hasErrorOnLineOf(fromReader)) {
            report.add(fromReader);
        }
    }
    Diagnostics diagnostics = report.take();
    for (const config::ParsedFilePtr& file : files) {
        removeSilenced(diagnostics, *file);
    }
    return diagnostics;
}

Diagnostics Linter::lintExpression(const SourceFilePtr& source, catalogue::AdKind my, const project::Project& project,
                                   const std::stop_token& stop) {
    using catalogue::AdKind;
    evidence_->reset(project, stop);
    const Script configuration(project);
    const catalogue::Setting setting{
        .form = catalogue::Form::Expression, .my = my, .target = my == AdKind::Job ? AdKind::Slot : AdKind::Job};
    const Location whole{source, Span::between(0, source->text().size())};
    const config::Expansion expansion = project.config.expandText(config::MappedText(whole));
    if (expansion.fault) {
        return {*expansion.fault};
    }
    Report report;
    inspect({"", &setting, expansion.value, whole}, configuration, Vocabulary(configuration, *evidence_), report);
    Diagnostics diagnostics = report.take();
    std::erase_if(diagnostics, [&](const Diagnostic& one) { return one.location.file != source; });
    return diagnostics;
}

} // namespace matchbook::lint
