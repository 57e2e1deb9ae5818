#include "negotiator/match_list.h"

#include <algorithm>

namespace matchbook::negotiator {
namespace {

constexpr auto ranksBelow = [](const Candidate& one, const Candidate& other) { return ranksAbove(other, one); };

} // namespace

MatchList::MatchList(std::vector<Candidate> candidates, std::function<bool(const Candidate&)> admits)
    : heap_(std::move(candidates)), admits_(std::move(admits)) {
    std::ranges::make_heap(heap_, ranksBelow);
}

const Candidate* MatchList::at(std::size_t position) {
    while (sorted_.size() <= position && !heap_.empty()) {
        std::ranges::pop_heap(heap_, ranksBelow);
        if (admits_(heap_.back())) {
            sorted_.push_back(heap_.back());
        }
        heap_.pop_back();
    }
    return position < sorted_.size() ? &sorted_[position] : nullptr;
}

const Candidate* MatchList::front() {
    return at(0);
}

Candidate MatchList::pop() {
    const Candidate best = *front();
    sorted_.pop_front();
    if (passedOver_ && passedOver_->slot == best.slot) {
        passedOver_.reset();
    }
    return best;
}

void MatchList::putBack(const Candidate& candidate) {
    std::size_t position = 0;
    while (at(position) != nullptr && decidingKey(candidate, sorted_[position]) != Key::Name &&
           ranksAbove(candidate, sorted_[position])) {
        ++position;
    }
    sorted_.insert(sorted_.begin() + static_cast<std::ptrdiff_t>(position), candidate);
    if (position > 0 && (!passedOver_ || ranksAbove(candidate, *passedOver_))) {
        passedOver_ = candidate;
    }
}

} // namespace matchbook::negotiator
