#include "text/strings.h"

#include "text/separators.h"

#include <algorithm>

namespace matchbook {

std::string toLower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](char byte) { return toLower(byte); });
    return result;
}

std::string toUpper(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](char byte) { return toUpper(byte); });
    return result;
}

int compareIgnoringCase(std::string_view left, std::string_view right) {
    const auto lowerAt = [](std::string_view text, std::size_t index) {
        return index < text.size() ? static_cast<unsigned char>(toLower(text[index])) : 0;
    };
    for (std::size_t index = 0; index < std::max(left.size(), right.size()); ++index) {
        if (const int difference = lowerAt(left, index) - lowerAt(right, index); difference != 0) {
            return difference;
        }
    }
    return 0;
}

bool equalsIgnoringCase(std::string_view left, std::string_view right) {
    return left.size() == right.size() && compareIgnoringCase(left, right) == 0;
}

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix) {
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> splitList(std::string_view text, std::string_view separators) {
    const Separators ends(separators);
    std::vector<std::string_view> items;
    items.reserve(usualListItems);
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = ends.endOfItem(text, begin);
        if (const std::string_view item = trim(text.substr(begin, end - begin)); !item.empty()) {
            items.push_back(item);
        }
        begin = end + 1;
    }
    return items;
}

std::string_view lineEnding(std::string_view text) {
    return text.substr(0, text.find('\n') + 1).ends_with("\r\n") ? "\r\n" : "\n";
}

std::string withLineEndingOf(std::string_view text, std::string_view lines) {
    const std::string_view ending = lineEnding(text);
    std::string result;
    for (const char byte : lines) {
        if (byte == '\n') {
            result += ending;
        } else {
            result += byte;
        }
    }
    return result;
}

} // namespace matchbook
