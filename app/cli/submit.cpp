#include "ads/writer.h"
#include "cli/project_options.h"

#include <ctime>
#include <iostream>

namespace matchbook::cli {
namespace {

class SubmitCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"FILE", "A submit file, or - for standard input", &file_, true},
                {"--owner", "Who submits it: a user, or user@domain", &owner_},
                {"--config", "The configuration of condor_submit and the schedd", &configs_}};
    }

    Exit run() override {
        const auto config = config::Config::read(configs_);
        reportOrThrow(config.diagnostics());
        submit::Options options{.environment = {.now = now.value_or(std::time(nullptr)), .userMaps = config.userMaps()},
                                .strict = true};
        options.setUser(owner_);
        const submit::Submission submission = submit::submit(Files().read(file_), config, options);
        reportOrThrow(submission.diagnostics);
        ads::writeAds(std::cout, *submission.jobs, ads::RowSet(submission.jobs->size(), true),
                      format == "json" ? ads::Format::Json : ads::Format::Long);
        return Exit::Fine;
    }

private:
    std::string file_;
    std::string owner_;
    std::vector<std::string> configs_;
};

const bool submitRegistered = registerCommand<SubmitCommand>("submit", "Print the job ads that a submit file gives");

} // namespace
} // namespace matchbook::cli
