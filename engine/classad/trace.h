#pragma once

#include "classad/evaluate.h"

namespace matchbook::classad {

/// Relative to the ads that `trace` was given, however often MY and TARGET swap on the way.
enum class Side : std::uint8_t { My, Target, Nested };

struct TraceNode {
    Expression expression;
    /// Nothing for a branch not taken, or an argument or member that was never evaluated.
    std::optional<Value> value{};
    /// The ad that is MY for this node.
    Side side = Side::My;
    /// For an attribute: the ad that held it. Unless it is a literal, its definition is the last child.
    std::optional<Side> foundIn{};
    /// The node is part of an attribute's definition, so its span is not in the traced expression's text.
    bool inDefinition = false;
    /// The attribute refers to itself, which makes it undefined here.
    bool closesCycle = false;
    /// The undefined or error that is the whole expression's value began at this node.
    bool isOrigin = false;
    /// For the root: the value is error because the work passed one of Matchbook's own limits.
    bool passedLimit = false;
    std::vector<TraceNode> children{};
};

/// Evaluates as `evaluate` does, keeping the value of every node.
TraceNode trace(const Expression& expression, const Ad& my, const Ad* target, const Environment& environment);

} // namespace matchbook::classad
