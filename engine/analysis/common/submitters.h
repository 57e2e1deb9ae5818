#pragma once

#include "project/project.h"

namespace matchbook::analysis {

struct SubmitterJobs {
    std::string name;
    /// The name without its domain, unless another submitter would then have the same.
    QString label;
    ads::RowIndex jobs = 0;
    ads::RowIndex firstJob = 0;
};

/// Those with jobs in the queue, or in a history that is played again. The few with most jobs come first, by name, so
/// that each keeps its colour while the policy changes. The others follow by name.
class Submitters {
public:
    static constexpr std::size_t mostWithOwnColor = 8;

    Submitters() = default;
    explicit Submitters(const project::Project& project);
    /// Keeps those of `earlier` in their places, even with no jobs, and so their colours.
    Submitters(const project::Project& project, const Submitters& earlier);

    const std::vector<SubmitterJobs>& all() const { return all_; }
    /// The first idle job, or else the first job.
    ads::RowIndex firstWaiting() const { return firstWaiting_.value_or(0); }
    /// The size of `all` for a stranger.
    std::size_t indexOf(const std::string& name) const;
    /// Empty for a row that the queue lacks.
    std::string ofJob(ads::RowIndex job) const;
    QString labelOf(const std::string& name) const;

private:
    std::vector<SubmitterJobs> all_;
    std::map<std::string, std::size_t> indexByName_;
    ads::TablePtr jobs_;
    std::string domain_;
    std::optional<ads::RowIndex> firstWaiting_;
};

} // namespace matchbook::analysis
