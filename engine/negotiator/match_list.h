#pragma once

#include "negotiator/candidate.h"

#include <deque>
#include <functional>
#include <vector>

namespace matchbook::negotiator {

/// The candidates of one request, best first. It sorts only as far as it is read.
class MatchList {
public:
    /// `admits` is asked once about each candidate, when it comes up.
    MatchList(std::vector<Candidate> candidates, std::function<bool(const Candidate&)> admits);

    /// Null at the end.
    const Candidate* front();
    Candidate pop();
    /// As HTCondor does it: behind the leading entries that it beats, which is the reverse of what a sort would do.
    void putBack(const Candidate& candidate);
    /// The best of those that were put behind worse ones and are still there.
    const std::optional<Candidate>& passedOver() const { return passedOver_; }

private:
    const Candidate* at(std::size_t position);

    std::deque<Candidate> sorted_;
    std::vector<Candidate> heap_;
    std::optional<Candidate> passedOver_;
    std::function<bool(const Candidate&)> admits_;
};

} // namespace matchbook::negotiator
