#include "recipes/preview.h"

#include "lint/lint.h"
#include "pool/attributes.h"
#include "simulation/life/life.h"
#include "text/tr.h"

namespace matchbook::recipes {
namespace {

struct Finding {
    QString name;
    bool holds;
    QString explanation;
};

/// It follows the first job that starts.
Finding followJob(const LifeCheck& check, const Order& order, const analysis::Version& version,
                  const std::stop_token& stop) {
    const auto& placements = version.settled.placements;
    const auto started = std::ranges::find_if(placements, [](const auto& one) { return !one.refused; });
    simulation::LifeScript script{.until = std::stoll(order.fill(check.seconds))};
    if (const std::string given = order.fill(check.given); !given.empty()) {
        const std::size_t equals = given.find(" = ");
        script.changes.push_back(
            {0, true, given.substr(0, equals), classad::parse(given.substr(equals + 3)).expression});
    }
    const simulation::Life life =
        started != placements.end()
            ? simulation::liveOut(version.project.pool(), started->job, started->slot, script, stop)
            : simulation::Life();
    const auto last =
        std::ranges::find(life.events.rbegin(), life.events.rend(), false, &simulation::LifeEvent::isOfSlot);
    if (last == life.events.rend()) {
        return {check.name.translated(), false, Tr::tr("No job starts in this project, so there is none to follow.")};
    }
    const QString job = toQString(pool::jobIdOf((*version.project.jobs)[started->job]));
    return {check.name.translated(), nameOf(last->status) == check.status,
            last->status == simulation::JobStatus::Running
                ? Tr::tr("Job %1 is still running.").arg(job)
                : Tr::tr("The status of job %1 becomes %2. %3")
                      .arg(job, toQString(nameOf(last->status)), last->cause.explanation)};
}

std::vector<Finding> examine(const Order& order, const analysis::Version& version, const std::stop_token& stop) {
    project::Project checked = version.project;
    checked.settings.checks = order.checks();
    std::vector<Finding> findings;
    for (const analysis::CheckResult& result : analysis::runChecks(checked, version.settled, stop)) {
        findings.push_back({toQString(result.check.name), result.passed(), result.explanation});
    }
    for (const LifeCheck& check : order.recipe().lives) {
        findings.push_back(followJob(check, order, version, stop));
    }
    return findings;
}

} // namespace

Previewer::Trial Previewer::tryOut(const Files& files, const std::stop_token& stop) {
    const project::ProjectPtr project = loader_.load(sources_, files, {.stop = stop});
    simulation::Settled settled = simulation::settle(project->pool(), project->settings.arrival, stop);
    std::vector<analysis::CheckResult> checks = analysis::runChecks(*project, settled, stop);
    return {project, std::move(settled), lint::Linter().lint(*project, stop), std::move(checks)};
}

Preview Previewer::preview(const Order& order, const std::stop_token& stop) {
    if (!before_) {
        before_ = tryOut(files_, stop);
    }
    const analysis::Editings insertion = insert(order, *before_->project, false);
    Files files = files_;
    const bool isRepeated = !applyInMemory({removeEarlierUse(order)}, sources_, files, loader_).empty();
    Preview preview{combine(order, *loader_.loadAtOnce(sources_, files))};
    applyInMemory(insertion, sources_, files, loader_);
    const Trial after = tryOut(files, stop);

    QStringList& notes = preview.combination.notes;
    if (isRepeated) {
        notes.prepend(Tr::tr("This replaces the lines of a recipe that was inserted before."));
    }
    for (std::size_t index = 0; index < std::min(after.checks.size(), before_->checks.size()); ++index) {
        const analysis::CheckResult& result = after.checks[index];
        if (before_->checks[index].passed() && !result.passed() && !order.owns(result.check)) {
            notes << Tr::tr("With it, the project's check “%1” fails.").arg(toQString(result.check.name));
        }
    }
    for (const Diagnostic& finding : after.findings) {
        if (finding.severity != Severity::Note &&
            std::ranges::find(before_->findings, finding.message, &Diagnostic::message) == before_->findings.end()) {
            notes << finding.message;
        }
    }
    notes.removeDuplicates();

    const analysis::Version old{*before_->project, before_->settled};
    const analysis::Version proposed{*after.project, after.settled};
    const analysis::Comparison comparison = analysis::compare(old, proposed, stop);
    preview.headline = comparison.headline();
    preview.cores = comparison.cores;
    std::ranges::transform(examine(order, old, stop), examine(order, proposed, stop),
                           std::back_inserter(preview.checks), [](const Finding& was, const Finding& is) {
                               return CheckPreview{is.name, was.holds, is.holds, is.explanation};
                           });
    return preview;
}

} // namespace matchbook::recipes
