#include "project/history.h"

#include "ads/sweep.h"
#include "pool/attributes.h"

namespace matchbook::project {

History::History(const Project& project) : table_(project.history), ran_(table_->size()) {
    // The wall clock time adds up all of a job's runs, and a removed job has no completion date.
    static const classad::Expression lastRun =
        pool::parsed("(MY.CompletionDate > 0 && MY.JobCurrentStartDate > 0) =?= true ? "
                     "max({1, MY.CompletionDate - MY.JobCurrentStartDate}) : MY.RemoteWallClockTime");
    ads::Sweeper sweeper(table_, project.environment);
    const ads::ValuesPtr runTimes = sweeper.evaluate(lastRun, ads::My::Row, nullptr);
    const ads::ValuesPtr submitted = sweeper.evaluateAttribute("QDate", ads::My::Row, nullptr);
    std::vector<std::optional<double>> dates;
    std::optional<double> earliest;
    for (ads::RowIndex row = 0; row < table_->size(); ++row) {
        const double seconds = (*runTimes)[row].number().value_or(0);
        if (seconds >= 1) {
            ran_[row] = 1;
            all_.push_back(static_cast<Seconds>(std::min<double>(seconds, simulation::longestDuration)));
            bySubmitter_[pool::submitterOf((*table_)[row], project.settings.domain)].push_back(all_.back());
            dates.push_back((*submitted)[row].number());
            earliest = earliest && !(dates.back() && dates.back() < earliest) ? earliest : dates.back();
        }
    }
    for (std::size_t index = 0; index < dates.size(); ++index) {
        const double after = dates[index] ? *dates[index] - *earliest : 0;
        plans_.push_back(
            {after <= simulation::longestDuration ? static_cast<Seconds>(after) : simulation::never, all_[index]});
    }
    std::ranges::sort(all_);
    for (auto& [name, own] : bySubmitter_) {
        std::ranges::sort(own);
    }
}

const std::vector<Seconds>& History::runTimesLike(const std::string& submitter) const {
    const auto own = bySubmitter_.find(submitter);
    return own != bySubmitter_.end() ? own->second : all_;
}

ads::TablePtr History::jobsToReplay() const {
    const auto integer = [](int number) { return classad::Expression::literal(classad::Value::integer(number)); };
    ads::TablePtr jobs = table_->repeated(ran_)->with(pool::attribute::jobStatus, integer(1));
    for (const char* name : {"NumJobStarts", "NumShadowStarts"}) {
        jobs = jobs->with(name, integer(0));
    }
    // A job's requests often go by its use, which nobody knew when it was matched.
    for (const char* name : {"RemoteHost", "MemoryUsage"}) {
        jobs = jobs->withRewritten(name, [](const classad::Expression*) { return std::nullopt; });
    }
    return jobs;
}

} // namespace matchbook::project
