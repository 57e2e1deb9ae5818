#pragma once

#include <span>
#include <string>
#include <string_view>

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

} // namespace matchbook::config
