#include "pool/resources.h"

#include "classad/numbers.h"
#include "pool/attributes.h"
#include "text/strings.h"

#include <algorithm>
#include <map>

namespace matchbook::pool {

Resource::Resource(const std::string& resource)
    : name(resource),
      request("Request" + resource),
      consumption("Consumption" + resource),
      originalRequest("_cp_orig_Request" + resource),
      total("TotalSlot" + resource),
      available("Available" + resource),
      assigned("Assigned" + resource),
      required("Require" + resource) {}

const std::vector<Resource>& resourcesNamed(std::string_view machineResources) {
    thread_local std::map<std::string, std::vector<Resource>, std::less<>> known;
    auto place = known.find(machineResources);
    if (place == known.end()) {
        place = known.try_emplace(std::string(machineResources)).first;
        for (const std::string_view name :
             splitList(machineResources.empty() ? std::string_view("Cpus Memory Disk") : machineResources)) {
            if (!equalsIgnoringCase(name, "swap")) {
                place->second.emplace_back(std::string(name));
            }
        }
    }
    return place->second;
}

const std::vector<Resource>& resourcesOf(const classad::Ad& slot) {
    const classad::Value names = valueOf(slot, attribute::machineResources);
    return resourcesNamed(names.isString() ? names.asString() : "");
}

bool hasConsumptionPolicy(const classad::Ad& slot) {
    return isPartitionable(slot) && slot.has(attribute::machineResources) &&
           std::ranges::all_of(resourcesOf(slot),
                               [&](const Resource& resource) { return slot.has(resource.consumption); });
}

Amounts consumedBy(const classad::Ad& job, const classad::Ad& slot, const classad::Environment& environment) {
    Amounts amounts;
    for (const Resource& resource : resourcesOf(slot)) {
        amounts.emplace_back(resource.name,
                             evaluateAttribute(resource.consumption, slot, &job, environment).number().value_or(-1));
    }
    return amounts;
}

classad::ClassAd requesting(const classad::Ad& job, const std::vector<Resource>& resources, const Amounts& amounts) {
    auto layer = classad::ClassAd::over(job);
    for (std::size_t index = 0; index < resources.size(); ++index) {
        if (const classad::Expression* original = job.find(resources[index].request)) {
            layer.set(resources[index].originalRequest, *original);
            layer.set(resources[index].request, amountValue(amounts[index].second));
        }
    }
    return layer;
}

bool hasEnough(const classad::Ad& slot, const Amounts& amounts) {
    return std::ranges::any_of(amounts, [](const auto& amount) { return amount.second > 0; }) &&
           std::ranges::all_of(amounts, [&](const auto& amount) {
               return amount.second >= 0 && amount.second <= numberOf(slot, amount.first).value_or(0);
           });
}

void subtract(classad::ClassAd& slot, const Amounts& amounts) {
    for (const auto& [resource, amount] : amounts) {
        if (amount != 0) {
            slot.set(resource, amountValue(numberOf(slot, resource).value_or(0) - amount));
        }
    }
}

classad::Value amountValue(double amount) {
    const std::int64_t whole = classad::truncate(amount);
    return static_cast<double>(whole) == amount ? classad::Value::integer(whole) : classad::Value::real(amount);
}

double asWeight(const classad::Value& slotWeight) {
    const double weight = slotWeight.number().value_or(1);
    return weight >= 0 ? weight : 1;
}

} // namespace matchbook::pool
