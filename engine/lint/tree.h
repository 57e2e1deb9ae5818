#pragma once

#include "catalogue/functions.h"
#include "catalogue/settings.h"
#include "lint/vocabulary.h"

#include <deque>

namespace matchbook::lint {

/// What a number counts.
struct Measure {
    enum class Of : std::uint8_t { Nothing, Size, Duration, Moment };

    Of of = Of::Nothing;
    /// The bytes or seconds that 1 stands for.
    double scale = 1;

    static Measure in(catalogue::Unit unit);
};

enum class Qualifier : std::uint8_t { None, My, Target };

/// `Name`, `MY.Name` or `TARGET.Name`.
struct AttributeUse {
    classad::Name name;
    Qualifier qualifier = Qualifier::None;
    /// Nothing if no ad in view is known to have it.
    std::optional<Meaning> meaning{};

    bool operator==(const AttributeUse& other) const;
};

/// A node of an expression, with what can be told about it without ads. Parentheses are not nodes.
struct Node {
    const classad::Expression* expression = nullptr;
    /// With any parentheses round it.
    Span outerSpan{};
    const Node* parent = nullptr;
    std::vector<const Node*> children{};

    std::optional<AttributeUse> use{};
    /// For a call of a function that exists.
    const catalogue::Function* function = nullptr;
    catalogue::ValueType type = catalogue::ValueType::Any;
    Measure measure{};
    std::optional<classad::Value> constant{};

    Span span() const { return expression->span(); }
    const Node& operator[](std::size_t index) const { return *children[index]; }
    bool is(classad::Kind kind) const { return expression->is(kind); }
    bool is(classad::Operator op) const { return isOperation() && expression->op() == op; }
    bool is(catalogue::ValueType other) const { return type == other; }
    bool calls(std::string_view name) const { return function != nullptr && function->name == name; }
    /// Whether it is a use of HTCondor's own attribute of this name.
    bool reads(std::string_view name) const { return attribute() != nullptr && attribute()->name == name; }
    /// Whether it reads that attribute anywhere.
    bool mentions(std::string_view name) const;
    bool isParenthesised() const { return outerSpan != span(); }
    bool isOperation() const { return is(classad::Kind::Unary) || is(classad::Kind::Binary); }
    bool isLogical() const { return is(classad::Operator::And) || is(classad::Operator::Or); }
    bool isComparison() const;
    /// `==`, `!=`, `=?=` or `=!=`.
    bool isEquality() const;
    /// `=?=` or `=!=`.
    bool isIdentity() const { return is(classad::Operator::Is) || is(classad::Operator::IsNot); }
    bool isSum() const { return is(classad::Operator::Add) || is(classad::Operator::Subtract); }
    bool isArithmetic() const;
    /// `c ? a : b` or `ifThenElse(c, a, b)`.
    bool isChoice() const { return is(classad::Kind::Conditional) || (calls("ifThenElse") && children.size() == 3); }
    bool isNumeric() const { return is(catalogue::ValueType::Integer) || is(catalogue::ValueType::Real); }
    /// The operand of `!`, `&&` or `||`, or the test of a choice.
    bool isTested() const;

    const catalogue::Attribute* attribute() const { return use && use->meaning ? use->meaning->attribute : nullptr; }
    /// The constant, if it is an integer or a real.
    std::optional<double> number() const {
        return constant && constant->isNumber() ? constant->number() : std::nullopt;
    }
    std::optional<std::string_view> string() const;
    /// The other operand of a binary operator.
    const Node& sibling() const { return (*parent)[parent->children[0] == this ? 1 : 0]; }
    /// The operands of a run of one operator, as in `a && (b && c)`. Just this node if it is another.
    std::vector<const Node*> chain(classad::Operator op) const;

    /// The first node, here or below, for which `test` holds. Null if there is none.
    template <typename Test>
    const Node* find(const Test& test) const {
        const Node* found = test(*this) ? this : nullptr;
        for (std::size_t index = 0; found == nullptr && index < children.size(); ++index) {
            found = children[index]->find(test);
        }
        return found;
    }
    template <typename Test>
    bool contains(const Test& test) const {
        return find(test) != nullptr;
    }
};

/// An attribute compared with a constant, turned so that the attribute is on the left.
struct Test {
    const Node* attribute;
    classad::Operator op;
    const Node* constant;

    bool isLowerBound() const { return op == classad::Operator::Greater || op == classad::Operator::GreaterOrEqual; }
};

std::optional<Test> asTest(const Node& node);

/// The root comes first. The nodes point into `expression`.
std::deque<Node> annotate(const classad::Expression& expression, const catalogue::Setting& setting,
                          const Vocabulary& vocabulary);

} // namespace matchbook::lint
