#include "classad/operators.h"
#include "classad/scope.h"
#include "classad/signature.h"
#include "lint/tree.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::ValueType;
using classad::Expression;
using classad::Kind;
using classad::Operator;
using Of = Measure::Of;

bool callsAny(const Node& node, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return node.calls(name); });
}

/// Whether the names in this operand are sought in some ad other than MY and TARGET.
bool opensOtherScope(const Node& node, std::size_t operand) {
    return node.is(Kind::Record) ||
           (node.is(Kind::Call) && classad::takesUnevaluated(node.expression->name(), operand));
}

std::optional<Qualifier> qualifierOf(const Expression& expression) {
    if (expression.is(Kind::Reference)) {
        return Qualifier::None;
    }
    if (!expression.is(Kind::Select) || !expression[0].is(Kind::Reference)) {
        return std::nullopt;
    }
    const std::string scope = toLower(expression[0].name().text());
    if (scope == "my" || scope == "self") {
        return Qualifier::My;
    }
    return scope == "target" || scope == "other" ? std::optional(Qualifier::Target) : std::nullopt;
}

ValueType commonType(const Node& left, const Node& right) {
    if (left.isNumeric() && right.isNumeric()) {
        return left.type == right.type ? left.type : ValueType::Real;
    }
    return left.type == right.type ? left.type : ValueType::Any;
}

ValueType arithmeticType(const Node& left, const Node& right) {
    const auto isWhole = [](const Node& node) { return node.is(ValueType::Integer) || node.is(ValueType::Boolean); };
    if (isWhole(left) && isWhole(right)) {
        return ValueType::Integer;
    }
    return left.is(ValueType::Real) || right.is(ValueType::Real) ? ValueType::Real : ValueType::Any;
}

Measure eitherMeasure(const Node& left, const Node& right) {
    if (left.constant || right.constant) {
        return left.constant ? right.measure : left.measure;
    }
    return left.measure.of == right.measure.of && left.measure.scale == right.measure.scale ? left.measure : Measure{};
}

Measure measureOfSum(const Node& node) {
    const Of left = node[0].measure.of;
    const Of right = node[1].measure.of;
    if (left == Of::Moment && right == Of::Moment) {
        return node.is(Operator::Subtract) ? Measure{Of::Duration} : Measure{};
    }
    const Node& other = node[left == Of::Moment ? 1 : 0];
    if (left == Of::Moment || right == Of::Moment) {
        // What is not known to be a duration may be another moment.
        const bool isShift = other.measure.of == Of::Duration || other.number().value_or(1e9) < 1e9;
        return isShift && (left == Of::Moment || node.is(Operator::Add)) ? Measure{Of::Moment} : Measure{};
    }
    return eitherMeasure(node[0], node[1]);
}

Measure measureOfProduct(const Node& node) {
    const bool factorIsLeft = node.is(Operator::Multiply) && node[0].constant;
    const Measure measure = node[factorIsLeft ? 1 : 0].measure;
    const double factor = node[factorIsLeft ? 0 : 1].number().value_or(0);
    if (factor <= 0 || measure.of == Of::Moment || node.is(Operator::Remainder)) {
        return {};
    }
    return {measure.of, node.is(Operator::Multiply) ? measure.scale / factor : measure.scale * factor};
}

void inferCall(Node& node) {
    node.type = node.function->result;
    if (node.calls("time")) {
        node.measure = {Of::Moment};
    } else if (!node.children.empty() &&
               callsAny(node, {"int", "real", "floor", "ceiling", "ceil", "round", "quantize"})) {
        node.measure = node[0].measure;
    } else if (node.children.size() == 1 && node[0].is(Kind::List) && callsAny(node, {"min", "max"})) {
        const auto& items = node[0].children;
        const auto varying = std::ranges::count_if(items, [](const Node* item) { return !item->constant; });
        if (varying == 1) {
            node.measure = (*std::ranges::find_if(items, [](const Node* item) { return !item->constant; }))->measure;
        }
    }
}

void infer(Node& node) {
    if (node.isChoice() || node.is(Operator::Elvis)) {
        const Node& first = node[node.children.size() - 2];
        const Node& second = *node.children.back();
        node.type = commonType(first, second);
        node.measure = eitherMeasure(first, second);
    } else if (node.isComparison() || node.isLogical() || node.is(Operator::Not)) {
        node.type = ValueType::Boolean;
    } else if (node.isArithmetic()) {
        node.type = arithmeticType(node[0], node[1]);
        node.measure = node.isSum() ? measureOfSum(node) : measureOfProduct(node);
    } else if (node.is(Operator::Negate) && node[0].isNumeric()) {
        node.type = node[0].type;
    } else if (node.is(Kind::List)) {
        node.type = ValueType::List;
    } else if (node.function != nullptr) {
        inferCall(node);
    }
}

void fold(Node& node) {
    if (node.use ||
        !std::ranges::all_of(node.children, [](const Node* child) { return child->constant.has_value(); })) {
        return;
    }
    const bool isPureCall = node.function != nullptr && node.function->daemon.empty() && !node.children.empty() &&
                            !callsAny(node, {"random", "eval", "userMap", "userHome"});
    if (node.is(Kind::Binary)) {
        node.constant = classad::apply(node.expression->op(), *node[0].constant, *node[1].constant);
    } else if (isPureCall || node.is(Kind::Literal) || node.is(Kind::Unary) || node.isChoice() || node.is(Kind::List)) {
        node.constant = classad::evaluate(*node.expression);
    }
    if (node.constant) {
        node.type = typeOf(*node.constant);
    }
}

class Annotator {
public:
    Annotator(const catalogue::Setting& setting, const Vocabulary& vocabulary)
        : setting_(setting), vocabulary_(vocabulary) {}

    const Node* add(const Expression& written, const Node* parent, bool inOtherScope) {
        const Expression& expression = written.withoutParentheses();
        Node& node = nodes.emplace_back(Node{.expression = &expression, .outerSpan = written.span(), .parent = parent});
        if (const auto qualifier = qualifierOf(expression)) {
            if (!inOtherScope) {
                resolve(node, *qualifier);
            }
            return &node;
        }
        node.function = expression.is(Kind::Call) ? catalogue::findFunction(expression.name().text()) : nullptr;
        for (const Expression& child : expression.children()) {
            node.children.push_back(add(child, &node, inOtherScope || opensOtherScope(node, node.children.size())));
        }
        infer(node);
        fold(node);
        return &node;
    }

    std::deque<Node> nodes;

private:
    void resolve(Node& node, Qualifier qualifier) const {
        const classad::Name name = node.expression->name();
        if (equalsIgnoringCase(name.text(), "CurrentTime")) {
            node.type = ValueType::Integer;
            node.measure = {Of::Moment};
            return;
        }
        std::optional<Meaning> meaning;
        if (qualifier != Qualifier::Target) {
            meaning = vocabulary_.find(setting_.my, name);
        }
        if (qualifier != Qualifier::My && !meaning) {
            meaning = vocabulary_.find(setting_.target, name);
        }
        if (!meaning && qualifier == Qualifier::None && classad::isReservedName(name)) {
            return;
        }
        node.use = {name, qualifier, meaning};
        node.type = meaning ? meaning->type : ValueType::Any;
        if (node.attribute() != nullptr && !node.is(ValueType::List)) {
            node.measure = Measure::in(node.attribute()->unit);
        }
    }

    const catalogue::Setting& setting_;
    const Vocabulary& vocabulary_;
};

} // namespace

std::deque<Node> annotate(const Expression& expression, const catalogue::Setting& setting,
                          const Vocabulary& vocabulary) {
    Annotator annotator(setting, vocabulary);
    annotator.add(expression, nullptr, false);
    return std::move(annotator.nodes);
}

} // namespace matchbook::lint
