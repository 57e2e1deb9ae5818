#pragma once

#include "classad/ad.h"

#include <functional>

namespace matchbook::classad {

class UserMaps;

/// A function that exists in one daemon only. Its arguments come evaluated.
struct DaemonFunction {
    Name name;
    std::function<Value(std::span<const Value>)> call;
};

/// Every input of an evaluation besides the two ads. Times use the local zone, as in HTCondor.
struct Environment {
    /// What `time()` returns.
    std::int64_t now = 0;
    std::uint64_t randomSeed = 0;
    std::shared_ptr<const UserMaps> userMaps{};
    std::vector<DaemonFunction> daemonFunctions{};
};

/// A null `target` means that no match is under way, which is not the same as an empty ad.
Value evaluate(const Expression& expression, const Ad& my, const Ad* target, const Environment& environment);
/// Undefined if `my` lacks the attribute.
Value evaluateAttribute(Name name, const Ad& my, const Ad* target, const Environment& environment);
/// With no ads at all.
Value evaluate(const Expression& expression, const Environment& environment = {});

} // namespace matchbook::classad
