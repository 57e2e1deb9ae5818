#include "submit/submit.h"

#include "target.h"

/// What follows a form feed is the schedd's configuration, with its transforms and requirements.
void matchbook::fuzz::tryInput(std::string_view input) {
    static const config::Config defaults;
    const std::size_t cut = input.find('\f');
    const config::Config config =
        cut == std::string_view::npos
            ? defaults
            : config::Config::read(makeSource("condor_config", std::string(input.substr(cut + 1))));
    const submit::Submission submission =
        submit::submit(makeSource("job.sub", std::string(input.substr(0, cut))), config);
    requireUsable(submission.diagnostics);
    require(submission.jobs->size() <= submit::maxJobs, "the number of jobs is limited");
}
