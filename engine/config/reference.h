#pragma once

#include "text/source.h"

#include <optional>

namespace matchbook::config {

enum class MacroFunction : std::uint8_t {
    None, ///< a plain `$(NAME)` or `$(NAME:fallback)`
    Int,
    Real,
    String,
    Eval,
    Choice,
    Substr,
    Env,
    RandomChoice,
    RandomInteger,
    FileParts, ///< `$F` with its option letters
    Basename,
    Dirname,
};

/// A macro that HTCondor would expand. Spans are offsets into the text that was searched.
struct Reference {
    MacroFunction function = MacroFunction::None;
    /// From the `$` to the closing parenthesis.
    Span span{};
    /// Between the parentheses.
    Span body{};
    /// The knob: the body up to any fallback or further argument.
    Span name{};
    std::optional<Span> fallback{};
};

/// The first one that starts at or after `from`. `$$(X)`, `$( X )` and the like are none.
std::optional<Reference> nextReference(std::string_view text, std::size_t from = 0);
/// All of them, those inside another's fallback or arguments included.
std::vector<Reference> findReferences(std::string_view text);
/// Whether any of those names the knob. Case does not matter.
bool refersTo(std::string_view text, std::string_view knob);

} // namespace matchbook::config
