#include "config/interpreter.h"

#include "config/condition.h"
#include "config/names.h"
#include "config/templates.h"
#include "text/tr.h"

namespace matchbook::config {
namespace {

int lineOf(const Location& place, std::uint32_t offset) {
    return place.file->lineColumn(offset).line;
}

bool isConditional(StatementKind kind) {
    return kind >= StatementKind::If && kind <= StatementKind::Endif;
}

QString commandLeftOut(std::string_view command) {
    return Tr::tr("HTCondor would run “%1” and read what it prints. Matchbook runs no commands, so that is left out.")
        .arg(toQString(trim(command)));
}

} // namespace

Diagnostic& Interpreter::report(const Location& place, Severity severity, const char* rule, QString message) {
    const Location& shown = isBuiltIn(place.file) && usedAt_ != nullptr ? usedAt_->location : place;
    return reading_.diagnostics.emplace_back(diagnose(shown, severity, rule, std::move(message)));
}

/// HTCondor names the last line of a continued statement, and so do we.
Diagnostic& Interpreter::refuse(const Statement& statement, Span part, const char* rule, QString message) {
    const Location& place = statement.location;
    const int last = lineOf(place, place.span.end);
    if (!statement.isBlock && lineOf(place, part.begin) != last) {
        part = {place.file->lineSpan(last).begin, place.span.end};
    }
    return report({place.file, part}, Severity::Error, rule, std::move(message));
}

Step Interpreter::stepFor(const Statement& statement, bool active) const {
    return {.statement = &statement,
            .active = active,
            .origin = templateDepth_ > 0 ? Origin::Template : Origin::File,
            .usedAt = usedAt_};
}

void Interpreter::run(const ParsedFilePtr& file) {
    if (file->source && std::ranges::find(reading_.files, file) == reading_.files.end()) {
        reading_.files.push_back(file);
    }
    runStatements(*file);
}

void Interpreter::runStatements(const ParsedFile& file) {
    std::vector<Branch> branches;
    open_.push_back(&file);
    for (const Statement& statement : file.statements) {
        if (reading_.steps.size() >= maxSteps && !std::exchange(stopped_, true)) {
            report(statement.location, Severity::Error, "config-limit",
                   Tr::tr("Reading stops here, at the limit of %L1 statements.").arg(maxSteps));
        }
        if (stopped_) {
            break;
        }
        const bool isBranch = isConditional(statement.kind);
        const std::size_t enclosing =
            branches.size() - (isBranch && statement.kind != StatementKind::If && !branches.empty() ? 1 : 0);
        const bool active = enclosing == 0 || branches[enclosing - 1].active;
        if (active && statement.fault) {
            const Diagnostic& fault = *statement.fault;
            report(fault.location, fault.severity, fault.rule.c_str(), fault.message).fix =
                templateDepth_ == 0 ? fault.fix : std::nullopt;
        }
        if (active && statement.kind == StatementKind::Assignment) {
            assign(statement);
            continue;
        }
        reading_.steps.push_back(&reading_.macros.record(stepFor(statement, active)));
        if (isBranch) {
            branch(statement, branches);
        } else if (active) {
            carryOut(statement);
        }
    }
    open_.pop_back();
    if (!branches.empty() && !stopped_) {
        const Location& opening = branches.back().opening->location;
        const std::string& text = opening.file->text();
        const int last = lineOf(opening, static_cast<std::uint32_t>(text.size() - 1));
        report({opening.file, opening.file->lineSpan(last)}, Severity::Error, "config-syntax",
               Tr::tr("The “if” on line %1 has no “endif”.").arg(lineOf(opening, opening.span.begin)));
    }
}

void Interpreter::branch(const Statement& statement, std::vector<Branch>& open) {
    if (statement.kind == StatementKind::If) {
        const bool reached = open.empty() || open.back().active;
        const bool taken = reached && holds(statement);
        open.push_back({&statement, taken, taken || !reached});
    } else if (open.empty()) {
        refuse(statement, statement.nameSpan, "config-syntax",
               Tr::tr("This “%1” has no “if” before it.").arg(toQString(statement.name)));
    } else if (statement.kind == StatementKind::Endif) {
        open.pop_back();
    } else if (open.back().hadElse) {
        refuse(statement, statement.nameSpan, "config-syntax",
               Tr::tr("Only “endif” can follow an “else”, not “%1”.").arg(toQString(statement.name)));
    } else {
        Branch& current = open.back();
        current.hadElse = statement.kind == StatementKind::Else;
        current.active = !current.settled && (current.hadElse || holds(statement));
        current.settled = current.settled || current.active;
    }
}

std::optional<bool> Interpreter::decide(std::string_view condition) {
    const auto truth = decideCondition(condition, [&](std::string_view name) {
        if (const auto value = hooks_.variables ? hooks_.variables(name) : std::nullopt) {
            return !value->empty();
        }
        const Definition* definition = reading_.consulted.emplace_back(reading_.macros.find(name));
        return definition != nullptr && definition->size > 0;
    });
    return !truth && hooks_.isTrue && !isValidName(trim(condition)) && hooks_.isTrue(condition) ? true : truth;
}

bool Interpreter::holds(const Statement& conditional) {
    const std::string& written = conditional.value.text();
    const auto text = expand(conditional.value);
    const auto truth = !text ? std::optional(false) : written.empty() || written == "!" ? std::nullopt : decide(*text);
    if (truth) {
        return *truth;
    }
    if (dialect_ == Dialect::Transform) {
        refuse(conditional, conditional.valueSpan, "config-condition",
               Tr::tr("The submission fails, because in a transform “if” takes an expression only when it is true. "
                      "Write “EVALMACRO test %1”, and then “if $(test)”.")
                   .arg(toQString(written)));
    } else if (isValidName(written)) {
        const std::string mended = "$(" + written + ")";
        refuse(conditional, conditional.valueSpan, "config-condition",
               Tr::tr("“if” does not look up a bare name. Write %1 for its value, or “defined %2”.")
                   .arg(toQString(mended), toQString(written)))
            .fix = Fix{Tr::tr("Write %1").arg(toQString(mended)), {{conditional.valueSpan, mended}}};
    } else {
        refuse(
            conditional, conditional.valueSpan, "config-condition",
            Tr::tr("“if” cannot decide “%1”. It takes only true, false, a number, “defined NAME” or “version >= 9.0”. "
                   "Put an expression in a knob and write “if $INT(KNOB)”.")
                .arg(toQString(*text)));
    }
    return false;
}

std::optional<std::string> Interpreter::expand(const MappedText& text) {
    Expander expander(reading_.macros, hooks_.variables);
    Expander::Plain expanded = expander.plain(text);
    std::ranges::copy(expander.used(), std::back_inserter(reading_.consulted));
    if (expanded.fault) {
        report(expanded.fault->location, Severity::Error, expanded.fault->rule.c_str(), expanded.fault->message);
        return std::nullopt;
    }
    return std::move(expanded.text);
}

std::optional<std::string> Interpreter::expandedName(const Statement& statement) {
    const bool hasMacros = templateDepth_ == 0 && statement.name.find('$') != std::string::npos;
    return hasMacros ? expand(MappedText(statement.name, statement.nameLocation())) : statement.name;
}

void Interpreter::assign(const Statement& statement) {
    Step step = stepFor(statement, true);
    const auto name = expandedName(statement);
    step.knob = name.value_or("");
    if (dialect_ == Dialect::Submit && step.knob.starts_with('+') && step.knob.size() > 1 && !statement.isBlock) {
        step.knob.replace(0, 1, "MY.");
    }
    const bool isNamed = isValidName(step.knob);
    const Definition* assigned = isNamed ? reading_.macros.assign(step) : nullptr;
    if (name && !isNamed) {
        refuse(statement, statement.nameSpan, "config-name",
               Tr::tr("“%1” cannot be a name: only letters, digits, “_” and “.” are allowed.").arg(toQString(*name)));
    } else if (name && assigned == nullptr) {
        refuse(statement, statement.valueSpan, "macro-limit",
               Tr::tr("This value grows past the limit of %1 MB.").arg(maxValueBytes >> 20U));
    }
    reading_.steps.push_back(assigned != nullptr ? assigned : &reading_.macros.record(stepFor(statement, false)));
}

void Interpreter::carryOut(const Statement& statement) {
    switch (statement.kind) {
    case StatementKind::Use:
        use(statement);
        break;
    case StatementKind::Include:
        includeFrom(statement);
        break;
    case StatementKind::Error:
        refuse(statement, statement.location.span, "config-error",
               Tr::tr("HTCondor stops here with the message: %1").arg(toQString(expand(statement.value).value_or(""))));
        break;
    case StatementKind::Warning:
        // In a template, "warning:" with no blank before the colon assigns a knob of that name.
        if (templateDepth_ > 0 && !isSpace(statement.location.file->text()[statement.operatorSpan.begin - 1])) {
            reading_.macros.assignBuiltIn("warning", statement.value.text());
        }
        report(statement.location, Severity::Note, "config-warning",
               Tr::tr("HTCondor prints this warning: %1").arg(toQString(expand(statement.value).value_or(""))));
        break;
    case StatementKind::Command:
        hooks_.command(statement);
        break;
    default:
        break;
    }
}

void Interpreter::use(const Statement& statement) {
    const std::string category = expandedName(statement).value_or("");
    if (category.empty()) {
        refuse(statement, statement.location.span, "unknown-template",
               Tr::tr("“use” needs a category before the colon: ROLE, POLICY, FEATURE or SECURITY."));
        return;
    }
    for (const TemplateCall& call : templateCalls(statement.value.text())) {
        if (!runTemplate(category, call.name, call.arguments, &statement)) {
            refuse(statement, statement.value.locate(statement.value.spanOf(call.name)).span, "unknown-template",
                   Tr::tr("HTCondor has no template %1 in the category %2.")
                       .arg(toQString(call.name), toQString(category)));
            return;
        }
    }
}

bool Interpreter::runTemplate(std::string_view category, std::string_view name, std::string_view arguments,
                              const Statement* usedAt) {
    std::optional<std::string> text;
    if (hooks_.findTemplate) {
        text = hooks_.findTemplate(category, name);
    } else if (const Template* found = findTemplate(category, name)) {
        text = found->text;
    }
    if (!text || templateDepth_ >= maxIncludeDepth) {
        return false;
    }
    const std::string path = "<use " + toUpper(category) + ':' + std::string(name) + '>';
    const ParsedFilePtr parsed = parseFile(makeSource(path, withArguments(*text, arguments)), dialect_);
    reading_.templates.push_back(parsed);
    const Statement* const outer = std::exchange(usedAt_, templateDepth_ == 0 ? usedAt : usedAt_);
    ++templateDepth_;
    runStatements(*parsed);
    --templateDepth_;
    usedAt_ = outer;
    return true;
}

void Interpreter::includeFrom(const Statement& statement) {
    const std::string path(trim(expand(statement.value).value_or("")));
    const std::string options = toLower(statement.name);
    const std::vector<std::string_view> words = splitList(options);
    const bool optional = !words.empty() && (words[0] == "ifexist" || words[0] == "ifexists");
    const std::string_view kind = words.size() > (optional ? 1U : 0U) ? words[optional ? 1 : 0] : "";
    const Span place = statement.value.empty() ? statement.location.span : statement.valueSpan;
    if (kind == "command" || kind == "output") {
        report(statement.location, Severity::Warning, "command-left-out", commandLeftOut(path));
    } else if (!kind.empty()) {
        refuse(statement, statement.nameSpan, "config-syntax",
               Tr::tr("Only “ifexist” and “command” can stand between “include” and its colon."));
    } else {
        include(path, {statement.location.file, place}, !optional);
    }
}

std::optional<FileFinder::Found> Interpreter::find(std::string_view written, const Location& place, bool required) {
    auto found = finder_ != nullptr ? finder_->find(written) : std::nullopt;
    if (found && found->isOutside) {
        report(place, Severity::Note, "file-outside-project",
               Tr::tr("%1 is read from outside the project.").arg(toQString(found->path)));
    } else if (!found && written.starts_with('/')) {
        report(place, required ? Severity::Warning : Severity::Note, "missing-file",
               Tr::tr("%1 is neither in the project nor on this computer, so it is left out.").arg(toQString(written)));
    } else if (!found && required) {
        report(
            place, Severity::Error, "missing-file",
            Tr::tr("There is no file “%1”. A relative path starts from the project's folder.").arg(toQString(written)));
    }
    return found;
}

void Interpreter::include(std::string_view written, const Location& place, bool required) {
    if (written.ends_with('|')) {
        report(place, Severity::Warning, "command-left-out", commandLeftOut(written.substr(0, written.size() - 1)));
        return;
    }
    const auto found = find(written, place, required);
    if (!found || found->isFolder) {
        return;
    }
    try {
        const ParsedFilePtr file = finder_->parse(found->path);
        if (std::ranges::count(open_, file.get()) > 1) {
            // Once is allowed, since a conditional may end the recursion.
            report(place, Severity::Error, "include-cycle", Tr::tr("%1 includes itself.").arg(toQString(written)));
        } else if (std::ssize(open_) >= maxIncludeDepth) {
            report(place, Severity::Error, "config-limit",
                   Tr::tr("Includes are nested past HTCondor's limit of %1 levels.").arg(maxIncludeDepth));
        } else {
            run(file);
        }
    } catch (const InputError& error) {
        report(place, Severity::Error, "missing-file",
               Tr::tr("%1: %2").arg(toQString(found->path), error.diagnostic().message));
    }
}

} // namespace matchbook::config
