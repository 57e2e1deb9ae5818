#include "lessons/target.h"

#include "pool/attributes.h"
#include "project/project.h"

namespace matchbook::lessons {

std::optional<Target> targetOf(std::string_view link) {
    static constexpr std::array<std::string_view, 5> schemes{"view", "file", "job", "slot", "reference"};
    const std::size_t colon = link.find(':');
    const auto* scheme = std::ranges::find(schemes, link.substr(0, colon));
    if (scheme == schemes.end() || colon == link.npos) {
        return std::nullopt;
    }
    return Target{static_cast<Target::Kind>(scheme - schemes.begin()), std::string(link.substr(colon + 1))};
}

std::optional<ads::RowIndex> rowOf(const Target& target, const project::Project& project) {
    const bool isJob = target.kind == Target::Kind::Job;
    const ads::Table& table = isJob ? *project.jobs : *project.slots;
    for (ads::RowIndex row = 0; row < table.size(); ++row) {
        const std::string name = isJob ? pool::jobIdOf(table[row]) : pool::textOf(table[row], pool::attribute::name);
        if (name == target.name || name.find('@' + target.name + '.') != name.npos) {
            return row;
        }
    }
    return std::nullopt;
}

} // namespace matchbook::lessons
