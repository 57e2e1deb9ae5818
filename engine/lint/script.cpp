#include "lint/script.h"

#include "config/reference.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

using config::StatementKind;

bool containsIgnoringCase(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::any_of(words, [&](std::string_view one) { return equalsIgnoringCase(one, word); });
}

int nestingChange(const config::Statement& statement) {
    return statement.kind == StatementKind::If ? 1 : statement.kind == StatementKind::Endif ? -1 : 0;
}

std::span<const config::Statement> statementsAfter(const config::Statement& statement,
                                                   std::span<const config::ParsedFilePtr> files) {
    for (const config::ParsedFilePtr& file : files) {
        const std::span all(file->statements);
        if (std::less_equal()(all.data(), &statement) && std::less()(&statement, all.data() + all.size())) {
            return all.subspan(static_cast<std::size_t>(&statement - all.data()) + 1);
        }
    }
    return {};
}

bool variesByDaemon(const config::Config& config) {
    return std::ranges::any_of(config.steps(), [](const config::Step* step) {
        const std::string_view prefix = std::string_view(step->knob).substr(0, step->knob.find('.'));
        return step->origin == config::Origin::File &&
               (step->statement->kind == StatementKind::If ||
                (prefix.size() < step->knob.size() && containsIgnoringCase(catalogue::wordsFor("<daemon>"), prefix)));
    });
}

} // namespace

const config::Config& defaults() {
    static const config::Config config;
    return config;
}

std::span<const std::string_view> submitMacros() {
    static constexpr auto names = std::to_array<std::string_view>({"Cluster",      "ClusterId",   "Process",
                                                                   "ProcId",       "JobId",       "Node",
                                                                   "Step",         "Row",         "Item",
                                                                   "ItemIndex",    "JobListId",   "TaskId",
                                                                   "SUBMIT_FILE",  "SUBMIT_TIME", "Year",
                                                                   "Month",        "Day",         "IsLinux",
                                                                   "IsWindows",    "JOB",         "NODE_NAME",
                                                                   "RETRY",        "MAX_RETRIES", "DAG_STATUS",
                                                                   "FAILED_COUNT", "DAGManJobId", "DAG_PARENT_NAMES"});
    return names;
}

std::string_view Line::bareName() const {
    const std::string_view whole = name;
    const bool dotIsInMember = setting != nullptr && setting->memberIn(whole).has_value();
    return step == nullptr || dotIsInMember ? whole : whole.substr(whole.find('.') + 1);
}

Script::Script(const project::Project& project) : project_(&project), files_(project.config.files()) {
    addViews();
    absl::flat_hash_set<const config::Statement*> seen;
    for (const config::Config& view : views_) {
        addLines(view, seen);
    }
    isIncomplete_ = std::ranges::any_of(project.config.diagnostics(), [](const Diagnostic& one) {
        return one.severity != Severity::Note && (one.rule == "command-left-out" || one.rule == "missing-file");
    });
    indexLines();
}

Script::Script(const project::Project& project, const submit::Submission& submission)
    : project_(&project), submission_(&submission), files_(submission.files), views_{project.config} {
    for (const config::ParsedFilePtr& file : files_) {
        int nesting = 0;
        for (const config::Statement& statement : file->statements) {
            nesting += nestingChange(statement);
            if (statement.kind != StatementKind::Comment) {
                lines_.push_back({.statement = &statement,
                                  .following = statementsAfter(statement, {&file, 1}),
                                  .name = statement.name,
                                  .isConditional = nesting > 0});
                noteUses(statement);
            }
            if (config::isQueue(statement)) {
                noteQueue(statement);
            }
        }
    }
    indexLines();
}

void Script::addViews() {
    views_.push_back(project_->config);
    if (variesByDaemon(project_->config)) {
        for (const char* daemon : {"STARTD", "SCHEDD", "NEGOTIATOR"}) {
            views_.push_back(project_->config.as({daemon}));
        }
    }
    for (const project::KindOfMachine& kind : project_->kinds) {
        views_.push_back(kind.config);
    }
}

void Script::addLines(const config::Config& view, absl::flat_hash_set<const config::Statement*>& seen) {
    int nesting = 0;
    for (const config::Step* each : view.steps()) {
        const config::Step& step = *each;
        const config::Statement& statement = *step.statement;
        nesting += nestingChange(statement);
        if (statement.kind == StatementKind::Comment) {
            continue;
        }
        if (!step.active) {
            noteUses(statement);
        } else if (seen.insert(&statement).second) {
            noteUses(statement);
            if (!config::isBuiltIn(statement.location.file)) {
                lines_.push_back({.statement = &statement,
                                  .following = statementsAfter(statement, view.files()),
                                  .name = step.knob,
                                  .step = &step,
                                  .isConditional = nesting > 0});
            }
        }
    }
}

void Script::noteUses(const config::Statement& statement) {
    for (const std::string_view text : {std::string_view(statement.name), std::string_view(statement.value.text())}) {
        for (const config::Reference& reference : config::findReferences(text)) {
            if (!equalsIgnoringCase(reference.name.in(text), statement.name)) {
                referenced_.insert(toLower(reference.name.in(text)));
            }
        }
    }
    const std::string& value = statement.value.text();
    const bool isList = submission_ == nullptr && value.find_first_of("=<>\"") == std::string::npos;
    if (statement.kind != StatementKind::Assignment || isList) {
        for (const std::string_view word : splitList(value, ", \t\n()!+:")) {
            mentioned_.insert(toLower(word));
        }
    }
    for (const std::string_view word : splitList(value, " \t\n,.(){}[]!=<>&|?:+-*/$")) {
        if (isLetter(word.front())) {
            inExpressions_.insert(toLower(word));
        }
    }
}

void Script::noteQueue(const config::Statement& queue) {
    constexpr auto keywords = std::to_array<std::string_view>({"in", "from", "matching"});
    const std::vector<std::string_view> words = splitList(queue.value.text(), ", \t\n(");
    const auto keyword = std::ranges::find_if(words, [&](auto word) { return containsIgnoringCase(keywords, word); });
    if (keyword == words.end()) {
        return;
    }
    for (const std::string_view word : std::span(words.begin(), keyword)) {
        if (isLetter(word.front())) {
            queueVariables_.emplace_back(word);
        }
    }
    isIncomplete_ = isIncomplete_ || containsIgnoringCase(words, "table") || containsIgnoringCase(words, "csv");
}

void Script::indexLines() {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        Line& line = lines_[index];
        if (line.isAssignment()) {
            line.setting = settingOf(line.name, *line.statement);
            lastLine_[toLower(line.bareName())] = index;
        } else if (line.statement->isBlock) {
            // A block without an end was still meant to set its name.
            lastLine_[toLower(line.statement->name)] = index;
        }
    }
}

const catalogue::Setting* Script::settingOf(std::string_view name, const config::Statement& statement) const {
    const catalogue::Setting* setting =
        submission_ != nullptr ? catalogue::findSubmitCommand(name) : catalogue::findKnob(name);
    if (setting == nullptr || !setting->isFamily() || setting->name.starts_with('+')) {
        return setting;
    }
    const std::string& value = statement.value.text();
    const bool isOpenFamily =
        setting->name.find("<name>") != std::string::npos || setting->name.ends_with("<resource>");
    const bool isNoLimit = setting->name.starts_with("<name>") && (value.empty() || isLetter(value.front()));
    return isNoLimit || (isOpenFamily && isReferenced(name)) ? nullptr : setting;
}

const config::Config& Script::view(std::string_view daemon) const {
    const auto shared = std::span(views_).first(views_.size() - (submission_ != nullptr ? 0 : project_->kinds.size()));
    const auto found = std::ranges::find_if(shared, [&](const auto& one) { return one.scope().subsystem == daemon; });
    return found == shared.end() ? views_.front() : *found;
}

const Line* Script::find(std::string_view name) const {
    const auto found = lastLine_.find(toLower(name));
    return found == lastLine_.end() ? nullptr : &lines_[found->second];
}

bool Script::hasMacro(std::string_view name) const {
    const auto isIt = [&](std::string_view other) { return equalsIgnoringCase(name, other); };
    const auto isGiven = [&](const project::JobBatch& batch) {
        return std::ranges::any_of(batch.macros, [&](const auto& macro) { return isIt(macro.first); });
    };
    if (find(name) != nullptr || isIt("DOLLAR") ||
        std::ranges::any_of(views_, [&](const config::Config& view) { return view.definition(name) != nullptr; })) {
        return true;
    }
    return submission_ != nullptr &&
           (startsWithIgnoringCase(name, "MY.") || containsIgnoringCase(submitMacros(), name) ||
            std::ranges::any_of(queueVariables_, isIt) || std::ranges::any_of(project_->settings.jobs, isGiven));
}

bool Script::isReferenced(std::string_view name) const {
    return referenced_.contains(toLower(name));
}

bool Script::isUsed(std::string_view name) const {
    return isReferenced(name) || mentioned_.contains(toLower(name));
}

bool Script::isReadInExpression(std::string_view name) const {
    return inExpressions_.contains(toLower(name));
}

std::optional<std::string> Script::nearestMacro(std::string_view name) const {
    if (!macroSpeller_) {
        Speller& speller = macroSpeller_.emplace();
        for (const Line& line : lines_) {
            if (line.isAssignment()) {
                speller.add(line.bareName());
            }
        }
        std::ranges::for_each(queueVariables_, [&](const std::string& one) { speller.add(one); });
        if (submission_ != nullptr) {
            std::ranges::for_each(submitMacros(), [&](std::string_view one) { speller.add(one); });
        } else {
            std::ranges::for_each(defaults().defaultNames(), [&](const std::string& one) { speller.add(one); });
        }
    }
    auto meant = macroSpeller_->nearest(name);
    if (meant) {
        mentioned_.insert(toLower(*meant));
    }
    return meant;
}

} // namespace matchbook::lint
