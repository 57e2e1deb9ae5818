#pragma once

#include "assist/cursor.h"

namespace matchbook::assist {

struct Completion {
    std::string text;
    /// One line on what it is.
    QString detail{};
    /// What follows it when it is chosen, such as "(" or " = ", unless that is there already.
    std::string suffix{};
};

struct Completions {
    /// What a choice replaces.
    Span span{};
    /// Those that begin with what was typed come before those that only contain it.
    std::vector<Completion> items{};
    /// Whether what was just typed calls for the list, without anyone asking.
    bool isWanted = false;
};

Completions complete(const Request& request);
/// The edit that puts a choice in place.
TextEdit accept(std::string_view text, Span span, const Completion& choice);

} // namespace matchbook::assist
