#include "config/file_finder.h"
#include "submit/rules.h"
#include "submit/sizes.h"
#include "text/tr.h"

#include <QDirIterator>

namespace matchbook::submit {
namespace {

using classad::Value;

const classad::ClassAd& attributesOfEveryJob() {
    static const auto ad = classad::ClassAd::fromRecord(classad::parse(R"([
        MyType = "Job"; TargetType = "Machine"; JobSubmitMethod = 0; CurrentHosts = 0; MinHosts = 1; MaxHosts = 1;
        JobPrio = 0; JobNotification = 0; LeaveJobInQueue = false; ExitBySignal = false; ExitStatus = 0;
        CommittedSlotTime = 0; CommittedSuspensionTime = 0; CommittedTime = 0; CumulativeSlotTime = 0;
        CumulativeRemoteSysCpu = 0.0; CumulativeRemoteUserCpu = 0.0; CumulativeSuspensionTime = 0;
        RemoteSysCpu = 0.0; RemoteUserCpu = 0.0; RemoteWallClockTime = 0.0; LastSuspensionTime = 0;
        NumCkpts = 0; NumJobCompletions = 0; NumJobStarts = 0; NumRestarts = 0; NumSystemHolds = 0;
        TotalSuspensions = 0; CondorPlatform = "$CondorPlatform: X86_64-AlmaLinux_9 $"
    ])")
                                                            .expression);
    return ad;
}

void setOrigin(Description& job) {
    const Options& options = job.workspace.options;
    if (!job.ad.has("MyType")) {
        job.ad = attributesOfEveryJob();
    }
    const std::string version = "$CondorVersion: " + job.knob("CONDOR_VERSION").value_or("") + " $";
    job.setString("CondorVersion", version);
    job.setString("SubmitVersion", version);
    job.set("QDate", Value::integer(options.environment.now));
    job.set("EnteredCurrentStatus", Value::integer(options.environment.now));
    const std::string& path = job.workspace.wholeFile.file->path();
    job.setString("JobSubmitFile", path.substr(path.rfind('/') + 1));
}

void setAttributesFromConfiguration(Description& job) {
    for (const char* list : {"SYSTEM_SUBMIT_ATTRS", "SUBMIT_ATTRS", "SUBMIT_EXPRS"}) {
        const std::string names = job.knob(list).value_or("");
        for (const std::string_view name : splitList(names, ", \t+")) {
            const auto& text = job.knob(std::string(name));
            if (auto expression = text ? job.parse(*text) : std::nullopt) {
                job.set(name, std::move(*expression));
            }
        }
    }
}

} // namespace

void setForcedAttribute(Description& job, const config::Definition& definition) {
    const classad::Name name = forcedName(definition);
    if (const auto value = job.given(definition)) {
        job.setExpression(name, value);
    } else {
        job.set(name, Value::undefined(), Given{&definition, ""});
    }
}

void describeJob(Description& job) {
    setOrigin(job);
    setAttributesFromConfiguration(job);
    for (const config::Definition* definition : job.workspace.definitions) {
        if (isForced(*definition)) {
            setForcedAttribute(job, *definition);
        }
    }
    const Universe universe = setUniverse(job);
    setExecutable(job, universe);
    setSimpleCommands(job);
    setRequests(job, universe);
    setAccounting(job);
    setPolicy(job, universe);
    setFileTransfer(job, universe);
    setRequirements(job, universe);
}

std::string workingFolder(Description& job) {
    auto folder = job.given("initialdir", "initial_dir");
    folder = folder ? folder : job.given("iwd", "job_iwd");
    return folder ? config::resolvePath(job.workspace.folder, folder->text) : job.workspace.folder;
}

std::int64_t kilobytesOf(Description& job, std::string_view path) {
    constexpr int mostFiles = 10'000;
    const std::string full = path.starts_with('/') ? std::string(path) : workingFolder(job) + '/' + std::string(path);
    const auto [entry, isNew] = job.workspace.kilobytesByPath.try_emplace(full);
    if (isNew) {
        const QFileInfo info(toQString(full));
        std::int64_t bytes = info.exists() && info.isFile() ? info.size() : 0;
        if (info.exists() && info.isDir()) {
            QDirIterator inside(info.filePath(), QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
            for (int count = 0; count < mostFiles && inside.hasNext(); ++count) {
                const QFileInfo next = inside.nextFileInfo();
                bytes += next.isFile() ? next.size() : 0;
            }
        }
        entry->second = (bytes + kilobyte - 1) / kilobyte;
    }
    return entry->second;
}

std::string_view schemeOf(std::string_view path) {
    const std::size_t end = path.find("://");
    return end == path.npos ? std::string_view() : path.substr(0, end);
}

bool mentions(const classad::Expression& expression, classad::Name name) {
    bool found = false;
    expression.forEachNode([&](const classad::Expression& node) {
        found = found || ((node.is(classad::Kind::Reference) || node.is(classad::Kind::Select)) && node.name() == name);
    });
    return found;
}

} // namespace matchbook::submit
