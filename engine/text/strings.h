#pragma once

#include <string>
#include <string_view>
#include <vector>

// ASCII only and blind to the locale, as HTCondor is. Debian's Abseil does not take std::string_view.
namespace matchbook {

constexpr std::string_view whiteSpace = " \t\n\r\f\v";

constexpr bool isSpace(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}
constexpr char toLower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}
constexpr char toUpper(char byte) {
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}
constexpr bool isLetter(char byte) {
    return toLower(byte) >= 'a' && toLower(byte) <= 'z';
}
constexpr bool isWordCharacter(char byte) {
    return isLetter(byte) || isDigit(byte) || byte == '_';
}

std::string toLower(std::string_view text);
std::string toUpper(std::string_view text);
/// Negative, zero or positive.
int compareIgnoringCase(std::string_view left, std::string_view right);
bool equalsIgnoringCase(std::string_view left, std::string_view right);
bool startsWithIgnoringCase(std::string_view text, std::string_view prefix);
std::string_view trim(std::string_view text);
/// The items of one of HTCondor's lists: trimmed, and none empty.
std::vector<std::string_view> splitList(std::string_view text, std::string_view separators = ", \t\r\n");
/// "\r\n" if the first line ends so, and otherwise "\n".
std::string_view lineEnding(std::string_view text);
/// `lines`, which end in "\n", with the line ending of `text`.
std::string withLineEndingOf(std::string_view text, std::string_view lines);

struct LessIgnoringCase {
    using is_transparent = void;
    bool operator()(std::string_view left, std::string_view right) const {
        return compareIgnoringCase(left, right) < 0;
    }
};

} // namespace matchbook
