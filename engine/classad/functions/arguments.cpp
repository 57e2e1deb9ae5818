#include "classad/functions/conversions.h"
#include "text/strings.h"

#include <algorithm>
#include <map>

namespace matchbook::classad {
namespace {

using Words = std::vector<std::string>;
using Variables = std::map<std::string, std::string>;

constexpr std::string_view argumentBlanks = " \t\n\r";

/// Version 2 of HTCondor's argument syntax: single quotes protect blanks, and are doubled inside quotes.
std::optional<Words> splitQuotedWords(std::string_view text) {
    Words words;
    bool inWord = false;
    bool inQuotes = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!inQuotes && argumentBlanks.find(text[at]) != std::string_view::npos) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (inQuotes && text.substr(at).starts_with("''")) {
            words.back() += text[++at];
        } else if (text[at] == '\'') {
            inQuotes = !inQuotes;
        } else {
            words.back() += text[at];
        }
    }
    return inQuotes ? std::nullopt : std::optional(words);
}

/// Only the runs of characters that need it are quoted.
std::string joinQuotedWords(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text.append(text.empty() ? "" : " ").append(word.empty() ? "''" : "");
        bool inQuotes = false;
        for (const char byte : word) {
            const bool special = byte == '\'' || argumentBlanks.find(byte) != std::string_view::npos;
            text.append(std::exchange(inQuotes, special) != special ? "'" : "").append(byte == '\'' ? 2 : 1, byte);
        }
        text += inQuotes ? "'" : "";
    }
    return text;
}

/// 0 if the argument names no version.
std::int64_t syntaxVersion(Arguments arguments) {
    if (arguments.size() == 1) {
        return 2;
    }
    const std::int64_t version =
        arguments[1].is(Type::Integer) ? static_cast<std::int32_t>(arguments[1].asInteger()) : 0;
    return version == 1 || version == 2 ? version : 0;
}

Value argumentsToList(Arguments arguments) {
    if (!arguments[0].isString() || syntaxVersion(arguments) == 0) {
        return Value::error();
    }
    if (syntaxVersion(arguments) == 1) {
        return listOfStrings(splitList(arguments[0].asString(), argumentBlanks));
    }
    const auto words = splitQuotedWords(arguments[0].asString());
    return words ? listOfStrings(*words) : Value::error();
}

Value listToArguments(const Call& call) {
    const std::vector<Value> arguments = call.values();
    if (!arguments[0].is(Type::List) || syntaxVersion(arguments) == 0) {
        return Value::error();
    }
    Words words;
    std::string plain;
    for (const Expression& member : arguments[0].asExpression().children()) {
        const Value word = call.evaluate(member);
        if (!word.isString() || (syntaxVersion(arguments) == 1 &&
                                 word.asString().find_first_of(argumentBlanks) != std::string_view::npos)) {
            return Value::error();
        }
        plain.append(plain.empty() ? "" : " ").append(words.emplace_back(word.asString()));
    }
    return Value::string(syntaxVersion(arguments) == 1 ? plain : joinQuotedWords(words));
}

bool assign(Variables& variables, std::string_view assignment) {
    const auto equals = assignment.find('=');
    // A $$() reference may become a whole assignment at match time.
    if (equals == 0 || (equals == std::string_view::npos && assignment.find("$$") == std::string_view::npos)) {
        return false;
    }
    variables[std::string(assignment.substr(0, equals))] = assignment;
    return true;
}

Value environmentText(const Variables& variables) {
    Words words;
    for (const auto& [name, assignment] : variables) {
        words.push_back(assignment);
    }
    return Value::string(joinQuotedWords(words));
}

Value upgradeEnvironment(Arguments arguments) {
    if (!arguments[0].isString()) {
        return undefinedOrError(arguments).value_or(Value::error());
    }
    Variables variables;
    std::string_view rest = arguments[0].asString();
    // A leading mark names the separator.
    const bool namesSeparator = rest.find_first_of("!#$%&*+,-/:;<>?@^`|~") == 0;
    const std::string separators{namesSeparator ? rest.front() : ';', '\n'};
    while (!rest.empty()) {
        rest.remove_prefix(std::min(rest.find_first_not_of(argumentBlanks), rest.size()));
        const std::string_view assignment = rest.substr(0, rest.find_first_of(separators));
        if (!assignment.empty() && !assign(variables, assignment)) {
            return Value::error();
        }
        rest.remove_prefix(std::min(assignment.size() + 1, rest.size()));
    }
    return environmentText(variables);
}

Value mergeEnvironments(Arguments arguments) {
    Variables variables;
    for (const Value& argument : arguments) {
        const auto words = argument.isString() ? splitQuotedWords(argument.asString()) : std::nullopt;
        const bool merged =
            words && std::ranges::all_of(*words, [&](const auto& word) { return assign(variables, word); });
        if (!merged && !argument.isUndefined()) {
            return Value::error();
        }
    }
    return environmentText(variables);
}

} // namespace

Functions argumentFunctions() {
    return {
        {"argsToList", 1, 2, argumentsToList},
        {"listToArgs", 1, 2, listToArguments},
        {"envV1ToV2", 1, 1, upgradeEnvironment},
        {"mergeEnvironment", 0, Signature::any, mergeEnvironments},
    };
}

} // namespace matchbook::classad
