#include "classad/escapes.h"

#include <fmt/format.h>

namespace matchbook::classad {
namespace {

constexpr std::string_view controlBytes = "\a\b\f\n\r\t\v";
constexpr std::string_view controlLetters = "abfnrtv";

bool isOctal(char byte) {
    return byte >= '0' && byte <= '7';
}

} // namespace

void appendEscaped(std::string& out, std::string_view text, char quote) {
    for (const char byte : text) {
        if (byte == quote || byte == '\\') {
            (out += '\\') += byte;
        } else if (byte >= ' ' && byte <= '~') {
            out += byte;
        } else if (const auto control = controlBytes.find(byte); control != std::string_view::npos) {
            (out += '\\') += controlLetters[control];
        } else {
            out += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
        }
    }
}

std::optional<std::string> unescape(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        if (const char byte = text[at++]; byte != '\\' || at == text.size()) {
            result += byte;
        } else if (isOctal(text[at])) {
            const std::size_t end = std::min(text.size(), at + (text[at] <= '3' ? 3 : 2));
            int code = 0;
            while (at < end && isOctal(text[at])) {
                code = code * 8 + (text[at++] - '0');
            }
            if (code == 0) {
                return std::nullopt;
            }
            result += static_cast<char>(code);
        } else {
            const auto control = controlLetters.find(text[at]);
            result += control == std::string_view::npos ? text[at] : controlBytes[control];
            ++at;
        }
    }
    return result;
}

} // namespace matchbook::classad
