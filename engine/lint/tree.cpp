#include "lint/tree.h"

namespace matchbook::lint {

using classad::Operator;

namespace {

/// The operator that says the same with its operands swapped.
Operator mirrored(Operator op) {
    switch (op) {
    case Operator::Less:
        return Operator::Greater;
    case Operator::LessOrEqual:
        return Operator::GreaterOrEqual;
    case Operator::Greater:
        return Operator::Less;
    case Operator::GreaterOrEqual:
        return Operator::LessOrEqual;
    default:
        return op;
    }
}

} // namespace

Measure Measure::in(catalogue::Unit unit) {
    switch (unit) {
    case catalogue::Unit::None:
        break;
    case catalogue::Unit::Seconds:
        return {Of::Duration, 1};
    case catalogue::Unit::Minutes:
        return {Of::Duration, 60};
    case catalogue::Unit::Timestamp:
        return {Of::Moment, 1};
    case catalogue::Unit::Bytes:
        return {Of::Size, 1};
    case catalogue::Unit::KiB:
        return {Of::Size, 1 << 10};
    case catalogue::Unit::MiB:
        return {Of::Size, 1 << 20};
    }
    return {};
}

bool AttributeUse::operator==(const AttributeUse& other) const {
    return name == other.name &&
           (meaning && other.meaning ? meaning->ad == other.meaning->ad : qualifier == other.qualifier);
}

bool Node::mentions(std::string_view name) const {
    return contains([&](const Node& below) { return below.reads(name); });
}

bool Node::isComparison() const {
    return expression->isComparison();
}

bool Node::isEquality() const {
    return is(Operator::Equal) || is(Operator::NotEqual) || isIdentity();
}

bool Node::isArithmetic() const {
    return isOperation() && expression->op() >= Operator::Add && expression->op() <= Operator::Remainder;
}

bool Node::isTested() const {
    return parent != nullptr &&
           (parent->isLogical() || parent->is(Operator::Not) || (parent->isChoice() && parent->children[0] == this));
}

std::optional<std::string_view> Node::string() const {
    return constant && constant->isString() ? std::optional(constant->asString()) : std::nullopt;
}

std::vector<const Node*> Node::chain(Operator op) const {
    std::vector<const Node*> operands;
    for (std::vector<const Node*> pending{this}; !pending.empty();) {
        const Node* node = pending.back();
        pending.pop_back();
        if (node->is(op)) {
            pending.insert(pending.end(), node->children.rbegin(), node->children.rend());
        } else {
            operands.push_back(node);
        }
    }
    return operands;
}

std::optional<Test> asTest(const Node& node) {
    if (!node.isComparison()) {
        return std::nullopt;
    }
    if (node[0].use && node[1].constant) {
        return Test{&node[0], node.expression->op(), &node[1]};
    }
    if (node[1].use && node[0].constant) {
        return Test{&node[1], mirrored(node.expression->op()), &node[0]};
    }
    return std::nullopt;
}

} // namespace matchbook::lint
