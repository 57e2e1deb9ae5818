#include "negotiator/survey.h"

#include "ads/builder.h"
#include "negotiator/job_request.h"
#include "pool/attributes.h"
#include "pool/resources.h"

#include <algorithm>
#include <deque>

namespace matchbook::negotiator {
namespace {

using classad::Expression;
using classad::Name;
using classad::Value;
namespace attribute = pool::attribute;

const Name userUsageFunction("ResourcesInUseByUser");
const Name groupUsageFunction("ResourcesInUseByUsersGroup");

struct SlotQuestions {
    Expression weight = pool::parsed("MY.SlotWeight");
    Expression coresIfPartitionable = pool::parsed("MY.PartitionableSlot =?= true ? int(MY.Cpus) : 1");
    Expression partitionable = pool::parsed("MY.PartitionableSlot");
    Expression usedUp = pool::parsed("MY.Cpus <= 0");
    Expression claimed = pool::parsed(R"(MY.State =?= "Claimed" || MY.State =?= "Preempting")");
    Expression retiring = pool::parsed("MY.RetirementTimeRemaining > 0");

    Expression holder =
        pool::parsed("MY.PreemptingAccountingGroup ?: MY.PreemptingUser ?: MY.AccountingGroup ?: MY.RemoteUser");
    std::array<Name, 2> limits{"ConcurrencyLimits", "PreemptingConcurrencyLimits"};
    /// The first of each stands in for the second.
    std::array<std::pair<Name, Name>, 2> standIns{
        {{"NegotiatorRequirements", "Requirements"}, {"PreemptingRank", "CurrentRank"}}};
    Name consumedCpus = "ConsumptionCpus";
    std::array<Name, 6> ofHolder{"RemoteUserPrio", "RemoteUserFloor",           "RemoteUserResourcesInUse",
                                 "RemoteGroup",    "RemoteGroupResourcesInUse", "RemoteGroupQuota"};
};

const SlotQuestions& asked() {
    static const SlotQuestions questions;
    return questions;
}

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

Expression usageCall(Name function, const pool::Account& account) {
    return Expression::named(classad::Kind::Call, function, {Expression::literal(Value::string(account.name))});
}

/// Calls `visit` for each of `rows` with what `convert` makes of its value, which it is asked once for each value.
template <typename Convert, typename Visit>
void forEachConverted(const ads::Values& values, const ads::RowSet& rows, const Convert& convert, const Visit& visit) {
    const auto codes = values.codes();
    std::vector<std::optional<std::invoke_result_t<Convert, const Value&>>> converted(values.dictionary().size());
    rows.forEach([&](RowIndex row) {
        auto& known = converted[(*codes)[row]];
        visit(row, known ? *known : known.emplace(convert(values.dictionary()[(*codes)[row]])));
    });
}

} // namespace

Terms::Terms(const Settings& settings, const std::shared_ptr<pool::Accountant>& accountant,
             classad::Environment environment)
    : settings(settings), accountant(*accountant), environment(std::move(environment)) {
    this->environment.daemonFunctions = usageFunctions(accountant);
}

void addSurveyedAttributes(pool::Reach& reach) {
    const SlotQuestions& all = asked();
    for (const Expression* question :
         {&all.weight, &all.coresIfPartitionable, &all.claimed, &all.retiring, &all.holder}) {
        reach.add(*question);
    }
    for (const Name name : all.limits) {
        reach.add(name);
    }
    for (const auto& [standIn, replaced] : all.standIns) {
        reach.add(standIn);
        reach.add(replaced);
    }
}

bool readsHolders(const pool::Reach& reach) {
    return std::ranges::any_of(asked().ofHolder, [&](Name name) { return reach.contains(name); });
}

Survey::Survey(ads::TablePtr slots, const Terms& terms, ads::Sweeper* sweeper)
    : terms_(terms),
      given_(std::move(slots)),
      ownSweeper_(sweeper == nullptr ? std::make_unique<ads::Sweeper>(given_, terms.environment) : nullptr),
      sweeper_(sweeper != nullptr ? sweeper : ownSweeper_.get()) {
    takeStock();
}

bool Survey::beginCycle() {
    showsHolders_ = false;
    const bool again = factsReadClock_;
    again ? takeStock() : setTable(table_);
    return again;
}

void Survey::takeStock() {
    const std::uint64_t readsBefore = sweeper_->environmentReads();
    setTable(given_);
    facts_ = {std::vector<Slot>(given_->size())};
    facts_.fetched = passing(terms_.settings.slotConstraint);
    for (const auto& [name, expression] : terms_.settings.matchExpressions) {
        setTable(table_->with(name, expression));
    }
    for (const auto& [standIn, replaced] : asked().standIns) {
        if (const ads::Column* column = table_->column(standIn)) {
            replaceWhere(column->present(), replaced,
                         [column](const ads::Row& row) { return *column->at(row.index()); });
        }
    }
    weigh();
    findAccounts();
    findOffers();
    for (const Name name : asked().limits) {
        if (table_->column(name) != nullptr) {
            facts_.limits.push_back(sweeper_->evaluateAttribute(name, ads::My::Row, nullptr));
        }
    }
    factsReadClock_ = sweeper_->environmentReads() != readsBefore;
}

ads::ValuesPtr Survey::values(const Expression& expression) {
    return sweeper_->evaluate(expression, ads::My::Row, nullptr);
}

ads::RowSet Survey::passing(const std::optional<Expression>& constraint) {
    return constraint ? values(*constraint)->whereTrue() : ads::RowSet(table_->size(), true);
}

void Survey::setTable(ads::TablePtr table) {
    table_ = std::move(table);
    sweeper_->reset(table_, terms_.environment);
    if (ownSweeper_) {
        sweeper_->setStopToken(terms_.stop);
    }
}

void Survey::replaceWhere(const ads::RowSet& rows, Name name, const std::function<Expression(const ads::Row&)>& make) {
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

void Survey::weigh() {
    const Settings& settings = terms_.settings;
    const ads::RowSet replaced =
        values(asked().weight)->where([&](const Value& own) { return settings.replacesWeight(own); });
    if (replaced.count() == table_->size()) {
        setTable(table_->with(attribute::slotWeight, settings.slotWeight));
    } else {
        replaceWhere(replaced, attribute::slotWeight, [&](const ads::Row&) { return settings.slotWeight; });
    }
    facts_.counted = facts_.fetched & passing(settings.poolSizeConstraint);
    forEachConverted(
        *values(settings.useWeights ? asked().weight : asked().coresIfPartitionable), facts_.fetched, pool::asWeight,
        [&](RowIndex row, double weight) { facts_.slots[row] = {settings.useWeights ? weight : 1, weight}; });
}

void Survey::findAccounts() {
    const auto accountOf = [&](const Value& name) {
        return name.isString() ? &terms_.accountant.account(name.asString()) : nullptr;
    };
    forEachConverted(*values(pool::chargedUser()), facts_.fetched, accountOf,
                     [&](RowIndex row, pool::Account* account) { facts_.slots[row].user = account; });
    forEachConverted(*values(asked().holder), facts_.fetched, accountOf,
                     [&](RowIndex row, const pool::Account* account) { facts_.slots[row].holder = account; });
}

void Survey::findOffers() {
    facts_.onOffer = facts_.fetched;
    if (!terms_.settings.preemption) {
        facts_.onOffer -= values(asked().claimed)->whereTrue();
    } else if (!terms_.settings.earlyPreemption) {
        facts_.onOffer -= values(asked().retiring)->whereTrue();
    }
    facts_.held = facts_.onOffer & values(asked().holder)->where(&Value::isString);
    facts_.free = facts_.onOffer - facts_.held - values(asked().usedUp)->whereTrue();
    facts_.consuming = ads::RowSet(table_->size());
    if (table_->column(asked().consumedCpus) != nullptr) {
        (facts_.onOffer & values(asked().partitionable)->whereTrue()).forEach([&](RowIndex slot) {
            if (pool::hasConsumptionPolicy((*table_)[slot])) {
                facts_.consuming.insert(slot);
            }
        });
    }
}

void Survey::showHolders() {
    if (std::exchange(showsHolders_, true) || !terms_.settings.preemption || facts_.held.empty()) {
        return;
    }
    using Account = pool::Account;
    absl::flat_hash_map<const Account*, std::size_t> indexOf;
    std::vector<const Account*> holders;
    std::vector<std::pair<RowIndex, std::size_t>> rows;
    facts_.held.forEach([&](RowIndex row) {
        const auto [known, isNew] = indexOf.try_emplace(facts_.slots[row].holder, holders.size());
        holders.resize(indexOf.size(), known->first);
        rows.emplace_back(row, known->second);
    });
    std::vector<ads::ColumnPtr> columns;
    const auto add = [&](Name name, const std::function<Expression(const Account&)>& make) {
        ads::ColumnBuilder builder(name);
        ads::Codes codes(holders.size());
        std::ranges::transform(holders, codes.begin(), [&](const Account* one) { return builder.intern(make(*one)); });
        for (const auto& [row, holder] : rows) {
            builder.set(row, codes[holder]);
        }
        columns.push_back(builder.finish(table_->size()));
    };
    const auto& [priority, floor, usage, group, groupUsage, quota] = asked().ofHolder;
    add(priority, [](const Account& holder) { return singlePrecision(holder.priority()); });
    add(floor, [](const Account& holder) { return Expression::literal(pool::amountValue(holder.floor)); });
    add(usage, [](const Account& holder) { return usageCall(userUsageFunction, holder); });
    if (const pool::GroupTree& groups = terms_.accountant.groups(); groups.hasGroups()) {
        add(group,
            [&](const Account& holder) { return Expression::literal(Value::string(groups[holder.group].name)); });
        add(groupUsage, [](const Account& holder) { return usageCall(groupUsageFunction, holder); });
        add(quota, [&](const Account& holder) { return singlePrecision(terms_.quotas[holder.group].own); });
    }
    setTable(table_->with(std::move(columns)));
}

} // namespace matchbook::negotiator
