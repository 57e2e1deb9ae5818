#include "lint/inspection.h"

#include "catalogue/rules.h"
#include "text/strings.h"

#include <fmt/core.h>

#include <algorithm>

namespace matchbook::lint {
namespace {

bool liesWithin(Span inner, Span outer) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

bool cutsThrough(Span span, Span macro) {
    const auto isInside = [](std::uint32_t offset, Span range) { return range.begin < offset && offset < range.end; };
    return !liesWithin(span, macro) && (isInside(span.begin, macro) || isInside(span.end, macro));
}

} // namespace

Mend Mend::replace(Span span, const std::string& text) {
    return {Tr::tr("Write %1").arg(toQString(text)), {{.span = span, .replacement = text}}};
}

Mend Mend::wrap(QString title, Span span, std::string before, std::string after) {
    return {std::move(title), {{.span = span, .before = std::move(before), .after = std::move(after)}}};
}

Mend Mend::parenthesise(Span span) {
    return wrap(Tr::tr("Add parentheses"), span, "(", ")");
}

Mend Mend::quote(Span span) {
    return wrap(Tr::tr("Add double quotes"), span, "\"", "\"");
}

Mend Mend::unquote(Span span) {
    return {Tr::tr("Remove the quotes"),
            {{.span = {span.begin, span.begin + 1}, .replacement = ""},
             {.span = {span.end - 1, span.end}, .replacement = ""}}};
}

Inspection::Inspection(const Subject& subject, const Script& script, const Vocabulary& vocabulary, Report& report)
    : subject(subject),
      setting(*subject.setting),
      script(script),
      vocabulary(vocabulary),
      report(report),
      parsed(classad::parse(subject.source.text())),
      nodes(annotate(parsed.expression, setting, vocabulary)) {}

bool Inspection::isCondition(const Node& node) const {
    return node.isTested() || (node.parent == nullptr && setting.type == catalogue::ValueType::Boolean);
}

Measure Inspection::expectedMeasure(const Node& node) const {
    if (node.parent == nullptr) {
        return Measure::in(setting.unit);
    }
    return node.parent->isComparison() ? node.sibling().measure : Measure{};
}

bool Inspection::hasMacroIn(Span span) const {
    return std::ranges::any_of(subject.source.substitutions(),
                               [&](const auto& macro) { return liesWithin(macro.span, span) && macro.span != span; });
}

Samples& Inspection::samplesOf(const Node& node) const {
    return samples(node.use && node.use->meaning ? node.use->meaning->ad : catalogue::AdKind::None);
}

QString Inspection::excerpt(Span span) const {
    constexpr qsizetype longest = 70;
    const QString whole = toQString(span.in(text())).simplified();
    return whole.size() <= longest ? whole : whole.left(longest - 1) + QStringLiteral("…");
}

Span Inspection::operatorSpan(const Node& node) const {
    const std::string_view between = trim(Span{node[0].outerSpan.end, node[1].outerSpan.begin}.in(text()));
    return subject.source.spanOf(between);
}

Span Inspection::nameSpan(const Node& attribute) const {
    const Span whole = attribute.span();
    const std::string_view written = whole.in(text());
    const std::size_t begin =
        written.ends_with('\'') ? written.find('\'') : written.size() - attribute.use->name.text().size();
    return Span::between(whole.begin + begin, whole.end);
}

std::optional<Mend> Inspection::exchange(QString title, Span first, Span second) const {
    const auto holdsJustOne = [&](const config::MappedText::Substitution& macro) {
        const Span value = subject.source.spanOf(trim(macro.span.in(text())));
        return value != first && value != second && liesWithin(first, value) != liesWithin(second, value);
    };
    if (std::ranges::any_of(subject.source.substitutions(), holdsJustOne)) {
        return std::nullopt;
    }
    const auto written = [&](Span span) {
        const auto* macro = subject.source.substitutionOf(span);
        return macro != nullptr ? std::string(macro->reference.span.in(macro->reference.file->text())) : text(span);
    };
    return Mend{std::move(title),
                {{.span = first, .replacement = written(second), .sparesDefinition = true},
                 {.span = second, .replacement = written(first), .sparesDefinition = true}}};
}

void Inspection::flag(std::string_view rule, Span span, QString message, const std::optional<Mend>& mend) {
    const Location place = subject.source.locate(span);
    report.add(rule, place, std::move(message), mend ? carryBack(*mend, place) : std::nullopt);
    isClean_ = isClean_ && (config::isBuiltIn(place.file) || catalogue::findRule(rule)->severity == Severity::Note);
}

void Inspection::flag(std::string_view rule, const Node& node, QString message, const std::optional<Mend>& mend) {
    flag(rule, node.span(), std::move(message), mend);
    if (!config::isBuiltIn(subject.source.locate(node.span()).file)) {
        passOver(node);
    }
}

void Inspection::passOver(const Node& node) {
    isClean_ = false;
    node.contains([&](const Node& below) {
        flagged_.insert(&below);
        return false;
    });
    if (node.parent != nullptr && !node.parent->isLogical()) {
        flagged_.insert(node.parent);
    }
}

std::optional<Fix> Inspection::carryBack(const Mend& mend, const Location& shownAt) const {
    const config::MappedText& source = subject.source;
    Fix fix{mend.title, {}};
    for (const Mend::Change& change : mend.changes) {
        const auto* macro = change.sparesDefinition ? source.substitutionOf(change.span) : nullptr;
        const std::optional<Location> place = macro != nullptr     ? macro->reference
                                              : change.replacement ? source.locateExactly(change.span)
                                                                   : source.locate(change.span);
        if (!place || place->file != shownAt.file || std::ranges::any_of(source.substitutions(), [&](const auto& one) {
                return cutsThrough(change.span, one.span);
            })) {
            return std::nullopt;
        }
        if (change.replacement) {
            fix.edits.push_back({place->span, change.before + *change.replacement + change.after});
            continue;
        }
        if (!change.before.empty()) {
            fix.edits.push_back({{place->span.begin, place->span.begin}, change.before});
        }
        if (!change.after.empty()) {
            fix.edits.push_back({{place->span.end, place->span.end}, change.after});
        }
    }
    return fix;
}

std::string plainNumber(double number) {
    std::string text = fmt::format("{:.4f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

} // namespace matchbook::lint
