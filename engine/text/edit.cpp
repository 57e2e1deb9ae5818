#include "text/edit.h"

#include <algorithm>

namespace matchbook {

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits) {
    std::ranges::stable_sort(edits, {}, &TextEdit::span);
    std::string result;
    std::uint32_t copied = 0;
    for (const TextEdit& edit : edits) {
        if (edit.span.begin >= copied) {
            result.append(Span{copied, edit.span.begin}.in(text)).append(edit.replacement);
            copied = edit.span.end;
        }
    }
    return result.append(text.substr(copied));
}

} // namespace matchbook
