#pragma once

#include "ads/sweep.h"
#include "negotiator/quotas.h"
#include "negotiator/settings.h"
#include "pool/accountant.h"
#include "pool/resources.h"

namespace matchbook::negotiator {

using ads::RowIndex;

/// The slots of one cycle as the negotiator sees them: what they weigh, who holds them, and which are still on offer.
/// Making one recounts the accountant's usage.
class Market {
public:
    Market(const ads::TablePtr& slots, const Settings& settings, std::shared_ptr<pool::Accountant> accountant,
           classad::Environment environment, ads::Sweeper& sweeper);

    const Settings& settings() const { return settings_; }
    const classad::Environment& environment() const { return environment_; }
    double poolSize() const { return poolSize_; }
    /// What groups divide. Without weights, a partitionable slot counts here as one slot for each core.
    double groupPoolSize() const { return groupPoolSize_; }
    double leastWeight() const { return leastWeight_; }
    const std::vector<Quota>& quotas() const { return quotas_; }

    const ads::RowSet& fetched() const { return fetched_; }
    const ads::RowSet& onOffer() const { return onOffer_; }
    const ads::RowSet& held() const { return held_; }
    const ads::RowSet& withConsumptionPolicy() const { return consuming_; }
    /// Null for an idle slot.
    const pool::Account* holderOf(RowIndex slot) const {
        return held_.contains(slot) ? holders_[(*holderCodes_)[slot]] : nullptr;
    }
    std::string_view nameOf(RowIndex slot) const { return names_[slot]; }

    /// Over the slots as they are now.
    ads::Sweeper& sweeper();
    ads::TablePtr table();
    /// A layer over the slot as it is now, valid as long as the market.
    classad::ClassAd ad(RowIndex slot);

    /// A layer over `job` with the submitter's attributes. `contest` is the group whose turn it is.
    classad::ClassAd request(const classad::Ad& job, const pool::Account& account, pool::GroupIndex contest) const;
    double costOf(RowIndex slot, const classad::Ad& request);
    /// Withdraws the slot, or under a consumption policy takes the job's part of it.
    void take(RowIndex slot, const classad::Ad& request);
    /// Withdraws a slot whose claims are used up, and says whether it has one left.
    bool keepIfClaimable(RowIndex slot);

private:
    struct Taken {
        ads::Row row;
        classad::ClassAd changes{};
        int claimsUsed = 0;
    };

    ads::ValuesPtr values(std::string_view expression);
    ads::RowSet passing(const std::optional<classad::Expression>& constraint);
    void setTable(ads::TablePtr table);
    void replaceWhere(const ads::RowSet& rows, classad::Name name,
                      const std::function<classad::Expression(const ads::Row&)>& make);
    void weigh();
    void recountUsage();
    void findHolders();
    void addHolderAttributes();
    Taken& taken(RowIndex slot);

    const Settings& settings_;
    std::shared_ptr<pool::Accountant> accountant_;
    classad::Environment environment_;
    ads::Sweeper& sweeper_;
    /// As the cycle began.
    ads::TablePtr table_;
    ads::TablePtr current_;
    std::map<RowIndex, Taken> taken_;

    ads::RowSet fetched_;
    ads::RowSet onOffer_;
    ads::RowSet held_;
    ads::RowSet consuming_;
    std::vector<std::string_view> names_;
    ads::ValuesPtr weights_;
    std::shared_ptr<const ads::Codes> holderCodes_;
    std::vector<const pool::Account*> holders_;
    double poolSize_ = 0;
    double groupPoolSize_ = 0;
    double leastWeight_ = 0;
    std::vector<Quota> quotas_;
};

} // namespace matchbook::negotiator
