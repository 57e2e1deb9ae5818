#include "submit/rules.h"
#include "text/tr.h"

#include <fmt/ranges.h>

#include <set>

namespace matchbook::submit {
namespace {

using Names = std::set<std::string, LessIgnoringCase>;

/// Adds to what the user wrote the clauses that condor_submit adds, in its order.
class RequirementsWriter {
public:
    RequirementsWriter(Description& job, Universe universe) : job_(job), universe_(universe) {}

    void write() {
        addOwn();
        if (universe_ != Universe::Grid) {
            addPlatform();
            addResources();
            addCustomResources();
            if (isOn("EncryptExecuteDirectory") && !isMentioned("HasEncryptExecuteDirectory")) {
                add("TARGET.HasEncryptExecuteDirectory");
            }
            addFileAccess();
            addFeatures();
        }
        job_.setComposed("Requirements", clauses_.empty() ? "true" : fmt::to_string(fmt::join(clauses_, " && ")), own_);
    }

private:
    bool isMentioned(classad::Name name) const { return mentions(written_, name); }
    bool isOn(classad::Name name) const { return job_.valueOf(name).isTrue(); }
    bool isOnByCommand(classad::Name name) const { return isOn(name) && !job_.workspace.forced.contains(name); }
    void add(std::string clause) { clauses_.push_back(std::move(clause)); }

    /// A request that is not a plain number counts as above any.
    bool isAbove(classad::Name request, double least) const {
        const classad::Expression* amount = job_.ad.find(request);
        return amount != nullptr &&
               (!amount->is(classad::Kind::Literal) || amount->value().number().value_or(least + 1) > least);
    }

    void addOwn() {
        own_ = job_.given("requirements");
        if (own_ && (job_.parse('(' + own_->text + ')') || job_.asExpression(own_))) {
            add('(' + own_->text + ')');
        }
        const auto& forUniverse = job_.knob(universe_ == Universe::Vm ? "APPEND_REQ_VM" : "APPEND_REQ_VANILLA");
        const bool hasOwnKnob = forUniverse && (universe_ == Universe::Vanilla || universe_ == Universe::Vm);
        if (const auto& appended = hasOwnKnob ? forUniverse : job_.knob("APPEND_REQUIREMENTS")) {
            add('(' + *appended + ')');
        }
        written_ = job_.parse(fmt::to_string(fmt::join(clauses_, " && "))).value_or(classad::Expression());
        if (isMentioned("Requirements")) {
            job_.refuse(
                own_,
                Tr::tr("The requirements refer to themselves. To add to an earlier line, write $(requirements)."));
            clauses_.clear();
        }
    }

    void addPlatform() {
        if (universe_ == Universe::Java) {
            add("TARGET.HasJava");
            return;
        }
        if (!isMentioned("Arch")) {
            add("(TARGET.Arch == \"" + job_.knob("ARCH").value_or("") + "\")");
        }
        if (universe_ == Universe::Vm) {
            add("(TARGET.HasVM =?= true) && (TARGET.VM_Type == MY.JobVMType) && (TARGET.VM_AvailNum > 0)");
        } else if (isOnByCommand("WantDocker")) {
            add("TARGET.HasDocker");
            addDockerNetwork();
        } else if (isOnByCommand("WantContainer")) {
            add("TARGET.HasContainer");
            add(isOn("WantDockerImage") ? "TARGET.HasDockerURL"
                : isOn("WantSIF")       ? "TARGET.HasSIF"
                                        : "TARGET.HasSandboxImage");
        } else if (std::ranges::none_of(std::array{"OpSys", "OpSysAndVer", "OpSysLongName", "OpSysShortName",
                                                   "OpSysName", "OpSysLegacy"},
                                        [&](const char* name) { return isMentioned(name); })) {
            add("(TARGET.OpSys == \"" + job_.knob("OPSYS").value_or("") + "\")");
        }
    }

    void addDockerNetwork() {
        const std::string network = job_.stringOf("DockerNetworkType");
        if (!network.empty() && network != "host" && network != "none" && network != "nat" && network != "bridge") {
            add("StringListMember(My.DockerNetworkType, TARGET.DockerNetworks)");
        }
    }

    void addResources() {
        if (!job_.ad.has("RequestDisk") && !isMentioned("Disk")) {
            add("(TARGET.Disk >= DiskUsage)");
        } else if (isAbove("RequestDisk", 0)) {
            // From 25.12 on, a slot's own requirements check the disk, less what it holds in common for jobs.
            add(universe_ == Universe::Vanilla && !isMentioned("Disk")
                    ? "(versionGE(split(TARGET.CondorVersion)[1], \"25.12.0\") || (TARGET.Disk >= RequestDisk))"
                    : "(TARGET.Disk >= RequestDisk)");
        }
        if (universe_ == Universe::Vm) {
            add("(TARGET.TotalMemory >= MY.JobVMMemory) && (TARGET.VM_Memory >= MY.JobVMMemory)");
        } else if (isAbove("RequestMemory", 1)) {
            add("(TARGET.Memory >= RequestMemory)");
        }
        if (isAbove("RequestCpus", 1) && !isMentioned("Cpus")) {
            add("(TARGET.Cpus >= RequestCpus)");
        }
    }

    void addCustomResources() {
        static constexpr std::string_view prefix = "Request";
        static const Names standard{"Cpus", "Memory", "Disk"};
        const bool wantsAll = job_.workspace.inputs.flag("SUBMIT_GENERATE_CUSTOM_RESOURCE_REQUIREMENTS", true);
        Names requests;
        for (const classad::Attribute& attribute : job_.ad.attributes()) {
            if (startsWithIgnoringCase(attribute.name.text(), prefix)) {
                requests.emplace(attribute.name.text());
            }
        }
        for (const std::string& request : requests) {
            const std::string resource = request.substr(prefix.size());
            const bool isGpus = equalsIgnoringCase(resource, "GPUs");
            if (resource.size() < 2 || resource[0] == '_' || standard.contains(resource) || isMentioned(resource) ||
                !isAbove(request, 0) || !(wantsAll || isGpus)) {
                continue;
            }
            if (job_.ad.find(request)->value().isString()) {
                add(fmt::format("regexp({}, TARGET.{})", request, resource));
            } else if (job_.ad.has("Require" + resource)) {
                add(fmt::format("(countMatches(MY.Require{0}, TARGET.Available{0}) >= {1})", resource, request));
            } else {
                add(fmt::format("(TARGET.{} >= {})", resource, request));
            }
        }
    }

    /// The URL schemes among the job's files, less those that its own plugins serve.
    Names schemesNeeded() const {
        Names schemes;
        for (const char* attribute : {"TransferInput", "OutputDestination", "TransferOutputRemaps"}) {
            const std::string list = job_.stringOf(attribute);
            for (const std::string_view path : splitList(list, ",;=")) {
                schemes.emplace(schemeOf(path));
            }
        }
        schemes.erase("");
        const std::string plugins = job_.stringOf("TransferPlugins");
        for (const std::string_view plugin : splitList(plugins, ";")) {
            for (const std::string_view scheme : splitList(plugin.substr(0, plugin.find('=')))) {
                schemes.erase(std::string(scheme));
            }
        }
        return schemes;
    }

    std::string transferClause() {
        std::string clause = job_.ad.has("TransferPlugins") ? "TARGET.HasJobTransferPlugins" : "TARGET.HasFileTransfer";
        const auto hasAny = [&](std::initializer_list<const char*> names) {
            return std::ranges::any_of(names, [&](const char* name) { return job_.ad.has(name); });
        };
        if (hasAny({"EncryptInputFiles", "EncryptOutputFiles", "DontEncryptInputFiles", "DontEncryptOutputFiles"}) &&
            !isMentioned("HasPerFileEncryption")) {
            clause += " && TARGET.HasPerFileEncryption";
        }
        if (job_.ad.has("TransferCheckpoint") || isOn("PreserveRelativePaths") ||
            job_.stringOf("WhenToTransferOutput") == "ON_SUCCESS") {
            clause += " && versioncmp(split(TARGET.CondorVersion)[1], \"8.9.7\") >= 0";
        }
        if (const Names schemes = schemesNeeded(); !schemes.empty() && !isMentioned("HasFileTransferPluginMethods")) {
            for (const std::string& scheme : schemes) {
                clause += " && stringListIMember(\"" + scheme + "\", TARGET.HasFileTransferPluginMethods)";
            }
            job_.setString("WantTransferPluginMethods", fmt::to_string(fmt::join(schemes, ",")));
        }
        return '(' + clause + ')';
    }

    void addFileAccess() {
        if (universe_ == Universe::Local || universe_ == Universe::Scheduler) {
            return;
        }
        const std::string shared = "(TARGET.FileSystemDomain == MY.FileSystemDomain)";
        const std::string mode = job_.stringOf("ShouldTransferFiles");
        const bool mayShare = mode != "YES" && !isMentioned("FileSystemDomain");
        if (mode == "NO" && mayShare) {
            add(shared);
        } else if (mode != "NO" && !isMentioned("HasFileTransfer")) {
            add(mayShare ? '(' + shared + " || " + transferClause() + ')' : transferClause());
        }
    }

    void addFeatures() {
        if (job_.ad.has("DeferralPrepTime")) {
            add("TARGET.HasJobDeferral && (((time() + ScheddInterval) >= (DeferralTime - DeferralPrepTime)) && "
                "(time() < (DeferralTime + DeferralWindow)))");
        }
        if (isOn("WantFTOnCheckpoint") && !isMentioned("HasSelfCheckpointTransfers")) {
            add("TARGET.HasSelfCheckpointTransfers");
        }
        if (job_.ad.has("CUDAVersion") && !isMentioned("CUDAMaxSupportedVersion")) {
            add("CUDAVersion <= TARGET.CUDAMaxSupportedVersion");
        }
    }

    Description& job_;
    Universe universe_;
    std::optional<Given> own_;
    classad::Expression written_;
    std::vector<std::string> clauses_;
};

} // namespace

void setRequirements(Description& job, Universe universe) {
    if (!job.workspace.forced.contains("Requirements")) {
        RequirementsWriter(job, universe).write();
    } else if (const auto ignored = job.given("requirements")) {
        job.warn(ignored, Tr::tr("This line is ignored, because the file also sets +Requirements."));
    }
}

} // namespace matchbook::submit
