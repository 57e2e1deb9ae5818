#include "simulation/life/policies.h"

#include "classad/printer.h"
#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <array>

namespace matchbook::simulation {

LifePolicy LifePolicy::ofKnob(const pool::Knobs& knobs, const std::string& knob) {
    LifePolicy policy;
    policy.name_ = knob;
    if (knobs.expression(knob)) {
        config::KnobExpression mapped = *knobs.config().expression(knob);
        policy.expression_ = std::move(mapped.parsed.expression);
        policy.source_ = std::move(mapped.source);
    }
    return policy;
}

LifePolicy LifePolicy::ofAttribute(const classad::Ad& ad, classad::Name name) {
    LifePolicy policy;
    policy.name_ = name.text();
    policy.expression_ = ad.has(name) ? *ad.find(name) : classad::Expression();
    return policy;
}

classad::Value LifePolicy::value(const classad::Ad& my, const classad::Ad* target,
                                 const classad::Environment& environment) const {
    return classad::evaluate(expression_, my, target, environment);
}

Location LifePolicy::locationOf(const classad::Expression& node) const {
    Location place = source_.empty() ? Location{} : source_.locateInUserFiles(node.span());
    return config::isBuiltIn(place.file) ? Location{} : std::move(place);
}

std::optional<LifeCause> LifePolicy::cause(const classad::Ad& my, const classad::Ad* target,
                                           const classad::Environment& environment) const {
    if (!value(my, target, environment).isTrue()) {
        return std::nullopt;
    }
    const classad::Expression* node = &expression_.withoutParentheses();
    while (node->is(classad::Kind::Binary) && node->op() == classad::Operator::Or) {
        node = &(*node)[classad::evaluate((*node)[0], my, target, environment).isTrue() ? 0 : 1].withoutParentheses();
    }
    const std::string clause = classad::print(*node);
    return LifeCause{name_, clause, locationOf(*node),
                     node->is(classad::Kind::Literal)
                         ? Tr::tr("%1 is true.").arg(toQString(name_))
                         : Tr::tr("%1 is true, by %2.").arg(toQString(name_), toQString(clause))};
}

LifeCause LifePolicy::because(QString explanation) const {
    return {name_, "", locationOf(expression_), std::move(explanation)};
}

JobPolicy::JobPolicy(const config::Config& config, const classad::Ad& job) {
    const pool::Knobs knobs(config, "SCHEDD");
    interval_ = std::max<std::int64_t>(knobs.config().integer("PERIODIC_EXPR_INTERVAL").value_or(0), 0);
    for (const auto& [action, status] : {std::pair{"Hold", JobStatus::Held},
                                         {"Release", JobStatus::Idle},
                                         {"Remove", JobStatus::Removed},
                                         {"Vacate", JobStatus::Running}}) {
        rules_.push_back({LifePolicy::ofAttribute(job, std::string("Periodic") + action), status});
        const std::string knob = "SYSTEM_PERIODIC_" + toUpper(action);
        for (const std::string& tag : knobs.config().list(knob + "_NAMES")) {
            rules_.push_back({LifePolicy::ofKnob(knobs, std::string(knob).append("_").append(tag)), status});
        }
        rules_.push_back({LifePolicy::ofKnob(knobs, knob), status});
    }
}

std::optional<JobPolicy::Verdict> JobPolicy::periodic(const classad::Ad& job, JobStatus status, std::int64_t secondsRun,
                                                      const classad::Environment& environment) const {
    static const std::array<classad::Name, 2> durations{"AllowedJobDuration", "AllowedExecuteDuration"};
    for (const classad::Name limit : durations) {
        if (const auto allowed = pool::numberOf(job, limit);
            status == JobStatus::Running && allowed && static_cast<double>(secondsRun) > *allowed) {
            return Verdict{
                JobStatus::Held,
                LifePolicy::ofAttribute(job, limit)
                    .because(Tr::tr("The job has run for longer than its %1.").arg(toQString(limit.text())))};
        }
    }
    for (const auto& [policy, leadsTo] : rules_) {
        // Releasing is for held jobs. Vacating, listed under Running, is for running ones, and also leads to Idle.
        const bool applies =
            leadsTo == JobStatus::Removed || (leadsTo == JobStatus::Idle) == (status == JobStatus::Held);
        if (auto cause = applies ? policy.cause(job, nullptr, environment) : std::nullopt) {
            return Verdict{leadsTo == JobStatus::Running ? JobStatus::Idle : leadsTo, std::move(*cause)};
        }
    }
    return std::nullopt;
}

JobPolicy::Verdict JobPolicy::atExit(const classad::Ad& job, const classad::Environment& environment) const {
    if (auto verdict = periodic(job, JobStatus::Running, 0, environment)) {
        return *verdict;
    }
    if (auto cause = LifePolicy::ofAttribute(job, "OnExitHold").cause(job, nullptr, environment)) {
        return {JobStatus::Held, std::move(*cause)};
    }
    const LifePolicy remove = LifePolicy::ofAttribute(job, "OnExitRemove");
    if (remove.value(job, nullptr, environment).truth() == false) {
        return {JobStatus::Idle, remove.because(Tr::tr("OnExitRemove is false, so the job will run again."))};
    }
    if (auto cause = remove.cause(job, nullptr, environment)) {
        return {JobStatus::Completed, std::move(*cause)};
    }
    return {JobStatus::Completed, LifePolicy().because(Tr::tr("The job has exited."))};
}

} // namespace matchbook::simulation
