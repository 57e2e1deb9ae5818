#include "classad/printer.h"
#include "submit/rules.h"
#include "submit/sizes.h"
#include "text/tr.h"

#include <array>

namespace matchbook::submit {
namespace {

using classad::Value;

void checkUnits(Description& job, const Given& size) {
    const auto& policy = job.knob("SUBMIT_REQUEST_MISSING_UNITS");
    if (!policy || isLetter(size.text.back()) || readSize(size.text, 1) == 0) {
        return;
    }
    QString message = Tr::tr("SUBMIT_REQUEST_MISSING_UNITS asks for a unit here, such as MB or GB.");
    equalsIgnoringCase(*policy, "error") ? job.refuse(size, std::move(message)) : job.warn(size, std::move(message));
}

/// `unit` is 0 for a count. The word `undefined` leaves the attribute out.
void setRequest(Description& job, std::string_view resource, std::int64_t unit, bool hasDefault) {
    const std::string attribute = "Request" + std::string(resource);
    const auto request = job.given("request_" + std::string(resource), attribute);
    if (!request && (!hasDefault || job.ad.has(attribute))) {
        return;
    }
    const std::string text = request ? request->text : job.knob("JOB_DEFAULT_" + attribute).value_or("undefined");
    if (const auto size = unit != 0 ? readSize(text, unit) : std::nullopt) {
        if (request) {
            checkUnits(job, *request);
        }
        job.set(attribute, Value::integer(*size), request);
    } else if (!equalsIgnoringCase(text, "undefined")) {
        request ? job.setExpression(attribute, request) : job.setComposed(attribute, text);
    }
}

void setSize(Description& job, classad::Name attribute, const std::optional<Given>& value, std::int64_t unit) {
    if (const auto size = value ? readSize(value->text, unit) : std::nullopt) {
        job.set(attribute, Value::integer(*size), value);
    } else {
        job.setExpression(attribute, value);
    }
}

/// "12.1" is 12000 + 1 * `minorStep`; a number above 1000 is in that form already.
void setVersion(Description& job, classad::Name attribute, const std::optional<Given>& value, int minorStep) {
    constexpr int majorStep = 1000;
    if (!value) {
        return;
    }
    const QStringList parts = toQString(value->text).split('.');
    bool isNumber = false;
    const std::int64_t major = parts[0].toInt(&isNumber);
    if (!isNumber) {
        job.setExpression(attribute, value);
        return;
    }
    const std::int64_t minor = parts.value(1).toInt();
    job.set(attribute, Value::integer(major > majorStep ? major : major * majorStep + minor * minorStep), value);
}

void setGpuProperties(Description& job) {
    constexpr int runtimeMinorStep = 10;
    job.setExpression("GPUsMinCapability", job.given("gpus_minimum_capability"));
    job.setExpression("GPUsMaxCapability", job.given("gpus_maximum_capability"));
    setSize(job, "GPUsMinMemory", job.given("gpus_minimum_memory"), megabyte);
    setVersion(job, "GPUsMinRuntime", job.given("gpus_minimum_runtime"), runtimeMinorStep);

    const auto written = job.given("require_gpus", "RequireGPUs");
    job.setExpression("RequireGPUs", written);
    const classad::Expression* own = job.ad.find("RequireGPUs");
    struct Bound {
        const char* property;
        const char* op;
        const char* attribute;
    };
    std::string clauses;
    for (const auto& [property, op, attribute] : {Bound{"Capability", " >= ", "GPUsMinCapability"},
                                                  {"Capability", " <= ", "GPUsMaxCapability"},
                                                  {"GlobalMemoryMb", " >= ", "GPUsMinMemory"},
                                                  {"MaxSupportedVersion", " >= ", "GPUsMinRuntime"}}) {
        if (job.ad.has(attribute) && (own == nullptr || !mentions(*own, property))) {
            clauses.append(clauses.empty() ? "" : " && ").append(property).append(op).append(attribute);
        }
    }
    if (!clauses.empty()) {
        const bool isLooser =
            own != nullptr && (own->is(classad::Kind::Conditional) ||
                               (own->is(classad::Kind::Binary) && own->op() == classad::Operator::Or));
        const std::string first = own == nullptr ? ""
                                  : isLooser     ? '(' + classad::print(*own) + ") && "
                                                 : classad::print(*own) + " && ";
        // The bounds are added even to a +RequireGPUs.
        job.ad.set("RequireGPUs", classad::parse(first + clauses).expression);
    }
}

void setCustomRequests(Description& job) {
    static constexpr std::string_view prefix = "request_";
    static constexpr std::array standard{"cpus", "cpu", "gpus", "gpu", "memory", "disk", "gpus_memory", "gpu_memory"};
    for (const config::Definition* definition : job.workspace.definitions) {
        if (!startsWithIgnoringCase(definition->knob, prefix)) {
            continue;
        }
        const std::string resource = definition->knob.substr(prefix.size());
        if (resource.size() > 1 && resource[0] != '_' &&
            std::ranges::find(standard, toLower(resource)) == standard.end()) {
            const auto amount = job.given(*definition);
            job.setExpression("Request" + resource, amount);
            if (!amount) {
                job.refuse(Given{definition, ""}, Tr::tr("%1 needs an amount.").arg(toQString(definition->knob)));
            }
        }
    }
}

/// What the schedd does with these when a job is evicted is not modelled, so only the sizes are kept.
void setRetrySizes(Description& job, const std::string& resource, std::int64_t unit) {
    if (!job.ad.has("Request" + resource)) {
        return;
    }
    const std::string command = "retry_request_" + resource;
    const auto sizes = job.given(command);
    const auto items = sizes ? splitList(sizes->text, ",") : std::vector<std::string_view>();
    std::vector<classad::Expression> list;
    for (const std::string_view item : items) {
        if (const auto size = readSize(item, unit)) {
            list.push_back(classad::Expression::literal(Value::integer(*size)));
        }
    }
    if (list.size() > 1) {
        job.set("RetryRequest" + resource, classad::Expression::node(classad::Kind::List, std::move(list)), sizes);
    }
    const auto most = job.given(command + "_max");
    const auto step = job.given(command + "_increase");
    setSize(job, "MaxRequest" + resource, most, unit);
    if (sizes || step) {
        job.sayNotModelled(
            sizes ? sizes : step,
            Tr::tr("Jobs are matched with their first request. Retrying with a larger one is not modelled."));
    }
}

} // namespace

bool isSizeCommand(std::string_view name) {
    return equalsIgnoringCase(name, "request_memory") || equalsIgnoringCase(name, "request_disk");
}

std::string describeSize(Description& job, const config::Definition& command) {
    static const classad::Name memoryName("RequestMemory");
    static const classad::Name diskName("RequestDisk");
    const bool isMemory = equalsIgnoringCase(command.knob, "request_memory");
    setRequest(job, isMemory ? "Memory" : "Disk", isMemory ? megabyte : kilobyte, false);
    // The schedd rounds only whole numbers, and the smallest of those leave a clause out of the requirements.
    if (const classad::Expression* amount = job.ad.find(isMemory ? memoryName : diskName)) {
        if (!amount->is(classad::Kind::Literal)) {
            return "expression";
        }
        if (amount->value().is(classad::Type::Integer) && amount->value().asInteger() > 1) {
            return "number";
        }
    }
    const auto written = job.given(command);
    return written ? '=' + written->text : std::string();
}

void setRequests(Description& job, Universe universe) {
    const bool hasDefaults = universe != Universe::Grid;
    if (universe == Universe::Vm && !job.given("request_memory")) {
        job.setComposed("RequestMemory", "MY.JobVMMemory");
    }
    setRequest(job, "Cpus", 0, hasDefaults);
    setRequest(job, "Memory", megabyte, hasDefaults);
    setRequest(job, "Disk", kilobyte, hasDefaults);
    setRequest(job, "GPUs", 0, hasDefaults);
    if (job.ad.has("RequestGPUs")) {
        setGpuProperties(job);
    }
    setVersion(job, "CUDAVersion", job.given("cuda_version", "CUDAVersion"), 1);
    setCustomRequests(job);
    setRetrySizes(job, "Memory", megabyte);
    setRetrySizes(job, "Disk", kilobyte);
}

} // namespace matchbook::submit
