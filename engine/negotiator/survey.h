#pragma once

#include "ads/sweep.h"
#include "negotiator/quotas.h"
#include "negotiator/settings.h"
#include "pool/accountant.h"
#include "pool/reach.h"

namespace matchbook::negotiator {

using ads::RowIndex;

/// What every survey of one negotiator goes by.
struct Terms {
    Terms(const Settings& settings, const std::shared_ptr<pool::Accountant>& accountant,
          classad::Environment environment);

    const Settings& settings;
    pool::Accountant& accountant;
    /// With the negotiator's own functions.
    classad::Environment environment;
    /// Of the cycle under way.
    std::vector<Quota> quotas{};
    std::stop_token stop{};
    /// Matching or a job's ranks read the priority, floor or quota of a slot's holder, which change between cycles.
    bool matchingReadsHolders = true;
};

/// Adds the attributes of a slot that a survey reads.
void addSurveyedAttributes(pool::Reach& reach);
bool readsHolders(const pool::Reach& reach);

/// What the negotiator makes of a table of slots before it looks at any job.
class Survey {
public:
    /// Resets `sweeper` and uses it from then on. Without one, it has its own.
    Survey(ads::TablePtr slots, const Terms& terms, ads::Sweeper* sweeper = nullptr);

    /// Takes up the clock of a new cycle. Returns whether that may have changed the facts.
    bool beginCycle();
    /// Gives held slots `RemoteUserPrio` and the like, as they are in this cycle.
    void showHolders();

    struct Slot {
        double weight = 0;
        /// Without weights, a partitionable slot counts for groups as one slot for each core.
        double weightForGroups = 0;
        /// Who is charged for it, and whom a match would preempt. They differ while a job retires.
        pool::Account* user = nullptr;
        const pool::Account* holder = nullptr;
    };
    struct Facts {
        std::vector<Slot> slots;
        /// By the slot constraint, and by the constraint on the pool's size.
        ads::RowSet fetched;
        ads::RowSet counted;
        /// Fetched and not withdrawn from matching.
        ads::RowSet onOffer;
        /// Of those on offer: held by someone, free with a core left, and with a consumption policy.
        ads::RowSet held;
        ads::RowSet free;
        ads::RowSet consuming;
        /// The concurrency limits of running and of waiting jobs, where any slot has some.
        std::vector<ads::ValuesPtr> limits;
    };
    const Facts& facts() const { return facts_; }
    const Terms& terms() const { return terms_; }
    /// With what the negotiator adds.
    const ads::TablePtr& table() const { return table_; }
    ads::Sweeper& sweeper() { return *sweeper_; }

private:
    void takeStock();
    ads::ValuesPtr values(const classad::Expression& expression);
    ads::RowSet passing(const std::optional<classad::Expression>& constraint);
    void setTable(ads::TablePtr table);
    void replaceWhere(const ads::RowSet& rows, classad::Name name,
                      const std::function<classad::Expression(const ads::Row&)>& make);
    void weigh();
    void findOffers();
    void findAccounts();

    const Terms& terms_;
    ads::TablePtr given_;
    ads::TablePtr table_;
    std::unique_ptr<ads::Sweeper> ownSweeper_;
    ads::Sweeper* sweeper_;
    Facts facts_;
    bool factsReadClock_ = false;
    bool showsHolders_ = false;
};

} // namespace matchbook::negotiator
