#pragma once

#include "catalogue/settings.h"
#include "lint/spelling.h"
#include "project/project.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace matchbook::lint {

/// A statement of the user's that some daemon, or condor_submit, acts on.
struct Line {
    const config::Statement* statement = nullptr;
    /// The statements after it in its file.
    std::span<const config::Statement> following{};
    /// For an assignment: with macros expanded, and any prefix.
    std::string name{};
    /// Null for a macro of the site's own, and for a knob that is known only by its default.
    const catalogue::Setting* setting = nullptr;
    /// Null in a submit file.
    const config::Step* step = nullptr;
    bool isConditional = false;

    bool isAssignment() const { return statement->kind == config::StatementKind::Assignment; }
    bool is(std::string_view settingName) const { return setting != nullptr && setting->name == settingName; }
    /// The name without a daemon's prefix.
    std::string_view bareName() const;
};

/// The configuration, or one submit file: its statements, and the macros that they define and use.
class Script {
public:
    explicit Script(const project::Project& project);
    Script(const project::Project& project, const submit::Submission& submission);

    const project::Project& project() const { return *project_; }
    /// Null for the configuration.
    const submit::Submission* submission() const { return submission_; }
    const std::vector<config::ParsedFilePtr>& files() const { return files_; }
    const std::vector<Line>& lines() const { return lines_; }
    /// The configuration for tools, then for each daemon and kind of machine that may read it differently.
    const std::vector<config::Config>& views() const { return views_; }
    const config::Config& view(std::string_view daemon) const;

    /// The last assignment in the user's files, under any prefix.
    const Line* find(std::string_view name) const;
    /// Whether `$(name)` stands for something: by a line, a template, a default or a queue statement.
    bool hasMacro(std::string_view name) const;
    /// Whether another statement, a template or a default has `$(name)`.
    bool isReferenced(std::string_view name) const;
    /// Whether it is referenced, or stands as a word in a list, a condition or a `use` line.
    bool isUsed(std::string_view name) const;
    /// Whether it stands as a word in any value, as a macro does that is mistaken for an attribute.
    bool isReadInExpression(std::string_view name) const;
    /// The catalogue's entry, unless the name only happens to fit a family and is really the site's own macro.
    const catalogue::Setting* settingOf(std::string_view name, const config::Statement& statement) const;
    /// The macro that a misspelt name was meant to be, which from then on counts as used.
    std::optional<std::string> nearestMacro(std::string_view name) const;
    const std::vector<std::string>& queueVariables() const { return queueVariables_; }
    /// Some macros may come from where the project cannot see: a command's output or a table's heading.
    bool isIncomplete() const { return isIncomplete_; }

private:
    void addViews();
    void addLines(const config::Config& view, absl::flat_hash_set<const config::Statement*>& seen);
    void noteUses(const config::Statement& statement);
    void noteQueue(const config::Statement& queue);
    void indexLines();

    const project::Project* project_;
    const submit::Submission* submission_ = nullptr;
    std::vector<config::ParsedFilePtr> files_;
    std::vector<config::Config> views_;
    std::vector<Line> lines_;
    std::vector<std::string> queueVariables_;
    bool isIncomplete_ = false;
    // Names in these are in lower case.
    absl::flat_hash_map<std::string, std::size_t> lastLine_;
    absl::flat_hash_set<std::string> referenced_;
    mutable absl::flat_hash_set<std::string> mentioned_;
    absl::flat_hash_set<std::string> inExpressions_;
    mutable std::optional<Speller> macroSpeller_;
};

/// HTCondor's defaults alone.
const config::Config& defaults();
/// The macros that condor_submit and DAGMan provide.
std::span<const std::string_view> submitMacros();

} // namespace matchbook::lint
