#pragma once

#include "classad/evaluator.h"
#include "classad/signature.h"

namespace matchbook::classad {

using Arguments = std::span<const Value>;

/// A call whose arguments are still to be evaluated.
struct Call {
    Evaluator& evaluator;
    const Scope& scope;
    std::span<const Expression> arguments;

    std::size_t size() const { return arguments.size(); }
    Value operator[](std::size_t index) const { return evaluate(arguments[index]); }
    /// Also for the members of a list: functions evaluate them in the caller's ad, not in the list's.
    Value evaluate(const Expression& expression) const { return evaluator.evaluate(expression, scope); }
    std::vector<Value> values() const;
};

struct Function : Signature {
    /// The result follows from the arguments' values alone, so a sweep calls it once for each distinct set of them.
    using Pure = Value (*)(Arguments);
    using Contextual = Value (*)(const Call&);

    Function(Name name, std::size_t least, std::size_t most, Pure body) : Signature{name, least, most}, pure(body) {}
    Function(Name name, std::size_t least, std::size_t most, Contextual body, bool aborts = false)
        : Signature{name, least, most}, contextual(body), abortsOnWrongCount(aborts) {}

    bool takes(std::size_t count) const { return leastArguments <= count && count <= mostArguments; }

    Pure pure = nullptr;
    Contextual contextual = nullptr;
    bool abortsOnWrongCount = false;
};

using Functions = std::vector<Function>;

const Function* findFunction(Name name);

// One file each.
Functions argumentFunctions();
Functions contextFunctions();
Functions listFunctions();
Functions numberFunctions();
Functions patternFunctions();
Functions stringFunctions();
Functions stringListFunctions();
Functions timeFunctions();
Functions typeFunctions();
Functions userFunctions();
Functions versionFunctions();

} // namespace matchbook::classad
