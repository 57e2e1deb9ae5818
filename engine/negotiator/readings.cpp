#include "negotiator/readings.h"

#include "negotiator/survey.h"
#include "pool/attributes.h"
#include "pool/resources.h"

namespace matchbook::negotiator {
namespace {

void addKnobs(pool::Reach& reach, std::initializer_list<const std::optional<classad::Expression>*> knobs) {
    for (const auto* knob : knobs) {
        reach.add(knob->value_or(classad::Expression()));
    }
}

/// As time passes, a job's run time is worked out from its start.
void addJobStart(pool::Reach& reach) {
    if (reach.contains(pool::attribute::jobRunTime)) {
        reach.add(pool::attribute::jobStart);
    }
}

void addResources(pool::Reach& reach, std::string_view names) {
    for (const pool::Resource& resource : pool::resourcesNamed(names)) {
        for (const classad::Name name : {resource.name, resource.request, resource.consumption}) {
            reach.add(name);
        }
    }
}

} // namespace

pool::Reach readForMatching(const pool::Pool& pool, const Settings& settings) {
    namespace attribute = pool::attribute;
    pool::Reach reach(pool);
    addSurveyedAttributes(reach);
    for (const classad::Name name : {attribute::rank, attribute::machineResources, attribute::claimsLeft}) {
        reach.add(name);
    }
    addResources(reach, "");
    if (const ads::Column* resources = pool.slots->column(attribute::machineResources)) {
        for (const classad::Value& names : resources->packedCells().packed()) {
            addResources(reach, names.isString() ? names.asString() : "");
        }
    }
    addKnobs(reach,
             {&settings.preJobRank, &settings.postJobRank, &settings.slotConstraint, &settings.poolSizeConstraint});
    reach.add(settings.slotWeight);
    for (const auto& [name, expression] : settings.matchExpressions) {
        reach.add(expression);
    }
    addJobStart(reach);
    return reach;
}

bool mayPreempt(const pool::Pool& pool, const Settings& settings) {
    const ads::Column* ranks = pool.slots->column(pool::attribute::rank);
    const bool ranksDiffer =
        ranks != nullptr && !std::ranges::all_of(ranks->packedCells().packed(), ads::Cells::isLiteral);
    return settings.preemption && (settings.preemptsByPriority() || ranksDiffer);
}

void addReadForPreemption(pool::Reach& reach, const Settings& settings) {
    addKnobs(reach, {&settings.preemptionRequirements, &settings.preemptionRank});
    addJobStart(reach);
}

} // namespace matchbook::negotiator
