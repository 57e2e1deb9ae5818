#include "report/highlight.h"

#include "text/tr.h"

#include <QRegularExpression>

namespace matchbook::report {
namespace {

enum class Ink : std::uint8_t { Plain, Macro, String, Literal, Comment, Name, Keyword };
constexpr std::array inkClasses{"", "macro", "string", "literal", "comment", "name", "keyword"};

std::vector<Ink> inksOf(const config::ParsedFile& file) {
    // A group for each of the first inks.
    static const QRegularExpression token(R"((\$+\w*\([^()\n]*\))|("(?:[^"\\\n]|\\.)*+")|)"
                                          R"(\b(\d+(?:\.\d+)?(?:e[-+]?\d+)?|true|false|undefined|error)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    const std::string& text = file.source->text();
    std::vector<Ink> inks(text.size());
    const auto paint = [&](Span span, Ink ink) {
        std::ranges::fill(std::span(inks).subspan(span.begin, span.size()), ink);
    };
    for (const config::Statement& statement : file.statements) {
        using enum config::StatementKind;
        if (statement.kind == Comment || statement.kind == Invalid) {
            paint(statement.location.span, statement.kind == Comment ? Ink::Comment : Ink::Plain);
            continue;
        }
        if (statement.kind != Assignment) {
            paint(statement.location.span, Ink::Keyword);
        }
        paint(statement.nameSpan, statement.kind == Assignment ? Ink::Name : Ink::Keyword);
        paint(statement.valueSpan, Ink::Plain);
        // As Latin-1, each byte is one character.
        const QString value = QString::fromLatin1(text.data() + statement.valueSpan.begin, statement.valueSpan.size());
        for (const QRegularExpressionMatch& match : token.globalMatch(value)) {
            const auto begin = statement.valueSpan.begin + static_cast<std::size_t>(match.capturedStart());
            paint(Span::between(begin, begin + static_cast<std::size_t>(match.capturedLength())),
                  static_cast<Ink>(match.lastCapturedIndex()));
        }
        for (const Span comment : statement.comments) {
            paint(comment, Ink::Comment);
        }
    }
    return inks;
}

} // namespace

QStringList highlightedLines(const config::ParsedFile& file) {
    const std::vector<Ink> inks = inksOf(file);
    QStringList lines;
    for (int line = 1; line <= file.source->lineCount(); ++line) {
        const Span whole = file.source->lineSpan(line);
        analysis::Html html;
        for (Span run{whole.begin, whole.begin}; run.begin < whole.end; run.begin = run.end) {
            const Ink ink = inks[run.begin];
            while (run.end < whole.end && inks[run.end] == ink) {
                ++run.end;
            }
            const analysis::Html text = analysis::escaped(toQString(run.in(file.source->text())));
            html += ink == Ink::Plain ? text
                                      : QStringLiteral("<span class=\"%1\">%2</span>")
                                            .arg(QLatin1String(inkClasses.at(static_cast<std::size_t>(ink))), text);
        }
        lines << html;
    }
    if (lines.size() > 1 && lines.back().isEmpty()) {
        lines.removeLast();
    }
    return lines;
}

} // namespace matchbook::report
