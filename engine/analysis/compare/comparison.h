#pragma once

#include "analysis/common/selection.h"
#include "analysis/compare/boundaries.h"
#include "project/project.h"

#include <QStringList>

namespace matchbook::analysis {

struct KnobChange {
    std::string knob;
    /// The daemon or the kind of machine, where it differs only for that.
    std::string reader;
    std::optional<std::string> before;
    std::optional<std::string> after;
    /// Where the new value is set, or else the old one was.
    Location location;
};

/// How many rows of the new project, and the first few.
struct SomeRows {
    std::size_t count = 0;
    std::vector<ads::RowIndex> first{};

    void add(ads::RowIndex row) {
        if (++count <= 3) {
            first.push_back(row);
        }
    }
};

/// Jobs that matchmaking cannot tell apart, and the slots that they start and stop matching.
struct MatchChange {
    SomeRows jobs;
    SomeRows gained;
    SomeRows lost;
};

struct JobMove {
    /// A row of the new project.
    ads::RowIndex job;
    /// Machines. Empty where the job does not run.
    std::string before;
    std::string after;
};

struct CoreChange {
    std::string submitter;
    double before = 0;
    double after = 0;
};

/// What searching the boundaries of one changed policy has found.
struct PolicyFinding {
    struct Case {
        BoundaryCase found;
        /// As the new project would have them, ready to be added to the samples.
        classad::ClassAd job;
        classad::ClassAd slot;
        QString explanation;
        /// The rows of the new project that it was varied from, unless that has no jobs or no slots.
        std::optional<Selection> sample;
    };

    /// "START", or "Requirements" for the jobs'.
    std::string policy;
    std::optional<Case> difference{};
    std::optional<Case> undefined{};
    std::int64_t tried = 0;

    /// In order: the difference, then the undefined case unless it is the same.
    std::vector<const Case*> cases() const;
    /// Empty if a difference was found.
    QString describeAgreement() const;
    /// Plain sentences.
    QStringList explain() const;
};

/// Jobs are paired by id and slots by name; those that only one project has count only towards the cores.
struct Comparison {
    std::vector<KnobChange> knobs{};
    std::vector<MatchChange> matches{};
    std::vector<JobMove> moves{};
    /// The greatest gain first.
    std::vector<CoreChange> cores{};
    std::vector<PolicyFinding> policies{};
    /// Why the new negotiator would exit, if the old one does not.
    std::optional<Diagnostic> newError{};
    /// Jobs and slots that only one project has.
    std::size_t unpaired = 0;

    bool empty() const {
        return knobs.empty() && matches.empty() && moves.empty() && cores.empty() && policies.empty() && !newError;
    }
    /// One plain sentence that says what the change does.
    QString headline() const;
    /// Empty if both have the same jobs and slots.
    QString describeUnpaired() const;
};

struct Version {
    const project::Project& project;
    /// That of `project.pool()`.
    const simulation::Settled& settled;
};

/// Throws only Cancelled.
Comparison compare(const Version& before, const Version& after, const std::stop_token& stop = {});

} // namespace matchbook::analysis
