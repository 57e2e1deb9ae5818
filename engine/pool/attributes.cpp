#include "pool/attributes.h"

#include "classad/numbers.h"
#include "classad/parser.h"

namespace matchbook::pool {
namespace {

classad::Value valueAlone(const classad::Ad& ad, classad::Name name) {
    static const classad::Environment none;
    return evaluateAttribute(name, ad, nullptr, none);
}

} // namespace

std::string textOf(const classad::Ad& ad, classad::Name name) {
    const classad::Value value = valueAlone(ad, name);
    return std::string(value.isString() ? value.asString() : "");
}

std::optional<double> numberOf(const classad::Ad& ad, classad::Name name) {
    return valueAlone(ad, name).number();
}

bool isPartitionable(const classad::Ad& slot) {
    return valueAlone(slot, attribute::partitionableSlot).isTrue();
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

classad::Expression parsed(std::string_view text) {
    return classad::parseOrThrow(makeSource({}, std::string(text)));
}

} // namespace matchbook::pool
