#pragma once

#include "ads/row_set.h"
#include "classad/value.h"

#include <limits>
#include <string_view>

namespace matchbook::negotiator {

/// How a job would get a slot. Later ones are preferred.
enum class Claim : std::uint8_t { PriorityPreemption, RankPreemption, Idle };

/// What slots are sorted by, in order. `Name` is a full tie, which the real negotiator breaks by a hash.
enum class Key : std::uint8_t { PreJobRank, JobRank, PostJobRank, Claim, PreemptionRank, Name };

/// A slot that a job could have, with its keys as the negotiator keeps them.
struct Candidate {
    /// A rank that is undefined, error or a string.
    static constexpr float noRank = std::numeric_limits<float>::lowest();

    ads::RowIndex slot = 0;
    float preJobRank = noRank;
    /// 0 if it is not a number.
    double jobRank = 0;
    float postJobRank = noRank;
    float preemptionRank = noRank;
    Claim claim = Claim::Idle;
    bool jobRankIsNumber = true;
    /// Points into the slot table that was given to the negotiator.
    std::string_view name{};
};

/// The negotiator keeps its own ranks in 32 bits, which loses small terms beside large ones.
float asKey(const classad::Value& rank);
/// For an idle slot, and without its name.
Candidate candidateWith(ads::RowIndex slot, const classad::Value& preJob, const classad::Value& job,
                        const classad::Value& postJob);
/// Of `PREEMPTION_REQUIREMENTS`, for which a number will not do.
bool allowsPreemption(const classad::Value& requirements);

/// The first key in which they differ.
Key decidingKey(const Candidate& one, const Candidate& other);
bool ranksAbove(const Candidate& one, const Candidate& other);

} // namespace matchbook::negotiator
