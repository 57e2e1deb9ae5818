#include "config/startup.h"

#include "classad/pattern.h"
#include "config/macro_functions.h"
#include "text/tr.h"

#include <QFileInfo>

#include <set>

namespace matchbook::config {
namespace {

class Startup {
public:
    Startup(const Recipe& recipe, Reading& reading)
        : recipe_(recipe), reading_(reading), interpreter_(reading, recipe.finder.get(), Dialect::Config, {}) {}

    void run() {
        if (recipe_.text) {
            interpreter_.run(recipe_.text);
        }
        for (const std::string& path : recipe_.paths) {
            QFileInfo(toQString(path)).isDir() ? readFolder(path) : readFile(path);
        }
        const std::string folders = setting("LOCAL_CONFIG_DIR");
        readLocalFolders();
        readLocalFiles();
        if (setting("LOCAL_CONFIG_DIR") != folders) {
            readLocalFolders();
        }
        for (const ParsedFilePtr& lines : recipe_.lastLines) {
            interpreter_.run(lines);
        }
        restoreDetectedValues();
        useAutomaticTemplates();
        checkMapFiles();
    }

private:
    std::string setting(std::string_view knob) const {
        const Definition* definition = reading_.macros.find(knob);
        return definition != nullptr ? Expander(reading_.macros).plain(*definition).text : std::string();
    }

    Location placeOf(std::string_view knob) const { return reading_.macros.find(knob)->shownAt(); }

    void readFile(const std::string& path) {
        try {
            interpreter_.run(recipe_.finder->parse(path));
        } catch (const InputError& error) {
            reading_.diagnostics.push_back(error.diagnostic());
        }
    }

    void readFolder(const std::string& folder) {
        const std::string pattern = setting("LOCAL_CONFIG_DIR_EXCLUDE_REGEXP");
        const classad::Pattern excluded(pattern);
        if (!excluded.error().empty()) {
            interpreter_.report(placeOf("LOCAL_CONFIG_DIR_EXCLUDE_REGEXP"), Severity::Error, "config-syntax",
                                Tr::tr("This is not a regular expression: %1.").arg(toQString(excluded.error())));
            return;
        }
        for (const std::string& path : FileFinder::filesIn(folder)) {
            if (pattern.empty() || !excluded.matches(path.substr(path.rfind('/') + 1))) {
                readFile(path);
            }
        }
    }

    void readLocalFolders() {
        const std::string folders = setting("LOCAL_CONFIG_DIR");
        const Location place = placeOf("LOCAL_CONFIG_DIR");
        for (const std::string_view written : splitList(folders)) {
            if (const auto found = interpreter_.find(written, place, false); found && found->isFolder) {
                readFolder(found->path);
            }
        }
    }

    /// A file may change the list, whereupon the new list's unread files are read.
    void readLocalFiles() {
        constexpr std::size_t mostFiles = 1000;
        const bool required = readBoolean(setting("REQUIRE_LOCAL_CONFIG_FILE")).value_or(true);
        std::set<std::string, std::less<>> done;
        for (std::string list; list != setting("LOCAL_CONFIG_FILE") && done.size() < mostFiles;) {
            list = setting("LOCAL_CONFIG_FILE");
            const Location place = placeOf("LOCAL_CONFIG_FILE");
            const auto doneBefore = done;
            for (const std::string_view written :
                 trim(list).ends_with('|') ? std::vector{trim(list)} : splitList(list)) {
                if (doneBefore.contains(written)) {
                    continue;
                }
                done.emplace(written);
                interpreter_.include(written, place, required);
                if (list != setting("LOCAL_CONFIG_FILE")) {
                    break;
                }
            }
        }
    }

    /// No file can change what a daemon finds out for itself, nor leave it without a domain.
    void restoreDetectedValues() {
        MacroTable& macros = reading_.macros;
        for (const char* knob :
             {"SUBSYSTEM", "LOCALNAME", "HOSTNAME", "FULL_HOSTNAME", "DETECTED_CPUS", "TILDE", "USERNAME"}) {
            if (macros.findOwn(knob) != nullptr) {
                macros.assignBuiltIn(knob, macros.defaults()->find(knob)->statement->value.text());
            }
        }
        for (const char* knob : {"UID_DOMAIN", "FILESYSTEM_DOMAIN"}) {
            const Expander::Plain domain = Expander(macros).plain(*macros.find(knob));
            if (domain.text.empty() && !domain.fault) {
                macros.assignBuiltIn(knob, "$(FULL_HOSTNAME)");
            }
        }
    }

    void useAutomaticTemplates() {
        static constexpr std::string_view prefix = "AUTO_USE_";
        for (const std::string_view name : reading_.macros.namesWithPrefix(prefix)) {
            const std::size_t split = name.find('_', prefix.size());
            if (split != name.npos && interpreter_.decide(setting(name)).value_or(false)) {
                const Definition* definition = reading_.macros.find(name);
                interpreter_.runTemplate(name.substr(prefix.size(), split - prefix.size()), name.substr(split + 1), "",
                                         definition->origin == Origin::File ? definition->statement : nullptr);
            }
        }
    }

    void checkMapFiles() {
        for (const std::string& knob : reading_.macros.namesWithPrefix("CLASSAD_USER_MAPFILE_")) {
            const std::string path = setting(knob);
            if (recipe_.finder->find(path)) {
                interpreter_.find(path, placeOf(knob), false);
            } else if (!path.empty() && !isBuiltIn(placeOf(knob).file)) {
                interpreter_.report(
                    placeOf(knob), Severity::Note, "missing-file",
                    Tr::tr("%1 is not in the project, so userMap() finds nothing in this map.").arg(toQString(path)));
            }
        }
    }

    const Recipe& recipe_;
    Reading& reading_;
    Interpreter interpreter_;
};

} // namespace

void readAtStartup(const Recipe& recipe, Reading& reading) {
    Startup(recipe, reading).run();
}

} // namespace matchbook::config
