#pragma once

#include <algorithm>
#include <bitset>
#include <string_view>

namespace matchbook {

/// Characters that end an item. `find_first_of` would call `memchr` for each character of the text.
class Separators {
public:
    explicit Separators(std::string_view characters) {
        for (const char character : characters) {
            isSeparator_.set(static_cast<unsigned char>(character));
        }
    }

    /// The next separator, or else the end of the text.
    std::size_t endOfItem(std::string_view text, std::size_t begin) const {
        const auto separates = [this](char character) { return isSeparator_[static_cast<unsigned char>(character)]; };
        const std::string_view rest = text.substr(begin);
        return begin + static_cast<std::size_t>(std::ranges::find_if(rest, separates) - rest.begin());
    }

private:
    std::bitset<256> isSeparator_;
};

/// Room for so many items spares most lists their growing.
constexpr std::size_t usualListItems = 16;

} // namespace matchbook
