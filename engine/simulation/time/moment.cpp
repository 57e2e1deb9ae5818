#include "simulation/time/moment.h"

#include "pool/attributes.h"
#include "simulation/time/slot_clocks.h"

#include <cmath>
#include <deque>

namespace matchbook::simulation {
namespace {

using ads::RowIndex;
using classad::Value;

class Snapshot {
public:
    Snapshot(const Timeline& timeline, Seconds second)
        : timeline_(timeline),
          first_(timeline.pool),
          second_(second),
          startds_(first_),
          accountant_(pool::Knobs(first_.config, "NEGOTIATOR"), *first_.userprio, first_.environment.now),
          lastRunOf_(timeline.jobs.size()) {
        for (const Run& run : timeline.runs) {
            if (run.start <= second && run.job) {
                lastRunOf_[*run.job] = &run;
            }
            if (run.start <= second && run.slot) {
                lastRunOn_[*run.slot] = &run;
            }
        }
    }

    pool::Pool take() {
        pool::Pool pool = first_;
        pool.environment.now += second_;
        replayClaims();
        const pool::Startds::Published published = startds_.publish();
        pool.slots = withClocksAt(published.table, pool.environment.now);

        for (pool::Pool::OwnConfig& own : pool.ownConfigs) {
            std::tie(own.firstRow, own.rowCount) = pool::movedRows(published.idOfRow, own.firstRow, own.rowCount);
        }
        pool.jobs = queue();
        pool.userprio = priorities();
        return pool;
    }

private:
    classad::Environment at(Seconds second) const {
        classad::Environment environment = first_.environment;
        environment.now += second;
        return environment;
    }

    void replayClaims() {
        for (const auto& [slot, run] : lastRunOn_) {
            if (run->end <= second_ && slot.number == 0) {
                startds_.release(slot, at(run->end).now);
            }
        }
        for (const auto& [slot, run] : lastRunOn_) {
            if (run->end > second_ && !run->ranAlready) {
                occupy(slot, *run);
            }
        }
    }

    void occupy(pool::SlotId slot, const Run& run) {
        if (run.carvedFor) {
            startds_.carveAnyway(slot, (*first_.jobs)[*run.carvedFor], at(run.claimed));
        }
        const ads::Row job = (*first_.jobs)[*run.job];
        const std::string& submitter = timeline_.submitters[*run.submitter].name;
        const std::string& group = accountant_.groups()[accountant_.groups().groupOf(submitter)].name;
        startds_.edit(slot, [&](classad::ClassAd& ad) {
            const auto ranFor = static_cast<double>(second_ - run.start);
            pool::markClaimed(ad, {job, submitter, group, group}, at(run.claimed));
            pool::markJobStarted(ad, job, at(run.start));
            const double retirement = pool::numberOf(ad, pool::attribute::retirementLeft).value_or(0);
            ad.set(pool::attribute::retirementLeft, pool::amountValue(std::max(0.0, retirement - ranFor)));
            ad.set(pool::attribute::jobRunTime, pool::amountValue(ranFor));
        });
    }

    ads::TablePtr queue() {
        const classad::Name started("JobCurrentStartDate");
        std::vector<RowIndex> copies(timeline_.jobs.size());
        std::deque<classad::ClassAd> layers;
        std::vector<ads::Table::Change> changes;
        RowIndex kept = 0;
        for (RowIndex job = 0; job < copies.size(); ++job) {
            const JobPlan& plan = timeline_.scenario.jobs[job];
            const Run* run = lastRunOf_[job];
            const bool runs = run != nullptr && run->end > second_;
            if (plan.arrives > second_ || plan.removed <= second_ ||
                (run != nullptr && !runs && run->ending == Ending::Finished)) {
                continue;
            }
            if (run != nullptr && !(runs && run->ranAlready)) {
                classad::ClassAd& layer = layers.emplace_back();
                layer.set(pool::attribute::jobStatus, Value::integer(runs ? 2 : 1));
                layer.set(started, Value::integer(at(run->start).now));
                runs ? layer.set(pool::attribute::remoteHost,
                                 pool::valueOf(startds_.ad(*run->slot), pool::attribute::name))
                     : layer.remove(pool::attribute::remoteHost);
                changes.push_back({kept, &layer});
            }
            kept += copies[job] = 1;
        }
        return first_.jobs->repeated(copies)->withChanges(changes);
    }

    ads::TablePtr priorities() {
        accountant_.advanceTo(first_.environment.now);
        const std::size_t step =
            std::min(static_cast<std::size_t>(second_ / timeline_.step), timeline_.stepCount() - 1);
        const Seconds begin = static_cast<Seconds>(step) * timeline_.step;
        const double part =
            static_cast<double>(second_ - begin) / static_cast<double>(timeline_.endOfStep(step) - begin);
        std::vector<double> real;
        for (const Track& track : timeline_.submitters) {
            const auto realAt = [&](std::size_t index) { return track.priority[index] / track.factor[index]; };
            real.push_back(std::lerp(step > 0 ? realAt(step - 1) : accountant_.account(track.name).realPriority,
                                     realAt(step), part));
        }
        accountant_.advanceTo(at(second_).now);
        accountant_.forgetUsage();
        for (std::size_t index = 0; index < real.size(); ++index) {
            accountant_.account(timeline_.submitters[index].name).realPriority = real[index];
        }
        for (const auto& [slot, run] : lastRunOn_) {
            if (run->end > second_ && run->submitter) {
                accountant_.charge(accountant_.account(timeline_.submitters[*run->submitter].name), run->weight);
            }
        }
        for (const AdminAction& action : timeline_.scenario.actions) {
            if (action.at <= second_) {
                action.applyTo(accountant_);
            }
        }
        return accountant_.records();
    }

    const Timeline& timeline_;
    const pool::Pool& first_;
    Seconds second_;
    pool::Startds startds_;
    pool::Accountant accountant_;
    /// Of the runs that have begun.
    std::vector<const Run*> lastRunOf_;
    std::map<pool::SlotId, const Run*> lastRunOn_;
};

} // namespace

pool::Pool poolAt(const Timeline& timeline, Seconds second) {
    return timeline.negotiatorError
               ? timeline.pool
               : Snapshot(timeline, std::clamp<Seconds>(second, 0, timeline.scenario.length)).take();
}

} // namespace matchbook::simulation
