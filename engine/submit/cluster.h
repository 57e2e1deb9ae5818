#pragma once

#include "submit/layered_rows.h"
#include "submit/queue.h"
#include "submit/schedd.h"

namespace matchbook::submit {

/// Makes the jobs of one submit file. Jobs whose commands expand alike share one description.
class Cluster {
public:
    explicit Cluster(Workspace& workspace) : workspace_(workspace), schedd_(workspace) {}

    /// `$(Process)` and the like, and the variables of the `queue` statement, for the job being made.
    std::optional<std::string> variable(std::string_view name) const;
    /// `macros` is the workspace's table, which gains the statement's variables. Returns the commands of its first job.
    std::vector<Command> add(const Queue& queue, config::MacroTable& macros);
    ads::TablePtr finish() { return schedd_.commit(jobs_.finish()); }

private:
    /// The definitions that differ from job to job, by what has to be done again when they do.
    struct Varying {
        std::vector<const config::Definition*> job;
        std::vector<const config::Definition*> attributes;
        std::vector<const config::Definition*> files;
        std::vector<const config::Definition*> sizes;
        bool run = false;
    };

    config::Expander expander() const;
    void prepare(const Queue& queue, config::MacroTable& macros);
    std::vector<Command> describeFirstJob();
    void noteVarying(const config::Definition& definition, bool isReferredTo);
    void addJob();

    Workspace& workspace_;
    Schedd schedd_;
    LayeredRows jobs_;
    Varying varying_;
    /// The first job becomes the cluster's ad, so the others keep whatever they do not set themselves.
    classad::ClassAd inherited_;
    absl::node_hash_map<std::string, classad::ClassAd> sharedByValues_;
    const classad::ClassAd* shared_ = nullptr;
    std::int64_t jobCount_ = 0;

    std::vector<std::string> variables_;
    std::vector<std::string> fields_;
    std::int64_t row_ = 0;
    std::int64_t step_ = 0;
};

} // namespace matchbook::submit
