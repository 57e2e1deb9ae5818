#pragma once

#include "ads/sweep.h"
#include "analysis/common/machines.h"
#include "analysis/common/selection.h"
#include "analysis/live/distribution.h"
#include "analysis/live/subject.h"
#include "negotiator/preview.h"

namespace matchbook::analysis {

/// Keeps what sweeps have learnt from one keystroke to the next. Not thread-safe.
class Bench {
public:
    /// Call this before each piece of work.
    void use(project::ProjectPtr project, const std::stop_token& stop = {});

    const project::Project& project() const { return *project_; }
    ads::Sweeper& slotSweeper() { return *slots_; }
    ads::Sweeper& jobSweeper() { return *jobs_; }
    /// Null if the negotiator would exit, and `negotiatorFault` then says why.
    const negotiator::Preview* preview();
    const std::optional<Diagnostic>& negotiatorFault() const { return negotiatorFault_; }
    /// Sweeps the slots as `preview` has them.
    ads::Sweeper& negotiatorSweeper() { return *negotiated_; }
    const Machines& machines() { return *(machines_ = machinesOf(*project_, machines_)); }
    Distribution distribution(const ads::ValuesPtr& values);

private:
    project::ProjectPtr project_;
    std::optional<ads::Sweeper> slots_;
    std::optional<ads::Sweeper> jobs_;
    std::optional<ads::Sweeper> negotiated_;
    std::optional<negotiator::Preview> preview_;
    std::optional<Diagnostic> negotiatorFault_;
    MachinesPtr machines_;
    std::map<std::weak_ptr<const ads::Values>, Distribution, std::owner_less<>> distributions_;
};

/// What a subject is evaluated across.
enum class Across : std::uint8_t { Nothing, Slots, Jobs };

/// A subject with the selected job and slot in the places of MY and TARGET.
class Pairing {
public:
    Pairing(Bench& bench, const Subject& subject, const Selection& selection);
    Pairing(const Pairing&) = delete;

    const classad::Ad& my() const;
    const classad::Ad* target() const;
    const classad::Environment& environment() const;
    Across across() const { return across_; }
    /// The number of slots or jobs.
    ads::RowIndex population() const;
    /// For a part of the subject, or with `swapped` for one that is evaluated in the target.
    std::optional<Distribution> sweep(const classad::Expression& expression, bool swapped = false) const;

private:
    const classad::Ad* adOf(catalogue::AdKind kind) const;

    Bench& bench_;
    const Subject& subject_;
    /// Null unless the subject is the negotiator's.
    const negotiator::Preview* preview_;
    std::optional<ads::Row> job_;
    std::optional<ads::Row> slot_;
    std::optional<classad::ClassAd> request_;
    Across across_ = Across::Nothing;
};

} // namespace matchbook::analysis
