#pragma once

#include "config/edits.h"
#include "pool/groups.h"
#include "project/project.h"

// The text edits behind the panels' controls and the forms. Each throws InputError for what cannot be used.
namespace matchbook::analysis {

/// Is given the project as the edits before it have left it.
using Editing = std::function<config::FileEdit(const project::Project&)>;
using Editings = std::vector<Editing>;

/// The file in a role, or where it is to be created.
std::string pathToWrite(const project::Project& project, project::Role role);
Editing editSettings(std::function<std::vector<TextEdit>(const project::Settings&)> make);

/// A number that is not negative, as people type it here or in their own locale.
double readAmount(const QString& typed);
/// At least 1. Nothing for a blank.
std::optional<double> readFactor(const QString& typed);
/// "40", or "85%" of `whole` rounded down. Nothing for a blank.
std::optional<std::int64_t> readLimit(const QString& typed, double whole);

/// The weight of all slots, which a percentage is a part of.
double poolSizeOf(const project::Project& project);

/// "40" makes the quota static, and "25%" dynamic.
Editings setQuota(const std::string& group, const QString& typed);
/// What to type for a quota to come to `amount`, in the form that it has now. `whole` is what 100% would come to.
QString quotaText(pool::QuotaKind kind, double amount, double whole);
Editing setAcceptsSurplus(const std::string& group, bool accepts);
Editings addGroup(const std::string& group, const QString& quota, bool acceptsSurplus);

/// Has the configuration read the project's config.d.
Editing readConfigFolder();

/// Changes a submitter's entry in matchbook.toml, which is added if need be.
Editing changeSubmitter(const std::string& name, std::function<void(project::SubmitterSettings&)> change);

/// Writes a new submit file, and says in matchbook.toml who submits it. The jobs that were in the queue stay there.
Editings addSubmitFile(const std::string& file, const std::string& text, const std::string& user);

struct NewJobs {
    /// Without the suffix.
    std::string file;
    std::string user;
    std::string group;
    std::int64_t count;
    std::int64_t cpus;
    std::int64_t memoryMb;
    std::int64_t gpus;
    std::string requirements;
};
Editings addJobs(const NewJobs& jobs);

} // namespace matchbook::analysis
