#include "config/config.h"

#include "cli/project_options.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

class ConfigCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"FILE", "A configuration file, or a folder of them", &file_, true},
                {"KNOB", "The knobs to print; by default, all that the files set", &knobs_},
                {"--subsystem", "Read as this daemon does, such as STARTD", &scope_.subsystem},
                {"--local-name", "The daemon's local name", &scope_.localName}};
    }

    Exit run() override {
        const auto config = config::Config::read({file_}, {.scope = scope_});
        reportOrThrow(withHtcondorsLines(config.diagnostics()));
        const std::vector<std::string> knobs = knobs_.empty() ? config.names() : knobs_;
        Diagnostics faults;
        for (const std::string& knob : knobs) {
            if (auto fault = config.text(knob) ? std::nullopt : config.expand(knob).fault) {
                faults.push_back(std::move(*fault));
            }
        }
        format == "json" ? printJson(config, knobs) : printText(config, knobs);
        reportOrThrow(faults);
        return Exit::Fine;
    }

private:
    /// HTCondor does not count a last line that has no line break, so its log names another line than ours.
    static Diagnostics withHtcondorsLines(Diagnostics diagnostics) {
        const auto first = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        const SourceFilePtr file = first != diagnostics.end() ? first->location.file : nullptr;
        if (file && !file->text().ends_with('\n') && first->position.line == file->lineCount()) {
            diagnostics.push_back({file->path(),
                                   {file->lineCount() - 1, 1},
                                   Severity::Note,
                                   "config-syntax",
                                   Tr::tr("HTCondor reports the last line's error at this line, because the file does "
                                          "not end with a line break.")});
        }
        return diagnostics;
    }

    static std::string placeOf(const config::Step& step) {
        const Location& place = step.shownAt();
        if (config::isBuiltIn(place.file)) {
            return "default";
        }
        return place.file->path() + ':' + std::to_string(place.file->lineColumn(place.span.begin).line);
    }

    static void printJson(const config::Config& config, const std::vector<std::string>& knobs) {
        JsonWriter json;
        json.beginObject().key("values").beginObject();
        for (const std::string& knob : knobs) {
            json.member(knob, config.text(knob));
        }
        json.endObject().key("origins").beginObject();
        for (const std::string& knob : knobs) {
            const config::Step* step = config.definition(knob);
            json.member(knob, step != nullptr ? std::optional(placeOf(*step)) : std::nullopt);
        }
        std::cout << json.endObject().endObject().text() << '\n';
    }

    static QString originOf(const config::Step* step) {
        if (step == nullptr) {
            return Tr::tr("not set");
        }
        if (config::isBuiltIn(step->shownAt().file)) {
            return Tr::tr("HTCondor's default");
        }
        const QString place = toQString(placeOf(*step));
        return step->usedAt != nullptr ? Tr::tr("set by the template used at %1").arg(place)
                                       : Tr::tr("set at %1").arg(place);
    }

    static void printText(const config::Config& config, const std::vector<std::string>& knobs) {
        for (const std::string& knob : knobs) {
            const std::string value = config.text(knob).value_or("");
            const bool isBlock = value.find('\n') != value.npos;
            std::cout << knob << (isBlock ? " @=end\n" : " = ") << value << (isBlock ? "\n@end" : "") << "\n  # "
                      << originOf(config.definition(knob)).toStdString() << '\n';
        }
    }

    std::string file_;
    std::vector<std::string> knobs_;
    config::Scope scope_;
};

const bool configRegistered = registerCommand<ConfigCommand>("config", "Print expanded knobs, and where each was set");

} // namespace
} // namespace matchbook::cli
