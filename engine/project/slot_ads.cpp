#include "project/slot_ads.h"

#include "project/slot_policy.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QDateTime>

#include <fmt/ranges.h>

#include <algorithm>

namespace matchbook::project {
namespace {

using classad::ClassAd;
using classad::Expression;
using classad::Value;

Expression expressionFrom(std::string_view text) {
    return classad::parse(text).expression;
}

/// What an idle Linux machine of today advertises, apart from its daemon's statistics and addresses.
const ClassAd& attributesOfEverySlot() {
    static const ClassAd ad = ClassAd::fromRecord(expressionFrom(R"([
        MyType = "Machine"; TargetType = "Job"; State = "Unclaimed"; Activity = "Idle"; CurrentRank = 0.0;
        Requirements = Start && WithinResourceLimits; RetirementTimeRemaining = 0; AcceptedWhileDraining = false;
        LoadAvg = 0.0; CondorLoadAvg = 0.0; TotalLoadAvg = 0.0; TotalCondorLoadAvg = 0.0; NumPids = 0;
        KeyboardIdle = 1200; ConsoleIdle = 1200; TimeToLive = 2147483647;
        JobStarts = 0; JobPreemptions = 0; JobRankPreemptions = 0; JobUserPrioPreemptions = 0;
        CondorPlatform = "$CondorPlatform: X86_64-AlmaLinux_9 $"; Microarch = "x86_64-v3"; MappingMethod = "Hardlink";
        has_avx = true; has_avx2 = true; has_sse4_1 = true; has_sse4_2 = true; has_ssse3 = true;
        HasFileTransfer = true; HasFileTransferPluginMethods = "data,file,ftp,http,https,dav,davs";
        HasCommonFilesTransfer = 2; HasIOProxy = true; HasJobDeferral = true; HasJobNetworking = true;
        HasJobTransferPlugins = true; HasPerFileEncryption = true; HasReconnect = true;
        HasSelfCheckpointTransfers = true; HasTransferInputRemaps = true; HasVM = false
    ])"));
    return ad;
}

class SlotWriter {
public:
    SlotWriter(const MachineKind& kind, const config::Config& config, const classad::Environment& environment,
               SlotLayout layout)
        : kind_(kind),
          config_(config),
          environment_(environment),
          layout_(std::move(layout)),
          idsGiven_(layout_.resources.size()) {}

    std::vector<ClassAd> writeAll() {
        const ClassAd machine = machineAttributes();
        std::vector<ClassAd> slots;
        for (const SlotShare& share : layout_.slots) {
            ad_ = machine;
            writeSlot(share, std::ssize(slots) + 1);
            slots.push_back(std::move(ad_));
        }
        shareBetween(slots);
        return slots;
    }

private:
    ClassAd machineAttributes() const {
        ClassAd ad = attributesOfEverySlot();
        for (const char* name :
             {"Arch", "OpSys", "OpSysAndVer", "OpSysLegacy", "OpSysLongName", "OpSysName", "OpSysShortName"}) {
            ad.set(name, Value::string(config_.text(name).value_or("")));
        }
        for (const char* name : {"OpSysMajorVer", "OpSysVer"}) {
            ad.set(name, Value::integer(config_.integer(name).value_or(0)));
        }
        ad.set("UidDomain", Value::string(config_.text("UID_DOMAIN").value_or("")));
        ad.set("FileSystemDomain", Value::string(config_.text("FILESYSTEM_DOMAIN").value_or("")));
        ad.set("CondorVersion", Value::string("$CondorVersion: " + config_.text("CONDOR_VERSION").value_or("") + " $"));
        for (const char* name :
             {"EnteredCurrentActivity", "EnteredCurrentState", "DaemonStartTime", "LastHeardFrom", "MyCurrentTime"}) {
            ad.set(name, Value::integer(environment_.now));
        }
        const QDateTime now = QDateTime::fromSecsSinceEpoch(environment_.now);
        ad.set("ClockDay", Value::integer(now.date().dayOfWeek() % 7));
        ad.set("ClockMin", Value::integer(now.time().msecsSinceStartOfDay() / 60'000));
        ad.set("DetectedCpus", Value::integer(kind_.cpus));
        ad.set("DetectedMemory", Value::integer(kind_.memoryMb));
        ad.set("TotalSlots", Value::integer(std::ssize(layout_.slots)));
        std::string names = "Cpus Memory Disk Swap";
        for (const Resource& resource : layout_.resources) {
            ad.set("Total" + resource.name, Value::integer(resource.total));
        }
        for (const Resource& resource : customResources()) {
            names += ' ' + resource.name;
            const bool listsIds = resource.name == "GPUs" && !resource.ids.empty();
            ad.set("Detected" + resource.name, listsIds ? Value::string(fmt::to_string(fmt::join(resource.ids, ", ")))
                                                        : Value::integer(resource.total));
        }
        ad.set("MachineResources", Value::string(names));
        ad.set("TotalCpus", Value::real(static_cast<double>(layout_.resources.front().total)));
        std::int64_t disk = 0;
        for (const SlotShare& share : layout_.slots) {
            disk += share.amounts[SlotLayout::standardResources - 1];
        }
        // A startd counts only the disk that it has given to slots, rounding apart.
        if (disk + std::ssize(layout_.slots) < layout_.resources[SlotLayout::standardResources - 1].total) {
            ad.set("TotalDisk", Value::integer(disk));
        }
        return ad;
    }

    std::span<const Resource> customResources() const {
        return std::span(layout_.resources).subspan(SlotLayout::standardResources);
    }

    void writeSlot(const SlotShare& share, std::int64_t id) {
        const SlotConfig slot(config_, share.type, id);
        const auto prefix = config_.text(slot.knobFor("NAME_PREFIX"));
        const auto daemon = config_.text("STARTD_NAME");
        ad_.set("Name", Value::string(fmt::format(
                            "{}{}@{}", prefix.value_or(config_.text("STARTD_RESOURCE_PREFIX").value_or("slot")), id,
                            daemon ? *daemon + '@' : "")));
        ad_.set("SlotID", Value::integer(id));
        ad_.set("SlotTypeID", Value::integer(share.type));
        ad_.set("SlotType", Value::string(share.partitionable ? "Partitionable" : "Static"));
        for (std::size_t index = 0; index < layout_.resources.size(); ++index) {
            writeResource(index, share.amounts[index]);
        }
        ad_.set("TotalSlotDisk", Value::real(static_cast<double>(share.amounts[SlotLayout::standardResources - 1])));
        if (share.partitionable) {
            writeRollup();
        }
        const bool consumes =
            share.partitionable && config_.boolean(slot.knobFor("CONSUMPTION_POLICY")).value_or(false);
        consumes ? writeConsumptionPolicy(slot, share) : writeResourceLimits();
        for (const PolicyKnob& knob : policyKnobs()) {
            ad_.set(knob.attribute, slot.policy(knob));
        }
        ad_.set("SlotWeight", slot.policy({"SLOT_WEIGHT", "SlotWeight", "Cpus"}));
        for (const SlotConfig::Advertised& advertised : slot.advertised()) {
            ad_.set(advertised.attribute, advertised.expression);
        }
        if (classad::evaluate(slot.policy({"IS_OWNER", "IsOwner", "false"}), ad_, nullptr, environment_).isTrue()) {
            ad_.set("State", Value::string("Owner"));
        }
    }

    void writeResource(std::size_t index, std::int64_t amount) {
        const Resource& resource = layout_.resources[index];
        ad_.set(resource.name, Value::integer(amount));
        ad_.set("TotalSlot" + resource.name, Value::integer(amount));
        if (resource.ids.empty()) {
            return;
        }
        const auto ids = std::span(resource.ids).subspan(idsGiven_[index], static_cast<std::size_t>(amount));
        idsGiven_[index] += ids.size();
        std::vector<Expression> available;
        for (const std::string& id : ids) {
            std::string name = resource.name + '_' + id;
            std::ranges::replace_if(name, [](char byte) { return !isWordCharacter(byte); }, '_');
            available.push_back(Expression::named(classad::Kind::Reference, name));
            if (resource.name == "GPUs" && kind_.gpus > 0) {
                writeGpu(name, id);
            }
        }
        ad_.set("Available" + resource.name, Expression::node(classad::Kind::List, std::move(available)));
        if (!ids.empty()) {
            ad_.set("Assigned" + resource.name, Value::string(fmt::to_string(fmt::join(ids, ","))));
        }
    }

    void writeGpu(classad::Name name, const std::string& id) {
        constexpr int cudaVersion = 12040;
        ClassAd gpu;
        gpu.set("Capability", Value::real(kind_.gpuCapability));
        gpu.set("DeviceName", Value::string("GPU"));
        gpu.set("GlobalMemoryMb", Value::integer(kind_.gpuMemoryMb));
        gpu.set("MaxSupportedVersion", Value::integer(cudaVersion));
        for (const classad::Attribute& property : gpu.attributes()) {
            ad_.set("GPUs_" + std::string(property.name.text()), *property.expression);
        }
        gpu.set("Id", Value::string(id));
        ad_.set(name, gpu.toRecord());
    }

    void writeRollup() {
        ad_.set("PartitionableSlot", Value::boolean(true));
        ad_.set("NumDynamicSlots", Value::integer(0));
        if (!config_.boolean("ADVERTISE_PSLOT_ROLLUP_INFORMATION").value_or(true)) {
            return;
        }
        ad_.set("PslotRollupInformation", Value::boolean(true));
        const Expression none = Expression::node(classad::Kind::List, {});
        for (const std::string_view name :
             splitList("Name DSlotId State Activity EnteredCurrentState CurrentRank RetirementTimeRemaining RemoteUser "
                       "RemoteOwner AccountingGroup")) {
            ad_.set("Child" + std::string(name), none);
        }
        for (const Resource& resource : layout_.resources) {
            ad_.set("Child" + resource.name, none);
        }
    }

    void writeResourceLimits() {
        std::string limits = fmt::format(
            "MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && "
            "MY.Disk > 0 && (TARGET.RequestDisk - {}) <= MY.Disk",
            config_.text("CATALOG_SPACE").value_or("0"));
        for (const Resource& resource : customResources()) {
            limits +=
                fmt::format(" && (TARGET.Request{0} =?= undefined || MY.{0} >= TARGET.Request{0})", resource.name);
        }
        ad_.set("WithinResourceLimits", expressionFrom(limits));
    }

    void writeConsumptionPolicy(const SlotConfig& slot, const SlotShare& share) {
        std::vector<std::string> limits;
        for (const Resource& resource : layout_.resources) {
            const std::string knob = "CONSUMPTION_" + resource.name;
            const std::string asRequested =
                fmt::format("ifthenelse(target.Request{0} =?= undefined, 0, target.Request{0})", resource.name);
            ad_.set("Consumption" + resource.name, slot.policy({knob.c_str(), "", asRequested.c_str()}));
            limits.push_back(fmt::format("ifThenElse(TARGET._cp_orig_Request{0} =!= undefined, TARGET.Request{0} <= "
                                         "MY.{0}, MY.Consumption{0} <= MY.{0})",
                                         resource.name));
        }
        std::ranges::sort(limits, LessIgnoringCase());
        ad_.set("WithinResourceLimits", expressionFrom(fmt::format("({})", fmt::join(limits, " && "))));
        ad_.set("NumClaims",
                Value::integer(config_.integer(slot.knobFor("NUM_CLAIMS")).value_or(share.amounts.front())));
    }

    /// STARTD_SLOT_ATTRS shows each slot some attributes of all the others.
    void shareBetween(std::vector<ClassAd>& slots) const {
        constexpr std::size_t mostSharing = 512;
        for (const std::string& name :
             slots.size() <= mostSharing ? config_.list("STARTD_SLOT_ATTRS") : std::vector<std::string>()) {
            for (std::size_t index = 0; index < slots.size(); ++index) {
                const Expression* found = slots[index].find(name);
                const classad::Name shared(fmt::format("slot{}_{}", index + 1, name));
                if (found != nullptr) {
                    std::ranges::for_each(slots, [&, value = *found](ClassAd& slot) { slot.set(shared, value); });
                }
            }
        }
    }

    const MachineKind& kind_;
    const config::Config& config_;
    const classad::Environment& environment_;
    SlotLayout layout_;
    std::vector<std::size_t> idsGiven_;
    ClassAd ad_;
};

} // namespace

std::vector<ClassAd> slotAds(const MachineKind& kind, const config::Config& config,
                             const classad::Environment& environment, Diagnostics& diagnostics) {
    for (const char* knob : {"STARTD_CRON_JOBLIST", "STARTD_LATCH_EXPRS", "STARTD_SLOT_ATTRS"}) {
        if (config.text(knob) && config.definition(knob)->origin == config::Origin::File) {
            diagnostics.push_back(diagnose(config.definition(knob)->shownAt(), Severity::Note, "not-modelled",
                                           Tr::tr("The attributes that %1 keeps up to date are not modelled. To give "
                                                  "machines a fixed value, use STARTD_ATTRS.")
                                               .arg(knob)));
        }
    }
    return SlotWriter(kind, config, environment, divideMachine(kind, config, diagnostics)).writeAll();
}

} // namespace matchbook::project
