#include "classad/lexer.h"

#include "classad/escapes.h"
#include "classad/numbers.h"
#include "text/strings.h"
#include "text/tr.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace matchbook::classad {
namespace {

struct Spelling {
    std::string_view text;
    TokenKind kind;
    Operator op = Operator::Or;
    /// Set for a spelling from another language: what HTCondor has instead.
    std::string_view meant{};
};

constexpr auto operatorToken = TokenKind::Operator;

// Longer spellings come before their prefixes.
constexpr auto spellings = std::to_array<Spelling>({
    {"(", TokenKind::OpenParenthesis},
    {")", TokenKind::CloseParenthesis},
    {".", TokenKind::Dot},
    {",", TokenKind::Comma},
    {";", TokenKind::Semicolon},
    {"[", TokenKind::OpenBracket},
    {"]", TokenKind::CloseBracket},
    {"{", TokenKind::OpenBrace},
    {"}", TokenKind::CloseBrace},
    {"&&", operatorToken, Operator::And},
    {"||", operatorToken, Operator::Or},
    {"===", operatorToken, Operator::Is, "=?="},
    {"!==", operatorToken, Operator::IsNot, "=!="},
    {"=<", operatorToken, Operator::LessOrEqual, "<="},
    {"=>", operatorToken, Operator::GreaterOrEqual, ">="},
    {"<>", operatorToken, Operator::NotEqual, "!="},
    {"=?=", operatorToken, Operator::Is},
    {"=!=", operatorToken, Operator::IsNot},
    {"=?", operatorToken, Operator::Is, "=?="},
    {"?=", operatorToken, Operator::Is, "=?="},

    {"==", operatorToken, Operator::Equal},
    {"!=", operatorToken, Operator::NotEqual},
    {"=", TokenKind::Assign},
    {">>>", operatorToken, Operator::ShiftRightUnsigned},
    {">>", operatorToken, Operator::ShiftRight},
    {"<<", operatorToken, Operator::ShiftLeft},
    {"<=", operatorToken, Operator::LessOrEqual},
    {">=", operatorToken, Operator::GreaterOrEqual},
    {"<", operatorToken, Operator::Less},
    {">", operatorToken, Operator::Greater},
    {"+", operatorToken, Operator::Add},
    {"-", operatorToken, Operator::Subtract},
    {"*", operatorToken, Operator::Multiply},
    {"/", operatorToken, Operator::Divide},
    {"%", operatorToken, Operator::Remainder},
    {"!", operatorToken, Operator::Not},
    {"~", operatorToken, Operator::Complement},
    {"&", operatorToken, Operator::BitAnd},
    {"|", operatorToken, Operator::BitOr},
    {"^", operatorToken, Operator::BitXor},
    {"?", TokenKind::Question},
    {":", TokenKind::Colon},
});

// What word processors and web pages turn ASCII into.
constexpr auto typographic = std::to_array<Spelling>({
    {"–", operatorToken, Operator::Subtract, "-"},
    {"—", operatorToken, Operator::Subtract, "-"},
    {"−", operatorToken, Operator::Subtract, "-"},
    {"×", operatorToken, Operator::Multiply, "*"},
    {"≥", operatorToken, Operator::GreaterOrEqual, ">="},
    {"≤", operatorToken, Operator::LessOrEqual, "<="},
    {"≠", operatorToken, Operator::NotEqual, "!="},
    {"\u00A0", TokenKind::Stray, Operator::Or, " "},
});
constexpr std::array<std::string_view, 5> curlyQuotes{"“", "”", "„", "‘", "’"};

Token literalToken(Value value) {
    return {.kind = TokenKind::Literal, .value = std::move(value)};
}

std::optional<Token> keyword(std::string_view word) {
    if (equalsIgnoringCase(word, "true") || equalsIgnoringCase(word, "false")) {
        return literalToken(Value::boolean(word.size() == 4));
    }
    if (equalsIgnoringCase(word, "undefined")) {
        return literalToken(Value::undefined());
    }
    if (equalsIgnoringCase(word, "error")) {
        return literalToken(Value::error());
    }
    if (equalsIgnoringCase(word, "is") || equalsIgnoringCase(word, "isnt")) {
        return Token{.kind = TokenKind::Operator, .op = word.size() == 2 ? Operator::Is : Operator::IsNot};
    }
    return std::nullopt;
}

std::size_t curlyQuoteAt(std::string_view text) {
    const auto* const quote = std::ranges::find_if(curlyQuotes, [&](auto mark) { return text.starts_with(mark); });
    return quote == curlyQuotes.end() ? 0 : quote->size();
}

} // namespace

bool isPlainName(std::string_view text) {
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isWordCharacter) && !keyword(text);
}

Token Lexer::next() {
    Token token = skipBlanksAndComments()
                      ? scan()
                      : faulty({.kind = TokenKind::Stray}, Mistake::Other, Tr::tr("This comment has no closing */."));
    token.span = Span::between(start_, at_);
    afterOperand_ = token.kind == TokenKind::Literal || token.kind == TokenKind::Name ||
                    token.kind == TokenKind::CloseParenthesis || token.kind == TokenKind::CloseBracket ||
                    token.kind == TokenKind::CloseBrace;
    return token;
}

void Lexer::skipWhile(bool (*test)(char)) {
    while (test(peek())) {
        ++at_;
    }
}

bool Lexer::skipBlanksAndComments() {
    for (;;) {
        skipWhile(isSpace);
        start_ = at_;
        if (rest().starts_with("//")) {
            at_ = std::min(text_.find('\n', at_), text_.size());
        } else if (!rest().starts_with("/*")) {
            return true;
        } else if (const auto close = text_.find("*/", at_ + 2); close != std::string_view::npos) {
            at_ = close + 2;
        } else {
            at_ = text_.size();
            return false;
        }
    }
}

Token Lexer::faulty(Token token, Mistake mistake, QString message, std::optional<std::string> replacement) const {
    token.error = std::make_unique<SyntaxError>(
        SyntaxError{Span::between(start_, at_), mistake, std::move(message), std::move(replacement)});
    return token;
}

Token Lexer::scan() {
    if (at_ == text_.size()) {
        return {};
    }
    const std::size_t sign = peek() == '-' && !afterOperand_ ? 1 : 0;
    if (isDigit(peek(sign)) || (peek(sign) == '.' && isDigit(peek(sign + 1)))) {
        at_ += sign;
        return number();
    }
    if (isWordCharacter(peek())) {
        return word();
    }
    return peek() == '"' || peek() == '\'' ? quoted() : punctuation();
}

Token Lexer::number() {
    const auto bad = [&](QString message, std::optional<std::string> replacement = {}) {
        return faulty(literalToken(Value::error()), Mistake::BadNumber, std::move(message), std::move(replacement));
    };
    skipWhile(isDigit);
    const std::size_t integerEnd = at_;
    if (peek() == '.') {
        ++at_;
        if (!isDigit(peek())) {
            return bad(Tr::tr("A decimal point needs a digit after it."), std::string(lexeme()) + '0');
        }
        skipWhile(isDigit);
    }
    const std::size_t exponentSign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
    if (toLower(peek()) == 'e') {
        at_ += 1 + exponentSign;
        if (!isDigit(peek())) {
            return bad(Tr::tr("The exponent of this number has no digits."));
        }
        skipWhile(isDigit);
    }
    const std::string_view digits = lexeme();
    if (at_ != integerEnd) {
        return literalToken(Value::real(readReal(digits).value));
    }
    std::int64_t value = 0; // stays 0 if it is too large, as in HTCondor
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (digits.size() > 1 && digits.front() == '0') {
        return bad(Tr::tr("A whole number cannot begin with 0."), std::to_string(value));
    }
    return literalToken(Value::integer(value));
}

Token Lexer::word() {
    skipWhile(isWordCharacter);
    auto reserved = keyword(lexeme());
    return reserved ? std::move(*reserved) : Token{.kind = TokenKind::Name, .name = lexeme()};
}

Token Lexer::quoted() {
    const char quote = peek();
    std::string content;
    const bool isOld = syntax_ == Syntax::Old;
    if (!(isOld ? skipOldString(quote, content) : skipNewStrings(quote, content))) {
        at_ = text_.size();
        return faulty(literalToken(Value::error()), Mistake::UnterminatedString,
                      Tr::tr("The quote that opens here is never closed."));
    }
    const auto text = isOld ? std::optional(std::move(content)) : unescape(content);
    if (!text || text->find('\0') != std::string::npos) {
        return faulty(literalToken(Value::error()), Mistake::Other, Tr::tr("A string cannot hold a zero byte."));
    }
    return quote == '"' ? literalToken(Value::string(*text)) : Token{.kind = TokenKind::Name, .name = *text};
}

bool Lexer::skipOldString(char quote, std::string& content) {
    for (++at_;;) {
        const auto close = text_.find(quote, at_);
        if (close == std::string_view::npos) {
            return false;
        }
        content += text_.substr(at_, close - at_);
        const bool afterBackslash = close > at_ && text_[close - 1] == '\\';
        at_ = close + 1;
        if (!afterBackslash || peek() == '\0' || peek() == '\n' || peek() == '\r') {
            return true;
        }
        content.back() = quote;
    }
}

// Strings with only white space between them are one.
bool Lexer::skipNewStrings(char quote, std::string& content) {
    for (;;) {
        const std::size_t begin = ++at_;
        while (at_ < text_.size() && peek() != quote) {
            at_ += peek() == '\\' ? 2 : 1;
        }
        if (at_ >= text_.size()) {
            return false;
        }
        content += text_.substr(begin, at_++ - begin);
        const auto following = text_.find_first_not_of(whiteSpace, at_);
        if (following == std::string_view::npos || text_[following] != quote) {
            return true;
        }
        at_ = following;
    }
}

Token Lexer::punctuation() {
    const auto* const spelling =
        std::ranges::find_if(spellings, [&](const Spelling& one) { return rest().starts_with(one.text); });
    if (spelling == spellings.end()) {
        return stray();
    }
    at_ += spelling->text.size();
    Token token{.kind = spelling->kind, .op = spelling->op};
    if (!spelling->meant.empty()) {
        return faulty(std::move(token), Mistake::InvalidOperator,
                      Tr::tr("ClassAds have no operator %1. Write %2.")
                          .arg(toQString(spelling->text), toQString(spelling->meant)),
                      std::string(spelling->meant));
    }
    if (token.kind == TokenKind::Question) {
        if (const auto colon = text_.find_first_not_of(whiteSpace, at_); colon < text_.size() && text_[colon] == ':') {
            at_ = colon + 1;
            return {.kind = TokenKind::Operator, .op = Operator::Elvis};
        }
    } else if (token.kind == TokenKind::Dot && peek() == '.') {
        ++at_;
    }
    return token;
}

Token Lexer::stray() {
    if (peek() == '#') {
        at_ = std::min(text_.find('\n', at_), text_.size());
        return faulty({.kind = TokenKind::Stray}, Mistake::HashComment,
                      Tr::tr("# starts a comment only at the start of a line. Here it is part of the expression."));
    }
    if (const std::size_t opening = curlyQuoteAt(rest()); opening > 0) {
        const std::size_t begin = at_ += opening;
        while (at_ < text_.size() && peek() != '"' && curlyQuoteAt(rest()) == 0) {
            ++at_;
        }
        const std::string content(text_.substr(begin, at_ - begin));
        at_ += peek() == '"' ? 1 : curlyQuoteAt(rest());
        return faulty(literalToken(Value::string(content)), Mistake::TypographicCharacter,
                      Tr::tr("These quotes are typographic. HTCondor reads only the plain \"."), '"' + content + '"');
    }
    for (const Spelling& spelling : typographic) {
        if (rest().starts_with(spelling.text)) {
            at_ += spelling.text.size();
            return faulty({.kind = spelling.kind, .op = spelling.op}, Mistake::TypographicCharacter,
                          Tr::tr("This only looks like the plain character \"%1\", and HTCondor cannot read it.")
                              .arg(toQString(spelling.meant)),
                          std::string(spelling.meant));
        }
    }
    ++at_;
    skipWhile([](char byte) { return (byte & 0xC0) == 0x80; });
    QString shown = toQString(lexeme());
    if (const QChar first = shown.isEmpty() ? QChar(QChar::ByteOrderMark) : shown.front();
        !first.isPrint() && !first.isSurrogate()) {
        shown = QString::asprintf("U+%04X", first.unicode());
    }
    return faulty({.kind = TokenKind::Stray}, Mistake::StrayCharacter,
                  Tr::tr("The character %1 has no meaning in an expression.").arg(shown));
}

} // namespace matchbook::classad
