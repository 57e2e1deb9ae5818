#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matchbook::classad {

/// The tables behind `userMap()`.
class UserMaps {
public:
    /// `text` is a map file: lines of method, user or /pattern/, and result.
    void add(std::string_view name, std::string_view text);
    std::optional<std::string> lookUp(std::string_view name, std::string_view user) const;
    bool operator==(const UserMaps&) const = default;

private:
    struct Rule {
        std::string method;
        std::string user;
        /// The letters after the closing slash, if `user` is a pattern.
        std::optional<std::string> patternOptions;
        std::string result;
        bool operator==(const Rule&) const = default;
    };
    std::map<std::string, std::vector<Rule>> rulesByLowerCaseName_;
};

} // namespace matchbook::classad
