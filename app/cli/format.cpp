#include "assist/format.h"

#include "cli/command.h"
#include "project/project.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

class FormatCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"FILE", "Configuration or submit files; - goes from standard input to standard output", &paths_, true},
                {"--check", "Change nothing, and fail if a file would change", &check_}};
    }

    Exit run() override {
        std::vector<std::string> changed;
        bool hasPrintedText = false;
        for (const std::string& path : paths_) {
            const project::Role role = path == "-" ? project::Role::Config : project::roleOf(path);
            if (role != project::Role::Config && role != project::Role::Submit) {
                throw InputError(path, Tr::tr("Only configuration and submit files can be formatted."));
            }
            const SourceFilePtr source = Files().read(path);
            const auto edits = assist::format(source, role == project::Role::Submit ? config::Dialect::Submit
                                                                                    : config::Dialect::Config);
            if (path == "-" && !check_) {
                std::cout << applyEdits(source->text(), edits);
                hasPrintedText = true;
            } else if (!edits.empty()) {
                changed.push_back(path);
                if (!check_) {
                    saveFile(path, applyEdits(source->text(), edits));
                }
            }
        }
        if (!hasPrintedText) {
            print(changed);
        }
        return check_ && !changed.empty() ? Exit::Findings : Exit::Fine;
    }

private:
    void print(const std::vector<std::string>& changed) const {
        JsonWriter json;
        json.beginObject().key("changed").beginArray();
        for (const std::string& path : changed) {
            json.value(path);
            if (format == "text") {
                std::cout << (check_ ? Tr::tr("%1 would be laid out anew.") : Tr::tr("%1 has been laid out anew."))
                                 .arg(toQString(path))
                                 .toStdString()
                          << '\n';
            }
        }
        if (format == "json") {
            std::cout << json.endArray().endObject().text() << '\n';
        }
    }

    std::vector<std::string> paths_;
    bool check_ = false;
};

const bool formatRegistered = registerCommand<FormatCommand>("format", "Lay out long expressions");

} // namespace
} // namespace matchbook::cli
