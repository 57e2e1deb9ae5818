#include "analysis/common/submitters.h"

#include "pool/attributes.h"
#include "pool/queue.h"
#include "text/tr.h"

namespace matchbook::analysis {

Submitters::Submitters(const project::Project& project)
    : jobs_(project.jobs), domain_(pool::defaultDomain(project.config)) {
    const auto enter = [this](const std::string& name, ads::RowIndex job) {
        const auto [entry, isNew] = indexByName_.try_emplace(name, all_.size());
        if (isNew) {
            all_.push_back(
                {.name = entry->first, .label = toQString(entry->first).section(u'@', 0, 0), .firstJob = job});
        }
        return entry->second;
    };
    for (ads::RowIndex job = 0; job < jobs_->size(); ++job) {
        const std::size_t index = enter(ofJob(job), job);
        ++all_[index].jobs;
        if (!firstWaiting_ && pool::numberOf((*jobs_)[job], pool::attribute::jobStatus) == 1) {
            firstWaiting_ = job;
        }
    }
    std::vector<ads::RowIndex> replayed(all_.size());
    if (project.settings.time.replay.value_or(jobs_->empty())) {
        for (ads::RowIndex job = 0; job < project.history->size(); ++job) {
            const std::size_t index = enter(pool::submitterOf((*project.history)[job], domain_), 0);
            replayed.resize(all_.size());
            ++replayed[index];
        }
    }
    std::ranges::stable_sort(all_, std::greater(), [&](const SubmitterJobs& submitter) {
        return submitter.jobs + replayed[indexByName_[submitter.name]];
    });
    const auto others = all_.begin() + static_cast<std::ptrdiff_t>(std::min(all_.size(), mostWithOwnColor));
    std::ranges::sort(all_.begin(), others, {}, &SubmitterJobs::name);
    std::ranges::sort(others, all_.end(), {}, &SubmitterJobs::name);

    std::map<QString, int> usesOfLabel;
    for (const SubmitterJobs& submitter : all_) {
        ++usesOfLabel[submitter.label];
    }
    for (std::size_t index = 0; SubmitterJobs & submitter : all_) {
        indexByName_[submitter.name] = index++;
        if (usesOfLabel[submitter.label] > 1) {
            submitter.label = toQString(submitter.name);
        }
    }
}

Submitters::Submitters(const project::Project& project, const Submitters& earlier) : Submitters(project) {
    const std::vector<SubmitterJobs> present = std::exchange(all_, earlier.all_);
    indexByName_ = earlier.indexByName_;
    for (SubmitterJobs& submitter : all_) {
        submitter.jobs = 0;
    }
    for (const SubmitterJobs& submitter : present) {
        const auto [entry, isNew] = indexByName_.try_emplace(submitter.name, all_.size());
        if (isNew) {
            all_.push_back(submitter);
        }
        all_[entry->second].jobs = submitter.jobs;
        all_[entry->second].firstJob = submitter.firstJob;
    }
}

std::size_t Submitters::indexOf(const std::string& name) const {
    const auto found = indexByName_.find(name);
    return found == indexByName_.end() ? all_.size() : found->second;
}

std::string Submitters::ofJob(ads::RowIndex job) const {
    return jobs_ && job < jobs_->size() ? pool::submitterOf((*jobs_)[job], domain_) : std::string();
}

QString Submitters::labelOf(const std::string& name) const {
    const std::size_t index = indexOf(name);
    return index < all_.size() ? all_[index].label : toQString(name);
}

} // namespace matchbook::analysis
