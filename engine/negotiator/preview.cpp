#include "negotiator/preview.h"

#include "negotiator/market.h"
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
          stock(pool.slots, Terms(settings, accountant, pool.environment), pool::Reach::everything(), &sweeper),
          market(stock),
          appraiser(stock.shelves().front()->appraiser),
          domain(pool::defaultDomain(pool.config)) {
        appraiser.survey().showHolders();
    }

    JobRequest request(const classad::Ad& job) {
        const pool::Account& account = accountant->account(pool::submitterOf(job, domain));
        return market.request(job, std::nullopt, account, account.group);
    }

    pool::Knobs knobs;
    Settings settings;
    std::shared_ptr<pool::Accountant> accountant;
    Stock stock;
    Market market;
    Appraiser& appraiser;
    std::string domain;
};

Preview::Preview(const pool::Pool& pool, ads::Sweeper& sweeper) : state_(std::make_unique<State>(pool, sweeper)) {}

Preview::~Preview() = default;

const Settings& Preview::settings() const {
    return state_->settings;
}

ads::TablePtr Preview::slots() const {
    return state_->appraiser.survey().table();
}

const classad::Environment& Preview::environment() const {
    return state_->market.environment();
}

const ads::RowSet& Preview::onOffer() const {
    return state_->appraiser.facts().onOffer;
}

const ads::RowSet& Preview::held() const {
    return state_->appraiser.facts().held;
}

classad::ClassAd Preview::request(const classad::Ad& job) const {
    return state_->request(job).layer();
}

ads::RowSet Preview::claimable(const classad::Ad& job) const {
    return state_->appraiser.claimable(state_->request(job), onOffer(), false);
}

std::vector<Candidate> Preview::candidates(const classad::Ad& job) const {
    return state_->market.candidatesFor(state_->request(job), false);
}

} // namespace matchbook::negotiator
