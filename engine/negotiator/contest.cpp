#include "negotiator/cycle.h"

#include <algorithm>
#include <cmath>

namespace matchbook::negotiator {
namespace {

constexpr int floorSpin = 0;

/// One pass over the submitters, each with its share of the pie.
class Spin {
public:
    Spin(Cycle& cycle, const Contest& contest, Submitters& submitters, int number)
        : cycle_(cycle),
          contest_(contest),
          submitters_(submitters),
          number_(number),
          opening_(number <= 1 && cycle.settings.preemption),
          pie_(std::min(cycle.market.poolSize(), contest.bound)),
          groupRoom_(contest.countsGroupUsage ? std::max(0.0, contest.bound - groupUsage())
                                              : std::numeric_limits<double>::infinity()) {}

    /// Returns whether another spin could place more.
    bool run() {
        if (groupIsFull()) {
            return false;
        }
        cycle_.remembered.reset();
        if (!cycle_.settings.preemption) {
            std::erase_if(submitters_, [&](SubmitterIndex submitter) { return outcome(submitter).idleJobs == 0; });
        }
        cutPie();
        if (!cycle_.settings.preemption && pieLeft_ <= 0) {
            return false;
        }
        if (number_ <= 1) {
            sortSubmitters();
        }
        const double pieAtStart = pieLeft_;
        Submitters staying;
        for (const SubmitterIndex submitter : submitters_) {
            if (groupIsFull() || visit(submitter)) {
                staying.push_back(submitter);
            }
        }
        const bool changed = pieLeft_ < pieAtStart || staying.size() < submitters_.size();
        submitters_ = std::move(staying);
        return changed && !submitters_.empty() && cycle_.market.offersAny(&Survey::Facts::onOffer);
    }

private:
    const pool::Account& account(SubmitterIndex submitter) const { return *cycle_.accounts[submitter]; }
    SubmitterResult& outcome(SubmitterIndex submitter) { return cycle_.result.submitters[submitter]; }
    double groupUsage() const { return cycle_.accountant.usageOf(contest_.group); }
    bool groupIsFull() const { return !opening_ && contest_.countsGroupUsage && groupUsage() >= contest_.bound; }
    // In this order of operations: results turn on the last bit.
    double shareOf(SubmitterIndex submitter) const {
        return worstPriority_ / (account(submitter).priority() * ratioSum_);
    }

    Budget budgetOf(SubmitterIndex submitter) const {
        const double limit = cycle_.settings.ignorePriorities
                                 ? std::numeric_limits<double>::max()
                                 : std::max(0.0, shareOf(submitter) * pie_ - account(submitter).usage);
        const double idleLimit = std::min(limit, groupRoom_);
        return {.limit = cycle_.settings.preemption ? limit : idleLimit, .idleLimit = idleLimit};
    }

    void cutPie() {
        for (const SubmitterIndex submitter : submitters_) {
            worstPriority_ = std::max(worstPriority_, account(submitter).priority());
        }
        for (const SubmitterIndex submitter : submitters_) {
            ratioSum_ += worstPriority_ / account(submitter).priority();
        }
        for (const SubmitterIndex submitter : submitters_) {
            pieLeft_ += budgetOf(submitter).limit;
            if (SubmitterResult& result = outcome(submitter); number_ == 1 && result.share == 0) {
                result.share = shareOf(submitter);
                result.idealWeight = result.share * pie_;
            }
        }
    }

    void sortSubmitters() {
        const auto place = [&](SubmitterIndex submitter) {
            const double usage = account(submitter).usage;
            const double entitled = usage + budgetOf(submitter).limit;
            return std::pair(account(submitter).priority(),
                             entitled > 0 ? usage / entitled : std::numeric_limits<double>::max());
        };
        // Submitters are numbered in order of name.
        std::ranges::sort(submitters_, {},
                          [&](SubmitterIndex submitter) { return std::pair(place(submitter), submitter); });
        std::optional<SubmitterIndex> previous;
        for (const SubmitterIndex submitter : submitters_) {
            if (outcome(submitter).idleJobs > 0) {
                if (previous && place(*previous) == place(submitter)) {
                    outcome(*previous).orderIsTie = outcome(submitter).orderIsTie = true;
                }
                previous = submitter;
            }
        }
    }

    /// Returns whether the submitter stays.
    bool visit(SubmitterIndex submitter) {
        const pool::Account& own = account(submitter);
        Turn turn{.submitter = submitter,
                  .contest = contest_.group,
                  .spin = number_,
                  .opening = opening_,
                  .budget = budgetOf(submitter),
                  .headroom =
                      own.ceiling ? *own.ceiling - std::floor(own.usage) : std::numeric_limits<double>::infinity(),
                  .atLimit = {Stop::Share, {}, shareOf(submitter) * pie_}};
        turn.budget.limit = std::min({turn.budget.limit, pieLeft_, number_ == floorSpin ? own.floor : pieLeft_});

        const double leastWeight = cycle_.market.leastWeight();
        if (outcome(submitter).idleJobs == 0) {
            return false;
        }
        if (number_ > 1 && turn.budget.limit < leastWeight) {
            return true;
        }
        if (turn.headroom <= 0 || turn.headroom < leastWeight) {
            outcome(submitter).stopped = {Stop::Ceiling, {}, *own.ceiling};
            return false;
        }
        return takeTurn(cycle_, std::move(turn), pieLeft_);
    }

    Cycle& cycle_;
    const Contest& contest_;
    Submitters& submitters_;
    int number_;
    bool opening_;
    double pie_;
    double groupRoom_;
    double worstPriority_ = 0;
    double ratioSum_ = 0;
    double pieLeft_ = 0;
};

} // namespace

void holdContest(Cycle& cycle, const Contest& contest, Submitters& submitters) {
    Submitters belowFloor = submitters;
    std::erase_if(belowFloor, [&](SubmitterIndex submitter) {
        return cycle.accounts[submitter]->usage >= cycle.accounts[submitter]->floor;
    });
    if (!belowFloor.empty()) {
        Spin(cycle, contest, belowFloor, floorSpin).run();
    }
    int number = 1;
    while (Spin(cycle, contest, submitters, number).run()) {
        ++number;
    }
}

} // namespace matchbook::negotiator
