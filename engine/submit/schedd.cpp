#include "submit/schedd.h"

#include "classad/printer.h"
#include "config/macro_functions.h"
#include "text/tr.h"

#include <fmt/format.h>

#include <cmath>

namespace matchbook::submit {
namespace {

using classad::Name;
using classad::Value;

/// A job's own attributes over its cluster's. Only for looking up.
class ChainedAd final : public classad::Ad {
public:
    ChainedAd(const Ad& shared, const Ad& own) : shared_(shared), own_(own) {}

    const classad::Expression* find(Name name) const override {
        const classad::Expression* found = own_.find(name);
        return found != nullptr ? found : shared_.find(name);
    }

    std::vector<classad::Attribute> attributes() const override {
        std::vector<classad::Attribute> all = shared_.attributes();
        std::erase_if(all, [&](const classad::Attribute& attribute) { return own_.has(attribute.name); });
        std::ranges::copy(own_.attributes(), std::back_inserter(all));
        return all;
    }

private:
    const Ad& shared_;
    const Ad& own_;
};

/// "25%" rounds up to a quarter of the nearest power of ten; "2" to a multiple of 100.
std::int64_t roundedUp(std::int64_t number, std::string_view rule) {
    const auto amount = config::readReal(rule.substr(0, rule.find('%')));
    if (!amount || *amount <= 0 || number <= 0) {
        return number;
    }
    const auto exact = static_cast<double>(number);
    const double step = rule.ends_with('%') ? std::pow(10, std::floor(std::log10(exact / 5) + 1)) * *amount / 100
                                            : std::pow(10, *amount);
    const double rounded = std::ceil(exact / step) * step;
    return rounded < 0x1p62 ? static_cast<std::int64_t>(rounded) : number;
}

} // namespace

Schedd::Schedd(Workspace& workspace) : workspace_(workspace) {
    const std::string transforms = workspace.inputs.scheddKnob("JOB_TRANSFORM_NAMES").value_or("");
    for (const std::string_view name : splitList(transforms)) {
        if (!equalsIgnoringCase(name, "NAMES")) {
            transforms_.emplace_back(std::string(name), workspace);
        }
    }
    const std::string requirements = workspace.inputs.scheddKnob("SUBMIT_REQUIREMENT_NAMES").value_or("");
    for (const std::string_view name : splitList(requirements)) {
        const std::string knob = "SUBMIT_REQUIREMENT_" + std::string(name);
        if (const classad::Parsed parsed = classad::parse(workspace.inputs.scheddKnob(knob).value_or(""));
            parsed.ok()) {
            requirements_.push_back({knob, parsed.expression});
        }
    }
    const std::string prefix = "SCHEDD_ROUND_ATTR_";
    for (const std::string_view knob : splitList(workspace.inputs.scheddKnobNames(prefix))) {
        const std::string name(knob.substr(prefix.size()));
        if (const auto& rule = workspace.inputs.scheddKnob(std::string(knob))) {
            roundings_.push_back({name, name + "_RAW", *rule});
        }
    }
    ownAd_.set("MyType", Value::string("Scheduler"));
    ownAd_.set("Name", Value::string("ap." + workspace.options.domain));
}

void Schedd::roundAttributes(classad::ClassAd& job) const {
    for (const Rounding& rounding : roundings_) {
        if (const classad::Expression* found = job.find(rounding.attribute);
            found != nullptr && found->value().is(classad::Type::Integer)) {
            const Value exact = found->value();
            job.set(rounding.exactAttribute, exact);
            job.set(rounding.attribute, Value::integer(roundedUp(exact.asInteger(), rounding.rule)));
        }
    }
}

void Schedd::admitCluster(classad::ClassAd& shared, std::int64_t jobCount) {
    const Options& options = workspace_.options;
    const Value owner = Value::string(options.owner);
    if (const classad::Expression* claimed = shared.find("Owner");
        claimed != nullptr && claimed->value().isString() && claimed->value() != owner) {
        workspace_.report(diagnose(
            workspace_.wholeFile, Severity::Error, "submit-refused",
            Tr::tr("The schedd does not let %1 submit jobs with another Owner.").arg(toQString(options.owner))));
    }
    shared.set("Owner", owner);
    shared.set("User", Value::string(options.owner + '@' + options.domain));
    shared.set("ClusterId", Value::integer(options.clusterId));
    shared.set("TotalSubmitProcs", Value::integer(jobCount));
    constexpr int held = 5;
    constexpr std::int64_t shortestLease = 20;
    if (const auto lease = classad::evaluateAttribute("JobLeaseDuration", shared, nullptr, {}).number();
        lease > 0 && lease < shortestLease) {
        shared.set("JobLeaseDuration", Value::integer(shortestLease));
    }
    if (classad::evaluateAttribute("JobStatus", shared, nullptr, {}).number() == held) {
        shared.set("InitialJobStatus", classad::evaluateAttribute("JobStatus", shared, nullptr, {}));
        shared.set("NumHolds", Value::integer(1));
        shared.set("NumHoldsByReason", classad::parse("[SubmittedOnHold = 1]").expression);
    }
    roundAttributes(shared);
}

ads::TablePtr Schedd::commit(const ads::TablePtr& jobs) {
    const auto most = config::readInteger(workspace_.inputs.scheddKnob("MAX_JOBS_PER_SUBMISSION").value_or(""));
    if (most && jobs->size() > *most) {
        workspace_.report(
            diagnose(workspace_.wholeFile, Severity::Warning, "submit-too-many",
                     Tr::tr("A schedd would refuse %L1 jobs at once, since MAX_JOBS_PER_SUBMISSION is %L2. "
                            "They are kept in the queue here.")
                         .arg(jobs->size())
                         .arg(*most)));
    }
    return jobs->empty() ? jobs
                         : jobs->with("TotalSubmitProcs", classad::Expression::literal(Value::integer(jobs->size())));
}

void Schedd::admitJob(const classad::Ad& shared, classad::ClassAd& own, std::int64_t procId) {
    static const Name procIdName("ProcId");
    static const Name globalId("GlobalJobId");
    const Options& options = workspace_.options;
    roundAttributes(own);
    own.set(procIdName, Value::integer(procId));
    own.set(globalId, Value::string(fmt::format("ap.{}#{}.{}#{}", options.domain, options.clusterId, procId,
                                                options.environment.now)));
    const ChainedAd job(shared, own);
    for (const Transform& transform : transforms_) {
        transform.apply(job, own);
    }
    for (const Requirement& requirement : requirements_) {
        check(requirement, job, procId);
    }
}

void Schedd::check(const Requirement& requirement, const classad::Ad& job, std::int64_t procId) {
    const classad::Environment& environment = workspace_.options.environment;
    const Value result = classad::evaluate(requirement.expression, ownAd_, &job, environment);
    if (result.isTrue()) {
        return;
    }
    Inputs& inputs = workspace_.inputs;
    const bool onlyWarns =
        config::readBoolean(inputs.scheddKnob(requirement.knob + "_IS_WARNING").value_or("")).value_or(false);
    const Value reason =
        classad::evaluate(classad::parse(inputs.scheddKnob(requirement.knob + "_REASON").value_or("")).expression,
                          ownAd_, &job, environment);
    const QString cause = result.truth() && reason.isString()
                              ? toQString(reason.asString())
                              : Tr::tr("It is %1.").arg(toQString(classad::print(result)));
    const QString message = onlyWarns ? Tr::tr("The schedd warns that job %1 does not meet %2. %3")
                                      : Tr::tr("The schedd refuses these jobs, because job %1 does not meet %2. %3");
    const std::string id = fmt::format("{}.{}", workspace_.options.clusterId, procId);
    workspace_.report(diagnose(workspace_.wholeFile, onlyWarns ? Severity::Warning : Severity::Error,
                               "submit-requirement", message.arg(toQString(id), toQString(requirement.knob), cause)));
}

} // namespace matchbook::submit
