#include "assist/call_tip.h"

#include "text/strings.h"

#include <ranges>

namespace matchbook::assist {

std::optional<CallTip> callTipAt(const Request& request) {
    struct Bracket {
        Span name;
        std::size_t commas = 0;
    };
    const Cursor cursor = cursorAt(request);
    if (cursor.my == catalogue::AdKind::None && cursor.role != Role::Name) {
        return std::nullopt;
    }
    const std::string& text = request.source->text();
    std::vector<Bracket> open;
    bool isInString = false;
    std::uint32_t wordBegin = cursor.valueBegin;
    for (std::uint32_t at = cursor.valueBegin; at < request.offset; ++at) {
        const char byte = text[at];
        if (isInString || byte == '"') {
            isInString = isInString != (byte == '"' && !(isInString && text[at - 1] == '\\'));
        } else if (byte == '(' || byte == '{' || byte == '[') {
            const bool isCall = byte == '(' && (wordBegin == 0 || text[wordBegin - 1] != '$');
            open.push_back({{isCall ? wordBegin : at, at}});
        } else if (!open.empty() && (byte == ')' || byte == '}' || byte == ']')) {
            open.pop_back();
        } else if (!open.empty() && byte == ',') {
            ++open.back().commas;
        }
        wordBegin = isWordCharacter(byte) ? wordBegin : at + 1;
    }
    for (const Bracket& bracket : std::views::reverse(open)) {
        if (const catalogue::Function* function = catalogue::findFunction(bracket.name.in(text))) {
            return CallTip{function, function->parameter(bracket.commas), bracket.name.begin};
        }
    }
    return std::nullopt;
}

} // namespace matchbook::assist
