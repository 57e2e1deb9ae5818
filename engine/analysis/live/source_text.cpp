#include "analysis/live/source_text.h"

#include "text/strings.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

Span withoutBlanks(Span range, std::string_view text) {
    const std::string_view inner = trim(range.in(text));
    if (inner.empty()) {
        return {range.begin, range.begin};
    }
    const auto begin = static_cast<std::size_t>(inner.data() - text.data());
    return Span::between(begin, begin + inner.size());
}

} // namespace

QString textAsTyped(const config::MappedText& source, Span range) {
    std::string text;
    std::uint32_t done = range.begin;
    for (const auto& macro : source.substitutions()) {
        const Span span = withoutBlanks(macro.span, source.text());
        if (span.begin >= done && span.end <= range.end && span != range && span.size() > 0) {
            text += Span{done, span.begin}.in(source.text());
            text += "$(" + macro.name + ")";
            done = span.end;
        }
    }
    text += Span{done, range.end}.in(source.text());
    return toQString(text).simplified();
}

std::vector<const config::MappedText::Substitution*> macrosFor(const config::MappedText& source,
                                                               const classad::Expression& node) {
    std::vector<const config::MappedText::Substitution*> macros;
    for (const classad::Expression* layer = &node;; layer = &(*layer)[0]) {
        for (const auto& macro : source.substitutions()) {
            if (withoutBlanks(macro.span, source.text()) == layer->span()) {
                macros.push_back(&macro);
            }
        }
        if (!layer->is(classad::Kind::Parentheses)) {
            return macros;
        }
    }
}

Location userLocation(const config::MappedText& source, Span range) {
    Location location = source.locateInUserFiles(range);
    return config::isBuiltIn(location.file) ? Location() : std::move(location);
}

} // namespace matchbook::analysis
