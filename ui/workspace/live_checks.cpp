#include "ui/workspace/live_checks.h"

#include "analysis/forecast/forecast.h"
#include "analysis/samples/check_proposals.h"
#include "project/settings_edits.h"
#include "text/tr.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/workspace.h"

namespace matchbook::ui {

LiveChecks::LiveChecks(Workspace& workspace)
    : workspace_(workspace), derived_(workspace.timeLane(), [this] { update(); }) {
    for (const auto signal : {&Workspace::textLoaded, &Workspace::forecastChanged}) {
        connect(&workspace, signal, this, &LiveChecks::update);
    }
    connect(&workspace, &Workspace::forecastChanged, this, &LiveChecks::addIfWanted);
    connect(&workspace, &Workspace::opened, this, [this] {
        derived_.forget();
        results_ = std::make_shared<const Results>();
        isAdditionWanted_ = false;
        Q_EMIT changed();
    });
}

bool LiveChecks::areCurrent() const {
    return checked_.lock() == workspace_.writtenProject();
}

int LiveChecks::failures() const {
    return static_cast<int>(std::ssize(*results_) - std::ranges::count_if(*results_, &analysis::CheckResult::passed));
}

void LiveChecks::update() {
    const project::ProjectPtr project = workspace_.writtenProject();
    derived_.onlyFor(project);
    std::shared_ptr<const Results> results;
    if (project->settings.checks.empty()) {
        results = std::make_shared<const Results>();
    } else if (const analysis::ForecastPtr forecast =
                   project->pending.empty() ? workspace_.writtenForecast() : nullptr) {
        results = derived_.get(project, [forecast](const std::stop_token& stop) {
            return std::make_shared<const Results>(
                analysis::runChecks(*forecast->outcomes.project, forecast->outcomes.settled, stop));
        });
    }
    if (results) {
        results_ = std::move(results);
        checked_ = project;
    }
    Q_EMIT changed();
}

void LiveChecks::leadTo(const analysis::CheckResult& result) {
    if (!areCurrent() || workspace_.isBehind()) {
        return;
    }
    if (const auto& subject = result.firstFailure) {
        workspace_.playback().leave();
        if (subject->job && *subject->job < workspace_.project()->jobs->size()) {
            workspace_.selectJob(*subject->job);
        } else if (!subject->submitter.empty()) {
            workspace_.selectSubmitter(subject->submitter);
        }
        if (subject->slot && *subject->slot < workspace_.project()->slots->size()) {
            workspace_.selectSlot(*subject->slot);
        }
    }
    workspace_.pointAt(result.check.location);
}

void LiveChecks::add(const project::Check& check) {
    workspace_.edit({analysis::editSettings(
        [&](const project::Settings& settings) { return project::addCheck(settings, check); })});
}

void LiveChecks::addFromResult() {
    isAdditionWanted_ = workspace_.writtenProject() != nullptr;
    addIfWanted();
}

void LiveChecks::addIfWanted() {
    const analysis::ForecastPtr forecast = isAdditionWanted_ ? workspace_.writtenForecast() : nullptr;
    if (!forecast) {
        return;
    }
    isAdditionWanted_ = false;
    const Selection& selection = workspace_.selection();
    const auto proposals = analysis::proposeChecks(
        forecast->outcomes,
        selection.submitter.empty() ? workspace_.snapshot()->submitters.ofJob(selection.job) : selection.submitter);
    try {
        if (proposals.empty()) {
            throw InputError({}, Tr::tr("This result gives no further check. Select a submitter whose jobs run."));
        }
        add(proposals.front());
    } catch (const InputError& error) {
        Q_EMIT workspace_.failed(messageOf(error));
    }
}

} // namespace matchbook::ui
