#include "config/condition.h"

#include "config/macro_table.h"
#include "config/names.h"
#include "config/templates.h"

#include <charconv>

namespace matchbook::config {
namespace {

std::optional<bool> literalTruth(std::string_view text) {
    const std::string word = toLower(text);
    if (word == "true" || word == "yes" || word == "t") {
        return true;
    }
    if (word == "false" || word == "no" || word == "f") {
        return false;
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isNumber =
        error == std::errc() && end == text.data() + text.size() && std::ranges::any_of(text, isDigit);
    return isNumber ? std::optional(number != 0) : std::nullopt;
}

/// What follows `keyword` and a blank.
std::optional<std::string_view> afterKeyword(std::string_view text, std::string_view keyword) {
    if (!startsWithIgnoringCase(text, keyword) || (text.size() > keyword.size() && !isSpace(text[keyword.size()]))) {
        return std::nullopt;
    }
    return trim(text.substr(keyword.size()));
}

std::vector<int> versionNumbers(std::string_view text) {
    constexpr std::size_t mostParts = 3;
    std::vector<int> numbers;
    while (numbers.size() < mostParts) {
        int number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc()) {
            break;
        }
        numbers.push_back(number);
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        if (!text.starts_with('.')) {
            break;
        }
        text.remove_prefix(1);
    }
    return numbers;
}

std::optional<bool> compareVersion(std::string_view text) {
    constexpr int firstVersion = 6;
    const bool negated = text.starts_with('!');
    text.remove_prefix(negated ? 1 : 0);
    if (text.empty() || std::string_view("<=>").find(text[0]) == text.npos) {
        return std::nullopt;
    }
    const char op = text[0];
    const bool orEqual = text.substr(1).starts_with('=');
    text = trim(text.substr(orEqual ? 2 : 1));
    const std::vector<int> asked = versionNumbers(text.substr(startsWithIgnoringCase(text, "v") ? 1 : 0));
    if (asked.size() < 2 || asked[0] < firstVersion) {
        return std::nullopt;
    }
    std::vector<int> own = versionNumbers(htcondorDefaults().find("CONDOR_VERSION")->statement->value.text());
    own.resize(asked.size());
    return negated != (own == asked ? orEqual || op == '=' : op == (own < asked ? '<' : '>'));
}

std::optional<bool> hasTemplate(std::string_view text) {
    if (text.find_first_of(" \t(") != text.npos) {
        return std::nullopt;
    }
    const std::size_t colon = std::min(text.find(':'), text.size());
    return std::ranges::any_of(allTemplates(), [&](const Template& one) {
        return equalsIgnoringCase(one.category, text.substr(0, colon)) &&
               (colon + 1 >= text.size() || equalsIgnoringCase(one.name, text.substr(colon + 1)));
    });
}

std::optional<bool> decideWithoutNot(std::string_view text, const std::function<bool(std::string_view)>& isDefined) {
    if (const auto version = afterKeyword(text, "version")) {
        return compareVersion(*version);
    }
    const auto name = afterKeyword(text, "defined");
    if (!name) {
        return literalTruth(text);
    }
    if (const auto used = afterKeyword(*name, "use"); used && !used->empty()) {
        return hasTemplate(*used);
    }
    if (name->empty() || literalTruth(*name)) {
        return !name->empty();
    }
    return isValidName(*name) ? std::optional(isDefined(*name)) : std::nullopt;
}

} // namespace

std::optional<bool> decideCondition(std::string_view text, const std::function<bool(std::string_view)>& isDefined) {
    text = trim(text);
    const bool negated = text.starts_with('!');
    text = trim(text.substr(negated ? 1 : 0));
    const auto truth = text.empty() ? std::optional(false) : decideWithoutNot(text, isDefined);
    return truth ? std::optional(*truth != negated) : std::nullopt;
}

} // namespace matchbook::config
