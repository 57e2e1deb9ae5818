#pragma once

#include "classad/evaluate.h"

namespace matchbook::pool {

/// Something that a slot has an amount of, with the attributes named after it.
struct Resource {
    explicit Resource(const std::string& resource);

    classad::Name name;
    classad::Name request;
    classad::Name consumption;
    /// Where the job's own request is kept while a consumption policy's amount stands in for it.
    classad::Name originalRequest;
    /// The slot's whole amount.
    classad::Name total;
    /// For units that are told apart, as GPUs are: those that are free, those given out, and the job's test of one.
    classad::Name available;
    classad::Name assigned;
    classad::Name required;
};

using Amounts = std::vector<std::pair<classad::Name, double>>;

/// From the text of `MachineResources`, without swap. Cpus, memory and disk if it is empty.
const std::vector<Resource>& resourcesNamed(std::string_view machineResources);
const std::vector<Resource>& resourcesOf(const classad::Ad& slot);

bool hasConsumptionPolicy(const classad::Ad& slot);
/// For each of `resourcesOf(slot)`. An amount that is not a number is negative, which no slot can give.
Amounts consumedBy(const classad::Ad& job, const classad::Ad& slot, const classad::Environment& environment);
/// A layer over `job` that requests these amounts, as it is matched with a slot that has a consumption policy.
classad::ClassAd requesting(const classad::Ad& job, const std::vector<Resource>& resources, const Amounts& amounts);
bool hasEnough(const classad::Ad& slot, const Amounts& amounts);
void subtract(classad::ClassAd& slot, const Amounts& amounts);
/// An integer where it is whole.
classad::Value amountValue(double amount);
/// A negative or unusable `SlotWeight` counts as 1.
double asWeight(const classad::Value& slotWeight);

} // namespace matchbook::pool
