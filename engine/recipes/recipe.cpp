#include "recipes/recipe.h"

#include "config/file_finder.h"
#include "text/tr.h"

#include <QFileInfo>

#include <toml++/toml.h>

namespace matchbook::recipes {
namespace {

using TomlView = toml::node_view<const toml::node>;

std::string textIn(TomlView node) {
    return node.value_or(std::string());
}

Field readField(TomlView entry) {
    static const std::map<std::string, FieldType> types{
        {"integer", FieldType::Integer}, {"duration", FieldType::Duration},      {"flag", FieldType::Flag},
        {"word", FieldType::Word},       {"dotted-name", FieldType::DottedName}, {"condition", FieldType::Condition}};
    const Field usual;
    return {textIn(entry["name"]),
            {textIn(entry["label"])},
            types.at(textIn(entry["type"])),
            textIn(entry["suggestion"]),
            entry["least"].value_or(usual.least),
            entry["most"].value_or(usual.most)};
}

LifeCheck readLifeCheck(TomlView entry) {
    return {{textIn(entry["name"])}, textIn(entry["given"]), textIn(entry["seconds"]), textIn(entry["status"])};
}

template <typename Entry>
std::vector<Entry> readEach(TomlView list, Entry (*read)(TomlView)) {
    std::vector<Entry> entries;
    for (std::size_t index = 0; list[index]; ++index) {
        entries.push_back(read(list[index]));
    }
    return entries;
}

Recipe readRecipe(const std::string& path) {
    const toml::table file = toml::parse(Files().read(path)->text());
    return {.name = QFileInfo(toQString(path)).baseName().toStdString(),
            .topic = {textIn(file["topic"])},
            .title = {textIn(file["title"])},
            .about = {textIn(file["about"])},
            .caveat = {textIn(file["caveat"])},
            .fields = readEach(file["fields"], readField),
            .repeatsBy = textIn(file["repeats_by"]),
            .opposite = textIn(file["opposite"]),
            .policy = textIn(file["policy"]),
            .checks = textIn(file["checks"]),
            .lives = readEach(file["lives"], readLifeCheck)};
}

} // namespace

std::span<const Recipe> allRecipes() {
    static const std::vector<Recipe> all = [] {
        std::vector<Recipe> read;
        std::ranges::transform(config::FileFinder::filesIn(":/recipes"), std::back_inserter(read), readRecipe);
        std::ranges::stable_sort(read, {}, [](const Recipe& recipe) { return recipe.topic.english; });
        return read;
    }();
    return all;
}

const Recipe& findRecipe(std::string_view name) {
    QStringList names;
    for (const Recipe& recipe : allRecipes()) {
        if (recipe.name == name) {
            return recipe;
        }
        names << toQString(recipe.name);
    }
    throw InputError(std::string(name), Tr::tr("There is no such recipe. Choose from: %1.").arg(names.join(", ")));
}

} // namespace matchbook::recipes
