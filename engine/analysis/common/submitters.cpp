#include "analysis/common/submitters.h"

#include "pool/attributes.h"
#include "pool/queue.h"
#include "text/tr.h"

namespace matchbook::analysis {

Submitters::Submitters(const project::Project& project)
    : jobs_(project.jobs), domain_(pool::defaultDomain(project.config)) {
    for (ads::RowIndex job = 0; job < jobs_->size(); ++job) {
        const auto [entry, isNew] = indexByName_.try_emplace(ofJob(job), all_.size());
        if (isNew) {
            all_.push_back(
                {.name = entry->first, .label = toQString(entry->first).section(u'@', 0, 0), .firstJob = job});
        }
        ++all_[entry->second].jobs;
        if (!firstWaiting_ && pool::numberOf((*jobs_)[job], pool::attribute::jobStatus) == 1) {
            firstWaiting_ = job;
        }
    }
    std::ranges::stable_sort(all_, std::greater(), &SubmitterJobs::jobs);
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
