#include "config/reference.h"

#include "config/names.h"

#include <algorithm>
#include <array>

namespace matchbook::config {
namespace {

std::optional<MacroFunction> macroFunctionNamed(std::string_view name) {
    using enum MacroFunction;
    static constexpr std::array<std::pair<std::string_view, MacroFunction>, 12> functions{
        {{"", None},
         {"INT", Int},
         {"REAL", Real},
         {"STRING", String},
         {"EVAL", Eval},
         {"CHOICE", Choice},
         {"SUBSTR", Substr},
         {"ENV", Env},
         {"RANDOM_CHOICE", RandomChoice},
         {"RANDOM_INTEGER", RandomInteger},
         {"BASENAME", Basename},
         {"DIRNAME", Dirname}}};
    for (const auto& [spelling, function] : functions) {
        if (name == spelling) {
            return function;
        }
    }
    const bool isFileParts = name.starts_with('F') && name.find_first_not_of("abdfnpquwxABDFNPQUWX", 1) == name.npos;
    return isFileParts ? std::optional(FileParts) : std::nullopt;
}

/// The offset of the parenthesis that closes `NAME` or `NAME:fallback`. A fallback may hold few characters, except
/// that anything goes between an opening parenthesis and the first closing one.
std::optional<std::size_t> endOfPlainBody(std::string_view text, std::size_t at) {
    bool inFallback = false;
    for (; at < text.size() && text[at] != ')'; ++at) {
        inFallback = inFallback || text[at] == ':';
        if (inFallback && text[at] == '(') {
            at = std::min(text.find(')', at), text.size());
        } else if (!isNameCharacter(text[at]) &&
                   !(inFallback && std::string_view("$ ,\\:").find(text[at]) != text.npos)) {
            return std::nullopt;
        }
    }
    return at < text.size() ? std::optional(at) : std::nullopt;
}

std::optional<Reference> referenceAt(std::string_view text, std::size_t dollar) {
    std::size_t open = dollar + 1;
    while (open < text.size() && isWordCharacter(text[open])) {
        ++open;
    }
    if (open == text.size() || text[open] != '(') {
        return std::nullopt;
    }
    const auto function = macroFunctionNamed(text.substr(dollar + 1, open - dollar - 1));
    if (!function) {
        return std::nullopt;
    }
    const bool isPlain = function == MacroFunction::None || function == MacroFunction::Env;
    const std::size_t close = isPlain ? endOfPlainBody(text, open + 1).value_or(text.npos) : text.find(')', open);
    if (close == text.npos) {
        return std::nullopt;
    }
    const Span body = Span::between(open + 1, close);
    const std::size_t nameEnd =
        body.begin + std::min<std::size_t>(body.in(text).find(isPlain ? ':' : ','), body.size());
    return Reference{*function, Span::between(dollar, close + 1), body, Span::between(body.begin, nameEnd),
                     isPlain && nameEnd < close ? std::optional(Span::between(nameEnd + 1, close)) : std::nullopt};
}

} // namespace

std::optional<Reference> nextReference(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find('$', from); at != text.npos; at = text.find('$', at + 1)) {
        if (text.substr(at).starts_with("$$")) {
            ++at;
        } else if (const auto reference = referenceAt(text, at)) {
            return reference;
        }
    }
    return std::nullopt;
}

std::vector<Reference> findReferences(std::string_view text) {
    std::vector<Reference> found;
    for (auto reference = nextReference(text); reference; reference = nextReference(text, reference->body.begin)) {
        found.push_back(*reference);
    }
    return found;
}

bool refersTo(std::string_view text, std::string_view knob) {
    return std::ranges::any_of(findReferences(text),
                               [&](const Reference& one) { return equalsIgnoringCase(one.name.in(text), knob); });
}

} // namespace matchbook::config
