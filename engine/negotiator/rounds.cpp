#include "negotiator/cycle.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace matchbook::negotiator {
namespace {

using pool::rootGroup;

class Rounds {
public:
    Rounds(Cycle& cycle, const Submitters& submitters, std::span<const double> demand)
        : cycle_(cycle),
          groups_(cycle.accountant.groups()),
          quotas_(cycle.market.quotas()),
          members_(groups_.size()),
          demand_(groups_.size()),
          autoregroup_(std::ranges::any_of(groups_.all(), &pool::Group::autoregroup)) {
        for (const SubmitterIndex submitter : submitters) {
            const GroupIndex group = cycle.accounts[submitter]->group;
            members_[group].push_back(submitter);
            demand_[group] += demand[submitter];
            if (groups_[group].autoregroup) {
                members_[rootGroup].push_back(submitter);
            }
        }
    }

    void run() {
        for (cycle_.round = 1; cycle_.round <= cycle_.settings.maxRounds; ++cycle_.round) {
            const std::size_t matchesBefore = cycle_.result.matches.size();
            const std::vector<double> demandBefore = demand_;
            allocateRound();
            visitGroups(servingOrder());
            // A round that changed nothing would repeat for as many rounds as are allowed.
            if (!reviseDemand() || (cycle_.result.matches.size() == matchesBefore && demand_ == demandBefore)) {
                break;
            }
        }
        summarise();
    }

private:
    void allocateRound() {
        allocated_ = allocate(groups_, quotas_, demand_, !cycle_.settings.useWeights);
        usage_.clear();
        for (GroupIndex group = 0; group < groups_.size(); ++group) {
            usage_.push_back(cycle_.accountant.usageOf(group));
        }
        if (autoregroup_) {
            const double unmet = demand_[rootGroup] - allocated_[rootGroup];
            quotas_[rootGroup].own = allocated_[rootGroup] = cycle_.market.groupPoolSize();
            demand_[rootGroup] = unmet + allocated_[rootGroup];
        }
        for (GroupIndex group = 0; cycle_.round == 1 && group < groups_.size(); ++group) {
            cycle_.result.groups.push_back({.group = groups_[group],
                                            .quota = quotas_[group].own,
                                            .subtreeQuota = quotas_[group].subtree,
                                            .usage = usage_[group],
                                            .demand = demand_[group],
                                            .allocated = allocated_[group],
                                            .sortKey = sortKey(group)});
        }
    }

    std::optional<double> sortKey(GroupIndex group) const {
        using classad::Value;
        classad::ClassAd ad;
        ad.set("AccountingGroup", Value::string(groups_[group].name));
        ad.set("GroupQuota", Value::real(quotas_[group].own));
        ad.set("GroupResourcesInUse", Value::real(usage_[group]));
        ad.set("GroupResourcesAllocated", Value::real(allocated_[group]));
        const auto key = evaluate(cycle_.settings.groupSortExpression.value_or(classad::Expression()), ad, nullptr,
                                  cycle_.market.environment())
                             .number();
        return key && std::isnan(*key) ? std::nullopt : key;
    }

    std::vector<GroupIndex> servingOrder() {
        std::vector<std::pair<bool, double>> places;
        std::vector<GroupIndex> order(groups_.size());
        std::iota(order.begin(), order.end(), rootGroup);
        places.reserve(order.size());
        for (const GroupIndex group : order) {
            places.emplace_back(autoregroup_ && group == rootGroup,
                                sortKey(group).value_or(std::numeric_limits<float>::max()));
        }
        std::ranges::stable_sort(order, {}, [&](GroupIndex group) { return places[group]; });
        for (std::size_t place = 0; cycle_.round == 1 && place < order.size(); ++place) {
            cycle_.result.groups[order[place]].servedAs = static_cast<int>(place) + 1;
        }
        return order;
    }

    /// With a round-robin rate, the groups are visited repeatedly, and each visit closes more of their gaps.
    void visitGroups(const std::vector<GroupIndex>& order) {
        const bool anySurplus =
            cycle_.settings.surplusByDefault || std::ranges::any_of(groups_.all(), [](const pool::Group& group) {
                return group.parent && group.acceptsSurplus;
            });
        double widestGap = 0;
        for (const GroupIndex group : order) {
            widestGap = std::max(widestGap, (anySurplus ? allocated_[group] : quotas_[group].own) - usage_[group]);
        }
        double covered = 0;
        do {
            covered = std::min(covered + cycle_.settings.roundRobinRate, widestGap);
            for (const GroupIndex group : order) {
                if (allocated_[group] <= 0 || members_[group].empty() ||
                    (!cycle_.settings.preemption && usage_[group] >= allocated_[group])) {
                    continue;
                }
                const double bound = boundOf(group, covered, widestGap);
                if (bound > 0) {
                    cycle_.result.groups[group].bound = bound;
                }
                holdContest(cycle_, {group, bound, !autoregroup_ || group != rootGroup}, members_[group]);
            }
        } while (covered < widestGap);
    }

    double boundOf(GroupIndex group, double covered, double widestGap) const {
        const double target = std::max(allocated_[group], quotas_[group].own);
        const double gap = target - usage_[group];
        if (gap > 0 && widestGap == 0) {
            return 0; // HTCondor divides zero by zero here, and then places nothing but preemptions for rank
        }
        double bound = gap > 0 ? std::min(target, usage_[group] + gap * (covered / widestGap)) : target;
        for (std::optional above = group; cycle_.settings.strictQuotas && above; above = groups_[*above].parent) {
            if (const pool::Group& limiting = groups_[*above]; !limiting.acceptsSurplus) {
                const double quota =
                    limiting.quotaKind == pool::QuotaKind::Static ? limiting.configuredQuota : quotas_[*above].subtree;
                bound =
                    std::min(bound, usage_[group] + std::max(0.0, quota - cycle_.accountant.subtreeUsageOf(*above)));
            }
        }
        return std::floor(bound);
    }

    /// A group that could not use its allocation asks only for what it has, which frees the rest. Says whether any did.
    bool reviseDemand() {
        bool anyShort = false;
        for (GroupIndex group = 0; group < groups_.size(); ++group) {
            if (const double usage = cycle_.accountant.usageOf(group); usage < allocated_[group]) {
                demand_[group] = usage;
                anyShort = true;
            }
        }
        return anyShort;
    }

    /// Whoever its share stopped in a group that has reached its bound was really stopped by the quota.
    void summarise() {
        const auto blameQuota = [&](Reason& reason, SubmitterIndex submitter) {
            const GroupIndex group = cycle_.accounts[submitter]->group;
            const double bound = cycle_.result.groups[group].bound;
            if (reason.stop == Stop::Share && cycle_.accountant.usageOf(group) >= bound) {
                reason = {Stop::Quota, {}, bound};
            }
        };
        for (auto& [kind, reason] : cycle_.result.failures) {
            blameQuota(reason, kind.first);
        }
        for (SubmitterIndex submitter = 0; submitter < cycle_.accounts.size(); ++submitter) {
            SubmitterResult& own = cycle_.result.submitters[submitter];
            GroupResult& group = cycle_.result.groups[own.account.group];
            blameQuota(own.stopped, submitter);
            group.matched += own.matched;
            group.weightMatched += own.weightMatched;
        }
    }

    Cycle& cycle_;
    const pool::GroupTree& groups_;
    std::vector<Quota> quotas_;
    std::vector<Submitters> members_;
    std::vector<double> demand_;
    bool autoregroup_;
    std::vector<double> allocated_;
    /// As the round began.
    std::vector<double> usage_;
};

} // namespace

void holdRounds(Cycle& cycle, const Submitters& submitters, std::span<const double> demand) {
    Rounds(cycle, submitters, demand).run();
}

} // namespace matchbook::negotiator
