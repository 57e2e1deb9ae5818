#pragma once

#include <random>
#include <string>
#include <vector>

namespace matchbook::testing {

/// The text of random expressions and ads over a few attribute names, so that they refer to each other often.
class RandomExpressions {
public:
    explicit RandomExpressions(unsigned seed) : random_(seed) {}

    std::string expression(int depth);
    /// In brackets.
    std::string ad();

private:
    std::string pick(const std::vector<std::string>& choices);
    std::string literal();

    std::mt19937 random_;
};

} // namespace matchbook::testing
