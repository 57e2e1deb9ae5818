#include "classad/functions/conversions.h"
#include "classad/operators.h"
#include "classad/pattern.h"
#include "classad/printer.h"
#include "text/strings.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <set>
#include <variant>

namespace matchbook::classad {
namespace {

Value ifThenElse(const Call& call) {
    const Value condition = call[0];
    const std::size_t branch = chosenBranch(condition);
    return branch == 0 ? withoutBranch(condition) : call[branch];
}

Value evaluateText(const Call& call) {
    const Value text = call[0];
    if (text.isUndefined() || text.isError()) {
        return Value::error();
    }
    const Parsed parsed = parse(toText(text), Syntax::New);
    return parsed.ok() ? call.evaluate(parsed.expression) : Value::error();
}

Value passThrough(Arguments arguments) {
    return arguments[0];
}

bool isAttribute(const Expression& node) {
    return node.is(Kind::Reference) || node.is(Kind::RootReference) || node.is(Kind::Select);
}

Value definitionText(const Call& call) {
    if (!isAttribute(call.arguments[0])) {
        return Value::error();
    }
    const Expression* definition = call.arguments[0].is(Kind::Reference)
                                       ? call.evaluator.current(call.scope).findOwn(call.arguments[0].name())
                                       : nullptr;
    return Value::string(definition != nullptr ? printSpread(*definition) : "");
}

/// The names that an expression leaves for another ad to supply.
class OpenNames {
public:
    explicit OpenNames(Evaluator& evaluator) : evaluator_(evaluator) {}

    void collect(const Expression& node, const Scope& scope) {
        if (!isAttribute(node)) {
            // Even the members of a nested ad are read in the ad round it.
            for (const Expression& child : node.children()) {
                collect(child, scope);
            }
            return;
        }
        const Scope* start = node.is(Kind::RootReference) ? &scope.root() : &scope;
        if (node.is(Kind::Select)) {
            const Value base = evaluator_.evaluate(node[0], scope);
            if (base.isUndefined()) {
                names.insert(print(node, Syntax::New));
            }
            if (!base.is(Type::Ad)) {
                failed = failed || !base.isUndefined();
                return;
            }
            start = base.scope();
        }
        const Binding binding = lookUp(*start, node.name());
        if (binding.scope == nullptr) {
            names.emplace(node.name().text());
        } else if (binding.expression != nullptr) {
            const auto [visit, isNew] = isFinished_.try_emplace(binding.expression, false);
            failed = failed || (!isNew && !visit->second) || isFinished_.size() > Evaluator::maxDepth;
            if (isNew && !failed) {
                collect(*binding.expression, *binding.scope);
                isFinished_[binding.expression] = true;
            }
        }
    }

    std::set<std::string, LessIgnoringCase> names;
    /// By a cycle, or by an attribute of something that is no ad. HTCondor then gives no names at all.
    bool failed = false;

private:
    Evaluator& evaluator_;
    absl::flat_hash_map<const Expression*, bool> isFinished_;
};

Value unresolvedNames(const Call& call) {
    if (!isAttribute(call.arguments[0])) {
        return Value::error();
    }
    const Binding named = call.evaluator.bindAndStay(call.arguments[0], call.scope);
    OpenNames open(call.evaluator);
    if (named.expression != nullptr) {
        open.collect(*named.expression, *named.scope);
    } else if (const Value mapped = call.arguments[0].is(Kind::Select) ? call[0] : Value(); mapped.is(Type::List)) {
        open.collect(mapped.asExpression(), call.scope);
    } else {
        return Value::undefined();
    }
    const Value pattern = call.size() == 2 ? call[1] : Value::string("");
    if (!pattern.isString()) {
        return call.evaluator.abort();
    }
    const Pattern& filter = Pattern::cached(pattern.asString(), "i");
    std::string list;
    for (std::string_view name : open.names) {
        name.remove_prefix(startsWithIgnoringCase(name, "target.") ? 7 : startsWithIgnoringCase(name, "my.") ? 3 : 0);
        if (!open.failed && filter.matches(name)) {
            list.append(list.empty() ? "" : ",").append(name);
        }
    }
    if (!filter.error().empty()) {
        return Value::error();
    }
    return call.size() == 2 ? Value::boolean(!list.empty()) : Value::string(list);
}

/// The first argument's value in each ad of the second. Without a list, what stood in its place.
std::variant<std::vector<Value>, Value> inEachAd(const Call& call) {
    Evaluator& evaluator = call.evaluator;
    const Binding named = evaluator.bindAndStay(call.arguments[0], call.scope);
    const Value mapped = named.scope == nullptr && call.arguments[0].is(Kind::Select) ? call[0] : Value();
    const bool mapsOverList = mapped.is(Type::List);
    const Expression& expression = named.expression != nullptr ? *named.expression
                                   : mapsOverList              ? mapped.asExpression()
                                                               : call.arguments[0];
    Value list = call[1];
    if (!list.is(Type::List)) {
        return list;
    }
    std::vector<Value> results;
    for (const Expression& member : list.asExpression().children()) {
        const Value ad = evaluator.evaluate(member, evaluator.scopeOfMember(list, member, call.scope));
        if (!ad.is(Type::Ad)) {
            results.push_back(ad.isUndefined() ? ad : Value::error());
            continue;
        }
        // Unlike in any other nested ad, bare names reach the far side of the match.
        Scope context = *ad.scope();
        for (const Scope* outer = context.parent; outer != nullptr && context.opposite == nullptr;
             outer = outer->parent) {
            context.opposite = outer->opposite;
        }
        results.push_back(evaluator.evaluate(expression, evaluator.keep(std::move(context))));
    }
    return results;
}

Value evaluateInEach(const Call& call) {
    const auto results = inEachAd(call);
    if (const Value* noList = std::get_if<Value>(&results)) {
        return noList->isUndefined() ? *noList : Value::error();
    }
    return Value::list(std::get<0>(results));
}

Value countMatching(const Call& call) {
    const auto results = inEachAd(call);
    if (const Value* noList = std::get_if<Value>(&results)) {
        return noList->isUndefined() ? Value::integer(0) : Value::error();
    }
    return Value::integer(std::ranges::count_if(std::get<0>(results), &Value::isTrue));
}

} // namespace

bool takesUnevaluated(Name function, std::size_t argument) {
    static const std::array<Name, 4> first{"countMatches", "evalInEachContext", "unparse", "unresolved"};
    static const Name second("SlotEval");
    return argument == 0 ? std::ranges::find(first, function) != first.end() : argument == 1 && function == second;
}

Functions contextFunctions() {
    return {
        {"ifThenElse", 3, 3, ifThenElse},      {"eval", 1, 1, evaluateText},
        {"debug", 1, 1, passThrough},          {"unparse", 1, 1, definitionText},
        {"unresolved", 1, 2, unresolvedNames}, {"evalInEachContext", 2, 2, evaluateInEach},
        {"countMatches", 2, 2, countMatching},
    };
}

} // namespace matchbook::classad
