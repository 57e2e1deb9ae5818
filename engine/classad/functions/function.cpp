#include "classad/functions/function.h"

namespace matchbook::classad {
namespace {

struct FunctionIndex {
    Functions all;
    std::vector<const Function*> byKey;

    FunctionIndex() {
        for (const auto family :
             {argumentFunctions, contextFunctions, listFunctions, numberFunctions, patternFunctions, stringFunctions,
              stringListFunctions, timeFunctions, typeFunctions, userFunctions, versionFunctions}) {
            const Functions members = family();
            all.insert(all.end(), members.begin(), members.end());
        }
        for (const Function& function : all) {
            byKey.resize(std::max<std::size_t>(byKey.size(), function.name.key() + 1));
            byKey[function.name.key()] = &function;
        }
    }
};

const FunctionIndex& functionIndex() {
    static const FunctionIndex index;
    return index;
}

} // namespace

std::vector<Value> Call::values() const {
    std::vector<Value> result;
    result.reserve(size());
    for (const Expression& argument : arguments) {
        result.push_back(evaluate(argument));
    }
    return result;
}

const Function* findFunction(Name name) {
    const auto& byKey = functionIndex().byKey;
    return name.key() < byKey.size() ? byKey[name.key()] : nullptr;
}

const Signature* findSignature(Name name) {
    return findFunction(name);
}

std::vector<Signature> allSignatures() {
    return {functionIndex().all.begin(), functionIndex().all.end()};
}

} // namespace matchbook::classad
