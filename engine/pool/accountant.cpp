#include "pool/accountant.h"

#include "pool/attributes.h"
#include "pool/resources.h"

#include <cmath>

namespace matchbook::pool {
namespace {

constexpr double bestRealPriority = 0.5;

/// The accountant's records are text with six decimals.
double asRecorded(double number) {
    return std::round(number * 1e6) / 1e6;
}

Factor factorFromKnob(const Knobs& knobs, const std::string& knob, FactorSource source, double unset) {
    return {std::max(1.0, knobs.number(knob).value_or(unset)), source, knob};
}

constexpr std::string_view rulePrefix = "rule ";

Factor storedFactor(const classad::Ad& record, double value) {
    const std::string source = textOf(record, "MatchbookFactorSource");
    if (source.starts_with(rulePrefix)) {
        return {value, FactorSource::Rule, source.substr(rulePrefix.size())};
    }
    return {value, source.empty() ? FactorSource::Stored : FactorSource::SetByHand};
}

void readRecord(Account& account, const classad::Ad& record) {
    if (const auto factor = numberOf(record, "PriorityFactor")) {
        account.factor = storedFactor(record, std::max(1.0, *factor));
    }
    const double fromEffective = numberOf(record, "Priority").value_or(0) / account.factor.value;
    account.realPriority =
        std::max(bestRealPriority, asRecorded(numberOf(record, "MatchbookRealPriority").value_or(fromEffective)));
    if (const auto ceiling = numberOf(record, "Ceiling"); ceiling && *ceiling >= 0) {
        account.ceiling = std::trunc(*ceiling);
    }
    account.floor = std::trunc(numberOf(record, "Floor").value_or(0));
    account.usage = numberOf(record, "WeightedResourcesUsed").value_or(0);
}

classad::ClassAd recordOf(const Account& account, std::int64_t lastUpdate) {
    using classad::Value;
    classad::ClassAd record;
    record.set(attribute::name, Value::string(account.name));
    record.set("IsAccountingGroup", Value::boolean(false));
    record.set("Priority", Value::real(account.priority()));
    record.set("MatchbookRealPriority", Value::real(account.realPriority));
    record.set("Ceiling", amountValue(account.ceiling.value_or(-1)));
    record.set("Floor", amountValue(account.floor));
    record.set("WeightedResourcesUsed", Value::real(account.usage));
    record.set("LastUpdate", Value::integer(lastUpdate));
    const FactorSource source = account.factor.source;
    if (source != account.factorByKnobs.source) {
        record.set("PriorityFactor", Value::real(account.factor.value));
    }
    if (source == FactorSource::SetByHand || source == FactorSource::Rule) {
        record.set(
            "MatchbookFactorSource",
            Value::string(source == FactorSource::Rule ? std::string(rulePrefix) + account.factor.from : "hand"));
    }
    return record;
}

} // namespace

Accountant::Accountant(const Knobs& knobs, const ads::Table& userprio, std::int64_t now)
    : groups_(knobs),
      halfLife_(knobs.number("PRIORITY_HALFLIFE").value_or(86400)),
      localDomain_(knobs.config().text("ACCOUNTANT_LOCAL_DOMAIN")),
      defaultFactor_(factorFromKnob(knobs, "DEFAULT_PRIO_FACTOR", FactorSource::Default, 1000)),
      remoteFactor_(factorFromKnob(knobs, "REMOTE_PRIO_FACTOR", FactorSource::RemoteDomain, 1e7)),
      niceFactor_(factorFromKnob(knobs, "NICE_USER_PRIO_FACTOR", FactorSource::NiceUser, 1e10)),
      groupFactors_(groups_.size()),
      groupUsage_(groups_.size()),
      lastUpdate_(now) {
    for (GroupIndex group = 1; group < groups_.size(); ++group) {
        if (const std::string knob = "GROUP_PRIO_FACTOR_" + groups_[group].name; knobs.number(knob).value_or(0) != 0) {
            groupFactors_[group] = factorFromKnob(knobs, knob, FactorSource::Group, 0);
        }
    }
    std::optional<double> updated;
    for (ads::RowIndex row = 0; row < userprio.size(); ++row) {
        updated = std::max(updated, numberOf(userprio[row], "LastUpdate"));
        // The records of groups are reports, not inputs.
        if (const std::string name = textOf(userprio[row], attribute::name); name.find('@') != std::string::npos) {
            readRecord(account(name), userprio[row]);
        }
    }
    lastUpdate_ = updated ? static_cast<std::int64_t>(*updated) : now;
}

Factor Accountant::factorByKnobs(std::string_view submitter, GroupIndex group) const {
    if (submitter.starts_with("nice-user")) {
        return niceFactor_;
    }
    if (groupFactors_[group]) {
        return *groupFactors_[group];
    }
    return localDomain_ && *localDomain_ != submitter.substr(submitter.find('@') + 1) ? remoteFactor_ : defaultFactor_;
}

Account& Accountant::account(std::string_view submitter) {
    if (const auto found = accounts_.find(submitter); found != accounts_.end()) {
        return found->second;
    }
    const GroupIndex group = groups_.groupOf(submitter);
    const Factor factor = factorByKnobs(submitter, group);
    return accounts_[std::string(submitter)] = {
               .name = std::string(submitter), .group = group, .factor = factor, .factorByKnobs = factor};
}

const Account* Accountant::find(std::string_view submitter) const {
    const auto found = accounts_.find(submitter);
    return found == accounts_.end() ? nullptr : &found->second;
}

void Accountant::advanceTo(std::int64_t now) {
    if (now <= lastUpdate_) {
        return;
    }
    const double kept = std::pow(0.5, static_cast<double>(now - lastUpdate_) / halfLife_);
    lastUpdate_ = now;
    for (auto& [name, account] : accounts_) {
        account.realPriority =
            std::max(bestRealPriority, asRecorded(kept * account.realPriority + (1 - kept) * account.usage));
    }
}

ads::TablePtr Accountant::records() const {
    std::vector<classad::ClassAd> ads;
    ads.reserve(accounts_.size());
    for (const auto& [name, account] : accounts_) {
        ads.push_back(recordOf(account, lastUpdate_));
    }
    return ads::Table::of(ads);
}

void Accountant::forgetUsage() {
    for (auto& [name, account] : accounts_) {
        account.usage = 0;
    }
    std::ranges::fill(groupUsage_, 0);
}

void Accountant::charge(Account& account, double weight) {
    account.usage += weight;
    groupUsage_[account.group] += weight;
}

double Accountant::subtreeUsageOf(GroupIndex group) const {
    double usage = usageOf(group);
    for (const GroupIndex child : groups_[group].children) {
        usage += subtreeUsageOf(child);
    }
    return usage;
}

} // namespace matchbook::pool
