#pragma once

#include "classad/name.h"
#include "classad/value.h"
#include "text/source.h"

#include <memory>
#include <span>
#include <vector>

namespace matchbook::classad {

enum class Kind : std::uint8_t {
    Literal,       ///< `value()`
    Reference,     ///< `name()`
    RootReference, ///< `.name()`
    Select,        ///< `[0].name()`, which includes `MY.x` and `TARGET.x`
    Subscript,     ///< `[0][[1]]`
    Parentheses,   ///< `([0])`
    Unary,         ///< `op() [0]`
    Binary,        ///< `[0] op() [1]`, which includes `&&`, `||` and `?:`
    Conditional,   ///< `[0] ? [1] : [2]`
    Call,          ///< `name()(children)`
    List,          ///< `{children}`
    Record,        ///< `[children]`, each a Member
    Member,        ///< `name() = [0]`
    Invalid,       ///< stands where the text did not parse; evaluates to error
};

enum class Operator : std::uint8_t {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    NotEqual,
    Is,
    IsNot,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Elvis,
    Plus,
    Negate,
    Not,
    Complement,
};

/// As people write it: "=?=" rather than "is".
std::string_view symbol(Operator op);
/// Higher binds tighter.
int precedence(Operator op);

/// An immutable syntax tree. Copies share their children. Spans are offsets into the text that was parsed.
class Expression {
public:
    /// The literal `undefined`.
    Expression() = default;

    /// A list or an ad becomes its members as written.
    static Expression literal(Value value, Span span = {});
    static Expression named(Kind kind, Name name, std::vector<Expression> children = {}, Span span = {});
    static Expression operation(Operator op, std::vector<Expression> operands, Span span = {});
    static Expression node(Kind kind, std::vector<Expression> children, Span span = {});

    Kind kind() const { return kind_; }
    bool is(Kind kind) const { return kind_ == kind; }
    Operator op() const { return op_; }
    Name name() const { return name_; }
    const Value& value() const { return value_; }
    Value takeValue() && { return std::move(value_); }
    Span span() const { return span_; }
    std::span<const Expression> children() const {
        return children_ ? std::span<const Expression>(*children_) : std::span<const Expression>();
    }
    const Expression& operator[](std::size_t index) const { return (*children_)[index]; }
    /// Levels from here to the deepest leaf, counting both.
    int height() const { return height_; }

    /// From `==` to `>=`, with `=?=` and `=!=`.
    bool isComparison() const { return is(Kind::Binary) && op_ >= Operator::Equal && op_ <= Operator::GreaterOrEqual; }
    const Expression& withoutParentheses() const;
    Expression withChildren(std::vector<Expression> children) const;

    /// Calls `visit` for this node and everything below it, parents first.
    template <typename Visit>
    void forEachNode(const Visit& visit) const {
        visit(*this);
        for (const Expression& child : children()) {
            child.forEachNode(visit);
        }
    }

    /// The same tree, wherever it was written and in whatever letter case its names are.
    bool operator==(const Expression& other) const;

    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Expression& expression) {
        return expression.is(Kind::Literal) ? Hash::combine(std::move(hash), expression.value_)
                                            : Hash::combine(std::move(hash), expression.shapeHash_);
    }

private:
    void adopt(std::vector<Expression> children);

    Kind kind_ = Kind::Literal;
    Operator op_ = Operator::Or;
    std::uint16_t height_ = 1;
    std::uint32_t shapeHash_ = 0;
    Span span_;
    Name name_;
    Value value_;
    std::shared_ptr<const std::vector<Expression>> children_;
};

} // namespace matchbook::classad
