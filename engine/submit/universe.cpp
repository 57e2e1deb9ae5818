#include "config/file_finder.h"
#include "submit/rules.h"
#include "submit/sizes.h"
#include "text/tr.h"

#include <QFileInfo>

#include <array>

namespace matchbook::submit {
namespace {

using classad::Value;

std::optional<Universe> universeNamed(std::string_view name) {
    using enum Universe;
    static constexpr std::array<std::pair<std::string_view, Universe>, 9> universes{{{"vanilla", Vanilla},
                                                                                     {"docker", Vanilla},
                                                                                     {"container", Vanilla},
                                                                                     {"scheduler", Scheduler},
                                                                                     {"grid", Grid},
                                                                                     {"java", Java},
                                                                                     {"parallel", Parallel},
                                                                                     {"local", Local},
                                                                                     {"vm", Vm}}};
    for (const auto& [spelling, universe] : universes) {
        if (name == spelling || name == std::to_string(static_cast<int>(universe))) {
            return universe;
        }
    }
    return std::nullopt;
}

void setContainerImage(Description& job, const Given& given) {
    const std::string image(withoutQuotes(given.text));
    const std::string_view scheme = schemeOf(image);
    job.set(scheme == "docker"        ? "WantDockerImage"
            : image.ends_with(".sif") ? "WantSIF"
                                      : "WantSandboxImage",
            Value::boolean(true), given);
    const std::string sharedList = job.knob("CONTAINER_SHARED_FS").value_or("");
    const bool isShared =
        std::ranges::any_of(splitList(sharedList), [&](auto folder) { return image.starts_with(folder); });
    const bool inRegistry = scheme == "docker" || scheme == "oras" || scheme == "library" || scheme == "shub";
    const bool isTransferred =
        !inRegistry && !isShared && job.asFlag(job.given("transfer_container", "TransferContainer")).value_or(true);
    job.setString("ContainerImageSource", !scheme.empty() ? scheme : isTransferred ? "cedar" : "local", given);
    if (isTransferred) {
        const std::string path = image.substr(0, image.find_last_not_of('/') + 1);
        job.setString("ContainerImageFullPath", image, given);
        job.setString("ContainerImage", path.substr(path.rfind('/') + 1), given);
    } else {
        job.setString("ContainerImage", image, given);
    }
}

void setContainer(Description& job, std::string_view universe, const std::optional<Given>& named) {
    const auto docker = job.given("docker_image", "DockerImage");
    const auto container = job.given("container_image", "ContainerImage");
    if (container && (docker || universe == "docker")) {
        job.refuse(container, Tr::tr("container_image cannot go with docker_image or the docker universe."));
    } else if (container) {
        job.set("WantContainer", Value::boolean(true), container);
        setContainerImage(job, *container);
    } else if (docker) {
        job.setString("DockerImage", withoutQuotes(docker->text), docker);
        job.set(universe == "docker" ? "WantDocker" : "WantContainer", Value::boolean(true), docker);
        if (universe != "docker") {
            job.set("WantDockerImage", Value::boolean(true), docker);
        }
    } else if (universe == "docker" || universe == "container") {
        job.refuse(named, universe == "docker" ? Tr::tr("A docker job needs a docker_image.")
                                               : Tr::tr("A container job needs a container_image."));
    }
}

void setParallel(Description& job, const std::optional<Given>& named) {
    auto count = job.given("machine_count", "MachineCount");
    count = count ? count : job.given("node_count", "NodeCount");
    if (!count) {
        job.refuse(named, Tr::tr("A parallel job needs a machine_count."));
    }
    const Value hosts = Value::integer(job.asInteger(count).value_or(1));
    job.set("MinHosts", hosts, count);
    job.set("MaxHosts", hosts, count);
    job.set("WantIOProxy", Value::boolean(true));
    job.set("JobRequiresSandbox", Value::boolean(true));
    job.sayNotModelled(named, Tr::tr("The dedicated scheduler, which places parallel jobs, is not modelled."));
}

void setVirtualMachine(Description& job, const std::optional<Given>& named) {
    const auto type = job.given("vm_type");
    const auto memory = job.given("vm_memory");
    const auto megabytes = memory ? readSize(memory->text, megabyte) : std::nullopt;
    if (!type || !megabytes) {
        job.refuse(named, Tr::tr("A vm job needs a vm_type and a vm_memory."));
        return;
    }
    job.setString("JobVMType", toLower(type->text), type);
    job.set("JobVMMemory", Value::integer(*megabytes), memory);
    job.sayNotModelled(named, Tr::tr("Of a vm job's settings, only vm_type and vm_memory are modelled."));
}

} // namespace

Universe setUniverse(Description& job) {
    if (job.workspace.isFirstJob) {
        job.workspace.universe = job.given("universe", "JobUniverse");
    }
    const std::optional<Given>& named = job.workspace.universe;
    const std::string name = toLower(named ? named->text : job.knob("DEFAULT_UNIVERSE").value_or("vanilla"));
    const auto known = universeNamed(name);
    if (!known) {
        job.refuse(
            named,
            Tr::tr("HTCondor has no “%1” universe. Most jobs are “vanilla” or “container”.").arg(toQString(name)));
    }
    const Universe universe = known.value_or(Universe::Vanilla);
    job.set("JobUniverse", Value::integer(static_cast<int>(universe)), named);
    if (universe != Universe::Vanilla) {
        job.setString("KillSig", "SIGTERM");
    }
    setContainer(job, name, named);
    if (universe == Universe::Parallel) {
        setParallel(job, named);
    } else if (universe == Universe::Vm) {
        setVirtualMachine(job, named);
    } else if (universe == Universe::Grid && !job.given("grid_resource", "GridResource")) {
        job.refuse(named, Tr::tr("A grid job needs a grid_resource."));
    }
    return universe;
}

void setExecutable(Description& job, Universe universe) {
    const auto shell = job.given("shell");
    const auto executable = shell ? Given{shell->definition, "/bin/sh"} : job.given("executable", "Cmd");
    const bool inContainer = job.valueOf("WantDocker").isTrue() || job.valueOf("WantContainer").isTrue();
    // It may be named on a line that could not be read.
    if (!executable && !inContainer &&
        std::ranges::count(job.workspace.diagnostics, "config-syntax", &Diagnostic::rule) == 0) {
        job.refuse({}, Tr::tr("The file names no executable."));
    }
    const std::string path = executable ? executable->text : "";
    const auto transfer = job.given("transfer_executable", "TransferExecutable");
    const bool isOnTheMachine = shell || !executable || universe == Universe::Vm ||
                                (inContainer && path.starts_with('/') &&
                                 job.workspace.inputs.flag("SUBMIT_CONTAINER_NEVER_XFER_ABSOLUTE_CMD", false));
    const bool isTransferred = job.asFlag(transfer).value_or(!isOnTheMachine);
    if (!isTransferred || universe == Universe::Java) {
        job.set("TransferExecutable", Value::boolean(false), transfer);
    }
    // Unlike other files, the executable is sought where condor_submit runs.
    const std::string full = isTransferred ? config::resolvePath(job.workspace.folder, path) : path;
    job.setString("Cmd", universe == Universe::Java ? "java" : full, executable);
    const bool isLateBound = path.find("$$(") != path.npos;
    if (isTransferred && job.workspace.options.strict && !isLateBound &&
        job.workspace.executablesSought.insert(full).second && !QFileInfo(toQString(full)).isFile()) {
        job.refuse(executable, Tr::tr("There is no executable %1.").arg(toQString(full)));
    }
    const Value size = Value::integer(executable ? kilobytesOf(job, full) : 0);
    job.set("ExecutableSize", size);
    const auto image = job.given("image_size", "ImageSize");
    const auto imageSize = image ? readSize(image->text, kilobyte) : std::nullopt;
    if (image && imageSize.value_or(0) < 1) {
        job.refuse(image, Tr::tr("image_size must be a size above 0."));
    }
    job.set("ImageSize", imageSize ? Value::integer(*imageSize) : size, image);
}

} // namespace matchbook::submit
