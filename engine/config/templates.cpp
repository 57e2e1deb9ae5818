#include "config/templates.h"

#include "text/files.h"
#include "text/strings.h"

#include <algorithm>
#include <optional>

namespace matchbook::config {
namespace {

std::vector<Template> readTemplates() {
    constexpr std::string_view marker = "\n#template ";
    const SourceFilePtr source = Files().read(":/htcondor/templates.conf");
    const std::string& text = source->text();
    std::vector<Template> templates;
    for (std::size_t at = text.find(marker); at != text.npos;) {
        const std::size_t category = at + marker.size();
        const std::size_t colon = text.find(':', category);
        const std::size_t body = text.find('\n', colon);
        at = text.find(marker, body);
        templates.push_back({text.substr(category, colon - category),
                             std::string(trim(text.substr(colon + 1, body - colon))),
                             text.substr(body + 1, at - body)});
    }
    return templates;
}

std::size_t closingParenthesis(std::string_view text, std::size_t open) {
    int depth = 0;
    for (std::size_t at = open; at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
        if (depth == 0) {
            return at;
        }
    }
    return text.npos;
}

/// `body` is what stands between the parentheses. Nothing unless it names an argument.
std::optional<std::string> argumentValue(std::string_view body, std::string_view arguments) {
    const std::size_t colon = std::min(body.find(':'), body.size());
    const std::string_view suffix = body.substr(1, colon - 1);
    if (suffix.size() > 1 || suffix.find_first_not_of("?#+") != suffix.npos) {
        return std::nullopt;
    }
    const std::vector<std::string_view> items = splitList(arguments, ",");
    const auto number = static_cast<std::size_t>(body[0] - '0');
    const std::size_t first = std::max<std::size_t>(number, 1) - 1;
    if (suffix == "?") {
        return first < items.size() ? "1" : "0";
    }
    if (suffix == "#") {
        return std::to_string(items.size() - std::min(first, items.size()));
    }
    if (first >= items.size()) {
        return colon < body.size() ? withArguments(body.substr(colon + 1), arguments) : std::string();
    }
    const std::string_view rest = arguments.substr(static_cast<std::size_t>(items[first].data() - arguments.data()));
    return std::string(number == 0 ? trim(arguments) : suffix == "+" ? trim(rest) : items[first]);
}

} // namespace

std::span<const Template> allTemplates() {
    static const std::vector<Template> templates = readTemplates();
    return templates;
}

const Template* findTemplate(std::string_view category, std::string_view name) {
    const auto found = std::ranges::find_if(allTemplates(), [&](const Template& one) {
        return equalsIgnoringCase(one.category, category) && equalsIgnoringCase(one.name, name);
    });
    return found == allTemplates().end() ? nullptr : &*found;
}

std::vector<TemplateCall> templateCalls(std::string_view text) {
    std::vector<TemplateCall> calls;
    for (std::size_t at = 0; (at = text.find_first_not_of(", \t", at)) != text.npos;) {
        const std::size_t end = std::min(text.find_first_of(", \t(", at + 1), text.size());
        calls.push_back({text.substr(at, end - at)});
        at = std::min(text.find_first_not_of(" \t", end), text.size());
        if (text.substr(at).starts_with('(')) {
            const std::size_t close = closingParenthesis(text, at);
            if (close == text.npos) {
                calls.push_back({text.substr(at)});
                break;
            }
            calls.back().arguments = text.substr(at + 1, close - at - 1);
            at = close + 1;
        }
    }
    return calls;
}

std::string withArguments(std::string_view text, std::string_view arguments) {
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = text.find("$("); at != text.npos; at = text.find("$(", std::max(at + 1, copied))) {
        const std::size_t close =
            at + 2 < text.size() && isDigit(text[at + 2]) ? closingParenthesis(text, at + 1) : text.npos;
        if (const auto value =
                close == text.npos ? std::nullopt : argumentValue(text.substr(at + 2, close - at - 2), arguments)) {
            result.append(text.substr(copied, at - copied)).append(*value);
            copied = close + 1;
        }
    }
    return result.append(text.substr(copied));
}

} // namespace matchbook::config
