#pragma once

#include "assist/cursor.h"

namespace matchbook::assist {

/// What there is to say about a name. All of it is plain text.
struct Hover {
    struct Fact {
        QString label;
        QString text;
        /// It is policy text, not prose.
        bool isCode = false;
    };

    Span span;
    QString title;
    QString about{};
    std::vector<Fact> facts{};
};

std::optional<Hover> hoverAt(const Request& request);

/// A value with every macro expanded.
struct Expanded {
    std::string name;
    /// Laid out over several lines if it is a long expression.
    std::string text;
    /// Why there is no text.
    QString fault{};
};

/// For the macro at the place, or else for the statement that the place is in.
std::optional<Expanded> expandAt(const Request& request);

} // namespace matchbook::assist
