#pragma once

#include "negotiator/stock.h"

namespace matchbook::negotiator {

/// The stock during one cycle: what it weighs in all, and which slots are still on offer. Making one recounts the
/// accountant's usage, and the stock gets back what was taken when it ends.
class Market {
public:
    explicit Market(Stock& stock);
    Market(const Market&) = delete;
    Market& operator=(const Market&) = delete;
    ~Market();

    const Settings& settings() const { return terms_.settings; }
    const classad::Environment& environment() const { return terms_.environment; }
    double poolSize() const { return poolSize_; }
    /// What groups divide.
    double groupPoolSize() const { return groupPoolSize_; }
    double leastWeight() const { return leastWeight_; }
    const std::vector<Quota>& quotas() const { return terms_.quotas; }
    /// Each list of concurrency limits that slots hold, with how many hold it.
    const std::vector<ads::ValueCount>& limitsHeld() const { return limitsHeld_; }
    /// Whether one of these rows of the surveys' facts is still on offer.
    bool offersAny(ads::RowSet Survey::Facts::* rows);

    /// `contest` is the group whose turn it is.
    JobRequest request(const classad::Ad& job, std::optional<JobClass> jobClass, const pool::Account& account,
                       pool::GroupIndex contest);
    /// The slots that the request could claim, in no order.
    std::vector<Candidate> candidatesFor(const JobRequest& request, bool rankOnly);
    /// Whether both `Requirements` are true, be the slot on offer or not.
    bool matches(const JobRequest& request, RowIndex slot);

    bool isOnOffer(RowIndex slot) const { return stock_.has(slot); }
    std::string_view nameOf(RowIndex slot) const { return stock_.nameOf(slot); }
    /// Null for an idle slot.
    const pool::Account* holderOf(RowIndex slot) { return lot(slot).holder; }
    /// Valid as long as the market.
    const classad::Ad& ad(RowIndex slot) { return lot(slot).changes; }
    double costOf(RowIndex slot, const classad::Ad& request);
    /// Withdraws the slot, or under a consumption policy takes the job's part of it.
    void take(RowIndex slot, const classad::Ad& request);
    /// Withdraws a slot whose claims are used up, and says whether it has one left.
    bool keepIfClaimable(RowIndex slot);

private:
    /// A slot that has been looked at closely.
    struct Lot {
        ads::TablePtr table;
        ads::Row row;
        Stock::Kind* home;
        const pool::Account* holder;
        bool consumes;
        classad::ClassAd changes{};
        int claimsUsed = 0;
    };

    void count(const Stock::Shelf& shelf);
    Lot& lot(RowIndex slot);

    Stock& stock_;
    Terms& terms_;
    absl::node_hash_map<RowIndex, Lot> lots_;
    std::vector<RowIndex> taken_;
    double poolSize_ = 0;
    double groupPoolSize_ = 0;
    double leastWeight_ = std::numeric_limits<double>::max();
    std::vector<ads::ValueCount> limitsHeld_;
};

} // namespace matchbook::negotiator
