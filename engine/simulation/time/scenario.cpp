#include "simulation/time/scenario.h"

namespace matchbook::simulation {

void AdminAction::applyTo(pool::Accountant& accountant) const {
    pool::Account& account = accountant.account(submitter);
    if (factor) {
        account.factor = {*factor, rule.empty() ? pool::FactorSource::SetByHand : pool::FactorSource::Rule, rule};
    }
    if (ceiling) {
        account.ceiling = *ceiling < 0 ? std::nullopt : std::optional(static_cast<double>(*ceiling));
    }
    if (floor) {
        account.floor = static_cast<double>(*floor);
    }
}

} // namespace matchbook::simulation
