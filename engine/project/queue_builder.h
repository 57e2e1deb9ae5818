#pragma once

#include "project/project.h"
#include "project/sharing.h"

namespace matchbook::project {

/// Submits a project's submit files. A large submission is kept for as long as nothing that it rests on changes.
class QueueBuilder {
public:
    /// Fills in the submissions and the queue of a project that has its configuration, dumps and clock.
    /// Throws only Cancelled.
    void build(Project& project, const std::vector<std::string>& submitFiles, const Files& files,
               const std::stop_token& stop);

private:
    struct Made {
        submit::Options options;
        std::shared_ptr<const submit::Submission> submission;
    };

    /// Keeps the submissions in step with the `[[jobs]]` entries where a file cannot be read.
    static Made nothingFrom(const std::string& path, submit::Options options, Diagnostics diagnostics);
    Made submitFile(const Project& project, const std::string& path, submit::Options options) const;

    std::vector<Made> made_;
    Concatenation queue_;
};

} // namespace matchbook::project
