#include "negotiator/candidate.h"

#include <tuple>

namespace matchbook::negotiator {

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
