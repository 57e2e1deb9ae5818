#include "classad/evaluator.h"

#include "classad/functions/function.h"
#include "classad/operators.h"
#include "classad/pattern.h"

#include <algorithm>

namespace matchbook::classad {

Value Evaluator::run(const Expression& expression, const Scope& scope) {
    Value result = evaluate(expression, scope);
    notes_.drifted = drift_.from != drift_.to;
    notes_.passedLimit = notes_.passedLimit || (notes_.aborted && steps_ > maxSteps);
    return notes_.aborted ? Value::error() : std::move(result);
}

Value Evaluator::evaluate(const Expression& node, const Scope& scope) {
    const auto descend = [&] {
        notes_.deepest = std::max(notes_.deepest, ++depth_);
        Value computed = compute(node, scope);
        --depth_;
        return computed;
    };
    const auto isPastLimit = [&] { return notes_.aborted || depth_ == maxDepth || ++steps_ > maxSteps; };
    Value result = node.is(Kind::Literal) ? literalValue(node) : isPastLimit() ? abort() : descend();
    if (observer_ != nullptr) {
        observer_->evaluated(node, result);
    }
    return result;
}

Value Evaluator::abort() {
    notes_.aborted = true;
    return Value::error();
}

// SplitMix64: the same numbers on every platform, and no state to set up.
double Evaluator::nextRandom() {
    notes_.drewRandom = true;
    std::uint64_t bits = randomState_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return static_cast<double>((bits ^ bits >> 31U) >> 11U) * 0x1p-53;
}

Value Evaluator::compute(const Expression& node, const Scope& scope) {
    switch (node.kind()) {
    case Kind::Reference:
        return follow(node, lookUpBareName(current(scope), node.name()));
    case Kind::RootReference:
        return follow(node, lookUp(scope.root(), node.name()));
    case Kind::Select:
        if (const Scope* ad = adNamedBy(node[0], scope)) {
            return follow(node, lookUp(*ad, node.name()));
        }
        return select(node, evaluate(node[0], scope), scope);
    case Kind::Subscript:
        return subscript(node, scope);
    case Kind::Parentheses:
        return evaluate(node[0], scope);
    case Kind::Unary:
        return apply(node.op(), evaluate(node[0], scope));
    case Kind::Binary:
        return binary(node, scope);
    case Kind::Conditional: {
        const Value condition = evaluate(node[0], scope);
        const std::size_t branch = chosenBranch(condition);
        return branch == 0 ? withoutBranch(condition) : evaluate(node[branch], scope);
    }
    case Kind::Call:
        return call(node, scope);
    case Kind::List:
        return Value::lazy(Type::List, node, &scope);
    case Kind::Record:
        return Value::lazy(Type::Ad, node, &keep({.record = node, .parent = &scope}));
    default:
        return Value::error();
    }
}

Value Evaluator::binary(const Expression& node, const Scope& scope) {
    const Value left = evaluate(node[0], scope);
    return apply(node.op(), left, isSettledBy(node.op(), left) ? Value() : evaluate(node[1], scope));
}

Value Evaluator::follow(const Expression& reference, const Binding& binding) {
    if (binding.scope == nullptr) {
        return Value::undefined();
    }
    const Scope& scope = *binding.scope;
    if (binding.expression == nullptr) {
        return Value::lazy(Type::Ad, scope.ad != nullptr ? scope.ad->toRecord() : scope.record, &scope);
    }
    if (binding.expression->is(Kind::Literal) && observer_ == nullptr) {
        return literalValue(*binding.expression);
    }
    // Rows of one table share expressions, so a whole ad is part of an attribute's identity.
    const auto isSame = [&](const Binding& other) {
        return other.expression == binding.expression && other.scope->ad == scope.ad;
    };
    if (std::ranges::any_of(underWay_, isSame)) {
        notes_.closedCycle = true;
        if (observer_ != nullptr) {
            observer_->closedCycle(reference);
        }
        return Value::undefined();
    }
    if (observer_ != nullptr) {
        observer_->enterDefinition(reference, binding);
    }
    underWay_.push_back(binding);
    const Drift outer = std::exchange(drift_, {});
    Value result = evaluate(*binding.expression, scope);
    drift_ = outer;
    underWay_.pop_back();
    if (observer_ != nullptr) {
        observer_->leaveDefinition();
    }
    return result;
}

// Spares `TARGET.x` a copy of the whole ad.
const Scope* Evaluator::adNamedBy(const Expression& node, const Scope& scope) const {
    if (!node.is(Kind::Reference) || !isReservedName(node.name())) {
        return nullptr;
    }
    const Binding binding = lookUpBareName(current(scope), node.name());
    return binding.expression == nullptr ? binding.scope : nullptr;
}

const Scope& Evaluator::scopeOfMember(const Value& list, const Expression& member, const Scope& caller) {
    const Expression& inner = member.withoutParentheses();
    const Scope* scope = inner.is(Kind::Record) || inner.is(Kind::List) ? list.scope() : &caller;
    return scope != nullptr ? *scope : keep({});
}

Binding Evaluator::bindAndStay(const Expression& reference, const Scope& scope) {
    const Scope* start = reference.is(Kind::Reference)       ? &current(scope)
                         : reference.is(Kind::RootReference) ? &scope.root()
                                                             : nullptr;
    start = reference.is(Kind::Select) ? adNamedBy(reference[0], scope) : start;
    if (reference.is(Kind::Select) && start == nullptr) {
        const Value base = evaluate(reference[0], scope);
        start = base.is(Type::Ad) ? base.scope() : nullptr;
    }
    if (start == nullptr) {
        return {};
    }
    const Binding binding =
        reference.is(Kind::Reference) ? lookUpBareName(*start, reference.name()) : lookUp(*start, reference.name());
    drift_ = {&scope, binding.scope != nullptr ? binding.scope : &start->root()};
    return binding;
}

Value Evaluator::select(const Expression& node, const Value& base, const Scope& scope) {
    if (base.is(Type::Ad)) {
        return follow(node, lookUp(*base.scope(), node.name()));
    }
    if (!base.is(Type::List)) {
        return base.isUndefined() ? base : Value::error();
    }
    std::vector<Value> selected;
    for (const Expression& member : base.asExpression().children()) {
        selected.push_back(
            evaluate(Expression::named(Kind::Select, node.name(), {member}), scopeOfMember(base, member, scope)));
    }
    return Value::lazy(Type::List, Value::list(selected).asExpression(), &scope);
}

Value Evaluator::subscript(const Expression& node, const Scope& scope) {
    const Scope* ad = adNamedBy(node[0], scope);
    const Value base = ad != nullptr ? Value::boolean(true) : evaluate(node[0], scope);
    const Value index = evaluate(node[1], scope);
    if (!base.isError() && !index.isError() && (base.isUndefined() || index.isUndefined())) {
        return Value::undefined();
    }
    ad = base.is(Type::Ad) ? base.scope() : ad;
    if (ad != nullptr && index.isString()) {
        const Expression* found = ad->findOwn(index.asString());
        return found != nullptr ? follow(node, {found, ad}) : Value::undefined();
    }
    if (base.is(Type::List) && index.is(Type::Integer)) {
        const auto members = base.asExpression().children();
        if (const auto position = static_cast<std::int32_t>(index.asInteger());
            position >= 0 && position < std::ssize(members)) {
            return evaluate(members[static_cast<std::size_t>(position)],
                            base.scope() != nullptr ? *base.scope() : keep({}));
        }
    }
    return Value::error();
}

Value Evaluator::call(const Expression& node, const Scope& scope) {
    const auto argumentValues = [&] {
        absl::InlinedVector<Value, 4> values;
        for (const Expression& argument : node.children()) {
            values.push_back(evaluate(argument, scope));
        }
        return values;
    };
    const Function* function = findFunction(node.name());
    if (function == nullptr) {
        const auto& extras = environment_.daemonFunctions;
        const auto extra = std::ranges::find(extras, node.name(), &DaemonFunction::name);
        notes_.calledDaemon = notes_.calledDaemon || extra != extras.end();
        return extra == extras.end() ? Value::error() : extra->call(argumentValues());
    }
    if (!function->takes(node.children().size())) {
        return function->abortsOnWrongCount ? abort() : Value::error();
    }
    const auto values = function->pure != nullptr ? argumentValues() : absl::InlinedVector<Value, 4>();
    const std::uint64_t stepsBefore = steps_;
    const std::uint64_t workBefore = Pattern::workDone();
    Value result =
        function->pure != nullptr ? function->pure(values) : function->contextual({*this, scope, node.children()});
    // The steps hold the work of any calls within this one already.
    steps_ = std::max(steps_, stepsBefore + Pattern::workDone() - workBefore);
    if (result.isString() && result.asString().size() > maxStringBytes) {
        notes_.passedLimit = true;
        return abort();
    }
    return result;
}

Value evaluate(const Expression& expression, const Ad& my, const Ad* target, const Environment& environment) {
    const Pairing pairing(my, target);
    return Evaluator(environment).run(expression, pairing.my());
}

Value evaluateAttribute(Name name, const Ad& my, const Ad* target, const Environment& environment) {
    const Expression* definition = my.find(name);
    if (definition == nullptr) {
        return Value::undefined();
    }
    return definition->is(Kind::Literal) ? literalValue(*definition)
                                         : evaluate(Expression::named(Kind::Reference, name), my, target, environment);
}

Value evaluate(const Expression& expression, const Environment& environment) {
    return evaluate(expression, ClassAd(), nullptr, environment);
}

} // namespace matchbook::classad
