#include "analysis/timeline/play.h"

namespace matchbook::analysis {

simulation::Timeline playForCharts(const project::Project& project, project::TimeChoices choices,
                                   const std::stop_token& stop) {
    using simulation::Seconds;
    simulation::Timeline timeline = project::timelineOf(project, choices, stop);
    if (choices.until || std::ranges::count(project.settings.keys, "until", &project::KeyPlace::key) > 0 ||
        timeline.runs.empty() || timeline.whole.running > 0) {
        return timeline;
    }
    Seconds last = std::ranges::max(timeline.runs, {}, &simulation::Run::end).end;
    for (const simulation::JobPlan& job : timeline.scenario.jobs) {
        last = std::max(last, job.arrives);
    }
    for (const simulation::AdminAction& action : timeline.scenario.actions) {
        last = std::max(last, action.at);
    }
    if (last > timeline.scenario.length / 2) {
        return timeline;
    }
    const Seconds unit = last > simulation::hour ? simulation::hour : 10 * simulation::minute;
    choices.until = (last / unit + 1) * unit;
    return project::timelineOf(project, choices, stop);
}

} // namespace matchbook::analysis
