#include "classad/trace.h"

#include "classad/evaluator.h"

#include <algorithm>

namespace matchbook::classad {
namespace {

// Past this, definitions are still evaluated but not shown: attributes can refer to each other exponentially often.
constexpr std::size_t maxTraceNodes = 20'000;

bool hasScopePrefix(const Expression& node) {
    return node.is(Kind::Select) && node[0].is(Kind::Reference) && isReservedName(node[0].name());
}

class Tracer final : public Observer {
public:
    Tracer(TraceNode& root, const Expression& expression, const Scope& my) : my_(my) {
        frames_.emplace_back();
        mirror(root, expression, Side::My, false);
    }

    void evaluated(const Expression& node, const Value& value) override {
        if (TraceNode* traced = find(node); traced != nullptr && !traced->value) {
            traced->value = value;
        }
    }

    void enterDefinition(const Expression& reference, const Binding& binding) override {
        TraceNode* traced = find(reference);
        frames_.emplace_back();
        if (traced == nullptr || traced->foundIn) {
            return;
        }
        traced->foundIn = binding.scope == &my_           ? Side::My
                          : binding.scope == my_.opposite ? Side::Target
                                                          : Side::Nested;
        if (!binding.expression->is(Kind::Literal) && nodeCount_ < maxTraceNodes) {
            mirror(traced->children.emplace_back(), *binding.expression, *traced->foundIn, true);
        }
    }

    void leaveDefinition() override { frames_.pop_back(); }

    void closedCycle(const Expression& reference) override {
        if (TraceNode* traced = find(reference)) {
            traced->closesCycle = true;
        }
    }

private:
    void mirror(TraceNode& traced, const Expression& node, Side side, bool inDefinition) {
        traced = {.expression = node, .side = side, .inDefinition = inDefinition};
        frames_.back()[&node] = &traced;
        ++nodeCount_;
        const auto children = hasScopePrefix(node) ? std::span<const Expression>() : node.children();
        // With room for a definition, so that adding one moves no node.
        traced.children.reserve(children.size() + 1);
        for (const Expression& child : children) {
            mirror(traced.children.emplace_back(), child, node.is(Kind::Record) ? Side::Nested : side, inDefinition);
        }
    }

    TraceNode* find(const Expression& node) {
        const auto found = frames_.back().find(&node);
        return found == frames_.back().end() ? nullptr : found->second;
    }

    const Scope& my_;
    /// One for the expression, and one for each definition that is being evaluated.
    std::vector<absl::flat_hash_map<const Expression*, TraceNode*>> frames_;
    std::size_t nodeCount_ = 0;
};

void markOrigins(TraceNode& node) {
    node.isOrigin = true;
    for (TraceNode& child : node.children) {
        // `?:` has replaced whatever undefined stood on its left.
        const bool replaced = node.expression.is(Kind::Binary) && node.expression.op() == Operator::Elvis &&
                              &child == node.children.data() && node.value->isUndefined();
        if (child.value == node.value && !replaced) {
            node.isOrigin = false;
            markOrigins(child);
        }
    }
}

} // namespace

TraceNode trace(const Expression& expression, const Ad& my, const Ad* target, const Environment& environment) {
    const Pairing pairing(my, target);
    TraceNode root;
    Tracer tracer(root, expression, pairing.my());
    Evaluator evaluator(environment, &tracer);
    root.value = evaluator.run(expression, pairing.my());
    root.passedLimit = evaluator.notes().passedLimit;
    if (root.value->isUndefined() || root.value->isError()) {
        markOrigins(root);
    }
    return root;
}

} // namespace matchbook::classad
