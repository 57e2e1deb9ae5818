#include "negotiator/candidate.h"

#include <cmath>
#include <tuple>

namespace matchbook::negotiator {

float asKey(const classad::Value& rank) {
    const auto number = rank.number();
    return number && !std::isnan(*number) ? static_cast<float>(*number) : Candidate::noRank;
}

Candidate candidateWith(ads::RowIndex slot, const classad::Value& preJob, const classad::Value& job,
                        const classad::Value& postJob) {
    const auto jobRank = job.number();
    const bool isNumber = jobRank && !std::isnan(*jobRank);
    return {.slot = slot,
            .preJobRank = asKey(preJob),
            .jobRank = isNumber ? *jobRank : 0,
            .postJobRank = asKey(postJob),
            .jobRankIsNumber = isNumber};
}

bool allowsPreemption(const classad::Value& requirements) {
    return requirements == classad::Value::boolean(true);
}

Key decidingKey(const Candidate& one, const Candidate& other) {
    return one.preJobRank != other.preJobRank           ? Key::PreJobRank
           : one.jobRank != other.jobRank               ? Key::JobRank
           : one.postJobRank != other.postJobRank       ? Key::PostJobRank
           : one.claim != other.claim                   ? Key::Claim
           : one.preemptionRank != other.preemptionRank ? Key::PreemptionRank
                                                        : Key::Name;
}

bool ranksAbove(const Candidate& one, const Candidate& other) {
    switch (decidingKey(one, other)) {
    case Key::PreJobRank:
        return one.preJobRank > other.preJobRank;
    case Key::JobRank:
        return one.jobRank > other.jobRank;
    case Key::PostJobRank:
        return one.postJobRank > other.postJobRank;
    case Key::Claim:
        return one.claim > other.claim;
    case Key::PreemptionRank:
        return one.preemptionRank > other.preemptionRank;
    default:
        return std::tie(one.name, one.slot) < std::tie(other.name, other.slot);
    }
}

} // namespace matchbook::negotiator
