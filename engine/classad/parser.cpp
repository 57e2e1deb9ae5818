#include "classad/parser.h"

#include "classad/lexer.h"
#include "classad/times.h"
#include "text/strings.h"
#include "text/tr.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace matchbook::classad {
namespace {

// HTCondor's own limit. A pair of brackets costs three levels.
constexpr int maxParseDepth = 500;
// HTCondor parses longer chains of operators, but evaluates none above 400.
constexpr int maxTreeHeight = 2000;
constexpr std::size_t maxSyntaxErrors = 20;

struct NestedTooDeeply {};

struct Brackets {
    TokenKind closer;
    const char* opening;
    const char* closing;
};
constexpr Brackets roundBrackets{TokenKind::CloseParenthesis, "(", ")"};
constexpr Brackets squareBrackets{TokenKind::CloseBracket, "[", "]"};
constexpr Brackets curlyBrackets{TokenKind::CloseBrace, "{", "}"};

bool isUnit(std::string_view word) {
    const auto units = splitList("b k m g t kb mb gb tb kib mib gib tib s sec secs seconds min mins minutes h hr hrs "
                                 "hour hours d day days");
    return std::ranges::find(units, toLower(word)) != units.end();
}

template <typename... Children>
std::vector<Expression> childList(Children... children) {
    std::vector<Expression> list;
    list.reserve(sizeof...(children));
    (list.push_back(std::move(children)), ...);
    return list;
}

class Parser {
public:
    Parser(std::string_view text, Syntax syntax) : text_(text), lexer_(text, syntax), token_(lexer_.next()) {}

    Parsed run() {
        Parsed result;
        try {
            result.expression = expression();
            if (result.expression.is(Kind::Conditional) && errors_.empty() && !at(TokenKind::End)) {
                result.dropped = Span::between(token_.span.begin, text_.find_last_not_of(whiteSpace) + 1);
            } else {
                result.expression = withWhatIsLeft(std::move(result.expression));
            }
        } catch (const NestedTooDeeply&) {
            errors_.push_back({token_.span, Mistake::TooDeep,
                               Tr::tr("This expression is nested too deeply, or is too long a chain, for HTCondor.")});
            result.expression = Expression::node(Kind::Invalid, {}, Span::between(0, text_.size()));
        }
        std::ranges::stable_sort(errors_, {}, &SyntaxError::span);
        result.errors = std::move(errors_);
        return result;
    }

private:
    class Level {
    public:
        explicit Level(int& depth) : depth_(depth) {
            if (++depth_ > maxParseDepth) {
                throw NestedTooDeeply();
            }
        }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() { --depth_; }

    private:
        int& depth_;
    };

    bool at(TokenKind kind) const { return token_.kind == kind; }
    bool at(Operator op) const { return at(TokenKind::Operator) && token_.op == op; }
    Span from(std::uint32_t begin) const { return {begin, std::max(begin, previous_.end)}; }
    QString quote(Span span) const { return toQString(span.in(text_)).left(40); }

    Token take() {
        if (token_.error) {
            report(std::move(*token_.error));
        }
        previous_ = token_.span;
        afterNumber_ = token_.value.isNumber();
        return std::exchange(token_, lexer_.next());
    }

    bool accept(TokenKind kind) { return at(kind) && (take(), true); }

    // One mistake is reported once: what follows from it at the same place is noise.
    void report(SyntaxError error) {
        if (errors_.size() < maxSyntaxErrors && (errors_.empty() || token_.span.begin > quietUntil_)) {
            errors_.push_back(std::move(error));
        }
        quietUntil_ = token_.span.end;
    }

    static Expression bounded(Expression tree) {
        if (tree.height() > maxTreeHeight) {
            throw NestedTooDeeply();
        }
        return tree;
    }

    Expression withWhatIsLeft(Expression tree) {
        while (!at(TokenKind::End)) {
            const bool closer =
                at(TokenKind::CloseParenthesis) || at(TokenKind::CloseBracket) || at(TokenKind::CloseBrace);
            if (!token_.error) {
                report({token_.span, closer ? Mistake::UnopenedBracket : Mistake::Other,
                        (closer ? Tr::tr("This %1 closes nothing.") : Tr::tr("This %1 does not belong here."))
                            .arg(quote(token_.span)),
                        closer || at(TokenKind::Semicolon) ? std::optional("") : std::nullopt});
            }
            take();
            tree = conditional(operators(std::move(tree), 0));
        }
        return tree;
    }

    Expression expression() {
        const Level level(depth_);
        return conditional(operators(unary(), 0));
    }

    /// An expression that a closing bracket, a separator or a colon must follow.
    Expression enclosed() {
        const Level level(enclosures_);
        return expression();
    }

    Expression conditional(Expression condition) {
        const Span question = token_.span;
        if (!accept(TokenKind::Question)) {
            return condition;
        }
        Expression chosen = enclosed();
        if (!accept(TokenKind::Colon)) {
            report(
                {question, Mistake::MissingOperand, Tr::tr("This ? needs a : and a value for when the test fails.")});
        }
        inLastBranch_ = inLastBranch_ || enclosures_ == 0;
        Expression otherwise = expression();
        const Span span = from(condition.span().begin);
        return bounded(Expression::node(
            Kind::Conditional, childList(std::move(condition), std::move(chosen), std::move(otherwise)), span));
    }

    Expression operators(Expression left, int leastPrecedence) {
        for (auto op = nextOperator(); op && precedence(*op) >= leastPrecedence; op = nextOperator()) {
            takeOperator(*op);
            Expression right = operators(unary(), precedence(*op) + 1);
            const Span span = from(left.span().begin);
            left = bounded(Expression::operation(*op, childList(std::move(left), std::move(right)), span));
        }
        return left;
    }

    /// The binary operator that stands here, or that would make most sense of what does.
    std::optional<Operator> nextOperator() {
        // In the last branch of a top-level conditional, HTCondor stops at the first thing that it cannot use.
        const bool dropsRest = inLastBranch_ && enclosures_ == 0 && errors_.empty();
        while (!dropsRest && (at(TokenKind::Stray) || atUnit())) {
            if (atUnit()) {
                report({Span{previous_.begin, token_.span.end}, Mistake::UnitSuffix,
                        Tr::tr("Numbers in an expression take no unit such as %1. Write the number out.")
                            .arg(quote(token_.span))});
            }
            take();
        }
        if (at(TokenKind::Operator) && token_.op < Operator::Elvis) {
            return dropsRest && token_.error ? std::nullopt : std::optional(token_.op);
        }
        if (dropsRest || !(atOperand() || at(TokenKind::Assign))) {
            return std::nullopt;
        }
        return at(TokenKind::Assign) ? Operator::Equal : atWord("or") ? Operator::Or : Operator::And;
    }

    void takeOperator(Operator op) {
        if (at(TokenKind::Assign) || atWord("and") || atWord("or")) {
            const std::string meant(symbol(op));
            report({token_.span, Mistake::InvalidOperator,
                    Tr::tr("ClassAds have no operator %1. Write %2.").arg(quote(token_.span), toQString(meant)),
                    meant});
        } else if (atOperand()) {
            if (equalsIgnoringCase(previous_.in(text_), "not")) {
                report({previous_, Mistake::InvalidOperator,
                        Tr::tr("ClassAds have no operator %1. Write %2.").arg(quote(previous_), QStringLiteral("!"))});
            } else if (!token_.error) {
                report({token_.span, Mistake::MissingOperator,
                        Tr::tr("An operator such as && or || is missing before %1.").arg(quote(token_.span))});
            }
            return;
        }
        take();
    }

    bool atWord(std::string_view word) const {
        return at(TokenKind::Name) && equalsIgnoringCase(token_.name.text(), word);
    }
    bool atUnit() const { return afterNumber_ && at(TokenKind::Name) && isUnit(token_.name.text()); }
    bool atUnaryOperator() const {
        return at(Operator::Add) || at(Operator::Subtract) || at(Operator::Not) || at(Operator::Complement);
    }
    bool atOperand() const {
        return at(TokenKind::Literal) || at(TokenKind::Name) || at(TokenKind::OpenParenthesis) ||
               at(TokenKind::OpenBrace) || at(Operator::Not) || at(Operator::Complement);
    }

    Expression unary() {
        const Level level(depth_);
        if (!atUnaryOperator()) {
            return postfix();
        }
        const Token sign = take();
        const Operator op = sign.op == Operator::Add        ? Operator::Plus
                            : sign.op == Operator::Subtract ? Operator::Negate
                                                            : sign.op;
        auto operand = childList(unary());
        return Expression::operation(op, std::move(operand), from(sign.span.begin));
    }

    Expression postfix() {
        const Level level(depth_);
        for (Expression tree = primary();;) {
            const std::uint32_t begin = tree.span().begin;
            const Span opener = token_.span;
            if (accept(TokenKind::Dot)) {
                const Name name = attributeName();
                tree = Expression::named(Kind::Select, name, childList(std::move(tree)), from(begin));
            } else if (accept(TokenKind::OpenBracket)) {
                auto operands = childList(std::move(tree), enclosed());
                close(squareBrackets, opener);
                tree = Expression::node(Kind::Subscript, std::move(operands), from(begin));
            } else if (at(Operator::Elvis)) {
                take();
                auto operands = childList(std::move(tree), fallback());
                tree = Expression::operation(Operator::Elvis, std::move(operands), from(begin));
            } else {
                return tree;
            }
            tree = bounded(std::move(tree));
        }
    }

    Expression fallback() {
        if (!atUnaryOperator()) {
            return postfix();
        }
        report({token_.span, Mistake::Other,
                Tr::tr("%1 cannot follow ?: directly. Put the value in parentheses.").arg(quote(token_.span))});
        return unary();
    }

    Name attributeName() {
        if (at(TokenKind::Name)) {
            return take().name;
        }
        report({at(TokenKind::End) ? previous_ : token_.span, Mistake::Other,
                Tr::tr("An attribute name is needed here.")});
        accept(TokenKind::Literal);
        return {};
    }

    Expression primary() {
        while (at(TokenKind::Stray)) {
            take();
        }
        const Span first = token_.span;
        if (at(TokenKind::Literal)) {
            return Expression::literal(take().value, first);
        }
        if (at(TokenKind::Name)) {
            const Name name = take().name;
            return at(TokenKind::OpenParenthesis) ? call(name, first)
                                                  : Expression::named(Kind::Reference, name, {}, first);
        }
        if (accept(TokenKind::Dot)) {
            const Name name = attributeName();
            return Expression::named(Kind::RootReference, name, {}, from(first.begin));
        }
        if (accept(TokenKind::OpenParenthesis)) {
            auto inner = childList(enclosed());
            close(roundBrackets, first);
            return Expression::node(Kind::Parentheses, std::move(inner), from(first.begin));
        }
        if (at(TokenKind::OpenBrace)) {
            auto members = sequence(curlyBrackets);
            return Expression::node(Kind::List, std::move(members), from(first.begin));
        }
        return at(TokenKind::OpenBracket) ? record() : missingOperand();
    }

    Expression missingOperand() {
        if (!at(TokenKind::End)) {
            report({token_.span, Mistake::MissingOperand,
                    Tr::tr("A value is missing before %1.").arg(quote(token_.span))});
        } else if (previous_.size() > 0) {
            report({previous_, Mistake::MissingOperand, Tr::tr("A value is missing after %1.").arg(quote(previous_))});
        } else {
            report({token_.span, Mistake::MissingOperand, Tr::tr("There is no expression here.")});
        }
        return Expression::node(Kind::Invalid, {}, {previous_.end, previous_.end});
    }

    void close(const Brackets& brackets, Span opener) {
        if (!accept(brackets.closer)) {
            report(
                {opener, Mistake::UnclosedBracket,
                 Tr::tr("This %1 has no closing %2.").arg(toQString(brackets.opening), toQString(brackets.closing))});
        }
    }

    std::vector<Expression> sequence(const Brackets& brackets) {
        const Span opener = take().span;
        std::vector<Expression> items;
        if (!at(brackets.closer)) {
            const bool isCall = brackets.closer == TokenKind::CloseParenthesis;
            do {
                items.push_back(enclosed());
            } while (accept(TokenKind::Comma) || (isCall && accept(TokenKind::Semicolon)));
        }
        close(brackets, opener);
        return items;
    }

    Expression call(Name name, Span nameSpan) {
        static const Name absTime("absTime");
        static const Name relTime("relTime");
        auto arguments = sequence(roundBrackets);
        const Span span = from(nameSpan.begin);
        if ((name != absTime && name != relTime) || arguments.size() != 1 || !arguments[0].value().isString()) {
            return Expression::named(Kind::Call, name, std::move(arguments), span);
        }
        const std::string_view text = arguments[0].value().asString();
        if (const auto moment = name == absTime ? readAbsTime(text) : std::nullopt) {
            return Expression::literal(Value::absTime(*moment), span);
        }
        if (const auto seconds = name == relTime ? readRelTime(text) : std::nullopt) {
            return Expression::literal(Value::relTime(*seconds), span);
        }
        report({arguments[0].span(), Mistake::BadTime,
                name == absTime ? Tr::tr("This is not a date. Write one like \"2026-01-31T14:00:00\".")
                                : Tr::tr("This is not a length of time. Write one like \"1+02:30:00\".")});
        return Expression::node(Kind::Invalid, {}, span);
    }

    Expression record() {
        const Span opener = take().span;
        std::vector<Expression> members;
        absl::flat_hash_map<Name, std::size_t> indexByName;
        for (bool first = true; !at(TokenKind::CloseBracket) && !at(TokenKind::End); first = false) {
            // A spare semicolon is fine, unless it is the first and also the last thing in the ad.
            if (accept(TokenKind::Semicolon)) {
                if (first && at(TokenKind::CloseBracket)) {
                    attributeName();
                }
                continue;
            }
            Expression next = member();
            const auto [place, isNew] = indexByName.try_emplace(next.name(), members.size());
            if (isNew) {
                members.push_back(std::move(next));
            } else {
                Expression& earlier = members[place->second];
                earlier = Expression::named(Kind::Member, earlier.name(), {next[0]}, next.span());
            }
            if (!at(TokenKind::Semicolon) && !at(TokenKind::CloseBracket) && !at(TokenKind::End)) {
                report({token_.span, Mistake::Other, Tr::tr("The attributes of an ad are separated by ;.")});
                take();
            }
        }
        close(squareBrackets, opener);
        return Expression::node(Kind::Record, std::move(members), from(opener.begin));
    }

    Expression member() {
        const Span first = token_.span;
        const Name name = attributeName();
        if (name.empty() || !accept(TokenKind::Assign)) {
            report({first, Mistake::Other, Tr::tr("An attribute of an ad is written name = value.")});
        }
        auto definition = childList(enclosed());
        return Expression::named(Kind::Member, name, std::move(definition), from(first.begin));
    }

    std::string_view text_;
    Lexer lexer_;
    Token token_;
    Span previous_;
    bool afterNumber_ = false;
    bool inLastBranch_ = false;
    int depth_ = 0;
    int enclosures_ = 0;
    std::uint32_t quietUntil_ = 0;
    std::vector<SyntaxError> errors_;
};

} // namespace

Parsed parse(std::string_view text, Syntax syntax) {
    return Parser(text, syntax).run();
}

Expression parseOrThrow(const SourceFilePtr& source, Syntax syntax) {
    Parsed parsed = parse(source->text(), syntax);
    if (!parsed.ok()) {
        const SyntaxError& first = parsed.errors.front();
        throw InputError(diagnose({source, first.span}, Severity::Error, "syntax", first.message));
    }
    return std::move(parsed.expression);
}

} // namespace matchbook::classad
