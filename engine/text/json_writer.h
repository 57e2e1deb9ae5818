#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matchbook {

/// Appends `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
void appendJsonString(std::string& out, std::string_view text);

/// Writes JSON on one line, keys in the order given. QJsonDocument sorts keys and is too slow for a pool's results.
class JsonWriter {
public:
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);

    JsonWriter& null() { return raw("null"); }
    JsonWriter& value(std::string_view text);
    /// Null if it is not finite.
    JsonWriter& value(double number);
    template <std::integral Integer>
    JsonWriter& value(Integer number) {
        if constexpr (std::same_as<Integer, bool>) {
            return raw(number ? "true" : "false");
        } else {
            return raw(std::to_string(number));
        }
    }
    template <typename Held>
    JsonWriter& value(const std::optional<Held>& held) {
        return held ? value(*held) : null();
    }
    template <typename Held>
    JsonWriter& member(std::string_view name, const Held& held) {
        return key(name).value(held);
    }

    const std::string& text() const { return text_; }

private:
    JsonWriter& raw(std::string_view json);
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string text_;
    bool needsComma_ = false;
};

} // namespace matchbook
