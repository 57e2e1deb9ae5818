#include "negotiator/quotas.h"

#include <algorithm>
#include <cmath>

// Results turn on the last bit, so sums and products are formed in the order that HTCondor forms them.
namespace matchbook::negotiator {
namespace {

using pool::GroupIndex;
using pool::QuotaKind;

/// A child that accepts surplus, or the group itself.
struct Claimant {
    GroupIndex group;
    double weight;
    double wants;
    double gets = 0;

    void give(double amount) {
        gets += amount;
        wants -= amount;
    }
};

/// Divides by weight, and divides again what someone does not want. Returns what is left.
double divideByWeight(std::vector<Claimant>& claimants, double surplus, bool equally) {
    const auto weightOf = [&](const Claimant& claimant) {
        return claimant.wants <= 0 ? 0 : equally ? 1 : claimant.weight;
    };
    while (surplus > 0) {
        double total = 0;
        for (const Claimant& claimant : claimants) {
            total += weightOf(claimant);
        }
        if (total <= 0) {
            break;
        }
        bool anyCapped = false;
        double given = 0;
        for (Claimant& claimant : claimants) {
            const double part = surplus * (weightOf(claimant) / total);
            const double taken = std::min(part, claimant.wants);
            anyCapped = anyCapped || taken < part;
            claimant.give(taken);
            given += taken;
        }
        surplus = anyCapped ? std::max(0.0, surplus - given) : 0;
    }
    return surplus;
}

double divideFractions(std::vector<Claimant>& claimants, double surplus) {
    double wanted = 0;
    for (const Claimant& claimant : claimants) {
        wanted += claimant.wants;
    }
    if (surplus < wanted) {
        return divideByWeight(claimants, divideByWeight(claimants, surplus, false), true);
    }
    for (Claimant& claimant : claimants) {
        claimant.give(claimant.wants);
    }
    return surplus - wanted;
}

/// A number within rounding error of a whole one is that one.
double snapped(double number) {
    return std::fabs(number - std::round(number)) < 1e-5 ? std::round(number) : number;
}

double dealWholeSlots(std::vector<Claimant>& claimants, double surplus) {
    std::ranges::stable_sort(claimants, std::greater(),
                             [](const Claimant& one) { return std::pair(one.weight, one.wants); });
    const auto stillWants = [](const Claimant& claimant) { return claimant.wants >= 1; };
    while (surplus >= 1 && std::ranges::any_of(claimants, stillWants)) {
        const double each =
            std::max(1.0, std::floor(surplus / static_cast<double>(std::ranges::count_if(claimants, stillWants))));
        for (Claimant& claimant : claimants) {
            if (stillWants(claimant) && surplus >= each) {
                const double dealt = std::min(std::floor(claimant.wants), each);
                claimant.give(dealt);
                surplus -= dealt;
            }
        }
    }
    return surplus;
}

class Allocation {
public:
    Allocation(const pool::GroupTree& groups, std::span<const Quota> quotas, std::span<const double> demand)
        : groups_(groups),
          quotas_(quotas),
          unmet_(demand.begin(), demand.end()),
          subtreeUnmet_(groups.size()),
          allocated_(groups.size()) {}

    void upToQuotas() {
        passUp(pool::rootGroup, divideFractions, [&](GroupIndex group) {
            allocated_[group] = std::min(unmet_[group], quotas_[group].own);
            unmet_[group] -= allocated_[group];
            return quotas_[group].own - allocated_[group];
        });
    }

    void inWholeSlots() {
        passUp(pool::rootGroup, dealWholeSlots, [&](GroupIndex group) {
            const double exact = allocated_[group];
            allocated_[group] = std::floor(exact);
            unmet_[group] = snapped(snapped(unmet_[group]) + (exact - allocated_[group]));
            return exact - allocated_[group];
        });
    }

    std::vector<double> result() const { return allocated_; }

private:
    using Divide = double (*)(std::vector<Claimant>&, double);

    /// `takeOwn` settles one group and returns what it has to spare. Returns what the whole subtree has to spare.
    double passUp(GroupIndex group, Divide divide, const std::function<double(GroupIndex)>& takeOwn) {
        double surplus = takeOwn(group);
        for (const GroupIndex child : groups_[group].children) {
            surplus += passUp(child, divide, takeOwn);
        }
        return passDown(group, divide, surplus);
    }

    double passDown(GroupIndex group, Divide divide, double surplus) {
        std::vector<Claimant> claimants;
        for (const GroupIndex child : groups_[group].children) {
            if (groups_[child].acceptsSurplus) {
                claimants.push_back({child, quotas_[child].subtree, subtreeUnmet_[child]});
            }
        }
        claimants.push_back({group, quotas_[group].own, unmet_[group]});
        const double left = surplus > 0 ? divide(claimants, surplus) : 0;
        subtreeUnmet_[group] = 0;
        for (const Claimant& claimant : claimants) {
            subtreeUnmet_[group] += claimant.wants;
            if (claimant.group == group) {
                allocated_[group] += claimant.gets;
                unmet_[group] -= claimant.gets;
            } else if (claimant.gets > 0) {
                passDown(claimant.group, divide, claimant.gets);
            }
        }
        return left;
    }

    const pool::GroupTree& groups_;
    std::span<const Quota> quotas_;
    std::vector<double> unmet_;
    /// Of the group and of its descendants that accept surplus.
    std::vector<double> subtreeUnmet_;
    std::vector<double> allocated_;
};

} // namespace

std::vector<Quota> assignQuotas(const pool::GroupTree& groups, double poolSize, bool oversubscription) {
    std::vector<Quota> quotas(groups.size());
    quotas[pool::rootGroup].subtree = poolSize;
    for (GroupIndex parent = 0; parent < groups.size(); ++parent) {
        const double whole = quotas[parent].subtree;
        if (whole <= 0) {
            continue;
        }
        double staticTotal = 0;
        double dynamicTotal = 0;
        for (const GroupIndex child : groups[parent].children) {
            (groups[child].quotaKind == QuotaKind::Static ? staticTotal : dynamicTotal) +=
                groups[child].configuredQuota;
        }
        const double forStatic = oversubscription ? staticTotal : std::min(staticTotal, whole);
        const double staticScale = staticTotal > 0 ? forStatic / staticTotal : 0;
        const double dynamicScale = std::max(0.0, whole - forStatic) / std::max(dynamicTotal, 1.0);
        double handedDown = 0;
        for (const GroupIndex child : groups[parent].children) {
            quotas[child].subtree = groups[child].configuredQuota *
                                    (groups[child].quotaKind == QuotaKind::Static ? staticScale : dynamicScale);
            handedDown += quotas[child].subtree;
        }
        // With oversubscription a parent's quota counts twice: for its children, and for itself.
        quotas[parent].own = oversubscription && parent != pool::rootGroup ? whole : std::max(0.0, whole - handedDown);
    }
    return quotas;
}

std::vector<double> allocate(const pool::GroupTree& groups, std::span<const Quota> quotas,
                             std::span<const double> demand, bool wholeSlots) {
    Allocation allocation(groups, quotas, demand);
    allocation.upToQuotas();
    if (wholeSlots) {
        allocation.inWholeSlots();
    }
    return allocation.result();
}

} // namespace matchbook::negotiator
