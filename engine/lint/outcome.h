#pragma once

#include "lint/tree.h"

namespace matchbook::lint {

/// What an expression can come to when only some of its attributes are known.
struct Outcome {
    /// Set if it is certain.
    std::optional<classad::Value> value{};
    bool canBeTrue = true;
    bool canBeFalse = true;
};

/// The value that an attribute is taken to have, or nothing if it may have any.
using Assumption = std::function<std::optional<classad::Value>(const Node& attribute)>;

Outcome outcomeOf(const Node& node, const Assumption& assume);
/// Takes one attribute to have `value`.
Assumption assuming(const AttributeUse& use, classad::Value value);

} // namespace matchbook::lint
