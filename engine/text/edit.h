#pragma once

#include "text/source.h"

namespace matchbook {

struct TextEdit {
    Span span;
    std::string replacement;

    bool operator==(const TextEdit&) const = default;
};

/// Spans refer to the original text. An edit that overlaps an earlier one is left out.
std::string applyEdits(std::string_view text, std::vector<TextEdit> edits);

} // namespace matchbook
