#pragma once

#include "ads/table.h"
#include "pool/groups.h"

namespace matchbook::pool {

enum class FactorSource : std::uint8_t {
    Default,
    RemoteDomain,
    NiceUser,
    Group,
    /// The accountant met the submitter earlier, and knobs never change a factor again.
    Stored,
    SetByHand,
    Rule,
};

struct Factor {
    double value = 1;
    FactorSource source = FactorSource::Default;
    /// The knob that gave it, or the rule's pattern.
    std::string from{};
};

struct Account {
    std::string name;
    GroupIndex group = rootGroup;
    double realPriority = 0.5;
    Factor factor{};
    /// What the configuration gives a newcomer of this name.
    Factor factorByKnobs{};
    std::optional<double> ceiling{};
    double floor = 0;
    /// The weight of the slots that it holds.
    double usage = 0;

    /// Lower is better.
    double priority() const { return realPriority * factor.value; }
};

/// Priorities and usage, of submitters and of groups.
class Accountant {
public:
    Accountant(const Knobs& knobs, const ads::Table& userprio, std::int64_t now);

    const GroupTree& groups() const { return groups_; }
    /// Opens an account for a newcomer. The reference stays valid.
    Account& account(std::string_view submitter);
    const Account* find(std::string_view submitter) const;

    /// Moves each real priority towards its usage, by the half-life.
    void advanceTo(std::int64_t now);
    /// What the constructor takes, to begin again from here.
    ads::TablePtr records() const;
    void forgetUsage();
    void charge(Account& account, double weight);
    /// Of the group's own submitters.
    double usageOf(GroupIndex group) const { return groupUsage_[group]; }
    double subtreeUsageOf(GroupIndex group) const;

private:
    Factor factorByKnobs(std::string_view submitter, GroupIndex group) const;

    GroupTree groups_;
    double halfLife_;
    std::optional<std::string> localDomain_;
    Factor defaultFactor_;
    Factor remoteFactor_;
    Factor niceFactor_;
    std::vector<std::optional<Factor>> groupFactors_;
    std::map<std::string, Account, std::less<>> accounts_;
    std::vector<double> groupUsage_;
    std::int64_t lastUpdate_;
};

} // namespace matchbook::pool
