#pragma once

#include "classad/value.h"
#include "config/reference.h"

#include <QString>

#include <functional>

namespace matchbook::config {

/// Why HTCondor would exit while it expands a function.
struct FunctionFailure {
    QString message;
};

struct FunctionInputs {
    /// A macro's expanded value. Nothing if it is not set.
    std::function<std::optional<std::string>(std::string_view name)> valueOf;
    /// Decides the random functions, so that the same input always gives the same result.
    std::uint64_t randomSeed = 0;
};

/// `$INT(...)` and its kin, but not `$ENV`. `text` is what the reference was found in. Throws FunctionFailure.
std::string callFunction(const Reference& reference, std::string_view text, const FunctionInputs& inputs);

// How HTCondor reads a typed setting: as a literal, or else as an expression evaluated with no ads.
std::optional<bool> readBoolean(std::string_view text);
std::optional<std::int64_t> readInteger(std::string_view text);
std::optional<double> readReal(std::string_view text);

} // namespace matchbook::config
