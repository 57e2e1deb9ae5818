#pragma once

#include "negotiator/candidate.h"
#include "negotiator/job_request.h"
#include "negotiator/survey.h"

#include <absl/container/node_hash_map.h>

namespace matchbook::negotiator {

/// Matches and ranks requests against a table of slots. What rests on nothing but the slots and the job's class is
/// worked out once, for all cycles.
class Appraiser {
public:
    explicit Appraiser(Survey survey) : survey_(std::move(survey)) {}

    Survey& survey() { return survey_; }
    const Survey::Facts& facts() const { return survey_.facts(); }
    void beginCycle();

    /// The rows for which both `Requirements` are true. Valid until the next call.
    const ads::RowSet& matching(const JobRequest& request);
    /// Those of `rows` that are on offer, match and could be claimed. With `rankOnly`, just those that prefer the
    /// request to their present job.
    ads::RowSet claimable(const JobRequest& request, const ads::RowSet& rows, bool rankOnly);
    /// The keys of each claimable row, without a name.
    void forEachCandidate(const JobRequest& request, const ads::RowSet& rows, bool rankOnly,
                          const std::function<void(Candidate)>& visit);

private:
    template <typename Held>
    struct Known {
        Held held{};
        /// Of the request that it was worked out for.
        std::uint64_t serial = 0;
        bool lasts = false;
    };
    /// The sweeper decides how long ranks stay in memory.
    using KnownRanks = Known<std::weak_ptr<const ads::Values>>;
    struct Answers {
        Known<ads::RowSet> matching;
        Known<ads::RowSet> fitting;
        Known<ads::RowSet> preferring;
        Known<ads::RowSet> tolerating;
        std::array<KnownRanks, 3> ranks;
    };

    Answers& answersFor(const JobRequest& request);
    template <typename Held, typename Work>
    const Held& recall(Known<Held>& known, const JobRequest& request, const Work& work);
    template <typename Work>
    ads::ValuesPtr recallRanks(KnownRanks& known, const JobRequest& request, const Work& work);
    ads::ValuesPtr onAllSlots(const std::optional<classad::Expression>& knob, const JobRequest& request);
    const ads::RowSet& preferring(const JobRequest& request);
    ads::RowSet fitting(const JobRequest& request);
    ads::RowSet preemptable(const JobRequest& request, ads::RowSet contested);

    Survey survey_;
    absl::node_hash_map<std::optional<JobClass>, Answers> answers_;
};

} // namespace matchbook::negotiator
