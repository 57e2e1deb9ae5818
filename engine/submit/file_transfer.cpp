#include "submit/rules.h"
#include "submit/sizes.h"
#include "text/tr.h"

#include <QFileInfo>

#include <fmt/ranges.h>

#include <array>

namespace matchbook::submit {
namespace {

using classad::Value;

std::vector<std::string> fileList(const std::optional<Given>& value) {
    const auto items = value && value->text != "\"\"" ? splitList(value->text, ",") : std::vector<std::string_view>();
    return {items.begin(), items.end()};
}

void setTransferMode(Description& job, Universe universe, const std::optional<Given>& files) {
    const auto should = job.given("should_transfer_files", "ShouldTransferFiles");
    const auto when = job.given("when_to_transfer_output", "WhenToTransferOutput");
    const std::string moment = when ? toUpper(when->text) : "ON_EXIT";
    const bool needsTransfer = moment == "ON_EXIT_OR_EVICT" || universe == Universe::Vm;
    std::string mode = toUpper(
        should ? should->text
               : job.knob("SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES").value_or(needsTransfer ? "YES" : "IF_NEEDED"));
    mode = mode == "TRUE" ? "YES" : mode == "FALSE" ? "NO" : mode;
    if (mode != "YES" && mode != "NO" && mode != "IF_NEEDED") {
        job.refuse(should, Tr::tr("should_transfer_files must be YES, NO or IF_NEEDED."));
        mode = "IF_NEEDED";
    } else if (moment != "ON_EXIT" && moment != "ON_EXIT_OR_EVICT" && moment != "ON_SUCCESS") {
        job.refuse(when, Tr::tr("when_to_transfer_output must be ON_EXIT, ON_EXIT_OR_EVICT or ON_SUCCESS."));
    } else if (mode == "NO" && (when || files)) {
        job.refuse(when ? when : files,
                   Tr::tr("This needs file transfer, which should_transfer_files = NO turns off."));
    } else if (mode == "IF_NEEDED" && moment == "ON_EXIT_OR_EVICT") {
        job.refuse(when, Tr::tr("ON_EXIT_OR_EVICT needs should_transfer_files = YES."));
    }
    job.setString("ShouldTransferFiles", mode, should);
    if (mode != "NO") {
        job.setString("WhenToTransferOutput", moment, when);
    }
    if (mode != "YES" && !job.ad.has("FileSystemDomain")) {
        const std::string& domain = job.workspace.options.domain;
        job.setString("FileSystemDomain", job.workspace.inputs.siteKnob("FILESYSTEM_DOMAIN").value_or(domain));
    }
}

void setDiskUsage(Description& job, const std::vector<std::string>& inputs) {
    static const classad::Name usageName("DiskUsage");
    static const classad::Name executableName("ExecutableSize");
    static const classad::Name unroundedName("ExecutableSize_RAW");
    static const classad::Name megabytesName("TransferInputSizeMB");
    if (const auto usage = job.given("disk_usage", "DiskUsage")) {
        const auto size = readSize(usage->text, kilobyte);
        if (size.value_or(0) < 1) {
            job.refuse(usage, Tr::tr("disk_usage must be a size above 0."));
        }
        job.set(usageName, Value::integer(size.value_or(1)), usage);
        return;
    }
    auto kilobytes = static_cast<std::int64_t>(
        job.valueOf(unroundedName).number().value_or(job.valueOf(executableName).number().value_or(0)));
    for (const std::string& path : inputs) {
        kilobytes += schemeOf(path).empty() ? kilobytesOf(job, path) : 0;
    }
    job.set(usageName, Value::integer(kilobytes));
    job.set(megabytesName, Value::integer((kilobytes + kilobyte - 1) / kilobyte));
}

} // namespace

bool isFileCommand(std::string_view name) {
    static constexpr std::array commands{"initialdir", "initial_dir", "transfer_input_files", "transfer_output_files",
                                         "transfer_output_remaps"};
    return std::ranges::find(commands, toLower(name)) != commands.end();
}

std::string bearingOnMatching(std::string_view files) {
    std::string schemes = trim(files).empty() ? "" : "files";
    for (const std::string_view path : splitList(files, ",;=\"")) {
        schemes.append(",").append(schemeOf(path));
    }
    return schemes;
}

void describeFiles(Description& job) {
    static const classad::Name folderName("Iwd");
    static const classad::Name imageName("ContainerImageFullPath");
    static const classad::Name inputName("TransferInput");
    const auto folder = job.given("initialdir", "initial_dir");
    const std::string working = workingFolder(job);
    job.setString(folderName, working, folder);
    if (folder && job.workspace.options.strict && !QFileInfo(toQString(working)).isDir()) {
        job.refuse(folder, Tr::tr("There is no folder %1.").arg(toQString(working)));
    }
    const auto input = job.given("transfer_input_files", "TransferInputFiles");
    std::vector<std::string> inputs = fileList(input);
    if (const std::string image = job.stringOf(imageName); !image.empty()) {
        inputs.push_back(image);
    }
    if (!inputs.empty()) {
        job.setString(inputName, fmt::to_string(fmt::join(inputs, ",")), input);
    }
    if (const auto output = job.given("transfer_output_files", "TransferOutputFiles")) {
        job.setString("TransferOutput", fmt::to_string(fmt::join(fileList(output), ",")), output);
    }
    if (const auto remaps = job.given("transfer_output_remaps", "TransferOutputRemaps")) {
        job.setString("TransferOutputRemaps", withoutQuotes(remaps->text), remaps);
    }
    setDiskUsage(job, inputs);
}

void setFileTransfer(Description& job, Universe universe) {
    const auto input = job.given("transfer_input_files", "TransferInputFiles");
    setTransferMode(job, universe, input ? input : job.given("transfer_output_files", "TransferOutputFiles"));
    const bool usesBucket = std::ranges::any_of(fileList(input), [](const std::string& path) {
        return equalsIgnoringCase(schemeOf(path), "s3") || equalsIgnoringCase(schemeOf(path), "gs");
    });
    if (usesBucket && !job.given("s3_access_key_id_file", "aws_access_key_id_file") &&
        !job.given("gs_access_key_id_file")) {
        job.refuse(input,
                   Tr::tr("An s3:// or gs:// address needs s3_access_key_id_file and s3_secret_access_key_file."));
    }
    describeFiles(job);
    if (job.ad.has("SuccessCheckpointExitCode")) {
        job.set("WantFTOnCheckpoint", Value::boolean(true));
    }
}

} // namespace matchbook::submit
