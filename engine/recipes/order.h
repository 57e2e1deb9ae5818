#pragma once

#include "project/project.h"
#include "recipes/recipe.h"

namespace matchbook::recipes {

/// What is typed in each field, by the field's name.
using Answers = std::map<std::string, std::string>;

/// For every field, an answer that suits the project.
Answers suggestAnswers(const Recipe& recipe, const project::Project& project);

/// A recipe with its form filled in.
class Order {
public:
    /// A field without an answer takes its suggestion. Throws InputError for an answer that cannot be used.
    Order(const Recipe& recipe, const Answers& answers, const project::Project& project);

    const Recipe& recipe() const { return *recipe_; }
    /// The answer that tells this use of a repeatable recipe from others. Otherwise empty.
    std::string key() const;
    std::string fill(const std::string& textWithHoles) const;
    /// With their names in the reader's language.
    std::vector<project::Check> checks() const;
    /// Whether an earlier use of the recipe, with the same key, may have added the check.
    bool owns(const project::Check& check) const;

private:
    std::vector<project::Check> checksInEnglish() const;
    std::string withKey(const std::string& name) const;

    const Recipe* recipe_;
    classad::ClassAd values_;
};

} // namespace matchbook::recipes
