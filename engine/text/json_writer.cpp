#include "text/json_writer.h"

#include "text/tr.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace matchbook {

void appendJsonString(std::string& out, std::string_view text) {
    std::string valid;
    if (std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; })) {
        text = valid = toQString(text).toStdString();
    }
    out += '"';
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            (out += '\\') += byte;
        } else if (byte == '\n') {
            out += "\\n";
        } else if (static_cast<unsigned char>(byte) < ' ') {
            out += fmt::format("\\u{:04x}", static_cast<int>(byte));
        } else {
            out += byte;
        }
    }
    out += '"';
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ": ";
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    raw({});
    appendJsonString(text_, text);
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) {
        return null();
    }
    const std::string shortest = fmt::format("{}", number);
    return raw(shortest.find_first_of(".e") == std::string::npos ? shortest + ".0" : shortest);
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    text_.append(needsComma_ ? ", " : "").append(json);
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1});
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needsComma_ = true;
    return *this;
}

} // namespace matchbook
