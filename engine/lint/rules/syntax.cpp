// Expressions that do not parse. The parser finds the mistakes; this adds what their setting tells about the mend.
#include "classad/numbers.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

using catalogue::ValueType;
using classad::Mistake;
using classad::SyntaxError;

std::string_view ruleOf(Mistake mistake) {
    switch (mistake) {
    case Mistake::MissingOperand:
        return "missing-operand";
    case Mistake::MissingOperator:
        return "missing-operator";
    case Mistake::UnclosedBracket:
    case Mistake::UnopenedBracket:
        return "unbalanced-parentheses";
    case Mistake::UnterminatedString:
        return "unterminated-string";
    case Mistake::TypographicCharacter:
        return "typographic-character";
    case Mistake::HashComment:
        return "trailing-comment";
    case Mistake::InvalidOperator:
        return "invalid-operator";
    case Mistake::UnitSuffix:
        return "unit-suffix-in-expression";
    default:
        return "syntax";
    }
}

/// The bytes or seconds that a suffix stands for.
std::optional<double> suffixScale(std::string_view suffix, Measure::Of quantity) {
    const std::string word = toLower(trim(suffix));
    if (quantity == Measure::Of::Size) {
        const std::size_t power = std::string_view("kmgt").find(word.front());
        const bool isSuffix =
            power != std::string_view::npos && (word.size() == 1 || word.substr(1) == "b" || word.substr(1) == "ib");
        return isSuffix ? std::optional(static_cast<double>(std::int64_t{1024} << (10 * power))) : std::nullopt;
    }
    constexpr auto times = std::to_array<std::pair<std::string_view, double>>({{"seconds", 1},
                                                                               {"secs", 1},
                                                                               {"minutes", 60},
                                                                               {"mins", 60},
                                                                               {"hours", 3600},
                                                                               {"hrs", 3600},
                                                                               {"days", 86400},
                                                                               {"weeks", 604800}});
    const auto* found = std::ranges::find_if(times, [&](const auto& one) { return one.first.starts_with(word); });
    return found != times.end() && quantity == Measure::Of::Duration ? std::optional(found->second) : std::nullopt;
}

std::optional<Mend> writeNumberOut(const Inspection& inspection, Span span) {
    const auto number = std::ranges::find_if(
        inspection.nodes, [&](const Node& node) { return node.span().begin == span.begin && node.children.empty(); });
    if (number == inspection.nodes.end() || !number->number()) {
        return std::nullopt;
    }
    const Measure wanted = inspection.expectedMeasure(*number);
    const auto scale = suffixScale(Span{number->span().end, span.end}.in(inspection.text()), wanted.of);
    if (!scale) {
        return std::nullopt;
    }
    const double factor = *scale / wanted.scale;
    const bool showsFactor = wanted.of == Measure::Of::Duration && factor > 1;
    return Mend::replace(span, showsFactor ? inspection.text(number->span()) + " * " + plainNumber(factor)
                                           : plainNumber(*number->number() * factor));
}

std::optional<Mend> mendOf(const Inspection& inspection, const SyntaxError& error) {
    const std::string_view text = inspection.text();
    const std::string written = inspection.text(error.span);
    // With one kind of logical operator, it makes no difference where a parenthesis goes.
    const bool hasOr = text.find("||") != std::string_view::npos;
    const bool isClear = inspection.parsed.errors.size() == 1 && (!hasOr || text.find("&&") == std::string_view::npos);
    Mend removal{Tr::tr("Remove %1").arg(toQString(written)), {{.span = error.span, .replacement = ""}}};
    if (error.replacement) {
        return error.replacement->empty() ? removal : Mend::replace(error.span, *error.replacement);
    }
    if (error.mistake == Mistake::UnitSuffix) {
        return writeNumberOut(inspection, error.span);
    }
    if (written == ";" && error.span.end == text.size()) {
        return removal;
    }
    if (!isClear) {
        return std::nullopt;
    }
    if (error.mistake == Mistake::UnopenedBracket) {
        return removal;
    }
    if (error.mistake == Mistake::UnclosedBracket && written == "(" && error.span.begin == 0) {
        return Mend::wrap(Tr::tr("Close it at the end"), inspection.subject.source.whole(), "", ")");
    }
    if (error.mistake == Mistake::MissingOperator && !hasOr && written == "(") {
        return Mend::wrap(Tr::tr("Insert &&"), error.span, "&& ", "");
    }
    if (error.mistake == Mistake::UnterminatedString && written.find_first_of(" )") == std::string::npos) {
        return written == "\"" ? removal : Mend::wrap(Tr::tr("Close the string"), error.span, "", written.substr(0, 1));
    }
    return std::nullopt;
}

bool checkPlainText(Inspection& inspection) {
    const std::string_view text = trim(inspection.text());
    const bool takesText = inspection.setting.type == ValueType::String ||
                           (inspection.setting.type == ValueType::Any && !inspection.subject.attribute.empty());
    const bool isSize = inspection.parsed.errors.front().mistake == Mistake::UnitSuffix;
    if (!takesText || isSize || text.find_first_of("\"'(){}=<>&|$") != std::string_view::npos) {
        return false;
    }
    const Span span = inspection.subject.source.spanOf(text);
    inspection.flag("unquoted-string", span,
                    Tr::tr("%1 is read as a ClassAd expression, and this is not one. Text needs double quotes.")
                        .arg(inspection.name()),
                    Mend::quote(span));
    return true;
}

/// `Machine == node-1.example.org`, where the word does not even parse.
bool checkComparedWord(Inspection& inspection) {
    const std::string_view text = inspection.text();
    const SyntaxError& error = inspection.parsed.errors.front();
    const auto isInWord = [](char byte) {
        return isWordCharacter(byte) || std::string_view(".@/-").find(byte) != std::string_view::npos;
    };
    Span word{error.span.begin, error.span.begin};
    while (word.begin > 0 && isInWord(text[word.begin - 1])) {
        --word.begin;
    }
    while (word.end < text.size() && isInWord(text[word.end])) {
        ++word.end;
    }
    const std::string_view before = trim(text.substr(0, word.begin));
    const bool isCompared = before.ends_with("==") || before.ends_with("!=") || before.ends_with("?=");
    const std::string_view written = word.in(text);
    if (!isCompared || word.end < error.span.end || written.empty() || !isWordCharacter(written.back()) ||
        (std::ranges::count(written, '.') < 2 && !isLetter(written.front()))) {
        return false;
    }
    inspection.flag(
        "unquoted-string", word,
        Tr::tr("Without quotes, “%1” is no string, and %2 does not parse.").arg(toQString(written), inspection.name()),
        Mend::quote(word));
    return true;
}

bool checkPercentage(Inspection& inspection) {
    const std::string_view text = trim(inspection.text());
    const classad::RealPrefix number = classad::readReal(text);
    if (number.length == 0 || trim(text.substr(number.length)) != "%") {
        return false;
    }
    const Span span = inspection.subject.source.spanOf(text);
    inspection.flag("unit-suffix-in-expression", span,
                    Tr::tr("%1 takes a plain number, not a percentage.").arg(inspection.name()),
                    inspection.setting.most == 1 ? std::optional(Mend::replace(span, plainNumber(number.value / 100)))
                                                 : std::nullopt);
    return true;
}

/// `$(request_memory)` in an expression, where request_memory has a unit.
bool checkPastedSize(Inspection& inspection) {
    const SyntaxError& error = inspection.parsed.errors.front();
    const auto* macro =
        error.mistake == Mistake::UnitSuffix ? inspection.subject.source.substitutionOf(error.span) : nullptr;
    const catalogue::Setting* request = macro != nullptr ? catalogue::findSubmitCommand(macro->name) : nullptr;
    if (request == nullptr || request->attribute.empty()) {
        return false;
    }
    inspection.report.add(
        "unit-suffix-in-expression", macro->reference,
        Tr::tr("This pastes in “%1”, but an expression takes no units. The attribute %2 has the plain number.")
            .arg(inspection.excerpt(error.span), toQString(request->attribute)),
        rewrite(macro->reference.span, request->attribute));
    inspection.report.explain(inspection.subject.source.locate(error.span));
    inspection.passOver(inspection.root());
    return true;
}

void checkDepth(Inspection& inspection) {
    constexpr int deepestEvaluated = 400;
    if (inspection.parsed.expression.height() > deepestEvaluated) {
        inspection.flag("too-deep", inspection.root().span(),
                        Tr::tr("HTCondor gives up with error past 400 levels of operators, and a long chain counts as "
                               "levels. Use member() or stringListMember() for a long list."));
    }
}

void checkOverflow(Inspection& inspection) {
    constexpr std::uint32_t mostDigits = 18;
    for (const Node& node : inspection.nodes) {
        if (node.is(classad::Kind::Literal) && node.constant == classad::Value::integer(0) &&
            node.span().size() > mostDigits) {
            inspection.flag("value-out-of-range", node,
                            Tr::tr("An integer that does not fit in 64 bits is read as 0."));
        }
    }
}

QString withConsequence(const Inspection& inspection, const QString& mistake) {
    if (inspection.isBare()) {
        return mistake;
    }
    if (inspection.script.submission() != nullptr) {
        return Tr::tr("%1 condor_submit refuses the file.").arg(mistake);
    }
    return inspection.setting.form == catalogue::Form::Constant || inspection.setting.daemon == "NEGOTIATOR"
               ? Tr::tr("%1 The daemon that reads %2 exits.").arg(mistake, inspection.name())
               : Tr::tr("%1 HTCondor cannot use %2 as it is.").arg(mistake, inspection.name());
}

} // namespace

bool checkSyntax(Inspection& inspection) {
    constexpr std::size_t mostShown = 3;
    const classad::Parsed& parsed = inspection.parsed;
    if (parsed.ok()) {
        if (parsed.dropped) {
            inspection.flag("dropped-text", *parsed.dropped,
                            Tr::tr("HTCondor silently drops “%1”, because it stops reading after a complete c ? a : b.")
                                .arg(inspection.excerpt(*parsed.dropped)));
        }
        checkDepth(inspection);
        checkOverflow(inspection);
        return !parsed.dropped;
    }
    if (checkPercentage(inspection) || checkComparedWord(inspection) || checkPastedSize(inspection) ||
        checkPlainText(inspection)) {
        return false;
    }
    for (const SyntaxError& error : std::span(parsed.errors).first(std::min(parsed.errors.size(), mostShown))) {
        if (inspection.text(error.span).starts_with('$')) {
            inspection.flag(
                "macro-syntax", error.span,
                withConsequence(
                    inspection,
                    Tr::tr("This $ is not expanded. A macro is written $(NAME), and an attribute needs no $.")));
            break;
        }
        inspection.flag(ruleOf(error.mistake), error.span, withConsequence(inspection, error.message),
                        mendOf(inspection, error));
    }
    if (inspection.isClean()) {
        // The text that does not parse is a template's, so the fault lies in what the template was given.
        inspection.report.add("syntax", inspection.subject.statement,
                              Tr::tr("With this line, %1 becomes “%2”, which does not parse.")
                                  .arg(inspection.name(), inspection.excerpt(inspection.subject.source.whole())));
    }
    return false;
}

} // namespace matchbook::lint
