#include "lint/subject.h"

#include "config/reference.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::Form;
using catalogue::Setting;
using catalogue::ValueType;

// Stand-ins for values that have no entry in the catalogue.
const Setting slotAttribute{.form = Form::Expression, .my = AdKind::Slot, .target = AdKind::Job, .daemon = "STARTD"};
const Setting jobAttribute{.form = Form::Expression, .my = AdKind::Job, .target = AdKind::Slot};
const Setting daemonAttribute{.form = Form::Expression, .my = AdKind::Other, .target = AdKind::Other};
const Setting transformCondition{.form = Form::Expression, .type = ValueType::Boolean, .my = AdKind::Job};
const Setting otherSwitch{
    .form = Form::Expression, .type = ValueType::Boolean, .my = AdKind::Other, .target = AdKind::Other};
const Setting otherNumber{
    .form = Form::Expression, .type = ValueType::Real, .my = AdKind::Other, .target = AdKind::Other};

bool isParsed(const Setting* setting) {
    return setting != nullptr && !setting->isObsolete &&
           (setting->form == Form::Expression || setting->form == Form::Constant || setting->form == Form::Quantity);
}

/// A knob with no entry is taken to have the type of its default.
const Setting* guessFromDefault(std::string_view knob) {
    const std::string text = defaults().text(knob).value_or("");
    if (equalsIgnoringCase(text, "true") || equalsIgnoringCase(text, "false")) {
        return &otherSwitch;
    }
    return !text.empty() && (isDigit(text.front()) || text.front() == '(') && defaults().real(knob) ? &otherNumber
                                                                                                    : nullptr;
}

class ConfigSubjects {
public:
    ConfigSubjects(const Script& script, const config::Config& view, std::vector<Subject>& found)
        : script_(script), view_(view), found_(found) {
        for (auto& [name, setting] : advertisedKnobs(script, view)) {
            advertised_.emplace(toLower(name), setting);
        }
    }

    void addAll() {
        absl::flat_hash_set<const config::Step*> replaced;
        for (const config::Step* step : view_.steps()) {
            replaced.insert(step->previous);
        }
        for (const config::Step* step : view_.steps()) {
            if (step->active && !step->knob.empty() && !replaced.contains(step)) {
                add(*step);
            }
        }
    }

private:
    void add(const config::Step& step) {
        const std::string_view bare = std::string_view(step.knob).substr(step.knob.find('.') + 1);
        const Setting* setting = script_.settingOf(step.knob, *step.statement);
        std::string attribute = setting != nullptr ? setting->attribute : "";
        if (const auto listed = advertised_.find(toLower(bare)); listed != advertised_.end() && !isParsed(setting)) {
            setting = listed->second;
            attribute = bare;
        } else if (setting == nullptr && !script_.isReferenced(bare)) {
            setting = guessFromDefault(bare);
        }
        if (setting == nullptr || !isReadHere(step, *setting)) {
            return;
        }
        if (setting->form == Form::Transform) {
            addTransform(step);
        } else if (isParsed(setting)) {
            if (config::Expansion expansion = view_.expand(step); !expansion.fault) {
                found_.push_back({step.knob, setting, std::move(expansion.value), step.shownAt(), attribute});
            }
        }
    }

    bool isReadHere(const config::Step& step, const Setting& setting) const {
        const project::Project& project = script_.project();
        const std::string prefix = toUpper(step.knob.substr(0, step.knob.find('.')));
        const bool isPrefixed = &script_.view(prefix) != &script_.views().front();
        const config::Config& shared = script_.view(isPrefixed ? prefix : setting.daemon);
        if (setting.daemon != "STARTD" || project.kinds.empty()) {
            return &view_ == &shared;
        }
        // Each kind of machine may add to the shared lines what they need.
        const bool isKind = &view_ >= &script_.views()[script_.views().size() - project.kinds.size()];
        return isKind || (&view_ == &shared && !project.importedSlots->empty());
    }

    void addTransform(const config::Step& step) {
        const config::ParsedFilePtr transform = parseTransform(*step.statement);
        for (const config::Statement& statement : transform->statements) {
            const auto parts = splitTransformStatement(statement);
            if (!parts || !usesOnlyKnobs(parts->expression.text())) {
                continue;
            }
            config::Expansion expansion = view_.expandText(parts->expression);
            const bool isCondition = parts->attribute.empty();
            if (!expansion.fault) {
                found_.push_back({isCondition ? step.knob : parts->attribute,
                                  isCondition ? &transformCondition : &jobAttribute, std::move(expansion.value),
                                  statement.location,
                                  equalsIgnoringCase(statement.name, "SET") ? parts->attribute : ""});
            }
        }
    }

    /// The transform's own macros and `$(MY.Name)` have values only when there is a job.
    bool usesOnlyKnobs(std::string_view text) const {
        return std::ranges::all_of(config::findReferences(text), [&](const config::Reference& reference) {
            return view_.definition(reference.name.in(text)) != nullptr;
        });
    }

    const Script& script_;
    const config::Config& view_;
    std::vector<Subject>& found_;
    absl::flat_hash_map<std::string, const Setting*> advertised_;
};

void addCommands(const Script& script, std::vector<Subject>& found) {
    for (const submit::Command& command : script.submission()->commands) {
        const Setting* setting = script.settingOf(command.name, *command.statement);
        if (!isParsed(setting)) {
            continue;
        }
        const std::string attribute = setting->name.starts_with('+') ? command.name.substr(3) : setting->attribute;
        const Setting* same = catalogue::findSubmitCommand(attribute);
        // `+Requirements` and the like mean what the command of that name means.
        const bool isSame = same != nullptr && same->isExpression() && equalsIgnoringCase(same->attribute, attribute);
        found.push_back(
            {command.statement->name, isSame ? same : setting, command.value, command.statement->location, attribute});
    }
}

} // namespace

std::vector<Subject> subjectsOf(const Script& script) {
    std::vector<Subject> found;
    if (script.submission() != nullptr) {
        addCommands(script, found);
        return found;
    }
    for (const config::Config& view : script.views()) {
        ConfigSubjects(script, view, found).addAll();
    }
    return found;
}

std::vector<std::pair<std::string, const Setting*>> advertisedKnobs(const Script& script, const config::Config& view) {
    std::vector<std::pair<std::string, const Setting*>> knobs;
    const auto addAll = [&](std::string_view list, const Setting& setting) {
        for (const std::string& name : view.list(list)) {
            knobs.emplace_back(name.substr(name.starts_with('+') ? 1 : 0), &setting);
        }
    };
    addAll("STARTD_ATTRS", slotAttribute);
    addAll("SYSTEM_STARTD_ATTRS", slotAttribute);
    addAll("SUBMIT_ATTRS", jobAttribute);
    addAll("SUBMIT_EXPRS", jobAttribute);
    addAll("SCHEDD_ATTRS", daemonAttribute);
    addAll("MASTER_ATTRS", daemonAttribute);
    absl::flat_hash_set<std::string> seen;
    for (const Line& line : script.lines()) {
        const bool isOtherList =
            line.is("STARTD_EXPRS") || (line.is("STARTD_ATTRS") && line.name.size() > line.setting->name.size());
        if (isOtherList && seen.insert(toLower(line.name)).second) {
            addAll(line.name, slotAttribute);
        }
    }
    return knobs;
}

config::ParsedFilePtr parseTransform(const config::Statement& knob) {
    const bool isOldForm = trim(knob.value.text()).starts_with('[');
    return config::parseLines(isOldForm ? knob.value.slice(Span{}) : knob.value, config::Dialect::Transform);
}

std::optional<TransformParts> splitTransformStatement(const config::Statement& statement) {
    const auto is = [&](std::string_view keyword) {
        return statement.kind == config::StatementKind::Command && equalsIgnoringCase(statement.name, keyword);
    };
    if (is("REQUIREMENTS")) {
        return TransformParts{"", statement.value};
    }
    const std::string_view text = statement.value.text();
    const std::size_t nameEnd = text.find_first_of(" \t=");
    const std::size_t begin = text.find_first_not_of(" \t=", nameEnd);
    if (!(is("SET") || is("DEFAULT") || is("EVALSET") || is("EVALDEFAULT")) || begin == std::string_view::npos) {
        return std::nullopt;
    }
    return TransformParts{std::string(text.substr(0, nameEnd)), statement.value.slice(text.substr(begin))};
}

} // namespace matchbook::lint
