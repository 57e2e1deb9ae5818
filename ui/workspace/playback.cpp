#include "ui/workspace/playback.h"

#include "analysis/common/ad_labels.h"
#include "analysis/timeline/play.h"
#include "ui/workspace/workspace.h"

namespace matchbook::ui {

using simulation::Seconds;

Playback::Playback(Workspace& workspace, Lane& lane)
    : workspace_(workspace), lane_(lane), timeline_(lane, [this] {
          follow();
          Q_EMIT timelineChanged();
      }) {
    clock_.setInterval(100);
    connect(&clock_, &QTimer::timeout, this, &Playback::advance);
    connect(&workspace, &Workspace::textLoaded, this, [this] {
        timeline_.onlyFor(workspace_.writtenProject());
        follow();
    });
    connect(&workspace, &Workspace::workCancelled, this, &Playback::leave);
    connect(&workspace, &Workspace::opened, this, [this] {
        choices_ = {};
        timeline_.forget();
        leave();
    });
}

std::shared_ptr<const simulation::Timeline> Playback::timeline() {
    const project::ProjectPtr project = workspace_.writtenProject();
    if (!project || !project->pending.empty()) {
        return nullptr;
    }
    return timeline_.get(project, [project, choices = choices_](const std::stop_token& stop) {
        return std::make_shared<const simulation::Timeline>(analysis::playForCharts(*project, choices, stop));
    });
}

void Playback::release() {
    if (!cursor_) {
        timeline_.onlyFor(nullptr);
    }
}

void Playback::choose(project::TimeChoices choices) {
    if (std::exchange(choices_, choices) != choices) {
        timeline_.forget();
        follow();
        Q_EMIT timelineChanged();
    }
}

void Playback::moveTo(Seconds second) {
    if (std::exchange(cursor_, std::max<Seconds>(second, 0)) != cursor_) {
        follow();
    }
}

void Playback::step(bool forward) {
    setPlaying(false);
    const auto known = timeline();
    if (!known || !cursor_) {
        moveTo(0);
        return;
    }
    const std::vector<Seconds>& cycles = known->cycles;
    if (forward) {
        const auto next = std::ranges::upper_bound(cycles, *cursor_);
        moveTo(next == cycles.end() ? known->scenario.length : *next);
    } else {
        const auto here = std::ranges::lower_bound(cycles, *cursor_);
        moveTo(here == cycles.begin() ? 0 : *std::prev(here));
    }
}

void Playback::leave() {
    clock_.stop();
    lane_.cancel(this);
    cursor_.reset();
    workspace_.showMoment(nullptr);
    Q_EMIT cursorChanged();
}

void Playback::setPlaying(bool plays) {
    if (!plays) {
        clock_.stop();
    } else {
        clock_.start();
        if (const auto known = timeline(); !cursor_ || (known && *cursor_ >= known->scenario.length)) {
            moveTo(0);
        }
    }
    Q_EMIT cursorChanged();
}

void Playback::advance() {
    constexpr Seconds frames = 160;
    // Where the views cannot keep up, time goes more slowly.
    if (const auto known = workspace_.isBusy() ? nullptr : timeline()) {
        moveTo(*cursor_ + std::max<Seconds>(known->scenario.length / frames, 1));
        if (*cursor_ >= known->scenario.length) {
            setPlaying(false);
        }
    }
}

void Playback::follow() {
    if (!cursor_) {
        return;
    }
    lane_.cancel(this);
    if (const auto known = timeline()) {
        cursor_ = std::min(*cursor_, known->scenario.length);
        const auto work = [known, written = workspace_.writtenProject(), text = workspace_.writtenSnapshot(),
                           second = *cursor_](const std::stop_token&) {
            auto project = std::make_shared<const project::Project>(project::momentOf(*written, *known, second));
            // This unpacks the columns that the GUI thread is about to read.
            if (!project->slots->empty()) {
                analysis::describeSlot((*project->slots)[analysis::carriedOver({}, *written, *project, 0).slot]);
            }
            return std::make_shared<const Moment>(Moment{written, project, {*project, text->submitters}});
        };
        lane_.run(this, work,
                  [this](std::shared_ptr<const Moment> moment) { workspace_.showMoment(std::move(moment)); });
    }
    Q_EMIT cursorChanged();
}

} // namespace matchbook::ui
