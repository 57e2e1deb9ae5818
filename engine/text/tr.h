#pragma once

#include <QString>

#include <string_view>

namespace matchbook {

/// Every sentence that people read goes through `Tr::tr`, whole, so that Qt Linguist finds it.
struct Tr {
    /// With a count, English gives both forms: `Tr::tr("%n slot has<|>%n slots have", nullptr, count)`.
    static QString tr(const char* english, const char* disambiguation = nullptr, int count = -1);
};

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace matchbook
