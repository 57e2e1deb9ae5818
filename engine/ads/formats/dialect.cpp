#include "ads/formats/dialect.h"

#include "text/encoding.h"
#include "text/strings.h"

#include <algorithm>
#include <charconv>

namespace matchbook::ads {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Most values are a plain number or string, for which the parser's set-up would cost more than the reading.
std::optional<classad::Value> plainLiteral(std::string_view text) {
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"') {
        const std::string_view content = text.substr(1, text.size() - 2);
        const bool isPlain =
            content.find('"') == nowhere && content.find('\\') == nowhere && content.find('\0') == nowhere;
        return isPlain ? std::optional(classad::Value::string(content)) : std::nullopt;
    }
    if (text.empty() || !isDigit(text.front()) || !isDigit(text.back()) ||
        (text.front() == '0' && text.size() > 1 && text[1] != '.')) {
        return std::nullopt;
    }
    const auto readsWhole = [&](auto& number) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc() && end == text.data() + text.size();
    };
    if (std::int64_t integer = 0; readsWhole(integer)) {
        return classad::Value::integer(integer);
    }
    const auto point = text.find('.');
    double real = 0;
    return point != nowhere && isDigit(text[point + 1]) && readsWhole(real) ? std::optional(classad::Value::real(real))
                                                                            : std::nullopt;
}

/// The index of the closing quote.
std::size_t endOfQuoted(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != text[opening]) {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

Piece memberUpTo(std::string_view text, std::size_t nameEnd, bool separatorFollows) {
    const std::size_t size = text.size() + (separatorFollows ? 1 : 0);
    if (nameEnd == nowhere) {
        return {text.empty() && separatorFollows ? Piece::Is::Filler : Piece::Is::Junk, std::max<std::size_t>(size, 1)};
    }
    return {Piece::Is::Member, size, trim(text.substr(0, nameEnd)), trim(text.substr(nameEnd + 1)), separatorFollows};
}

Piece bracketedMember(std::string_view text, char separator, char assign) {
    std::size_t nameEnd = nowhere;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool closes = byte == ']' || byte == '}' || byte == ')';
        if (depth == 0 && (byte == separator || (closes && byte != ')'))) {
            return memberUpTo(text.substr(0, at), nameEnd, !closes);
        }
        if (byte == '"' || byte == '\'') {
            at = endOfQuoted(text, at);
        } else if (byte == assign) {
            nameEnd = std::min(nameEnd, at);
        } else {
            depth = std::max(0, depth + (byte == '[' || byte == '{' || byte == '(' ? 1 : closes ? -1 : 0));
        }
    }
    return {};
}

} // namespace

std::unique_ptr<Dialect> makeDialect(Format format) {
    switch (format) {
    case Format::Long:
        return makeLongDialect();
    case Format::New:
        return makeNewDialect();
    case Format::Xml:
        return makeXmlDialect();
    default:
        return makeJsonDialect(format == Format::JsonLines);
    }
}

Format formatOf(std::string_view start) {
    start = start.substr(0, formatSampleBytes);
    start = trim(start.substr(start.starts_with(utf8Mark) ? utf8Mark.size() : 0));
    while (isBanner(start) || start.starts_with("//")) {
        start = trim(start.substr(std::min(start.find('\n'), start.size())));
    }
    const std::string_view second = start.empty() ? start : trim(start.substr(1));
    if (start.starts_with('[')) {
        return second.starts_with('{') || second.starts_with(']') ? Format::Json : Format::New;
    }
    if (start.starts_with('{')) {
        return second.starts_with('"') ? Format::JsonLines : Format::New;
    }
    return start.starts_with('<') ? Format::Xml : Format::Long;
}

classad::Expression readExpression(std::string_view text, classad::Syntax syntax) {
    if (auto literal = plainLiteral(text)) {
        return classad::Expression::literal(std::move(*literal));
    }
    classad::Parsed parsed = parse(text, syntax);
    if (!parsed.ok()) {
        throw BadValue{parsed.errors.front().span.begin, parsed.errors.front().message};
    }
    return std::move(parsed.expression);
}

Piece restOfLine(std::string_view text, Piece::Is is, bool isLast) {
    const auto end = text.find('\n');
    return end != nowhere ? Piece{is, end + 1} : isLast ? Piece{is, text.size()} : Piece{};
}

bool isBanner(std::string_view line) {
    return line.starts_with("--") || line.starts_with("***") || line.starts_with('#');
}

Piece nextBracketed(std::string_view text, bool inAd, bool isLast, std::string_view brackets, char separator,
                    char assign) {
    const auto blanks = static_cast<std::size_t>(std::ranges::find_if_not(text, isSpace) - text.begin());
    const std::string_view rest = text.substr(blanks);
    if (rest.empty() || (!inAd && blanks > 0)) {
        return {Piece::Is::Filler, blanks};
    }
    if (rest.size() < 3 && !isLast) {
        return {};
    }
    if (rest.starts_with("//") || (!inAd && isBanner(rest))) {
        return blanks > 0 ? Piece{Piece::Is::Filler, blanks} : restOfLine(text, Piece::Is::Filler, isLast);
    }
    if (rest.front() == brackets[inAd ? 1 : 0]) {
        return {inAd ? Piece::Is::AdEnd : Piece::Is::AdStart, blanks + 1};
    }
    if (!inAd) {
        const bool isPunctuation = std::string_view("[]{},;").find(rest.front()) != nowhere;
        return isPunctuation ? Piece{Piece::Is::Filler, 1} : restOfLine(text, Piece::Is::Junk, isLast);
    }
    Piece member = bracketedMember(rest, separator, assign);
    member.size += blanks;
    return member;
}

} // namespace matchbook::ads
