#pragma once

#include "submit/description.h"

namespace matchbook::submit {

/// One `JOB_TRANSFORM_name`.
class Transform {
public:
    /// Reports a transform that the schedd would ignore.
    Transform(const std::string& name, Workspace& workspace);

    /// `job` is a view of the ad with `changes` on top. A transform that fails refuses the submission.
    void apply(const classad::Ad& job, classad::ClassAd& changes) const;

private:
    std::string name_;
    Workspace* workspace_;
    /// Null if it is ignored.
    config::ParsedFilePtr lines_;
    std::optional<classad::Expression> requirements_;
};

} // namespace matchbook::submit
