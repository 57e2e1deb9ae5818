#include "submit/description.h"

#include "config/macro_functions.h"
#include "text/tr.h"

#include <algorithm>

namespace matchbook::submit {
namespace {

constexpr std::string_view forcedPrefix = "MY.";

} // namespace

bool isForced(const config::Definition& definition) {
    return startsWithIgnoringCase(definition.knob, forcedPrefix);
}

classad::Name forcedName(const config::Definition& definition) {
    return std::string_view(definition.knob).substr(forcedPrefix.size());
}

void Workspace::report(Diagnostic diagnostic) {
    if (config::isBuiltIn(diagnostic.location.file)) {
        diagnostic = diagnose(wholeFile, diagnostic.severity, diagnostic.rule, diagnostic.message);
    }
    const bool isKnown = std::ranges::any_of(diagnostics, [&](const Diagnostic& other) {
        return other.location == diagnostic.location && other.rule == diagnostic.rule &&
               (other.message == diagnostic.message || !isFirstJob);
    });
    if (!isKnown) {
        diagnostics.push_back(std::move(diagnostic));
    }
}

std::optional<Given> Description::given(std::string_view name, std::string_view otherName) {
    const config::Definition* definition = workspace.macros.findOwn(name);
    if (definition == nullptr && !otherName.empty()) {
        definition = workspace.macros.findOwn(otherName);
    }
    return definition != nullptr ? given(*definition) : std::nullopt;
}

std::optional<Given> Description::given(const config::Definition& definition) {
    workspace.used.insert(&definition);
    const config::Expander::Plain value = expander_.plain(definition);
    if (value.fault) {
        workspace.report(*value.fault);
    }
    const std::string_view text = trim(value.text);
    return text.empty() ? std::nullopt : std::optional(Given{&definition, std::string(text)});
}

std::optional<bool> Description::asFlag(const std::optional<Given>& value) {
    const auto flag = value ? config::readBoolean(value->text) : std::nullopt;
    if (value && !flag) {
        refuse(value, Tr::tr("%1 must be true or false, not “%2”.")
                          .arg(toQString(value->definition->knob), toQString(value->text)));
    }
    return flag;
}

std::optional<std::int64_t> Description::asInteger(const std::optional<Given>& value) {
    const auto number = value ? config::readInteger(value->text) : std::nullopt;
    if (value && !number) {
        refuse(value, Tr::tr("%1 must be a whole number, not “%2”.")
                          .arg(toQString(value->definition->knob), toQString(value->text)));
    }
    return number;
}

std::optional<classad::Expression> Description::parse(const std::string& text) {
    constexpr std::size_t mostRemembered = 10'000;
    if (const auto found = workspace.parsed.find(text); found != workspace.parsed.end()) {
        return found->second;
    }
    classad::Parsed parsed = classad::parse(text);
    if (parsed.ok() && workspace.parsed.size() < mostRemembered) {
        workspace.parsed.emplace(text, parsed.expression);
    }
    return parsed.ok() ? std::optional(std::move(parsed.expression)) : std::nullopt;
}

std::optional<classad::Expression> Description::asExpression(const std::optional<Given>& value) {
    auto expression = value ? parse(value->text) : std::nullopt;
    if (!value || expression) {
        return expression;
    }
    const config::MappedText source = expander_.mapped(*value->definition).value;
    if (const classad::Parsed parsed = classad::parse(source.text()); !parsed.ok()) {
        const classad::SyntaxError& error = parsed.errors.front();
        Diagnostic diagnostic =
            diagnose(source.locateInUserFiles(error.span), Severity::Error, "syntax", error.message);
        if (const auto exact = source.locateExactly(error.span);
            exact && error.replacement && exact->file == diagnostic.location.file) {
            diagnostic.fix =
                Fix{Tr::tr("Write “%1”").arg(toQString(*error.replacement)), {{exact->span, *error.replacement}}};
        }
        workspace.report(std::move(diagnostic));
    } else {
        refuse(value, Tr::tr("“%1” is not an expression.").arg(toQString(value->text)));
    }
    return std::nullopt;
}

void Description::set(classad::Name name, classad::Expression expression, const std::optional<Given>& from) {
    if (from && workspace.isFirstJob) {
        auto& names = workspace.attributesOf[from->definition];
        if (std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    }
    if (!workspace.forced.contains(name) || (from && isForced(*from->definition))) {
        ad.set(name, std::move(expression));
    }
}

void Description::set(classad::Name name, classad::Value value, const std::optional<Given>& from) {
    set(name, classad::Expression::literal(std::move(value)), from);
}

void Description::setString(classad::Name name, std::string_view text, const std::optional<Given>& from) {
    set(name, classad::Value::string(text), from);
}

void Description::setExpression(classad::Name name, const std::optional<Given>& value) {
    if (auto expression = asExpression(value)) {
        set(name, std::move(*expression), value);
    }
}

void Description::setComposed(classad::Name name, const std::string& text, const std::optional<Given>& from) {
    if (auto expression = parse(text)) {
        set(name, std::move(*expression), from);
    } else {
        refuse(from, Tr::tr("The job's %1 would be “%2”, which is not an expression.")
                         .arg(toQString(name.text()), toQString(text)));
    }
}

void Description::setIfAbsent(classad::Name name, classad::Value value) {
    if (!ad.has(name)) {
        set(name, std::move(value));
    }
}

classad::Value Description::valueOf(classad::Name name) const {
    return classad::evaluateAttribute(name, known_, nullptr, workspace.options.environment);
}

std::string Description::stringOf(classad::Name name) const {
    const classad::Value value = valueOf(name);
    return value.isString() ? std::string(value.asString()) : std::string();
}

Location Description::placeOf(const std::optional<Given>& value) const {
    if (!value) {
        return workspace.wholeFile;
    }
    const config::Definition& definition = *value->definition;
    return definition.usedAt != nullptr ? definition.shownAt() : definition.statement->valueLocation();
}

void Description::refuse(const std::optional<Given>& at, QString message) {
    workspace.report(diagnose(placeOf(at), Severity::Error, "submit-refused", std::move(message)));
}

void Description::warn(const std::optional<Given>& at, QString message) {
    if (workspace.options.strict) {
        workspace.report(diagnose(placeOf(at), Severity::Warning, "submit-warning", std::move(message)));
    }
}

void Description::sayNotModelled(const std::optional<Given>& at, QString message) {
    workspace.report(diagnose(placeOf(at), Severity::Note, "not-modelled", std::move(message)));
}

} // namespace matchbook::submit
