#include "cli/command.h"
#include "project/examples.h"
#include "text/diagnostic.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <fmt/format.h>

#include <iostream>

namespace matchbook::cli {
namespace {

class ExampleCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"NAME", "The example to write out; without it, they are listed", &name_},
                {"FOLDER", "Where to write it; by default, a folder of its name", &folder_}};
    }

    Exit run() override {
        const std::vector<project::Example> chosen =
            name_ ? std::vector{project::findExample(*name_)} : project::examples();
        if (name_) {
            folder_ = folder_.value_or(*name_);
            project::writeExample(chosen.front(), *folder_);
        }
        format == "json" ? printJson(chosen) : printText(chosen);
        return Exit::Fine;
    }

private:
    void printJson(const std::vector<project::Example>& chosen) const {
        JsonWriter json;
        json.beginObject().key("examples").beginArray();
        for (const project::Example& example : chosen) {
            json.beginObject().member("name", example.name).member("title", example.title.toStdString());
            json.member("description", example.description.toStdString()).endObject();
        }
        std::cout << json.endArray().member("folder", folder_).endObject().text() << '\n';
    }

    void printText(const std::vector<project::Example>& chosen) const {
        for (const project::Example& example : chosen) {
            std::cout << (folder_ ? Tr::tr("Wrote “%1” to %2.").arg(example.title, toQString(*folder_)).toStdString()
                                  : fmt::format("{:<16}{}", example.name, example.title.toStdString()))
                      << '\n';
        }
    }

    std::optional<std::string> name_;
    std::optional<std::string> folder_;
};

const bool exampleRegistered =
    registerCommand<ExampleCommand>("example", "List the built-in examples, or write one out");

} // namespace
} // namespace matchbook::cli
