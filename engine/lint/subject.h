#pragma once

#include "lint/script.h"

namespace matchbook::lint {

/// A value that HTCondor reads as a ClassAd expression, with its macros expanded.
struct Subject {
    std::string name;
    /// Never null.
    const catalogue::Setting* setting;
    config::MappedText source;
    /// The whole statement.
    Location statement{};
    /// The attribute of MY that the value becomes, if any.
    std::string attribute{};
};

/// Every such value that holds in the end, those inside job transforms included.
std::vector<Subject> subjectsOf(const Script& script);

/// The knobs that STARTD_ATTRS and its kin turn into attributes, each with the way that its value is read.
std::vector<std::pair<std::string, const catalogue::Setting*>> advertisedKnobs(const Script& script,
                                                                               const config::Config& view);

/// `SET attribute expression` and its kin, or with no attribute `REQUIREMENTS expression`.
struct TransformParts {
    std::string attribute;
    config::MappedText expression;
};

config::ParsedFilePtr parseTransform(const config::Statement& knob);
/// Nothing for a statement that holds no expression.
std::optional<TransformParts> splitTransformStatement(const config::Statement& statement);

} // namespace matchbook::lint
