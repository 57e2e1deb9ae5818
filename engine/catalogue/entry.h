#pragma once

#include "catalogue/terms.h"
#include "text/strings.h"

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <optional>

namespace matchbook::catalogue {

/// One entry of a file in resources/catalogue. A key that it lacks is sought in its group.
class Entry {
public:
    struct Tables;
    Entry(std::string_view name, const Tables& tables) : name_(name), tables_(&tables) {}

    std::string name() const { return std::string(name_); }
    std::string text(std::string_view key) const;
    bool flag(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    std::vector<std::string> list(std::string_view key) const;
    std::vector<std::pair<std::string, std::string>> table(std::string_view key) const;

    /// `words` spell the enumerators in order. The first stands for a missing key too.
    template <typename Enum>
    Enum oneOf(std::string_view key, std::initializer_list<std::string_view> words) const {
        return static_cast<Enum>(indexOf(text(key), words));
    }
    ValueType type() const { return typeNamed(text("type")); }
    Unit unit() const;
    AdKind ad(std::string_view key) const;
    std::vector<Choice> choices() const;

    static ValueType typeNamed(std::string_view word);

private:
    static std::size_t indexOf(std::string_view word, std::initializer_list<std::string_view> words);

    std::string_view name_;
    const Tables* tables_;
};

void forEachEntry(std::string_view file, const std::function<void(const Entry&)>& visit);

/// A file's entries, and a way to find them whatever their letter case.
template <typename Item>
class Shelf {
public:
    Shelf(std::string_view file, Item (*read)(const Entry&), std::string (*keyOf)(const Item&)) {
        forEachEntry(file, [&](const Entry& entry) {
            items_.push_back(read(entry));
            indexByKey_.emplace(toLower(keyOf(items_.back())), items_.size() - 1);
        });
    }

    const std::vector<Item>& items() const { return items_; }
    const Item* find(std::string_view key) const {
        const auto found = indexByKey_.find(toLower(key));
        return found == indexByKey_.end() ? nullptr : &items_[found->second];
    }

private:
    std::vector<Item> items_;
    absl::flat_hash_map<std::string, std::size_t> indexByKey_;
};

} // namespace matchbook::catalogue
