#pragma once

#include "catalogue/terms.h"

#include <span>
#include <string_view>

// The content of resources/recipes. A text with holes has ClassAd expressions over the fields in it, as in {{2 * n}}.
namespace matchbook::recipes {

enum class FieldType : std::uint8_t {
    Integer,
    Duration,   ///< "90m" or "2d"; seconds in a hole
    Flag,       ///< "true" or "false"
    Word,       ///< fit to be part of a knob's name
    DottedName, ///< a group or a domain
    Condition,  ///< an expression about a slot
};

struct Field {
    std::string name{};
    catalogue::Prose label{};
    FieldType type = FieldType::Integer;
    /// Its holes see the facts of the project.
    std::string suggestion{};
    std::int64_t least = 0;
    std::int64_t most = 1'000'000'000;
};

/// A check that follows one job after it has started. All but the name have holes.
struct LifeCheck {
    catalogue::Prose name{};
    /// "Attribute = value", which holds for the job from its start. May be empty.
    std::string given{};
    std::string seconds{};
    /// As `nameOf(JobStatus)` gives it.
    std::string status{};
};

struct Recipe {
    std::string name{};
    catalogue::Prose topic{};
    catalogue::Prose title{};
    catalogue::Prose about{};
    catalogue::Prose caveat{};
    std::vector<Field> fields{};
    /// The field, if any, for each value of which a policy may hold the recipe once.
    std::string repeatsBy{};
    /// A recipe that works against this one, and that it replaces.
    std::string opposite{};
    /// Configuration with holes.
    std::string policy{};
    /// The `[[checks]]` of a matchbook.toml, with holes.
    std::string checks{};
    std::vector<LifeCheck> lives{};
};

/// By topic, then by name.
std::span<const Recipe> allRecipes();
/// Throws InputError, naming those that exist.
const Recipe& findRecipe(std::string_view name);

} // namespace matchbook::recipes
