#pragma once

#include "submit/transform.h"

namespace matchbook::submit {

/// What the schedd does to jobs as they enter its queue.
class Schedd {
public:
    explicit Schedd(Workspace& workspace);

    /// Sets what the jobs of a cluster share.
    void admitCluster(classad::ClassAd& shared, std::int64_t jobCount);
    /// Gives a job its id, transforms it, and checks the submit requirements.
    void admitJob(const classad::Ad& shared, classad::ClassAd& own, std::int64_t procId);
    /// Sets what is known only after the last `queue` statement.
    ads::TablePtr commit(const ads::TablePtr& jobs);

private:
    struct Requirement {
        std::string knob;
        classad::Expression expression;
    };
    struct Rounding {
        classad::Name attribute;
        classad::Name exactAttribute;
        std::string rule;
    };
    void roundAttributes(classad::ClassAd& job) const;
    void check(const Requirement& requirement, const classad::Ad& job, std::int64_t procId);

    Workspace& workspace_;
    std::vector<Transform> transforms_;
    std::vector<Requirement> requirements_;
    std::vector<Rounding> roundings_;
    classad::ClassAd ownAd_;
};

} // namespace matchbook::submit
