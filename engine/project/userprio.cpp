#include "project/userprio.h"

#include "ads/sweep.h"
#include "pool/attributes.h"

#include <set>

namespace matchbook::project {
namespace {

using classad::ClassAd;
using classad::Value;

std::set<std::string> submittersInQueue(const Project& project) {
    static const classad::Expression submitter =
        classad::parse(
            R"(strcat(AccountingGroup ?: Owner ?: splitUserName(User)[0], "@", isString(User) ? splitUserName(User)[1] : ""))")
            .expression;
    std::set<std::string> names;
    for (const auto& [value, count] :
         ads::Sweeper(project.jobs, project.environment).evaluate(submitter, ads::My::Row, nullptr)->counts()) {
        if (value.isString()) {
            names.insert(std::string(value.asString()) +
                         (value.asString().ends_with('@') ? project.settings.domain : ""));
        }
    }
    return names;
}

ClassAd newRecord(const std::string& name, std::int64_t now) {
    ClassAd record = ClassAd::fromRecord(
        classad::parse(
            "[IsAccountingGroup = false; Ceiling = -1; Floor = 0; ResourcesUsed = 0; WeightedResourcesUsed = 0.0]")
            .expression);
    record.set("Name", Value::string(name));
    record.set("LastUpdate", Value::integer(now));
    return record;
}

/// False if nothing is set for this submitter.
bool applySettings(ClassAd& record, const std::string& name, const SubmitterSettings* byHand,
                   const Settings& settings) {
    constexpr double bestPriority = 0.5;
    const SubmitterSettings own = byHand != nullptr ? *byHand : SubmitterSettings{};
    const FactorRule* rule = settings.ruleFor(name);
    const bool hasRule = rule != nullptr;
    std::optional<double> factor = pool::numberOf(record, "PriorityFactor");
    const auto effective = pool::numberOf(record, "Priority");
    const double real = own.priority.value_or(effective && factor > 0 ? *effective / *factor : bestPriority);
    if (own.factor || hasRule) {
        factor = own.factor ? *own.factor : rule->factor;
        record.set("PriorityFactor", Value::real(*factor));
        record.set("MatchbookFactorSource", Value::string(own.factor ? "hand" : "rule " + rule->pattern));
    }
    if (factor && (own.factor || hasRule || own.priority)) {
        record.set("Priority", Value::real(real * *factor));
    }
    if (own.priority) {
        record.set("MatchbookRealPriority", Value::real(real));
    }
    if (own.ceiling) {
        record.set("Ceiling", Value::integer(*own.ceiling));
    }
    if (own.floor) {
        record.set("Floor", Value::integer(*own.floor));
    }
    return byHand != nullptr || hasRule;
}

} // namespace

ads::TablePtr withAdminSettings(const Project& project) {
    const Settings& settings = project.settings;
    if (settings.submitters.empty() && settings.factorRules.empty()) {
        return project.importedUserprio;
    }
    std::set<std::string> unrecorded =
        settings.factorRules.empty() ? std::set<std::string>() : submittersInQueue(project);
    std::map<std::string, const SubmitterSettings*> byHand;
    for (const SubmitterSettings& submitter : settings.submitters) {
        unrecorded.insert(settings.qualified(submitter.name));
        byHand[settings.qualified(submitter.name)] = &submitter;
    }
    std::vector<ClassAd> records;
    for (ads::RowIndex row = 0; row < project.importedUserprio->size(); ++row) {
        ClassAd& record = records.emplace_back(ClassAd::copyOf((*project.importedUserprio)[row]));
        const Value name = classad::evaluateAttribute("Name", record, nullptr, {});
        if (name.isString() && !classad::evaluateAttribute("IsAccountingGroup", record, nullptr, {}).isTrue()) {
            const std::string submitter(name.asString());
            applySettings(record, submitter, byHand[submitter], settings);
            unrecorded.erase(submitter);
        }
    }
    for (const std::string& name : unrecorded) {
        if (ClassAd record = newRecord(name, project.environment.now);
            applySettings(record, name, byHand[name], settings)) {
            records.push_back(std::move(record));
        }
    }
    return ads::Table::of(records);
}

} // namespace matchbook::project
