#include "negotiator/market.h"

#include "ads/builder.h"
#include "pool/attributes.h"
#include "pool/slot_eval.h"

#include <algorithm>
#include <deque>

namespace matchbook::negotiator {
namespace {

using classad::Expression;
using classad::Value;
namespace attribute = pool::attribute;

const classad::Name userUsageFunction("ResourcesInUseByUser");
const classad::Name groupUsageFunction("ResourcesInUseByUsersGroup");

/// They read the accountant live, so their values grow with each match.
std::vector<classad::DaemonFunction> usageFunctions(const std::shared_ptr<const pool::Accountant>& accountant) {
    const auto ofUser = [accountant](std::span<const Value> arguments) {
        if (arguments.size() != 1 || !arguments[0].isString()) {
            return Value::error();
        }
        const pool::Account* account = accountant->find(arguments[0].asString());
        return Value::real(account != nullptr ? account->usage : 0);
    };
    const auto ofGroup = [accountant](std::span<const Value> arguments) {
        if (arguments.size() != 1 || !arguments[0].isString() || !accountant->groups().hasGroups()) {
            return Value::error();
        }
        return Value::real(accountant->usageOf(accountant->groups().groupOf(arguments[0].asString())));
    };
    return {{userUsageFunction, ofUser}, {groupUsageFunction, ofGroup}};
}

Expression usageCall(classad::Name function, const pool::Account& account) {
    return Expression::named(classad::Kind::Call, function, {Expression::literal(Value::string(account.name))});
}

Expression singlePrecision(double number) {
    return Expression::literal(Value::real(static_cast<float>(number)));
}

} // namespace

Market::Market(const ads::TablePtr& slots, const Settings& settings, std::shared_ptr<pool::Accountant> accountant,
               classad::Environment environment, ads::Sweeper& sweeper)
    : settings_(settings), accountant_(std::move(accountant)), environment_(std::move(environment)), sweeper_(sweeper) {
    const auto slotEvals = pool::SlotEvals::in(slots);
    ads::TablePtr published = slotEvals ? slotEvals->replacedEverywhere(environment_) : slots;
    environment_.daemonFunctions = usageFunctions(accountant_);
    setTable(std::move(published));
    names_.resize(slots->size());
    if (const ads::Column* names = slots->column(attribute::name)) {
        names->forEachRun([&](RowIndex begin, RowIndex end, ads::Code code) {
            const Value& name = names->packedCells().packed()[code];
            std::fill(names_.begin() + begin, names_.begin() + end, name.isString() ? name.asString() : "");
        });
    }
    fetched_ = passing(settings.slotConstraint);
    for (const auto& [name, expression] : settings.matchExpressions) {
        setTable(table_->with(name, expression));
    }
    for (const auto& [replacement, replaced] :
         {std::pair<classad::Name, classad::Name>{"NegotiatorRequirements", attribute::requirements},
          {"PreemptingRank", attribute::currentRank}}) {
        if (const ads::Column* column = table_->column(replacement)) {
            replaceWhere(column->present(), replaced,
                         [column](const ads::Row& row) { return *column->at(row.index()); });
        }
    }
    weigh();
    recountUsage();
    quotas_ = assignQuotas(accountant_->groups(), groupPoolSize_, settings.oversubscription);

    onOffer_ = fetched_;
    if (!settings.preemption) {
        onOffer_ -= values(R"(MY.State =?= "Claimed" || MY.State =?= "Preempting")")->whereTrue();
    } else if (!settings.earlyPreemption) {
        onOffer_ -= values("MY.RetirementTimeRemaining > 0")->whereTrue();
    }
    findHolders();
    consuming_ = ads::RowSet(table_->size());
    if (table_->column("ConsumptionCpus") != nullptr) {
        (onOffer_ & values("MY.PartitionableSlot")->whereTrue()).forEach([&](RowIndex slot) {
            if (pool::hasConsumptionPolicy((*table_)[slot])) {
                consuming_.insert(slot);
            }
        });
    }
}

ads::ValuesPtr Market::values(std::string_view expression) {
    return sweeper_.evaluate(pool::parsed(expression), ads::My::Row, nullptr);
}

ads::RowSet Market::passing(const std::optional<Expression>& constraint) {
    return constraint ? sweeper_.evaluate(*constraint, ads::My::Row, nullptr)->whereTrue()
                      : ads::RowSet(table_->size(), true);
}

void Market::setTable(ads::TablePtr table) {
    current_ = table_ = std::move(table);
    sweeper_.reset(table_, environment_);
}

void Market::replaceWhere(const ads::RowSet& rows, classad::Name name,
                          const std::function<Expression(const ads::Row&)>& make) {
    std::deque<classad::ClassAd> layers;
    std::vector<ads::Table::Change> changes;
    rows.forEach([&](RowIndex row) {
        layers.emplace_back().set(name, make((*table_)[row]));
        changes.push_back({row, &layers.back()});
    });
    if (!changes.empty()) {
        setTable(table_->withChanges(changes));
    }
}

void Market::weigh() {
    if (settings_.forceWeight || table_->column(attribute::slotWeight) == nullptr) {
        setTable(table_->with(attribute::slotWeight, settings_.slotWeight));
    } else {
        replaceWhere(values("MY.SlotWeight")->where([](const Value& weight) { return !weight.number(); }),
                     attribute::slotWeight, [&](const ads::Row&) { return settings_.slotWeight; });
    }
    weights_ = values(settings_.useWeights ? "MY.SlotWeight" : "1");
    const ads::RowSet counted = passing(settings_.poolSizeConstraint);
    const ads::ValuesPtr forGroups =
        settings_.useWeights ? weights_ : values("MY.PartitionableSlot =?= true ? int(MY.Cpus) : 1");
    leastWeight_ = std::numeric_limits<double>::max();
    fetched_.forEach([&](RowIndex slot) {
        const double weight = pool::asWeight((*weights_)[slot]);
        poolSize_ += counted.contains(slot) ? weight : 0;
        groupPoolSize_ += counted.contains(slot) ? pool::asWeight((*forGroups)[slot]) : 0;
        leastWeight_ = std::min(leastWeight_, weight);
    });
}

void Market::recountUsage() {
    accountant_->forgetUsage();
    const ads::ValuesPtr users = values(
        R"(MY.State =?= "Claimed" || MY.State =?= "Preempting" ? MY.AccountingGroup ?: MY.RemoteUser : undefined)");
    const auto codes = users->codes();
    std::vector<double> weightByCode(users->dictionary().size());
    fetched_.forEach([&](RowIndex slot) { weightByCode[(*codes)[slot]] += pool::asWeight((*weights_)[slot]); });
    for (std::size_t code = 0; code < weightByCode.size(); ++code) {
        if (const Value& user = users->dictionary()[code]; user.isString() && weightByCode[code] > 0) {
            accountant_->charge(accountant_->account(user.asString()), weightByCode[code]);
        }
    }
}

void Market::findHolders() {
    const ads::ValuesPtr names =
        values("MY.PreemptingAccountingGroup ?: MY.PreemptingUser ?: MY.AccountingGroup ?: MY.RemoteUser");
    held_ = onOffer_ & names->where(&Value::isString);
    holderCodes_ = names->codes();
    for (const Value& name : names->dictionary()) {
        holders_.push_back(name.isString() ? &accountant_->account(name.asString()) : nullptr);
    }
    if (settings_.preemption && !held_.empty()) {
        addHolderAttributes();
    }
}

void Market::addHolderAttributes() {
    using Account = pool::Account;
    std::vector<ads::ColumnPtr> columns;
    const auto add = [&](classad::Name name, const std::function<Expression(const Account&)>& make) {
        ads::ColumnBuilder builder(name);
        ads::Codes codes;
        for (const Account* holder : holders_) {
            codes.push_back(holder != nullptr ? builder.intern(make(*holder)) : ads::Column::absent);
        }
        held_.forEach([&](RowIndex slot) { builder.set(slot, codes[(*holderCodes_)[slot]]); });
        columns.push_back(builder.finish(table_->size()));
    };
    add("RemoteUserPrio", [](const Account& holder) { return singlePrecision(holder.priority()); });
    add("RemoteUserFloor", [](const Account& holder) { return Expression::literal(pool::amountValue(holder.floor)); });
    add("RemoteUserResourcesInUse", [](const Account& holder) { return usageCall(userUsageFunction, holder); });
    if (const pool::GroupTree& groups = accountant_->groups(); groups.hasGroups()) {
        add("RemoteGroup",
            [&](const Account& holder) { return Expression::literal(Value::string(groups[holder.group].name)); });
        add("RemoteGroupResourcesInUse", [](const Account& holder) { return usageCall(groupUsageFunction, holder); });
        add("RemoteGroupQuota", [&](const Account& holder) { return singlePrecision(quotas_[holder.group].own); });
    }
    setTable(table_->with(std::move(columns)));
}

ads::TablePtr Market::table() {
    if (!current_) {
        std::vector<ads::Table::Change> changes;
        changes.reserve(taken_.size());
        for (const auto& [slot, taken] : taken_) {
            changes.push_back({slot, &taken.changes});
        }
        current_ = table_->withChanges(changes);
        sweeper_.reset(current_, environment_);
    }
    return current_;
}

ads::Sweeper& Market::sweeper() {
    table();
    return sweeper_;
}

Market::Taken& Market::taken(RowIndex slot) {
    const auto [place, isNew] = taken_.try_emplace(slot, Taken{(*table_)[slot]});
    if (isNew) {
        place->second.changes = classad::ClassAd::over(place->second.row);
    }
    return place->second;
}

classad::ClassAd Market::ad(RowIndex slot) {
    return classad::ClassAd::over(taken(slot).changes);
}

classad::ClassAd Market::request(const classad::Ad& job, const pool::Account& account, pool::GroupIndex contest) const {
    const pool::GroupTree& groups = accountant_->groups();
    auto request = classad::ClassAd::over(job);
    request.set("SubmitterUserPrio", Value::real(account.priority()));
    request.set("SubmittorPrio", Value::real(account.priority()));
    request.set("SubmitterUserResourcesInUse", Value::real(account.usage));
    request.set("SubmitterNegotiatingGroup", Value::string(groups[contest].name));
    request.set("SubmitterAutoregroup", Value::boolean(groups[account.group].autoregroup));
    if (groups.hasGroups()) {
        request.set("SubmitterGroup", Value::string(groups[account.group].name));
        request.set("SubmitterGroupQuota", singlePrecision(quotas_[account.group].own));
        request.set("SubmitterGroupResourcesInUse", Value::real(accountant_->usageOf(account.group)));
    }
    return request;
}

double Market::costOf(RowIndex slot, const classad::Ad& request) {
    if (!consuming_.contains(slot)) {
        return pool::asWeight((*weights_)[slot]);
    }
    classad::ClassAd after = ad(slot);
    const auto weight = [&] {
        return pool::asWeight(evaluateAttribute(attribute::slotWeight, after, nullptr, environment_));
    };
    const double before = weight();
    pool::subtract(after, pool::consumedBy(request, after, environment_));
    return before - weight();
}

void Market::take(RowIndex slot, const classad::Ad& request) {
    if (!consuming_.contains(slot)) {
        onOffer_.erase(slot);
        return;
    }
    Taken& state = taken(slot);
    pool::subtract(state.changes, pool::consumedBy(request, state.changes, environment_));
    ++state.claimsUsed;
    current_ = nullptr;
}

bool Market::keepIfClaimable(RowIndex slot) {
    static const classad::Name claims("NumClaims");
    if (consuming_.contains(slot) && taken(slot).claimsUsed >= pool::numberOf((*table_)[slot], claims).value_or(1)) {
        onOffer_.erase(slot);
    }
    return onOffer_.contains(slot);
}

} // namespace matchbook::negotiator
