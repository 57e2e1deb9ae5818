#include "classad/user_maps.h"

#include "classad/pattern.h"
#include "text/strings.h"

namespace matchbook::classad {

void UserMaps::add(std::string_view name, std::string_view text) {
    static const Pattern ruleForm(R"re(^([^#\s]\S*) \s+ (?: "((?:\\.|[^"])*)" | (/)((?:\\.|[^/])*)/(\w*) | (\S+) )
                                       \s+ (?: "([^"]*)" | (\S+) ))re",
                                  "x");
    auto& rules = rulesByLowerCaseName_[toLower(name)];
    rules.clear();
    for (const std::string_view line : splitList(text, "\n")) {
        if (const auto parts = ruleForm.search(line)) {
            const auto part = [&](std::size_t index) { return std::string(parts->group(index)); };
            rules.push_back({.method = part(1),
                             .user = part(2) + part(4) + part(6),
                             .patternOptions = part(3).empty() ? std::nullopt : std::optional(part(5)),
                             .result = part(7) + part(8)});
        }
    }
}

std::optional<std::string> UserMaps::lookUp(std::string_view name, std::string_view user) const {
    // "map.method" selects the lines of that method.
    const auto dot = name.find('.');
    const std::string_view method = dot == std::string_view::npos ? "*" : name.substr(dot + 1);
    const auto map = rulesByLowerCaseName_.find(toLower(name.substr(0, dot)));
    if (map == rulesByLowerCaseName_.end()) {
        return std::nullopt;
    }
    for (const Rule& rule : map->second) {
        if (!equalsIgnoringCase(rule.method, method)) {
            continue;
        }
        if (!rule.patternOptions) {
            if (rule.user == user) {
                return rule.result;
            }
        } else if (const auto match = Pattern::cached(rule.user, *rule.patternOptions).search(user)) {
            return match->fill(rule.result).value_or(rule.result);
        }
    }
    return std::nullopt;
}

} // namespace matchbook::classad
