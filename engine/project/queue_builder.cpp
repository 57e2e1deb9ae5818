#include "project/queue_builder.h"

#include "classad/user_maps.h"
#include "config/file_finder.h"
#include "submit/inputs.h"
#include "text/tr.h"

namespace matchbook::project {
namespace {

std::int64_t lastCluster(const ads::Table& jobs) {
    std::int64_t last = 0;
    if (const ads::Column* clusters = jobs.column("ClusterId")) {
        for (const classad::Expression& cell : clusters->cells()) {
            last = cell.value().is(classad::Type::Integer) ? std::max(last, cell.value().asInteger()) : last;
        }
    }
    return std::min<std::int64_t>(last, std::numeric_limits<std::int32_t>::max());
}

bool areTheSame(const submit::Options& left, const submit::Options& right) {
    return std::tie(left.owner, left.domain, left.clusterId, left.macros, left.environment.now,
                    *left.environment.userMaps) == std::tie(right.owner, right.domain, right.clusterId, right.macros,
                                                            right.environment.now, *right.environment.userMaps);
}

} // namespace

QueueBuilder::Made QueueBuilder::submitFile(const Project& project, const std::string& path,
                                            submit::Options options) const {
    // Smaller ones are made again, which also notices changes on disk.
    constexpr ads::RowIndex worthKeeping = 200;
    const SourceFilePtr source = options.files.read(path);
    const auto known = std::ranges::find_if(
        made_, [&](const Made& made) { return made.submission->path() == path && areTheSame(made.options, options); });
    if (known != made_.end()) {
        const submit::Submission& old = *known->submission;
        const bool pointsElsewhere =
            std::ranges::any_of(old.diagnostics, [&](const Diagnostic& one) { return one.path != path; });
        if (old.jobs->size() >= worthKeeping && !pointsElsewhere &&
            old.files.front()->source->text() == source->text() &&
            old.inputs->stillHold(project.config, options.files)) {
            return *known;
        }
    }
    submit::Submission fresh = submit::submit(source, project.config, options);
    fresh.jobs = sharingWith(fresh.jobs, known != made_.end() ? known->submission->jobs : nullptr);
    return {std::move(options), std::make_shared<const submit::Submission>(std::move(fresh))};
}

QueueBuilder::Made QueueBuilder::nothingFrom(const std::string& path, submit::Options options,
                                             Diagnostics diagnostics) {
    return {std::move(options),
            std::make_shared<const submit::Submission>(submit::Submission{{config::parseFile(makeSource(path, ""))},
                                                                          {},
                                                                          std::make_shared<const ads::Table>(),
                                                                          std::move(diagnostics)})};
}

void QueueBuilder::build(Project& project, const std::vector<std::string>& submitFiles, const Files& files,
                         const std::stop_token& stop) {
    const Settings& settings = project.settings;
    const bool hasDump = std::ranges::find(project.files, Role::Jobs, &ProjectFile::role) != project.files.end();
    project.queue = hasDump ? project.sources.queue.value_or(settings.queue) : QueueSource::SubmitFiles;
    const bool dumpIsQueue = project.queue == QueueSource::Dump;

    std::vector<Made> made;
    std::int64_t cluster = dumpIsQueue ? lastCluster(*project.importedJobs) : 0;
    std::int64_t jobCount = 0;
    const auto add = [&](const std::string& path, const JobBatch& batch) {
        submit::Options options{.domain = settings.domain,
                                .clusterId = ++cluster,
                                .environment = project.environment,
                                .macros = batch.macros,
                                .files = files,
                                .stop = stop};
        options.setUser(batch.user);
        try {
            if (jobCount > submit::maxJobs) {
                throw InputError(
                    path,
                    Tr::tr("The files before this one make more than the limit of %L1 jobs.").arg(submit::maxJobs));
            }
            made.push_back(path.empty() ? nothingFrom(batch.file, options, {}) : submitFile(project, path, options));
            jobCount += made.back().submission->jobs->size();
        } catch (const InputError& error) {
            made.push_back(nothingFrom(path, options, {error.diagnostic()}));
        }
    };
    for (const JobBatch& batch : settings.jobs) {
        // The listing has reported a file that is missing.
        const auto found = config::FileFinder(*project.sources.folder, files, config::Dialect::Submit).find(batch.file);
        add(found && !found->isFolder ? found->path : "", batch);
    }
    for (const std::string& path : submitFiles) {
        if (std::ranges::none_of(made, [&](const Made& one) { return one.submission->path() == path; })) {
            add(path, {});
        }
    }

    project.submitted = dumpIsQueue ? 0 : settings.jobs.empty() ? made.size() : settings.jobs.size();
    std::vector<ads::TablePtr> parts;
    for (const Made& one : made) {
        const submit::Submission& submission = *one.submission;
        const bool isSubmitted = project.submissions.size() < project.submitted;
        project.submissions.push_back(one.submission);
        std::ranges::copy(submission.diagnostics, std::back_inserter(project.diagnostics));
        if (isSubmitted && submission.accepted()) {
            parts.push_back(submission.jobs);
        } else if (!isSubmitted && !dumpIsQueue) {
            project.diagnostics.push_back(diagnose(
                {submission.files.front()->source, {}}, Severity::Note, "not-submitted",
                Tr::tr("No [[jobs]] entry of matchbook.toml names this file, so its jobs are not in the queue.")));
        }
    }
    project.jobs = dumpIsQueue ? project.importedJobs : queue_.of(std::move(parts));
    made_ = std::move(made);
}

} // namespace matchbook::project
