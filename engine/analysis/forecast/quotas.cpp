#include "analysis/forecast/quotas.h"

#include "negotiator/explain.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

using pool::GroupIndex;

/// Less than this is rounding.
constexpr double leastSurplus = 0.5;

int earliestTurn(const GroupShare& share) {
    int earliest = share.turn > 0 ? share.turn : std::numeric_limits<int>::max();
    for (const GroupShare& subgroup : share.subgroups) {
        earliest = std::min(earliest, earliestTurn(subgroup));
    }
    return earliest;
}

class QuotaReporter {
public:
    explicit QuotaReporter(const Outcomes& outcomes) : outcomes_(outcomes), results_(outcomes.firstCycle().groups) {
        for (GroupIndex index = 0; index < results_.size(); ++index) {
            own_.push_back(ownShare(index));
        }
        addSubmitters();
        for (GroupIndex index = 0; index < results_.size(); ++index) {
            if (own_[index].turn > 0) {
                order_.push_back(index);
            }
        }
        std::ranges::sort(order_, {}, [&](GroupIndex index) { return results_[index].servedAs; });
        for (int turn = 0; const GroupIndex index : order_) {
            own_[index].turn = ++turn;
        }
    }

    Quotas report() const {
        std::vector<GroupShare> groups = withSubgroups(pool::rootGroup).subgroups;
        if (!own_[pool::rootGroup].submitters.empty()) {
            groups.push_back(own_[pool::rootGroup]);
            std::ranges::stable_sort(groups, {}, earliestTurn);
        }
        const Html order = describeOrder();
        const Html surplus = describeSurplus(groups);
        return {!order.isEmpty() ? order : !surplus.isEmpty() ? surplus : describeCalm(), std::move(groups)};
    }

private:
    GroupShare ownShare(GroupIndex index) const {
        const negotiator::GroupResult& result = results_[index];
        const bool isRoot = index == pool::rootGroup;
        const bool scales = result.group.quotaKind == pool::QuotaKind::Dynamic && result.group.configuredQuota > 0;
        return {.group = result.group,
                .isRoot = isRoot,
                .sortKey = result.sortKey,
                .quota = isRoot ? result.quota : result.subtreeQuota,
                .wholeQuota = scales && result.subtreeQuota > 0
                                  ? result.subtreeQuota / result.group.configuredQuota
                                  : results_[result.group.parent.value_or(index)].subtreeQuota,
                .usage = result.usage,
                .demand = result.demand,
                .allocated = result.allocated,
                .gets = result.usage};
    }

    void addSubmitters() {
        const auto& before = outcomes_.firstCycle().submitters;
        const auto& after = outcomes_.settled.submitters;
        for (pool::SubmitterIndex index = 0; index < before.size(); ++index) {
            GroupShare& share = own_[before[index].account.group];
            share.submitters.push_back(index);
            share.gets += after[index].weight - before[index].account.usage;
            share.turn = share.turn > 0 || before[index].idleJobs > 0 ? 1 : 0;
            if (after[index].idle > 0 && share.reason.isEmpty()) {
                share.reason = negotiator::explain(after[index].stopped);
            }
        }
        for (GroupShare& share : own_) {
            std::ranges::stable_sort(share.submitters, std::greater(), [&](auto index) { return after[index].weight; });
        }
    }

    GroupShare withSubgroups(GroupIndex index) const {
        GroupShare share = own_[index];
        for (const GroupIndex child : share.group.children) {
            const GroupShare& subgroup = share.subgroups.emplace_back(withSubgroups(child));
            share.usage += subgroup.usage;
            share.demand += subgroup.demand;
            share.allocated += subgroup.allocated;
            share.gets += subgroup.gets;
        }
        std::ranges::stable_sort(share.subgroups, {}, earliestTurn);
        return share;
    }

    static Html nameOf(const GroupShare& share) { return strong(toQString(share.group.name)); }

    /// The order matters only where a group that is served later is left short of its allocation.
    Html describeOrder() const {
        const auto served =
            std::ranges::find_if(order_, [&](GroupIndex index) { return own_[index].gets > own_[index].usage; });
        const auto isShort = [&](GroupIndex index) {
            return own_[index].gets + 1 <= own_[index].allocated && !own_[index].reason.isEmpty();
        };
        const auto shortOne = served == order_.end() ? served : std::find_if(served + 1, order_.end(), isShort);
        if (shortOne == order_.end()) {
            return {};
        }
        const GroupShare& first = own_[*served];
        const GroupShare& later = own_[*shortOne];
        const Html what = Tr::tr("%1 is served before %2 and takes %3.")
                              .arg(nameOf(first), nameOf(later), outcomes_.weightText(first.gets - first.usage));
        if (first.sortKey == later.sortKey || !first.sortKey || !later.sortKey) {
            return {};
        }
        const QString why =
            outcomes_.project->config.as({"NEGOTIATOR"}).sets("GROUP_SORT_EXPR")
                ? Tr::tr("<code>GROUP_SORT_EXPR</code> puts it first: %1 against %2.")
                : Tr::tr("Groups go in order of usage over quota, here %1 against %2; priority factors play no part.");
        return joinSentences({what, why.arg(formatNumber(*first.sortKey), formatNumber(*later.sortKey))});
    }

    Html describeSurplus(const std::vector<GroupShare>& siblings) const {
        const auto excess = [](const GroupShare& share) { return share.isRoot ? 0 : share.gets - share.quota; };
        const auto [giver, taker] = std::ranges::minmax_element(siblings, {}, excess);
        if (siblings.size() > 1 && -excess(*giver) >= leastSurplus && giver->waiting() < leastSurplus) {
            const QString unused = outcomes_.weightText(-excess(*giver));
            if (excess(*taker) >= leastSurplus && taker->group.acceptsSurplus) {
                return Tr::tr("%1 leaves %2 of its quota unused; %3 accepts surplus and takes %4.")
                    .arg(nameOf(*giver), unused, nameOf(*taker), outcomes_.weightText(excess(*taker)));
            }
            const auto capped = std::ranges::find_if(siblings, [&](const GroupShare& share) {
                return !share.isRoot && !share.group.acceptsSurplus && share.waiting() > 0 && excess(share) > -1;
            });
            if (capped != siblings.end()) {
                return Tr::tr("%1 leaves %2 of its quota unused; %3 has jobs waiting, but does not accept surplus.")
                    .arg(nameOf(*giver), unused, nameOf(*capped));
            }
        }
        for (const GroupShare& share : siblings) {
            if (Html below = describeSurplus(share.subgroups); !below.isEmpty()) {
                return below;
            }
        }
        return {};
    }

    Html describeCalm() const {
        const auto waitingJobs = [](const GroupShare& share) { return share.reason.isEmpty() ? -1 : share.waiting(); };
        const GroupShare& neediest = *std::ranges::max_element(own_, {}, waitingJobs);
        if (neediest.reason.isEmpty()) {
            return Tr::tr("Every group gets all that it asks for.");
        }
        const Html what =
            Tr::tr("%1 asks for %2 and gets %3.")
                .arg(nameOf(neediest), outcomes_.weightText(neediest.demand), formatRounded(neediest.gets));
        return joinSentences({what, escaped(neediest.reason)});
    }

    const Outcomes& outcomes_;
    const std::vector<negotiator::GroupResult>& results_;
    /// Each group without its subgroups.
    std::vector<GroupShare> own_;
    std::vector<GroupIndex> order_;
};

} // namespace

Quotas quotasOf(const Outcomes& outcomes) {
    return outcomes.firstCycle().groups.size() > 1 ? QuotaReporter(outcomes).report() : Quotas();
}

} // namespace matchbook::analysis
