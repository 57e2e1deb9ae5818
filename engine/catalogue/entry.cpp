#include "catalogue/entry.h"

#include "text/files.h"

#include <toml++/toml.h>

#include <algorithm>

namespace matchbook::catalogue {

struct Entry::Tables {
    const toml::table& own;
    const toml::table& group;

    toml::node_view<const toml::node> operator[](std::string_view key) const {
        return own[key] ? own[key] : group[key];
    }
};

std::string Entry::text(std::string_view key) const {
    return (*tables_)[key].value_or(std::string());
}

bool Entry::flag(std::string_view key) const {
    return (*tables_)[key].value_or(false);
}

std::optional<double> Entry::number(std::string_view key) const {
    return (*tables_)[key].value<double>();
}

std::vector<std::string> Entry::list(std::string_view key) const {
    std::vector<std::string> items;
    if (const toml::array* array = (*tables_)[key].as_array()) {
        for (const toml::node& item : *array) {
            items.push_back(item.value_or(std::string()));
        }
    }
    return items;
}

std::vector<std::pair<std::string, std::string>> Entry::table(std::string_view key) const {
    std::vector<std::pair<std::string, std::string>> members;
    if (const toml::table* found = (*tables_)[key].as_table()) {
        for (const auto& [name, value] : *found) {
            members.emplace_back(name.str(), value.value_or(std::string()));
        }
    }
    return members;
}

Unit Entry::unit() const {
    return oneOf<Unit>("unit", {"none", "seconds", "minutes", "timestamp", "bytes", "KiB", "MiB"});
}

AdKind Entry::ad(std::string_view key) const {
    return oneOf<AdKind>(key, {"none", "slot", "job", "other"});
}

std::vector<Choice> Entry::choices() const {
    std::vector<Choice> result;
    for (const std::string& written : list("choices")) {
        const std::size_t colon = written.find(':');
        result.push_back({written.substr(0, colon), colon == std::string::npos ? "" : written.substr(colon + 1)});
    }
    return result;
}

ValueType Entry::typeNamed(std::string_view word) {
    return static_cast<ValueType>(indexOf(word, {"any", "boolean", "integer", "real", "string", "list", "ad"}));
}

std::size_t Entry::indexOf(std::string_view word, std::initializer_list<std::string_view> words) {
    const auto* found = word.empty() ? words.begin() : std::ranges::find(words, word);
    if (found == words.end()) {
        throw std::logic_error("unknown word in a catalogue: " + std::string(word));
    }
    return static_cast<std::size_t>(found - words.begin());
}

void forEachEntry(std::string_view file, const std::function<void(const Entry&)>& visit) {
    const SourceFilePtr source = Files().read(":/catalogue/" + std::string(file));
    const toml::table root = toml::parse(source->text());
    const toml::table nothing;
    for (const toml::node& node : *root["group"].as_array()) {
        const toml::table& group = *node.as_table();
        if (const toml::table* entries = group["entries"].as_table()) {
            for (const auto& [name, own] : *entries) {
                visit(Entry(name.str(), {*own.as_table(), group}));
            }
        }
        for (const std::string_view name : splitList(group["names"].value_or(std::string_view()))) {
            visit(Entry(name, {nothing, group}));
        }
    }
}

} // namespace matchbook::catalogue
