#include "analysis/common/wording.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "recipes/preview.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

class RecipeCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = project_.options();
        all.insert(all.begin(),
                   {"NAME", "The recipe to try on the project; without a project, it is described", &name_});
        all.push_back({"--set", "FIELD=VALUE, in place of the field's suggestion", &answers_});
        all.push_back({"--write", "Insert the recipe into the project's files", &writes_});
        all.push_back({"--no-checks", "With --write, leave matchbook.toml alone", &omitsChecks_});
        return all;
    }

    Exit run() override {
        if (!name_ || (project_.namesNothing() && !writes_)) {
            const auto chosen = name_ ? std::span(&recipes::findRecipe(*name_), 1) : recipes::allRecipes();
            format == "json" ? listAsJson(chosen) : listAsText(chosen);
            return Exit::Fine;
        }
        const recipes::Recipe& recipe = recipes::findRecipe(*name_);
        const project::ProjectPtr project = project_.load(now);
        const recipes::Order order(recipe, answers(), *project);
        const recipes::Preview preview = recipes::Previewer(project->sources, {}).preview(order);
        const std::vector<std::string> written = writes_ ? write(order, *project) : std::vector<std::string>();
        format == "json" ? previewAsJson(preview, written) : previewAsText(preview, written);
        return std::ranges::all_of(preview.checks, &recipes::CheckPreview::passes) ? Exit::Fine : Exit::Findings;
    }

private:
    recipes::Answers answers() const {
        recipes::Answers answers;
        for (const std::string& given : answers_) {
            const std::size_t equals = given.find('=');
            if (equals == std::string::npos) {
                throw InputError("--set", Tr::tr("Write “%1” as FIELD=VALUE.").arg(toQString(given)));
            }
            answers[given.substr(0, equals)] = given.substr(equals + 1);
        }
        return answers;
    }

    std::vector<std::string> write(const recipes::Order& order, const project::Project& project) const {
        Files files;
        project::Loader loader;
        const bool withChecks = !omitsChecks_ && project.sources.folder;
        auto paths =
            recipes::applyInMemory(recipes::insert(order, project, withChecks), project.sources, files, loader);
        for (const std::string& path : paths) {
            saveFile(path, files.read(path)->text());
        }
        return paths;
    }

    static std::string suggestionOf(const recipes::Recipe& recipe, const recipes::Field& field) {
        static const project::ProjectPtr empty = project::Loader().load({});
        return recipes::suggestAnswers(recipe, *empty).at(field.name);
    }

    static void listAsJson(std::span<const recipes::Recipe> chosen) {
        JsonWriter json;
        json.beginObject().key("recipes").beginArray();
        for (const recipes::Recipe& recipe : chosen) {
            json.beginObject().member("name", recipe.name).member("title", recipe.title.english);
            json.member("about", recipe.about.english)
                .member("caveat", recipe.caveat.english)
                .key("fields")
                .beginArray();
            for (const recipes::Field& field : recipe.fields) {
                json.beginObject().member("name", field.name).member("label", field.label.english);
                json.member("suggestion", suggestionOf(recipe, field)).endObject();
            }
            json.endArray().endObject();
        }
        std::cout << json.endArray().endObject().text() << '\n';
    }

    static void listAsText(std::span<const recipes::Recipe> chosen) {
        std::vector<QStringList> rows{{Tr::tr("Recipe"), Tr::tr("Title")}};
        for (const recipes::Recipe& recipe : chosen) {
            rows.push_back({toQString(recipe.name), recipe.title.translated()});
        }
        printTable(rows);
        if (chosen.size() == 1) {
            const recipes::Recipe& recipe = chosen.front();
            std::vector<QStringList> fields{{Tr::tr("Field"), Tr::tr("Suggestion"), Tr::tr("Meaning")}};
            for (const recipes::Field& field : recipe.fields) {
                fields.push_back(
                    {toQString(field.name), toQString(suggestionOf(recipe, field)), field.label.translated()});
            }
            printTable(fields);
            printLine(recipe.about.translated());
            printLine(recipe.caveat.translated());
        }
    }

    static void previewAsJson(const recipes::Preview& preview, const std::vector<std::string>& written) {
        JsonWriter json;
        json.beginObject().member("lines", preview.combination.lines);
        json.member("headline", preview.headline.toStdString()).key("notes").beginArray();
        for (const QString& note : preview.combination.notes) {
            json.value(note.toStdString());
        }
        json.endArray().key("checks").beginArray();
        for (const recipes::CheckPreview& check : preview.checks) {
            json.beginObject().member("name", check.name.toStdString()).member("passed_before", check.passedBefore);
            json.member("passed", check.passes).member("explanation", check.explanation.toStdString()).endObject();
        }
        json.endArray().key("written").beginArray();
        for (const std::string& path : written) {
            json.value(path);
        }
        std::cout << json.endArray().endObject().text() << '\n';
    }

    static void previewAsText(const recipes::Preview& preview, const std::vector<std::string>& written) {
        std::cout << preview.combination.lines << '\n';
        const auto result = [](bool passes) { return passes ? Tr::tr("pass") : Tr::tr("FAIL"); };
        std::vector<QStringList> rows{{Tr::tr("Before"), Tr::tr("After"), Tr::tr("Check"), Tr::tr("Why")}};
        for (const recipes::CheckPreview& check : preview.checks) {
            rows.push_back({result(check.passedBefore), result(check.passes), check.name, check.explanation});
        }
        printTable(rows);
        printLine(preview.headline);
        std::ranges::for_each(preview.combination.notes, printLine);
        for (const std::string& path : written) {
            printLine(Tr::tr("Wrote %1.").arg(toQString(path)));
        }
    }

    ProjectOptions project_;
    std::optional<std::string> name_;
    std::vector<std::string> answers_;
    bool writes_ = false;
    bool omitsChecks_ = false;
};

const bool recipeRegistered =
    registerCommand<RecipeCommand>("recipe", "List the recipes, try one on a project, or insert it");

} // namespace
} // namespace matchbook::cli
