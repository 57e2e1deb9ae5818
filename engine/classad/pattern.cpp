#include "classad/pattern.h"

#include "text/strings.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <map>

namespace matchbook::classad {
namespace {

constexpr std::uint32_t keptGroups = 100;

pcre2_match_data* matchData() {
    thread_local const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
        pcre2_match_data_create(keptGroups, nullptr), pcre2_match_data_free);
    return data.get();
}

thread_local std::uint64_t patternWork = 0;

pcre2_match_context* limitedTo(std::uint32_t steps) {
    thread_local const std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context(
        pcre2_match_context_create(nullptr), pcre2_match_context_free);
    pcre2_set_match_limit(context.get(), steps);
    return context.get();
}

std::uint32_t compileFlags(std::string_view options) {
    std::uint32_t flags = 0;
    for (const char letter : options) {
        flags |= (letter == 'i' ? PCRE2_CASELESS : 0) | (letter == 'm' ? PCRE2_MULTILINE : 0) |
                 (letter == 's' ? PCRE2_DOTALL : 0) | (letter == 'x' ? PCRE2_EXTENDED : 0);
    }
    return flags;
}

PCRE2_SPTR bytesOf(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

} // namespace

std::optional<std::string> PatternMatch::fill(std::string_view text, std::size_t limit) const {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size() || !isDigit(text[at + 1])) {
            result += text[at];
        } else if (const auto index = static_cast<std::size_t>(text[++at] - '0'); index < groups.size()) {
            result += result.size() <= limit ? group(index) : std::string_view();
        } else {
            return std::nullopt;
        }
    }
    return result;
}

Pattern::Pattern(std::string_view text, std::string_view options) {
    int code = 0;
    PCRE2_SIZE offset = 0;
    if (pcre2_code* compiled =
            pcre2_compile(bytesOf(text), text.size(), compileFlags(options), &code, &offset, nullptr)) {
        pcre2_jit_compile(compiled, PCRE2_JIT_COMPLETE);
        code_ = std::shared_ptr<pcre2_code>(compiled, pcre2_code_free);
    } else {
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(code, message.data(), message.size());
        error_ = reinterpret_cast<const char*>(message.data());
    }
}

const Pattern& Pattern::cached(std::string_view text, std::string_view options) {
    constexpr std::size_t capacity = 1000;
    thread_local std::map<std::uint32_t, std::map<std::string, Pattern, std::less<>>> patternsByFlags;
    auto& patterns = patternsByFlags[compileFlags(options)];
    if (const auto found = patterns.find(text); found != patterns.end()) {
        return found->second;
    }
    if (patterns.size() == capacity) {
        patterns.clear();
    }
    return patterns.try_emplace(std::string(text), text, options).first->second;
}

int Pattern::run(std::string_view subject, std::size_t from) const {
    const auto attempt = [&](pcre2_match_context* context) {
        const auto* code = static_cast<const pcre2_code*>(code_.get());
        const int result = pcre2_match(code, bytesOf(subject), subject.size(), from, 0, matchData(), context);
        return result == PCRE2_ERROR_JIT_STACKLIMIT
                   ? pcre2_match(code, bytesOf(subject), subject.size(), from, PCRE2_NO_JIT, matchData(), context)
                   : result;
    };
    // PCRE2 does not say how much it did, only whether a limit was enough. Its own limit is HTCondor's too.
    for (const std::uint32_t limit : {1'000U, 100'000U}) {
        if (const int result = attempt(limitedTo(limit)); result != PCRE2_ERROR_MATCHLIMIT) {
            return result;
        }
        patternWork += limit;
    }
    return attempt(nullptr);
}

std::uint64_t Pattern::workDone() {
    return patternWork;
}

bool Pattern::matches(std::string_view subject) const {
    return run(subject, 0) >= 0;
}

std::optional<PatternMatch> Pattern::search(std::string_view subject, std::size_t from) const {
    const int result = run(subject, from);
    if (result < 0) {
        return std::nullopt;
    }
    const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(matchData());
    PatternMatch match{offsets[0], offsets[1], {}};
    const std::size_t count = result == 0 ? keptGroups : static_cast<std::size_t>(result);
    for (std::size_t index = 0; index < 2 * count; index += 2) {
        const bool matched = offsets[index] != PCRE2_UNSET;
        match.groups.push_back(matched ? subject.substr(offsets[index], offsets[index + 1] - offsets[index]) : "");
    }
    return match;
}

} // namespace matchbook::classad
