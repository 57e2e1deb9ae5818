#pragma once

#include "project/project.h"

namespace matchbook::project {

/// The jobs of a history that ran.
class History {
public:
    explicit History(const Project& project);

    bool empty() const { return all_.empty(); }
    /// Those of this submitter, or everyone's if it has none. Sorted.
    const std::vector<Seconds>& runTimesLike(const std::string& submitter) const;

    /// As they were when submitted.
    ads::TablePtr jobsToReplay() const;
    /// For each of those: the earliest arrives at 0.
    const std::vector<simulation::JobPlan>& plans() const { return plans_; }

private:
    ads::TablePtr table_;
    /// For each row, 1 if it ran and 0 if not.
    std::vector<ads::RowIndex> ran_;
    std::vector<simulation::JobPlan> plans_;
    std::vector<Seconds> all_;
    std::map<std::string, std::vector<Seconds>> bySubmitter_;
};

} // namespace matchbook::project
