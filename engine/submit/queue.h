#pragma once

#include "submit/inputs.h"

namespace matchbook::submit {

/// What a `queue` statement asks for: `count` jobs for each item.
struct Queue {
    struct Item {
        std::int64_t index = 0;
        std::string text{};
    };

    std::int64_t count = 1;
    std::vector<std::string> variables{};
    /// A plain `queue N` has one, which is empty.
    std::vector<Item> items{};

    /// A value for each variable: the last takes the rest of the item.
    std::vector<std::string> fieldsOf(const Item& item) const;
};

/// `text` is what follows the word, expanded; its files are relative to `folder`. Throws InputError at `place`.
Queue readQueue(std::string_view text, const Location& place, const std::string& folder, Inputs& inputs);

} // namespace matchbook::submit
