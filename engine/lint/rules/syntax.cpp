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
    const Mend removal{Tr::tr("Remove %1").arg(toQString(written)), {{.span = error.span, .replacement = ""}}};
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
        return !parsed.dropped;
    }
    if (checkPercentage(inspection) || checkPlainText(inspection)) {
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
    return false;
}

} // namespace matchbook::lint
