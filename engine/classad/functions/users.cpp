#include "classad/functions/conversions.h"
#include "classad/user_maps.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::classad {
namespace {

Value mapUser(const Call& call) {
    const std::vector<Value> arguments = call.values();
    const Value fallback = call.size() == 4 ? arguments[3] : Value::undefined();
    if (arguments[0].isError() || arguments[1].isError()) {
        return Value::error();
    }
    const auto& maps = call.evaluator.environment().userMaps;
    const bool asked = maps && arguments[0].isString() && arguments[1].isString();
    const auto mapped = asked ? maps->lookUp(arguments[0].asString(), arguments[1].asString()) : std::nullopt;
    if (!mapped || call.size() == 2) {
        return mapped ? Value::string(*mapped) : fallback;
    }
    const auto groups = splitList(*mapped);
    const auto preferred = std::ranges::find_if(
        groups, [&](std::string_view group) { return equalsIgnoringCase(group, stringAt(arguments, 2)); });
    if (preferred != groups.end()) {
        return Value::string(*preferred);
    }
    return groups.empty() ? fallback : Value::string(groups.front());
}

// The pool's accounts are not this machine's, so no user is known.
Value homeOfUser(const Call& call) {
    const std::vector<Value> arguments = call.values();
    if (!stringAt(arguments, 1).empty()) {
        return arguments[1];
    }
    return arguments[0].isString() || arguments[0].isUndefined() ? Value::undefined() : Value::error();
}

} // namespace

Functions userFunctions() {
    return {{"userMap", 2, 4, mapUser}, {"userHome", 1, 2, homeOfUser, true}};
}

} // namespace matchbook::classad
