#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matchbook::config {

/// What `use CATEGORY : NAME` reads.
struct Template {
    std::string category;
    std::string name;
    std::string text;
};

std::span<const Template> allTemplates();
/// Null if there is none. Case does not matter.
const Template* findTemplate(std::string_view category, std::string_view name);

/// One of the templates after `use CATEGORY :`. Both are views into that text.
struct TemplateCall {
    std::string_view name;
    std::string_view arguments{};
};

std::vector<TemplateCall> templateCalls(std::string_view text);
/// A template's text with `$(1)`, `$(2?)`, `$(3+)`, `$(0#)` and the like replaced.
std::string withArguments(std::string_view text, std::string_view arguments);

} // namespace matchbook::config
