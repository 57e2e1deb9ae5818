#include "pool/attributes.h"

#include "classad/numbers.h"
#include "classad/parser.h"

namespace matchbook::pool {

classad::Value valueOf(const classad::Ad& ad, classad::Name name) {
    static const classad::Environment none;
    return evaluateAttribute(name, ad, nullptr, none);
}

std::string textOf(const classad::Ad& ad, classad::Name name) {
    const classad::Value value = valueOf(ad, name);
    return std::string(value.isString() ? value.asString() : "");
}

std::optional<double> numberOf(const classad::Ad& ad, classad::Name name) {
    return valueOf(ad, name).number();
}

bool isPartitionable(const classad::Ad& slot) {
    return valueOf(slot, attribute::partitionableSlot).isTrue();
}

std::string machineOf(const classad::Ad& slot) {
    const std::string machine = textOf(slot, attribute::machine);
    const std::string name = textOf(slot, attribute::name);
    return machine.empty() ? name.substr(name.rfind('@') + 1) : machine;
}

std::string jobIdOf(const classad::Ad& job) {
    const auto part = [&](classad::Name name) {
        return std::to_string(classad::truncate(numberOf(job, name).value_or(0)));
    };
    return part(attribute::clusterId) + '.' + part(attribute::procId);
}

std::string submitterOf(const classad::Ad& job, std::string_view defaultDomain) {
    const std::string user = textOf(job, attribute::user);
    const auto at = user.rfind('@');
    std::string name = textOf(job, attribute::accountingGroup);
    if (name.empty()) {
        name = user.empty() ? textOf(job, attribute::owner) : user.substr(0, at);
    }
    return name + '@' + (at == std::string::npos ? std::string(defaultDomain) : user.substr(at + 1));
}

std::optional<std::string> limitsOf(const classad::Ad& job, const classad::Ad* slot,
                                    const classad::Environment& environment) {
    if (!job.has(attribute::concurrencyLimits)) {
        return std::string();
    }
    const classad::Value limits = evaluateAttribute(attribute::concurrencyLimits, job, slot, environment);
    return limits.isString() ? std::optional<std::string>(limits.asString()) : std::nullopt;
}

bool matches(const classad::Ad& job, const classad::Ad& slot, const classad::Environment& environment) {
    return evaluateAttribute(attribute::requirements, job, &slot, environment).isTrue() &&
           evaluateAttribute(attribute::requirements, slot, &job, environment).isTrue();
}

const classad::Expression& chargedUser() {
    static const classad::Expression user = parsed(
        R"(MY.State =?= "Claimed" || MY.State =?= "Preempting" ? MY.AccountingGroup ?: MY.RemoteUser : undefined)");
    return user;
}

classad::Expression parsed(std::string_view text) {
    return classad::parseOrThrow(makeSource({}, std::string(text)));
}

} // namespace matchbook::pool
