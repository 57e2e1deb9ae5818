#pragma once

#include "catalogue/terms.h"

#include <span>
#include <string_view>

namespace matchbook::catalogue {

struct Parameter {
    std::string name;
    /// `Real` stands for any number.
    ValueType type = ValueType::Any;
    bool isOptional = false;
    bool repeats = false;
};

struct Function {
    std::string name;
    std::vector<Parameter> parameters{};
    ValueType result = ValueType::Any;
    /// The only subsystem that has the function, if there is just one.
    std::string daemon{};
    /// An expression, and the value that it has.
    std::string example{};
    std::string exampleValue{};
    Prose about{};

    /// As in "substr(text, offset, [length])".
    std::string signature() const;
    /// Null past the last parameter.
    const Parameter* parameter(std::size_t index) const;
};

/// Ignores case.
const Function* findFunction(std::string_view name);
std::span<const Function> functions();

} // namespace matchbook::catalogue
