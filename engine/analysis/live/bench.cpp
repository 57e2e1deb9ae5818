#include "analysis/live/bench.h"

namespace matchbook::analysis {
namespace {

const classad::ClassAd& emptyAd() {
    static const classad::ClassAd empty;
    return empty;
}

void aimAt(std::optional<ads::Sweeper>& sweeper, const ads::TablePtr& table, const classad::Environment& environment) {
    if (sweeper) {
        sweeper->reset(table, environment);
    } else {
        sweeper.emplace(table, environment);
    }
}

std::optional<ads::Row> rowOrFirst(const ads::Table& table, ads::RowIndex row) {
    return table.empty() ? std::nullopt : std::optional(table[row < table.size() ? row : 0]);
}

} // namespace

void Bench::use(project::ProjectPtr project, const std::stop_token& stop) {
    if (project != project_) {
        project_ = std::move(project);
        aimAt(slots_, project_->slots, project_->environment);
        aimAt(jobs_, project_->jobs, project_->environment);
        preview_.reset();
        negotiatorFault_.reset();
        if (!negotiated_) {
            aimAt(negotiated_, project_->slots, project_->environment);
        }
        std::erase_if(distributions_, [](const auto& entry) { return entry.first.expired(); });
    }
    slots_->setStopToken(stop);
    jobs_->setStopToken(stop);
    negotiated_->setStopToken(stop);
}

const negotiator::Preview* Bench::preview() {
    if (!preview_ && !negotiatorFault_) {
        try {
            preview_.emplace(project_->pool(), *negotiated_);
        } catch (const pool::DaemonExits& exit) {
            negotiatorFault_ = exit.diagnostic();
        }
    }
    return preview_ ? &*preview_ : nullptr;
}

Distribution Bench::distribution(const ads::ValuesPtr& values) {
    const auto [entry, isNew] = distributions_.try_emplace(values);
    if (isNew) {
        entry->second = distributionOf(*values);
    }
    return entry->second;
}

Pairing::Pairing(Bench& bench, const Subject& subject, const Selection& selection)
    : bench_(bench),
      subject_(subject),
      preview_(subject.inNegotiator ? bench.preview() : nullptr),
      job_(subject.ownJobs ? rowOrFirst(*subject.ownJobs, 0) : rowOrFirst(*bench.project().jobs, selection.job)),
      slot_(rowOrFirst(preview_ != nullptr ? *preview_->slots() : *bench.project().slots, selection.slot)) {
    if (preview_ != nullptr && job_) {
        request_ = preview_->request(*job_);
    }
    if (subject.my == catalogue::AdKind::Slot || subject.target == catalogue::AdKind::Slot) {
        across_ = slot_ ? Across::Slots : Across::Nothing;
    } else if (job_ && !subject.ownJobs) {
        across_ = Across::Jobs;
    }
}

const classad::Ad* Pairing::adOf(catalogue::AdKind kind) const {
    if (kind != catalogue::AdKind::Slot && kind != catalogue::AdKind::Job) {
        return nullptr;
    }
    if (kind == catalogue::AdKind::Job && request_) {
        return &*request_;
    }
    const std::optional<ads::Row>& row = kind == catalogue::AdKind::Slot ? slot_ : job_;
    return row ? static_cast<const classad::Ad*>(&*row) : &emptyAd();
}

const classad::Ad& Pairing::my() const {
    return *adOf(subject_.my);
}

const classad::Ad* Pairing::target() const {
    return adOf(subject_.target);
}

const classad::Environment& Pairing::environment() const {
    return preview_ != nullptr ? preview_->environment() : bench_.project().environment;
}

ads::RowIndex Pairing::population() const {
    if (across_ == Across::Nothing) {
        return 0;
    }
    return (across_ == Across::Slots ? bench_.project().slots : bench_.project().jobs)->size();
}

std::optional<Distribution> Pairing::sweep(const classad::Expression& expression, bool swapped) const {
    if (across_ == Across::Nothing) {
        return std::nullopt;
    }
    if (across_ == Across::Jobs) {
        return bench_.distribution(bench_.jobSweeper().evaluate(expression, ads::My::Row, nullptr));
    }
    const bool slotIsMy = subject_.my == catalogue::AdKind::Slot;
    const ads::My side = slotIsMy != swapped ? ads::My::Row : ads::My::Partner;
    ads::Sweeper& sweeper = preview_ != nullptr ? bench_.negotiatorSweeper() : bench_.slotSweeper();
    return bench_.distribution(sweeper.evaluate(expression, side, slotIsMy ? target() : &my()));
}

} // namespace matchbook::analysis
