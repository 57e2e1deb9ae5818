#pragma once

#include "classad/parser.h"

namespace matchbook::classad {

enum class TokenKind : std::uint8_t {
    End,
    Literal,
    Name,
    Operator,
    Question,
    Colon,
    Dot,
    Comma,
    Semicolon,
    Assign,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    /// Characters that are not part of the language.
    Stray,
};

struct Token {
    TokenKind kind = TokenKind::End;
    Span span{};
    /// `+` and `-` come as Add and Subtract.
    Operator op = Operator::Or;
    Value value{};
    Name name{};
    /// Set if the text is a mistake. The token is then what was most likely meant.
    std::unique_ptr<SyntaxError> error{};
};

class Lexer {
public:
    Lexer(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {}

    Token next();

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    std::string_view rest() const { return text_.substr(at_); }
    std::string_view lexeme() const { return text_.substr(start_, at_ - start_); }
    void skipWhile(bool (*test)(char));
    bool skipBlanksAndComments();
    Token faulty(Token token, Mistake mistake, QString message, std::optional<std::string> replacement = {}) const;

    Token scan();
    Token number();
    Token word();
    Token quoted();
    bool skipOldString(char quote, std::string& content);
    bool skipNewStrings(char quote, std::string& content);
    Token punctuation();
    Token stray();

    std::string_view text_;
    Syntax syntax_;
    std::size_t start_ = 0;
    std::size_t at_ = 0;
    bool afterOperand_ = false;
};

/// Whether `text` reads as an attribute name without quotes.
bool isPlainName(std::string_view text);

} // namespace matchbook::classad
