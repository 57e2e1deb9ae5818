#include "analysis/common/natural_order.h"

#include "text/strings.h"

#include <algorithm>

namespace matchbook::analysis {
namespace {

/// Takes a run of digits off the front. A longer number is the greater one.
std::pair<std::size_t, std::string_view> takeDigits(std::string_view& text) {
    const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return {count, digits};
}

} // namespace

bool naturallyBefore(std::string_view left, std::string_view right) {
    while (!left.empty() && !right.empty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            if (const auto order = takeDigits(left) <=> takeDigits(right); order != 0) {
                return order < 0;
            }
        } else if (toLower(left.front()) != toLower(right.front())) {
            return toLower(left.front()) < toLower(right.front());
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.size() < right.size();
}

} // namespace matchbook::analysis
