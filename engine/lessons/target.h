#pragma once

#include "ads/row_set.h"

#include <optional>
#include <string>

namespace matchbook::project {
struct Project;
}

namespace matchbook::lessons {

/// Something in the window that a step points at, written as "view:ranks" or "job:2.0".
struct Target {
    enum class Kind : std::uint8_t { View, File, Job, Slot, Reference };
    Kind kind;
    std::string name;
};

/// Nothing for any other link.
std::optional<Target> targetOf(std::string_view link);
/// A job by its id; a slot by its name, or by its machine's without the domain.
std::optional<ads::RowIndex> rowOf(const Target& target, const project::Project& project);

} // namespace matchbook::lessons
