// Macros that are miswritten, missing, or pasted where they change an expression's grouping.
#include "config/reference.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using classad::Operator;
using Substitution = config::MappedText::Substitution;

/// Something like `$NAME`, `${NAME}`, `$( NAME )` or `$(NAME`, at the start of a text.
struct NearReference {
    std::string_view name;
    std::size_t length = 0;
    /// The name is followed by a colon and a fallback.
    bool hasFallback = false;
};

NearReference readNearReference(std::string_view text) {
    const auto skipBlanks = [&](std::size_t at) { return std::min(text.find_first_not_of(" \t", at), text.size()); };
    const std::size_t opener = skipBlanks(1);
    const bool isBracketed =
        opener < text.size() && std::string_view("({[").find(text[opener]) != std::string_view::npos;
    const std::size_t begin = isBracketed ? skipBlanks(opener + 1) : 1;
    std::size_t end = begin;
    while (end < text.size() && isWordCharacter(text[end])) {
        ++end;
    }
    const std::string_view after = text.substr(skipBlanks(end));
    const bool isClosed = isBracketed && after.substr(0, 1).find_first_of(")}]") == 0;
    return {text.substr(begin, end - begin), isClosed ? skipBlanks(end) + 1 : end,
            isBracketed && after.starts_with(':')};
}

void checkDollars(const Line& line, const Script& script, Report& report) {
    const config::MappedText& value = line.statement->value;
    const std::string_view text = value.text();
    const std::vector<config::Reference> references = config::findReferences(text);
    const std::size_t lastCloser = text.rfind(')');
    for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', at + 1)) {
        const bool isDoubled = (at > 0 && text[at - 1] == '$') || text.substr(at).starts_with("$$");
        const bool isRead =
            std::ranges::binary_search(references, at, {}, [](const auto& one) { return std::size_t{one.span.begin}; });
        const NearReference near = readNearReference(text.substr(at));
        if (isDoubled || isRead || near.name.empty()) {
            continue;
        }
        const bool spellsAnother = text.substr(at + near.length, 1).find_first_of("$.") == 0 && text[at + 1] == '(' &&
                                   lastCloser != std::string_view::npos && at < lastCloser;
        // Of HTCondor's many defaults, a name in a path or a command line may well be a shell's variable.
        const bool isOwn = script.find(near.name) != nullptr ||
                           (script.hasMacro(near.name) &&
                            (script.submission() == nullptr || defaults().definition(near.name) == nullptr));
        if (spellsAnother || !isOwn || line.is("shell") ||
            (near.hasFallback && text.substr(0, text.find_first_of("$)", at + 1) + 1).ends_with('$'))) {
            continue;
        }
        const Location place = value.locate(Span::between(at, at + near.length));
        const std::string meant = "$(" + std::string(near.name) + ')';
        if (near.hasFallback) {
            report.add(
                "macro-syntax", place,
                Tr::tr("The text after the colon may hold only names, numbers, commas and parentheses, so this is "
                       "not expanded. Put that text in a macro of its own."));
        } else {
            report.add("macro-syntax", place,
                       Tr::tr("HTCondor leaves “%1” as it stands. A macro is written %2.")
                           .arg(toQString(text.substr(at, near.length)), toQString(meant)),
                       rewrite(place.span, meant));
        }
        report.explain(line.statement->location);
    }
}

/// Puts another name in a reference such as `$(NAME)` or `$INT(NAME)`.
std::optional<Fix> renameMacro(const Location& reference, std::string_view name) {
    const auto written = config::nextReference(reference.span.in(reference.file->text()));
    const std::uint32_t begin = reference.span.begin;
    return written ? std::optional(rewrite({begin + written->name.begin, begin + written->name.end}, name))
                   : std::nullopt;
}

bool flagMisspeltMacro(const Script& script, std::string_view name, const Location& reference, Report& report) {
    const auto meant = script.nearestMacro(name);
    if (meant) {
        report.add("undefined-macro", reference,
                   Tr::tr("No macro is called %1, so this expands to nothing. Did you mean %2?")
                       .arg(toQString(name), toQString(*meant)),
                   renameMacro(reference, *meant));
    }
    return meant.has_value();
}

void flagUndefinedMacro(Inspection& inspection, const Substitution& macro) {
    const QString name = toQString(macro.name);
    const classad::Name bare = macro.name.substr(macro.name.find('.') + 1);
    const bool isAttribute = inspection.vocabulary.find(inspection.setting.my, bare) ||
                             inspection.vocabulary.find(inspection.setting.target, bare);
    if (isAttribute) {
        inspection.report.add("undefined-macro", macro.reference,
                              Tr::tr("%1 is an attribute and not a macro, so $(%1) expands to nothing.").arg(name),
                              rewrite(macro.reference.span, macro.name));
    } else if (!flagMisspeltMacro(inspection.script, macro.name, macro.reference, inspection.report)) {
        inspection.report.add(
            inspection.script.isIncomplete() ? "unset-macro" : "undefined-macro", macro.reference,
            Tr::tr("No file here sets %1, so it expands to nothing in %2.").arg(name, inspection.name()));
    }
}

/// `$(RANK) + x` where RANK has no value yet. The fix gives it the one that changes nothing.
void flagEmptyOperand(Inspection& inspection, const Substitution& macro) {
    const std::string_view after = inspection.text().substr(macro.span.end);
    const std::string_view before = inspection.text().substr(0, macro.span.begin);
    const std::size_t next = after.find_first_not_of(" \t)");
    const char op = next != std::string_view::npos ? after[next]
                    : before.empty()               ? ' '
                                                   : before[before.find_last_not_of(" \t(") % before.size()];
    const std::string neutral = op == '&' ? "true" : op == '|' ? "false" : op == '+' || op == '-' ? "0" : "";
    inspection.report.add("empty-macro", macro.reference,
                          Tr::tr("%1 has no value at this point, so %2 is left with a gap and does not parse.")
                              .arg(toQString(macro.name), inspection.name()),
                          neutral.empty() ? std::nullopt : renameMacro(macro.reference, macro.name + ':' + neutral));
}

bool isInsideString(std::string_view text, std::uint32_t offset) {
    return std::ranges::count(text.substr(0, offset), '"') % 2 == 1;
}

/// Whether `outer` may take apart an operand that is an `inner` operation, with no change of meaning.
bool regroupsHarmlessly(const Node& outer, const classad::Expression& inner) {
    const bool isAssociative = outer.isLogical() || outer.is(Operator::Add) || outer.is(Operator::Multiply);
    return isAssociative && inner.is(classad::Kind::Binary) &&
           precedence(outer.expression->op()) == precedence(inner.op());
}

void checkGrouping(Inspection& inspection) {
    const config::MappedText& source = inspection.subject.source;
    std::set<Span> intact;
    for (const Node& node : inspection.nodes) {
        intact.insert({node.span(), node.outerSpan});
    }
    for (const Substitution& macro : source.substitutions()) {
        const Span span = source.spanOf(trim(macro.span.in(source.text())));
        if (!intact.insert(span).second) {
            continue;
        }
        const classad::Parsed alone = classad::parse(span.in(source.text()));
        if (!alone.ok() ||
            !(alone.expression.is(classad::Kind::Binary) || alone.expression.is(classad::Kind::Conditional))) {
            continue;
        }
        const auto tearing = std::ranges::find_if(inspection.nodes, [&](const Node& node) {
            const Span other = node.span();
            const bool straddles = (other.begin < span.begin && span.begin < other.end && other.end < span.end) ||
                                   (span.begin < other.begin && other.begin < span.end && span.end < other.end);
            return straddles && !regroupsHarmlessly(node, alone.expression);
        });
        if (tearing != inspection.nodes.end()) {
            const Span written = macro.reference.span;
            inspection.report.add(
                "macro-precedence", macro.reference,
                Tr::tr("$(%1) is pasted in as text, without parentheses: %2. HTCondor therefore groups “%3” together.")
                    .arg(toQString(macro.name), inspection.excerpt(span), inspection.excerpt(*tearing)),
                Fix{Tr::tr("Add parentheses"),
                    {{{written.begin, written.begin}, "("}, {{written.end, written.end}, ")"}}});
            inspection.passOver(*tearing);
        }
    }
}

/// Nothing if another file uses the name too.
std::optional<Fix> renameEverywhere(const Script& script, const Line& definition, const std::string& name) {
    Fix fix{Tr::tr("Rename it to %1").arg(toQString(name)), {}};
    for (const Line& line : script.lines()) {
        const std::size_t before = fix.edits.size();
        const config::MappedText& value = line.statement->value;
        if (equalsIgnoringCase(line.name, definition.name)) {
            fix.edits.push_back({line.statement->nameSpan, name});
        }
        for (const config::Reference& reference : config::findReferences(value.text())) {
            if (equalsIgnoringCase(reference.name.in(value.text()), definition.name)) {
                fix.edits.push_back({value.locate(reference.name).span, name});
            }
        }
        if (fix.edits.size() > before && line.statement->location.file != definition.statement->location.file) {
            return std::nullopt;
        }
    }
    return fix;
}

/// A knob of HTCondor's that the site uses as a macro of its own, for another daemon and with the ads swapped.
bool checkCollision(Inspection& inspection) {
    const Line* own = inspection.script.find(inspection.subject.name);
    if (own == nullptr || own->step == nullptr || own->setting == nullptr || !own->setting->isExpression() ||
        own->setting->daemon != "SUBMIT" || !inspection.script.isReferenced(own->name)) {
        return false;
    }
    const auto user = std::ranges::find_if(inspection.script.lines(), [&](const Line& other) {
        return other.setting != nullptr && other.setting->isExpression() &&
               other.setting->daemon != own->setting->daemon && other.setting->my != own->setting->my &&
               config::refersTo(other.statement->value.text(), own->name);
    });
    if (user != inspection.script.lines().end()) {
        inspection.report.add("name-collision", own->statement->nameLocation(),
                              Tr::tr("%1 serves as a macro in %2, but condor_submit reads it too, and puts it in jobs. "
                                     "Give your macro another name.")
                                  .arg(inspection.name(), toQString(user->name)),
                              renameEverywhere(inspection.script, *own, "SITE_" + own->name));
    }
    return user != inspection.script.lines().end();
}

} // namespace

void checkMacroSyntax(const Script& script, Report& report) {
    for (const Line& line : script.lines()) {
        if (line.isAssignment() && line.statement->value.text().find('$') != std::string::npos) {
            checkDollars(line, script, report);
        }
    }
}

bool checkMacrosIn(Inspection& inspection) {
    bool isSound = !checkCollision(inspection);
    for (const Substitution& macro : inspection.subject.source.substitutions()) {
        if (macro.span.size() > 0 || config::isBuiltIn(macro.reference.file) ||
            isInsideString(inspection.text(), macro.span.begin)) {
            continue;
        }
        const bool hasFallback =
            macro.reference.span.in(macro.reference.file->text()).find(':') != std::string_view::npos;
        const bool isKnown = inspection.script.hasMacro(macro.name) || hasFallback ||
                             (inspection.script.submission() == nullptr && catalogue::findKnob(macro.name) != nullptr &&
                              !inspection.vocabulary.find(AdKind::Slot, macro.name));
        if (!isKnown) {
            flagUndefinedMacro(inspection, macro);
        } else if (!inspection.parsed.ok() && !trim(inspection.text()).empty()) {
            flagEmptyOperand(inspection, macro);
        } else {
            continue;
        }
        inspection.report.explain(macro.reference);
        inspection.report.explain(inspection.subject.statement);
        isSound = false;
    }
    if (isSound && inspection.parsed.ok() && !inspection.subject.source.substitutions().empty()) {
        checkGrouping(inspection);
    }
    return isSound;
}

void checkUndefinedMacros(const Script& script, Report& report) {
    for (const Line& line : script.lines()) {
        const config::MappedText& value = line.statement->value;
        const bool isCount = config::isQueue(*line.statement) && value.text().starts_with('$');
        if ((!line.isAssignment() && !isCount) || line.statement->isBlock) {
            continue;
        }
        for (const config::Reference& reference : config::findReferences(value.text())) {
            const std::string_view name = reference.name.in(value.text());
            const Location place = value.locate(reference.span);
            if (reference.function != config::MacroFunction::None || reference.fallback || script.hasMacro(name) ||
                catalogue::findKnob(name) != nullptr || report.isExplained(place) ||
                (!script.isIncomplete() && flagMisspeltMacro(script, name, place, report))) {
                continue;
            }
            const auto& variables = script.queueVariables();
            const auto idle =
                std::ranges::find_if(variables, [&](const auto& one) { return !script.isReferenced(one); });
            const bool isAttribute = line.setting != nullptr && line.setting->isExpression() &&
                                     catalogue::findAttribute(line.setting->my, name) != nullptr;
            if (isAttribute) {
                report.add("undefined-macro", place,
                           Tr::tr("%1 is an attribute and not a macro, so $(%1) expands to nothing. Join it to the "
                                  "text with strcat().")
                               .arg(toQString(name)));
            } else if (idle != variables.end()) {
                report.add("undefined-macro", place,
                           Tr::tr("No macro is called %1, so this expands to nothing. The queue statement sets %2.")
                               .arg(toQString(name), toQString(*idle)),
                           renameMacro(place, *idle));
            } else {
                report.add("unset-macro", place,
                           Tr::tr("No file here sets %1, so it expands to nothing in %2.")
                               .arg(toQString(name), toQString(line.name)));
            }
        }
    }
}

} // namespace matchbook::lint
