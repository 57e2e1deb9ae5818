#include "classad/expression.h"

#include <absl/hash/hash.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace matchbook::classad {
namespace {

struct OperatorFacts {
    std::string_view symbol;
    int precedence;
};

constexpr std::array<OperatorFacts, 26> operatorFacts{{
    {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},   {"&", 5},  {"==", 6}, {"!=", 6},  {"=?=", 6}, {"=!=", 6},
    {"<", 7},  {"<=", 7}, {">", 7},  {">=", 7},  {"<<", 8}, {">>", 8}, {">>>", 8}, {"+", 9},   {"-", 9},
    {"*", 10}, {"/", 10}, {"%", 10}, {"?:", 12}, {"+", 11}, {"-", 11}, {"!", 11},  {"~", 11},
}};

} // namespace

std::string_view symbol(Operator op) {
    return operatorFacts.at(static_cast<std::size_t>(op)).symbol;
}

int precedence(Operator op) {
    return operatorFacts.at(static_cast<std::size_t>(op)).precedence;
}

Expression Expression::literal(Value value, Span span) {
    Expression result;
    if (value.is(Type::List) || value.is(Type::Ad)) {
        result = value.asExpression();
    } else {
        result.value_ = std::move(value);
    }
    result.span_ = span;
    return result;
}

Expression Expression::named(Kind kind, Name name, std::vector<Expression> children, Span span) {
    Expression result;
    result.kind_ = kind;
    result.name_ = name;
    result.span_ = span;
    result.adopt(std::move(children));
    return result;
}

Expression Expression::operation(Operator op, std::vector<Expression> operands, Span span) {
    Expression result;
    result.kind_ = operands.size() == 1 ? Kind::Unary : Kind::Binary;
    result.op_ = op;
    result.span_ = span;
    result.adopt(std::move(operands));
    return result;
}

Expression Expression::node(Kind kind, std::vector<Expression> children, Span span) {
    return named(kind, {}, std::move(children), span);
}

const Expression& Expression::withoutParentheses() const {
    return is(Kind::Parentheses) ? (*this)[0].withoutParentheses() : *this;
}

Expression Expression::withChildren(std::vector<Expression> children) const {
    Expression result = *this;
    result.adopt(std::move(children));
    return result;
}

void Expression::adopt(std::vector<Expression> children) {
    std::size_t hash = absl::HashOf(kind_, op_, name_);
    int tallest = 0;
    for (const Expression& child : children) {
        hash = absl::HashOf(hash, child);
        tallest = std::max(tallest, child.height());
    }
    shapeHash_ = static_cast<std::uint32_t>(hash);
    height_ = static_cast<std::uint16_t>(tallest + 1);
    children_ = children.empty() ? nullptr : std::make_shared<const std::vector<Expression>>(std::move(children));
}

bool Expression::operator==(const Expression& other) const {
    if (is(Kind::Literal) || other.is(Kind::Literal)) {
        return kind_ == other.kind_ && value_ == other.value_;
    }
    return std::tie(shapeHash_, kind_, op_, name_) == std::tie(other.shapeHash_, other.kind_, other.op_, other.name_) &&
           (children_ == other.children_ || std::ranges::equal(children(), other.children()));
}

} // namespace matchbook::classad
