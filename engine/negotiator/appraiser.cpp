#include "negotiator/appraiser.h"

#include "pool/attributes.h"
#include "pool/resources.h"

namespace matchbook::negotiator {

void Appraiser::beginCycle() {
    if (survey_.beginCycle()) {
        answers_.clear();
    }
}

Appraiser::Answers& Appraiser::answersFor(const JobRequest& request) {
    constexpr std::size_t maxBytes = std::size_t{64} << 20;
    if (const auto known = answers_.find(request.jobClass()); known != answers_.end()) {
        return known->second;
    }
    if (answers_.size() * (sizeof(Answers) + facts().slots.size() / 2) > maxBytes) {
        answers_.clear();
    }
    return answers_[request.jobClass()];
}

template <typename Held, typename Work>
const Held& Appraiser::recall(Known<Held>& known, const JobRequest& request, const Work& work) {
    if (known.lasts || known.serial == request.serial()) {
        return known.held;
    }
    const bool readsHolders = survey_.terms().matchingReadsHolders;
    if (readsHolders) {
        survey_.showHolders();
    }
    const auto fleetingReads = [&] { return survey_.sweeper().environmentReads() + request.submitterReads(); };
    const std::uint64_t before = fleetingReads();
    known.held = work();
    known.serial = request.serial();
    known.lasts = request.jobClass() && !readsHolders && fleetingReads() == before;
    return known.held;
}

template <typename Work>
ads::ValuesPtr Appraiser::recallRanks(KnownRanks& known, const JobRequest& request, const Work& work) {
    if (known.held.expired()) {
        known = {};
    }
    return recall(known, request, work).lock();
}

ads::ValuesPtr Appraiser::onAllSlots(const std::optional<classad::Expression>& knob, const JobRequest& request) {
    return survey_.sweeper().evaluate(knob.value_or(classad::Expression()), ads::My::Row, &request);
}

const ads::RowSet& Appraiser::matching(const JobRequest& request) {
    return recall(answersFor(request).matching, request, [&] { return survey_.sweeper().match(request); });
}

const ads::RowSet& Appraiser::preferring(const JobRequest& request) {
    static const auto prefers = pool::parsed("MY.Rank > MY.CurrentRank");
    return recall(answersFor(request).preferring, request, [&] {
        return facts().held.empty() ? facts().held : facts().held & onAllSlots(prefers, request)->whereTrue();
    });
}

// Under a consumption policy the job is matched as if it asked for what it would consume.
ads::RowSet Appraiser::fitting(const JobRequest& request) {
    ads::Sweeper& sweeper = survey_.sweeper();
    ads::RowSet open = facts().consuming;
    ads::RowSet fit = (sweeper.match(request) & facts().onOffer) - open;
    while (const auto sample = open.first()) {
        const ads::Row slot = sweeper.table()[*sample];
        const auto& resources = pool::resourcesOf(slot);
        const pool::Amounts amounts = pool::consumedBy(request, slot, survey_.terms().environment);
        const auto alike = [&](classad::Name name) {
            const ads::ValuesPtr values = sweeper.evaluateAttribute(name, ads::My::Row, &request);
            return values->where([&](const classad::Value& value) { return value == (*values)[*sample]; });
        };
        ads::RowSet same = open & alike(pool::attribute::machineResources);
        for (const pool::Resource& resource : resources) {
            same &= alike(resource.consumption);
        }
        (same & sweeper.match(pool::requesting(request, resources, amounts))).forEach([&](RowIndex row) {
            if (pool::hasEnough(sweeper.table()[row], amounts)) {
                fit.insert(row);
            }
        });
        open -= same;
    }
    return fit;
}

ads::RowSet Appraiser::preemptable(const JobRequest& request, ads::RowSet contested) {
    static const auto tolerates = pool::parsed("MY.Rank >= MY.CurrentRank");
    if (const auto& requirements = survey_.terms().settings.preemptionRequirements) {
        survey_.showHolders();
        contested &= onAllSlots(requirements, request)->where(allowsPreemption);
    }
    contested &=
        recall(answersFor(request).tolerating, request, [&] { return onAllSlots(tolerates, request)->whereTrue(); });
    ads::RowSet ofOthers = contested;
    contested.forEach([&](RowIndex row) {
        if (facts().slots[row].holder == &request.submitter()) {
            ofOthers.erase(row);
        }
    });
    return ofOthers;
}

ads::RowSet Appraiser::claimable(const JobRequest& request, const ads::RowSet& rows, bool rankOnly) {
    const bool byPriority = !rankOnly && survey_.terms().settings.preemptsByPriority();
    ads::RowSet eligible = rows & preferring(request);
    if (!rankOnly) {
        eligible |= byPriority ? rows : rows - facts().held;
    }
    if (eligible.empty()) {
        return eligible;
    }
    eligible &= recall(answersFor(request).fitting, request, [&] { return fitting(request); });
    if (byPriority) {
        if (const ads::RowSet contested = (eligible & facts().held) - preferring(request); !contested.empty()) {
            eligible -= contested - preemptable(request, contested);
        }
    }
    return eligible;
}

void Appraiser::forEachCandidate(const JobRequest& request, const ads::RowSet& rows, bool rankOnly,
                                 const std::function<void(Candidate)>& visit) {
    const ads::RowSet eligible = claimable(request, rows, rankOnly);
    if (eligible.empty()) {
        return;
    }
    const Settings& settings = survey_.terms().settings;
    auto& ranks = answersFor(request).ranks;
    const ads::ValuesPtr preJob =
        recallRanks(ranks[0], request, [&] { return onAllSlots(settings.preJobRank, request); });
    const ads::ValuesPtr job = recallRanks(ranks[1], request, [&] {
        return survey_.sweeper().evaluateAttribute(pool::attribute::rank, ads::My::Partner, &request);
    });
    const ads::ValuesPtr postJob =
        recallRanks(ranks[2], request, [&] { return onAllSlots(settings.postJobRank, request); });
    ads::ValuesPtr preemption;
    if (eligible.intersects(facts().held)) {
        survey_.showHolders();
        preemption = onAllSlots(settings.preemptionRank, request);
    }
    const ads::RowSet& preferred = preferring(request);
    eligible.forEach([&](RowIndex row) {
        Candidate candidate = candidateWith(row, (*preJob)[row], (*job)[row], (*postJob)[row]);
        if (facts().held.contains(row)) {
            candidate.claim = preferred.contains(row) ? Claim::RankPreemption : Claim::PriorityPreemption;
            candidate.preemptionRank = asKey((*preemption)[row]);
        }
        visit(candidate);
    });
}

} // namespace matchbook::negotiator
