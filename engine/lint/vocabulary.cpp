#include "lint/vocabulary.h"

#include "lint/subject.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::ValueType;

/// Names that HTCondor makes up as it goes: slot2_State, MATCH_EXP_Site.
bool isGeneratedName(AdKind ad, std::string_view name) {
    const auto startsWithAny = [&](std::initializer_list<std::string_view> prefixes) {
        return std::ranges::any_of(prefixes, [&](auto prefix) { return startsWithIgnoringCase(name, prefix); });
    };
    if (ad == AdKind::Job) {
        return startsWithAny({"MATCH_", "LastMatchName", "NegotiatorMatchExpr"});
    }
    return ad == AdKind::Slot && ((startsWithAny({"slot"}) && name.size() > 4 && isDigit(name[4])) ||
                                  startsWithAny({"NegotiatorMatchExpr", "TotalTime", "MonitorSelf"}));
}

ValueType typeOfKnob(const config::Config& view, std::string_view knob) {
    const auto text = view.text(knob);
    const classad::Parsed parsed = classad::parse(text.value_or("undefined"));
    return parsed.ok() && parsed.expression.is(classad::Kind::Literal) ? typeOf(parsed.expression.value())
                                                                       : ValueType::Any;
}

} // namespace

Vocabulary::Vocabulary(const Script& configuration, Evidence& evidence)
    : configuration_(&configuration),
      evidence_(&evidence),
      groups_(configuration.view("NEGOTIATOR").list("GROUP_NAMES")) {
    for (const config::Config& view : configuration.views()) {
        declareFrom(view);
    }
    for (const Line& line : configuration.lines()) {
        declareFrom(line);
    }
    for (const auto& submission : configuration.project().submissions) {
        for (const submit::Command& command : submission->commands) {
            if (startsWithIgnoringCase(command.name, "MY.")) {
                declare(AdKind::Job, std::string_view(command.name).substr(3));
            } else if (startsWithIgnoringCase(command.name, "request_")) {
                declare(AdKind::Job, "Request" + command.name.substr(8));
            }
        }
    }
}

void Vocabulary::declare(AdKind ad, std::string_view name, ValueType type) {
    if (catalogue::findAttribute(ad, name) != nullptr) {
        return;
    }
    const auto [entry, isNew] = declared_.try_emplace({ad, classad::Name(name)}, type);
    if (isNew) {
        spellers_[ad].add(name);
    } else if (entry->second != type) {
        entry->second = ValueType::Any;
    }
}

void Vocabulary::declareFrom(const config::Config& view) {
    for (const auto& [name, setting] : advertisedKnobs(*configuration_, view)) {
        declare(setting->my, name, typeOfKnob(view, name));
    }
    for (const std::string& name : view.list("STARTD_JOB_ATTRS")) {
        declare(AdKind::Slot, name);
        declare(AdKind::Job, name);
    }
    for (const std::string& name : view.list("STARTD_PARTITIONABLE_SLOT_ATTRS")) {
        declare(AdKind::Slot, "Child" + name);
    }
}

void Vocabulary::declareFrom(const Line& line) {
    if (line.is("MACHINE_RESOURCE_<name>") || line.is("MACHINE_RESOURCE_INVENTORY_<name>")) {
        const std::string resource(line.setting->memberIn(line.bareName()).value_or(""));
        for (const char* prefix : {"", "Total", "TotalSlot", "Assigned", "Detected", "Child"}) {
            declare(AdKind::Slot, prefix + resource);
        }
        declare(AdKind::Job, "Request" + resource);
    } else if (line.is("JOB_TRANSFORM_<name>")) {
        const config::ParsedFilePtr transform = parseTransform(*line.statement);
        for (const config::Statement& statement : transform->statements) {
            if (const auto parts = splitTransformStatement(statement); parts && !parts->attribute.empty()) {
                declare(AdKind::Job, parts->attribute);
            }
        }
    }
}

std::optional<Meaning> Vocabulary::find(AdKind ad, classad::Name name) const {
    if (const catalogue::Attribute* attribute = catalogue::findAttribute(ad, name.text())) {
        return Meaning{ad, attribute, attribute->type};
    }
    if (const Summary* summary = evidence_->of(ad).summary(name)) {
        return Meaning{ad, nullptr, summary->type};
    }
    if (const auto declared = declared_.find({ad, name}); declared != declared_.end()) {
        return Meaning{ad, nullptr, declared->second};
    }
    if (ad == AdKind::Job && startsWithIgnoringCase(name.text(), "MachineAttr")) {
        return Meaning{ad, catalogue::findAttribute(ad, "MachineAttrCpus0")};
    }
    return isGeneratedName(ad, name.text()) ? std::optional(Meaning{ad}) : std::nullopt;
}

std::optional<std::string> Vocabulary::nearestBuiltIn(AdKind ad, std::string_view word) {
    static const auto spellers = [] {
        std::map<AdKind, Speller> made;
        for (const catalogue::Attribute& attribute : catalogue::attributes()) {
            // A site's HasSSD is not a misspelling of the obscure HasSshd.
            if (!attribute.about.english.empty() || attribute.name.size() > 8) {
                made[attribute.ad].add(attribute.name);
            }
            for (const std::string& alias : attribute.mistakenAs) {
                made[attribute.ad].addAlias(alias, attribute.name);
            }
        }
        made[AdKind::Slot].add("CurrentTime");
        made[AdKind::Job].add("CurrentTime");
        return made;
    }();
    return spellers.contains(ad) ? spellers.at(ad).nearest(word) : std::nullopt;
}

std::optional<std::string> Vocabulary::nearest(AdKind ad, std::string_view word) const {
    if (ad != AdKind::Slot && ad != AdKind::Job) {
        return std::nullopt;
    }
    auto found = spellers_.contains(ad) ? spellers_.at(ad).nearest(word) : std::nullopt;
    found = found ? found : nearestBuiltIn(ad, word);
    return found ? found : evidence_->of(ad).nearestName(word);
}

} // namespace matchbook::lint
