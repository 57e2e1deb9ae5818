#include "pool/families.h"

#include "pool/attributes.h"

#include <charconv>

namespace matchbook::pool {
namespace {

/// "slot1_5@host" is number 5 of "slot1@host".
std::optional<std::pair<std::string, int>> parentAndNumber(std::string_view name) {
    const std::string_view local = name.substr(0, name.find('@'));
    const std::size_t bar = local.rfind('_');
    int number = 0;
    if (bar == local.npos ||
        std::from_chars(local.data() + bar + 1, local.data() + local.size(), number).ec != std::errc()) {
        return std::nullopt;
    }
    return std::pair(std::string(local.substr(0, bar)).append(name.substr(local.size())), number);
}

} // namespace

Families::Families(const ads::Table& slots) : slots_(slots) {
    const ads::Column* partitionable = slots.column(attribute::partitionableSlot);
    if (partitionable == nullptr) {
        return;
    }
    absl::flat_hash_map<std::string, ads::RowIndex> parents;
    partitionable->present().forEach([&](ads::RowIndex row) {
        if (isPartitionable(slots[row])) {
            parents.try_emplace(textOf(slots[row], attribute::name), row);
        }
    });
    for (ads::RowIndex row = 0; row < slots.size(); ++row) {
        const auto named = parentAndNumber(textOf(slots[row], attribute::name));
        if (const auto parent = named ? parents.find(named->first) : parents.end(); parent != parents.end()) {
            children_.try_emplace(row, Child{parent->second, named->second});
            numbers_[parent->second].push_back(named->second);
        }
    }
}

std::optional<Families::Child> Families::childAt(ads::RowIndex slot) const {
    const auto found = children_.find(slot);
    return found == children_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> Families::numbersUnder(ads::RowIndex parent) const {
    static const classad::Name listOfNames("ChildName");
    std::vector<int> numbers;
    if (const classad::Expression* names = slots_[parent].find(listOfNames)) {
        for (const classad::Expression& name : names->children()) {
            const auto named = name.value().isString() ? parentAndNumber(name.value().asString()) : std::nullopt;
            numbers.push_back(named ? named->second : 0);
        }
    }
    if (const auto found = numbers_.find(parent); found != numbers_.end()) {
        std::vector<int> unlisted = found->second;
        std::erase_if(unlisted, [&](int number) { return std::ranges::find(numbers, number) != numbers.end(); });
        std::ranges::sort(unlisted);
        numbers.insert(numbers.end(), unlisted.begin(), unlisted.end());
    }
    return numbers;
}

} // namespace matchbook::pool
