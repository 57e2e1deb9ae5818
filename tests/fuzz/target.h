#pragma once

#include "text/diagnostic.h"

#include <cstdio>
#include <cstdlib>

namespace matchbook::fuzz {

/// Each fuzzer defines this.
void tryInput(std::string_view input);

inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise);
        std::abort();
    }
}

inline void requireWithin(Span span, std::string_view text) {
    require(span.begin <= span.end && span.end <= text.size(), "a span lies within its text");
}

inline void requireUsable(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        require(!diagnostic.message.isEmpty(), "a diagnostic names its cause");
        if (const SourceFilePtr& file = diagnostic.location.file) {
            requireWithin(diagnostic.location.span, file->text());
            for (const TextEdit& edit : diagnostic.fix.value_or(Fix{}).edits) {
                requireWithin(edit.span, file->text());
            }
        }
    }
}

} // namespace matchbook::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    matchbook::fuzz::tryInput({reinterpret_cast<const char*>(data), size});
    return 0;
}
