#include "submit/transform.h"

#include "classad/printer.h"
#include "config/interpreter.h"
#include "text/tr.h"

namespace matchbook::submit {
namespace {

using classad::Expression;
using classad::Value;
using config::Statement;

std::string asMacroText(const Value& value) {
    return value.isString() ? std::string(value.asString()) : classad::print(value);
}

/// One transform at work on one job.
class TransformRun {
public:
    TransformRun(Workspace& workspace, const classad::Ad& job, classad::ClassAd& changes)
        : workspace_(workspace),
          job_(job),
          changes_(changes),
          interpreter_(
              reading_, nullptr, config::Dialect::Transform,
              {.variables = [this](std::string_view name) { return variable(name); },
               .command = [this](const Statement& statement) { carryOut(statement); },
               .isTrue =
                   [this](std::string_view text) { return evaluate(classad::parse(text).expression).isTrue(); }}) {}

    Diagnostics run(const config::ParsedFilePtr& lines) {
        interpreter_.run(lines);
        return std::move(reading_.diagnostics);
    }

private:
    Value evaluate(const Expression& expression) const {
        return classad::evaluate(expression, job_, nullptr, workspace_.options.environment);
    }

    std::optional<std::string> variable(std::string_view name) {
        if (reading_.macros.findOwn(name) != nullptr || name.starts_with('$')) {
            return std::nullopt;
        }
        if (!startsWithIgnoringCase(name, "MY.")) {
            return workspace_.inputs.scheddKnob(std::string(name));
        }
        const Expression* found = job_.find(name.substr(3));
        if (found == nullptr) {
            return std::nullopt;
        }
        return found->is(classad::Kind::Literal) ? asMacroText(found->value()) : classad::print(*found);
    }

    void carryOut(const Statement& statement) {
        const std::string verb = toUpper(statement.name);
        if (verb == "REQUIREMENTS" || verb == "NAME" || verb == "UNIVERSE" || verb == "TRANSFORM") {
            return;
        }
        const std::string expanded = interpreter_.expand(statement.value).value_or("");
        const std::string_view text = trim(expanded);
        const std::size_t end = std::min(text.find_first_of(" \t="), text.size());
        const std::string_view name = text.substr(0, end);
        std::string_view rest = trim(text.substr(end));
        rest = trim(rest.substr(rest.starts_with('=') ? 1 : 0));
        const bool setsValue = verb == "SET" || verb == "DEFAULT" || verb == "EVALSET" || verb == "EVALMACRO";
        if (!setsValue && verb != "COPY" && verb != "RENAME" && verb != "DELETE") {
            interpreter_.report(
                statement.nameLocation(), Severity::Error, "transform",
                Tr::tr("A transform has no command “%1”, so every submission fails.").arg(toQString(statement.name)));
        } else if (name.empty() || (rest.empty() && verb != "DELETE")) {
            interpreter_.report(
                statement.location, Severity::Error, "transform",
                Tr::tr("%1 needs a name and a value here, so the submission fails.").arg(toQString(verb)));
        } else if (setsValue) {
            setValue(statement, verb, name, rest);
        } else if (name.starts_with('/')) {
            interpreter_.report(statement.location, Severity::Note, "not-modelled",
                                Tr::tr("This line is left out. In a schedd, a pattern misses the attributes that a "
                                       "cluster's jobs share."));
        } else {
            move(verb, name, rest);
        }
    }

    void setValue(const Statement& statement, std::string_view verb, std::string_view name, std::string_view text) {
        const classad::Parsed parsed = classad::parse(text);
        if (!parsed.ok()) {
            interpreter_.report(
                statement.valueLocation(), Severity::Warning, "transform",
                Tr::tr("The schedd skips this line, because “%1” is not an expression.").arg(toQString(text)));
        } else if (verb == "SET" || (verb == "DEFAULT" && !job_.has(name))) {
            changes_.set(name, parsed.expression);
        } else if (verb != "DEFAULT") {
            const Value value = evaluate(parsed.expression);
            verb == "EVALSET" ? changes_.set(name, value) : reading_.macros.assignBuiltIn(name, asMacroText(value));
        }
    }

    void move(std::string_view verb, classad::Name from, std::string_view to) {
        const Expression* found = job_.find(from);
        if (found == nullptr) {
            return;
        }
        if (verb != "DELETE") {
            changes_.set(to, Expression(*found));
        }
        // The attribute lives in the cluster's ad, where a job's own can only hide it.
        if (verb != "COPY") {
            changes_.set(from, Value::undefined());
        }
    }

    Workspace& workspace_;
    const classad::Ad& job_;
    classad::ClassAd& changes_;
    config::Reading reading_{config::MacroTable({.subsystem = ""})};
    config::Interpreter interpreter_;
};

} // namespace

Transform::Transform(const std::string& name, Workspace& workspace)
    : name_("JOB_TRANSFORM_" + name), workspace_(&workspace) {
    const config::MappedText text = workspace.inputs.unexpanded(name_);
    if (trim(text.text()).starts_with('[')) {
        workspace.report(diagnose(
            workspace.inputs.placeOf(name_), Severity::Warning, "transform",
            Tr::tr("The schedd ignores a transform in the old [ ... ] form. Write it with SET, EVALSET and so on.")));
        return;
    }
    lines_ = config::parseLines(text, config::Dialect::Transform);
    for (const Statement& statement : lines_->statements) {
        if (statement.kind != config::StatementKind::Command || !equalsIgnoringCase(statement.name, "REQUIREMENTS")) {
            continue;
        }
        const classad::Parsed parsed = classad::parse(statement.value.text());
        if (!parsed.ok()) {
            workspace.report(
                diagnose(statement.valueLocation(), Severity::Warning, "transform",
                         Tr::tr("The schedd ignores the whole transform, because its REQUIREMENTS are not an "
                                "expression. Macros are not expanded in them.")));
            lines_ = nullptr;
            return;
        }
        requirements_ = parsed.expression;
    }
}

void Transform::apply(const classad::Ad& job, classad::ClassAd& changes) const {
    if (!lines_ ||
        (requirements_ && !classad::evaluate(*requirements_, job, nullptr, workspace_->options.environment).isTrue())) {
        return;
    }
    for (Diagnostic& diagnostic : TransformRun(*workspace_, job, changes).run(lines_)) {
        workspace_->report(std::move(diagnostic));
    }
}

} // namespace matchbook::submit
