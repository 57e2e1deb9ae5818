#include "config/config.h"

#include "classad/user_maps.h"
#include "config/macro_functions.h"
#include "config/startup.h"
#include "text/tr.h"

#include <QDir>

#include <absl/container/flat_hash_set.h>

#include <set>

namespace matchbook::config {

struct Config::State {
    explicit State(Recipe given)
        : recipe(std::move(given)),
          ownDefaults({.subsystem = ""}, &htcondorDefaults()),
          reading{MacroTable(recipe.scope, &ownDefaults)} {
        ownDefaults.assignBuiltIn("SUBSYSTEM", toUpper(recipe.scope.subsystem));
        ownDefaults.assignBuiltIn("LOCALNAME", recipe.scope.localName.empty() ? toUpper(recipe.scope.subsystem)
                                                                              : recipe.scope.localName);
        // Relative paths start from the folder anyway.
        ownDefaults.assignBuiltIn("CONFIG_ROOT", ".");
        for (const auto& [knob, text] : recipe.defaults) {
            ownDefaults.assignBuiltIn(knob, text);
        }
        readAtStartup(recipe, reading);
    }

    Recipe recipe;
    MacroTable ownDefaults;
    Reading reading;

    mutable std::mutex mutex;
    mutable std::map<Scope, Config> otherScopes;
    mutable absl::flat_hash_map<const Statement*, const Step*> stepByStatement;
};

namespace {

Recipe recipeFor(const std::string& firstPath, ReadOptions options) {
    std::string folder = options.folder ? std::move(*options.folder) : folderOf(firstPath);
    return {.scope = std::move(options.scope),
            .finder = std::make_shared<FileFinder>(std::move(folder), std::move(options.files), Dialect::Config)};
}

/// Transforms, routes and submit templates are expanded for each job, with macros that are not known here.
bool isExpandedLater(std::string_view knob) {
    return std::ranges::any_of(std::array{"JOB_TRANSFORM_", "JOB_ROUTER_", "SUBMIT_TEMPLATE_"},
                               [&](const char* prefix) { return startsWithIgnoringCase(knob, prefix); });
}

template <typename Read>
auto readTyped(const std::optional<std::string>& text, Read read) -> decltype(read(*text)) {
    return text ? read(*text) : std::nullopt;
}

} // namespace

Config::Config() {
    static const auto defaultsAlone = std::make_shared<const State>(recipeFor("", {}));
    state_ = defaultsAlone;
}

Config Config::read(const std::vector<std::string>& paths, ReadOptions options) {
    Recipe recipe =
        recipeFor(paths.empty() ? "" : QDir::cleanPath(toQString(paths.front())).toStdString(), std::move(options));
    recipe.paths = paths;
    return Config(std::make_shared<const State>(std::move(recipe)));
}

Config Config::read(SourceFilePtr source, ReadOptions options) {
    Recipe recipe = recipeFor(source->path(), std::move(options));
    recipe.text = parseFile(std::move(source));
    return Config(std::make_shared<const State>(std::move(recipe)));
}

Config Config::as(const Scope& scope) const {
    if (scope == this->scope()) {
        return *this;
    }
    const std::scoped_lock lock(state_->mutex);
    if (!state_->otherScopes.contains(scope)) {
        Recipe recipe = state_->recipe;
        recipe.scope = scope;
        state_->otherScopes.emplace(scope, Config(std::make_shared<const State>(std::move(recipe))));
    }
    return state_->otherScopes.at(scope);
}

Config Config::with(ParsedFilePtr lines, const TextByKnob& defaults) const {
    Recipe recipe = state_->recipe;
    if (lines) {
        recipe.lastLines.push_back(std::move(lines));
    }
    recipe.defaults.insert(recipe.defaults.end(), defaults.begin(), defaults.end());
    return Config(std::make_shared<const State>(std::move(recipe)));
}

const Scope& Config::scope() const {
    return state_->recipe.scope;
}

const MacroTable& Config::macros() const {
    return state_->reading.macros;
}

std::optional<std::string> Config::text(std::string_view knob) const {
    const Definition* found = macros().find(knob);
    std::string value = found != nullptr ? Expander(macros()).plain(*found).text : std::string();
    return value.empty() ? std::nullopt : std::optional(std::move(value));
}

std::vector<std::string> Config::list(std::string_view knob) const {
    const std::string value = text(knob).value_or("");
    const auto items = splitList(value);
    return {items.begin(), items.end()};
}

std::optional<bool> Config::boolean(std::string_view knob) const {
    return readTyped(text(knob), readBoolean);
}

std::optional<std::int64_t> Config::integer(std::string_view knob) const {
    return readTyped(text(knob), readInteger);
}

std::optional<double> Config::real(std::string_view knob) const {
    return readTyped(text(knob), readReal);
}

std::optional<KnobExpression> Config::expression(std::string_view knob) const {
    MappedText value = expand(knob).value;
    if (value.empty()) {
        return std::nullopt;
    }
    classad::Parsed parsed = classad::parse(value.text());
    return KnobExpression{std::move(value), std::move(parsed)};
}

Expansion Config::expand(std::string_view knob) const {
    const Step* found = definition(knob);
    return found != nullptr ? expand(*found) : Expansion{};
}

Expansion Config::expand(const Step& assignment) const {
    if (assignment.knob.empty()) {
        return expandText(assignment.statement->value);
    }
    return Expander(macros()).mapped(static_cast<const Definition&>(assignment));
}

Expansion Config::expandText(const MappedText& text) const {
    return Expander(macros()).mapped(text);
}

const Step* Config::definition(std::string_view knob) const {
    return macros().find(knob);
}

bool Config::sets(std::string_view knob) const {
    const Step* found = definition(knob);
    return found != nullptr && (found->origin == Origin::File || found->usedAt != nullptr);
}

std::vector<std::string> Config::names() const {
    std::vector<std::string> all;
    for (const Definition* one : macros().definitions()) {
        all.push_back(one->knob);
    }
    return all;
}

std::vector<std::string> Config::defaultNames() const {
    std::set<std::string, LessIgnoringCase> all;
    for (const std::string& name : state_->ownDefaults.namesWithPrefix("")) {
        all.insert(name.substr(name.find('.') + 1));
    }
    return {all.begin(), all.end()};
}

const std::vector<ParsedFilePtr>& Config::files() const {
    return state_->reading.files;
}

const std::vector<const Step*>& Config::steps() const {
    return state_->reading.steps;
}

const Step* Config::stepOf(const Statement& statement) const {
    const std::scoped_lock lock(state_->mutex);
    auto& index = state_->stepByStatement;
    if (index.empty()) {
        for (const Step* step : steps()) {
            index[step->statement] = step;
        }
    }
    const auto found = index.find(&statement);
    return found == index.end() ? nullptr : found->second;
}

const Diagnostics& Config::diagnostics() const {
    return state_->reading.diagnostics;
}

Diagnostics Config::expansionFaults() const {
    Expander expander(macros());
    absl::flat_hash_set<const Diagnostic*> seen;
    Diagnostics faults;
    std::size_t bytes = 0;
    for (const Step* step : steps()) {
        const auto& definition = static_cast<const Definition&>(*step);
        const bool hasMacros = step->extends || step->statement->value.text().find('$') != std::string::npos;
        if (!hasMacros || step->knob.empty() || macros().findOwn(step->knob) != step || isExpandedLater(step->knob)) {
            continue;
        }
        const auto [value, fault] = expander.plain(definition);
        if (fault && seen.insert(fault.get()).second) {
            faults.push_back(*fault);
        }
        bytes += value.size();
        if (std::cmp_greater(bytes, Files::maxTextBytes)) {
            faults.push_back(diagnose(step->shownAt(), Severity::Error, "macro-limit",
                                      Tr::tr("Together, the values up to here expand past the limit of %1 MB.")
                                          .arg(Files::maxTextBytes >> 20)));
            break;
        }
    }
    return faults;
}

std::shared_ptr<const classad::UserMaps> Config::userMaps() const {
    auto maps = std::make_shared<classad::UserMaps>();
    std::vector<std::string> names = list("CLASSAD_USER_MAP_NAMES");
    // One evaluator stands in for all the daemons.
    for (const char* daemon : {"TOOL", "SCHEDD", "NEGOTIATOR", "STARTD"}) {
        std::ranges::move(list(daemon + std::string("_CLASSAD_USER_MAP_NAMES")), std::back_inserter(names));
    }
    for (const std::string& name : std::set<std::string, LessIgnoringCase>(names.begin(), names.end())) {
        const auto path = text("CLASSAD_USER_MAPFILE_" + name);
        if (const SourceFilePtr file = path ? state_->recipe.finder->readIfThere(*path) : nullptr) {
            maps->add(name, file->text());
        } else if (const auto data = text("CLASSAD_USER_MAPDATA_" + name)) {
            maps->add(name, *data);
        }
    }
    return maps;
}

} // namespace matchbook::config
