#pragma once

#include "catalogue/terms.h"
#include "text/diagnostic.h"

#include <span>
#include <string_view>

namespace matchbook::catalogue {

/// A kind of diagnostic.
struct Rule {
    std::string id;
    Prose family{};
    Severity severity = Severity::Warning;
    Prose about{};
    /// The name of the file that the two examples are versions of.
    std::string file{};
    std::string bad{};
    std::string good{};
    /// The names and texts of other files that the examples need.
    std::vector<std::pair<std::string, std::string>> companions{};
};

const Rule* findRule(std::string_view id);
/// Family by family.
std::span<const Rule> rules();

} // namespace matchbook::catalogue
