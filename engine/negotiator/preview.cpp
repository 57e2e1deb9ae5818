#include "negotiator/preview.h"

#include "negotiator/ranking.h"
#include "pool/attributes.h"

namespace matchbook::negotiator {
namespace {

std::shared_ptr<pool::Accountant> agedAccountant(const pool::Knobs& knobs, const pool::Pool& pool) {
    auto accountant = std::make_shared<pool::Accountant>(knobs, *pool.userprio, pool.environment.now);
    accountant->advanceTo(pool.environment.now);
    return accountant;
}

} // namespace

struct Preview::State {
    State(const pool::Pool& pool, ads::Sweeper& sweeper)
        : knobs(pool.config, "NEGOTIATOR"),
          settings(knobs),
          accountant(agedAccountant(knobs, pool)),
          market(pool.slots, settings, accountant, pool.environment, sweeper),
          domain(pool::defaultDomain(pool.config)) {}

    const pool::Account& accountOf(const classad::Ad& job) const {
        return accountant->account(pool::submitterOf(job, domain));
    }

    pool::Knobs knobs;
    Settings settings;
    std::shared_ptr<pool::Accountant> accountant;
    Market market;
    std::string domain;
};

Preview::Preview(const pool::Pool& pool, ads::Sweeper& sweeper) : state_(std::make_unique<State>(pool, sweeper)) {}

Preview::~Preview() = default;

const Settings& Preview::settings() const {
    return state_->settings;
}

ads::TablePtr Preview::slots() const {
    return state_->market.table();
}

const classad::Environment& Preview::environment() const {
    return state_->market.environment();
}

const ads::RowSet& Preview::onOffer() const {
    return state_->market.onOffer();
}

const ads::RowSet& Preview::held() const {
    return state_->market.held();
}

classad::ClassAd Preview::request(const classad::Ad& job) const {
    const pool::Account& account = state_->accountOf(job);
    return state_->market.request(job, account, account.group);
}

ads::RowSet Preview::claimable(const classad::Ad& job) const {
    return claimableSlots(state_->market, request(job), state_->accountOf(job), false);
}

std::vector<Candidate> Preview::candidates(const classad::Ad& job) const {
    return findCandidates(state_->market, request(job), state_->accountOf(job), false);
}

} // namespace matchbook::negotiator
