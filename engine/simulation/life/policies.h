#pragma once

#include "pool/knobs.h"
#include "simulation/life/life.h"

namespace matchbook::simulation {

/// A knob or a job attribute that decides something in a job's life.
class LifePolicy {
public:
    /// Throws DaemonExits if it does not parse.
    static LifePolicy ofKnob(const pool::Knobs& knobs, const std::string& knob);
    static LifePolicy ofAttribute(const classad::Ad& ad, classad::Name name);

    classad::Value value(const classad::Ad& my, const classad::Ad* target,
                         const classad::Environment& environment) const;
    /// Nothing unless it is true.
    std::optional<LifeCause> cause(const classad::Ad& my, const classad::Ad* target,
                                   const classad::Environment& environment) const;
    /// For a policy that acts by not being true.
    LifeCause because(QString explanation) const;

private:
    Location locationOf(const classad::Expression& node) const;

    std::string name_;
    classad::Expression expression_;
    config::MappedText source_;
};

/// What the shadow and the schedd make of a job's own policy and the site's.
class JobPolicy {
public:
    struct Verdict {
        JobStatus status;
        LifeCause cause;
    };

    JobPolicy(const config::Config& config, const classad::Ad& job);

    std::int64_t interval() const { return interval_; }
    std::optional<Verdict> periodic(const classad::Ad& job, JobStatus status, std::int64_t secondsRun,
                                    const classad::Environment& environment) const;
    Verdict atExit(const classad::Ad& job, const classad::Environment& environment) const;

private:
    struct Rule {
        LifePolicy policy;
        JobStatus leadsTo;
    };
    std::vector<Rule> rules_;
    std::int64_t interval_;
};

} // namespace matchbook::simulation
