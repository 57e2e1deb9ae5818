#pragma once

#include "analysis/common/wording.h"
#include "project/project.h"
#include "simulation/life/life.h"

namespace matchbook::analysis {

/// One job's life on one slot, as it is told to people.
struct LifeStory {
    /// An attribute that the policies read, and that nothing but a script changes.
    struct Input {
        bool ofJob;
        classad::Name attribute;
        bool operator==(const Input&) const = default;
    };

    /// The job's own policy leads to its submit file, if it has one.
    simulation::Life life{};
    Html headline{};
    std::vector<Input> inputs{};
};

/// Throws only Cancelled.
LifeStory tellLife(const project::Project& project, ads::RowIndex job, ads::RowIndex slot,
                   const simulation::LifeScript& script, const std::stop_token& stop = {});

/// "Claimed/Busy" or "Held".
QString stateAfter(const simulation::LifeEvent& event);

/// A time in a job's life, as people type it. Throws InputError, which names `origin`.
std::int64_t readLifeTime(const QString& typed, const std::string& origin = {});
/// Throws InputError, which names `origin`.
std::int64_t readExitCode(const QString& typed, const std::string& origin = {});
/// Throws InputError, which names `origin`.
simulation::LifeScript::Change readLifeChange(const QString& when, bool ofJob, const QString& attribute,
                                              const QString& value, const std::string& origin = {});

} // namespace matchbook::analysis
