#include "submit/rules.h"
#include "text/tr.h"

#include <array>

namespace matchbook::submit {
namespace {

enum class Form : std::uint8_t { Expression, Integer, Flag, String };

/// A command that sets one attribute and nothing else.
struct SimpleCommand {
    std::string_view name;
    std::string_view attribute;
    Form form;
};

constexpr auto simpleCommands = std::to_array<SimpleCommand>({
    {"periodic_hold", "PeriodicHold", Form::Expression},
    {"periodic_hold_reason", "PeriodicHoldReason", Form::Expression},
    {"periodic_hold_subcode", "PeriodicHoldSubCode", Form::Expression},
    {"periodic_release", "PeriodicRelease", Form::Expression},
    {"periodic_remove", "PeriodicRemove", Form::Expression},
    {"periodic_vacate", "PeriodicVacate", Form::Expression},
    {"on_exit_hold_reason", "OnExitHoldReason", Form::Expression},
    {"on_exit_hold_subcode", "OnExitHoldSubCode", Form::Expression},
    {"leave_in_queue", "LeaveJobInQueue", Form::Expression},
    {"max_job_retirement_time", "MaxJobRetirementTime", Form::Expression},
    {"job_max_vacate_time", "JobMaxVacateTime", Form::Expression},
    {"want_graceful_removal", "WantGracefulRemoval", Form::Expression},
    {"allowed_job_duration", "AllowedJobDuration", Form::Expression},
    {"allowed_execute_duration", "AllowedExecuteDuration", Form::Expression},
    {"job_lease_duration", "JobLeaseDuration", Form::Expression},
    {"next_job_start_delay", "NextJobStartDelay", Form::Expression},
    {"keep_claim_idle", "KeepClaimIdle", Form::Expression},
    {"deferral_time", "DeferralTime", Form::Expression},
    {"deferral_window", "DeferralWindow", Form::Expression},
    {"cron_window", "DeferralWindow", Form::Expression},
    {"deferral_prep_time", "DeferralPrepTime", Form::Expression},
    {"cron_prep_time", "DeferralPrepTime", Form::Expression},
    {"noop_job", "IsNoopJob", Form::Expression},
    {"noop_job_exit_signal", "NoopJobExitSignal", Form::Expression},
    {"noop_job_exit_code", "NoopJobExitCode", Form::Expression},
    {"stack_size", "StackSize", Form::Expression},
    {"max_transfer_input_mb", "MaxTransferInputMB", Form::Expression},
    {"max_transfer_output_mb", "MaxTransferOutputMB", Form::Expression},
    {"priority", "JobPrio", Form::Integer},
    {"prio", "JobPrio", Form::Integer},
    {"checkpoint_exit_code", "SuccessCheckpointExitCode", Form::Integer},
    {"core_size", "CoreSize", Form::Integer},
    {"coresize", "CoreSize", Form::Integer},
    {"kill_sig_timeout", "KillSigTimeout", Form::Integer},
    {"match_list_length", "LastMatchListLength", Form::Integer},
    {"job_machine_attrs_history_length", "JobMachineAttrsHistoryLength", Form::Integer},
    {"dagman_job_id", "DAGManJobId", Form::Integer},
    {"want_io_proxy", "WantIOProxy", Form::Flag},
    {"want_job_networking", "WantJobNetworking", Form::Flag},
    {"transfer_container", "TransferContainer", Form::Flag},
    {"container_is_common", "ContainerIsCommon", Form::Flag},
    {"docker_override_entrypoint", "DockerOverrideEntrypoint", Form::Flag},
    {"docker_send_credentials", "DockerSendCredentials", Form::Flag},
    {"encrypt_execute_directory", "EncryptExecuteDirectory", Form::Flag},
    {"preserve_relative_paths", "PreserveRelativePaths", Form::Flag},
    {"load_profile", "LoadProfile", Form::Flag},
    {"run_as_owner", "RunAsOwner", Form::Flag},
    {"log_xml", "UserLogUseXML", Form::Flag},
    {"manifest", "ManifestDesired", Form::Flag},
    {"skip_if_dataflow", "SkipIfDataflow", Form::Flag},
    {"erase_output_and_error_on_restart", "EraseOutputAndErrorOnRestart", Form::Flag},
    {"project_name", "ProjectName", Form::String},
    {"description", "JobDescription", Form::String},
    {"batch_name", "JobBatchName", Form::String},
    {"batch_id", "JobBatchId", Form::String},
    {"notify_user", "NotifyUser", Form::String},
    {"email_attributes", "EmailAttributes", Form::String},
    {"job_machine_attrs", "JobMachineAttrs", Form::String},
    {"job_ad_information_attrs", "JobAdInformationAttrs", Form::String},
    {"ulog_execute_attrs", "UserLogExecuteEventAttrs", Form::String},
    {"docker_network_type", "DockerNetworkType", Form::String},
    {"docker_pull_policy", "DockerPullPolicy", Form::String},
    {"container_target_dir", "ContainerTargetDir", Form::String},
    {"container_service_names", "ContainerServiceNames", Form::String},
    {"mount_under_scratch", "MountUnderScratch", Form::String},
    {"transfer_plugins", "TransferPlugins", Form::String},

    {"transfer_checkpoint_files", "TransferCheckpoint", Form::String},
    {"checkpoint_destination", "CheckpointDestination", Form::String},
    {"output_destination", "OutputDestination", Form::String},
    {"output_directory", "OutputDirectory", Form::String},
    {"remote_initialdir", "RemoteIwd", Form::String},
    {"encrypt_input_files", "EncryptInputFiles", Form::String},
    {"encrypt_output_files", "EncryptOutputFiles", Form::String},
    {"dont_encrypt_input_files", "DontEncryptInputFiles", Form::String},
    {"dont_encrypt_output_files", "DontEncryptOutputFiles", Form::String},
    {"public_input_files", "PublicInputFiles", Form::String},
    {"primary_unix_group", "PrimaryUnixGroup", Form::String},
    {"dag_node_name", "DAGNodeName", Form::String},
    {"submit_event_notes", "SubmitEventNotes", Form::String},
    {"submit_event_user_notes", "SubmitEventUserNotes", Form::String},
    {"jar_files", "JarFiles", Form::String},
    {"cron_minute", "CronMinute", Form::String},
    {"cron_hour", "CronHour", Form::String},
    {"cron_day_of_month", "CronDayOfMonth", Form::String},
    {"cron_month", "CronMonth", Form::String},
    {"cron_day_of_week", "CronDayOfWeek", Form::String},
    {"manifest_dir", "ManifestDir", Form::String},
    {"aws_region", "AWSRegion", Form::String},
    {"grid_resource", "GridResource", Form::String},
    {"kill_sig", "KillSig", Form::String},
    {"remove_kill_sig", "RemoveKillSig", Form::String},
    {"hold_kill_sig", "HoldKillSig", Form::String},
    {"starter_debug", "JobStarterDebug", Form::String},
    {"starter_log", "JobStarterLog", Form::String},
    {"jobset", "JobSetName", Form::String},
    {"x509userproxy", "x509userproxy", Form::String},
    {"use_oauth_services", "OAuthServicesNeeded", Form::String},
});

/// These have no bearing on matchmaking or policy, and leave no trace in our job ads.
constexpr std::string_view commandsPassedOver =
    "getenv get_env skip_filechecks copy_to_spool use_x509userproxy delegate_job_gsi_credentials_lifetime "
    "use_scitokens use_scitoken scitokens_file send_credential allow_arguments_v1 allow_environment_v1 arguments2 "
    "environment2 java_vm_args java_vm_arguments dagman_log interactive_args interactive_executable "
    "transfer_common_input on_evict_checks submit_event_notes_attrs append_files buffer_files buffer_size "
    "buffer_block_size compress_files fetch_files file_remaps local_files parallel_script_shadow "
    "parallel_script_starter suspend_job_at_exec tool_daemon_cmd tool_daemon_args tool_daemon_arguments "
    "tool_daemon_input tool_daemon_output tool_daemon_error aws_access_key_id_file aws_secret_access_key_file "
    "s3_access_key_id_file s3_secret_access_key_file gs_access_key_id_file gs_secret_access_key_file batch_queue "
    "batch_project batch_runtime batch_extra_submit_args arc_rte arc_resources arc_application arc_data_staging "
    "vm_disk vm_vcpus vm_checkpoint vm_networking vm_networking_type vm_macaddr vm_vnc vm_no_output_vm xen_kernel "
    "xen_initrd xen_root xen_kernel_params submit_warn_empty_matches submit_fail_empty_matches ";

/// By the lower-case name of the command or of its attribute.
const SimpleCommand* findSimpleCommand(std::string_view name) {
    static const auto byName = [] {
        absl::flat_hash_map<std::string, const SimpleCommand*> all;
        for (const SimpleCommand& command : simpleCommands) {
            all.emplace(std::string(command.name), &command);
            all.emplace(toLower(command.attribute), &command);
        }
        return all;
    }();
    const auto found = byName.find(toLower(name));
    return found == byName.end() ? nullptr : found->second;
}

void setInForm(Description& job, classad::Name attribute, Form form, const std::optional<Given>& value) {
    if (!value) {
        return;
    }
    if (form == Form::Expression) {
        job.setExpression(attribute, value);
    } else if (form == Form::String) {
        job.setString(attribute, withoutQuotes(value->text), value);
    } else if (const auto number = form == Form::Integer ? job.asInteger(value) : std::nullopt) {
        job.set(attribute, classad::Value::integer(*number), value);
    } else if (const auto flag = form == Form::Flag ? job.asFlag(value) : std::nullopt) {
        job.set(attribute, classad::Value::boolean(*flag), value);
    }
}

/// Each line of the knob names a command of the site's own, and shows its form by an example.
void setExtendedCommands(Description& job) {
    const std::string lines = job.workspace.inputs.scheddKnob("EXTENDED_SUBMIT_COMMANDS").value_or("");
    for (const std::string_view line : splitList(lines, "\n")) {
        const std::size_t equals = line.find('=');
        const auto example = equals == line.npos ? std::nullopt : job.parse(std::string(line.substr(equals + 1)));
        const classad::Value value = example ? classad::evaluate(*example) : classad::Value();
        if (value.isUndefined()) {
            continue;
        }
        const std::string_view name = trim(line.substr(0, equals));
        const auto given = job.given(name);
        if (value.isError() && given) {
            job.refuse(given, Tr::tr("EXTENDED_SUBMIT_COMMANDS forbids this command."));
            continue;
        }
        const Form form = value.isString()                   ? Form::String
                          : value.is(classad::Type::Boolean) ? Form::Flag
                          : value.is(classad::Type::Integer) ? Form::Integer
                                                             : Form::Expression;
        setInForm(job, name, form, given);
    }
}

} // namespace

std::string_view withoutQuotes(std::string_view text) {
    return text.size() >= 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

void setSimpleCommands(Description& job) {
    for (const config::Definition* definition : job.workspace.definitions) {
        if (const SimpleCommand* command = findSimpleCommand(definition->knob)) {
            setInForm(job, command->attribute, command->form, job.given(*definition));
        }
    }
    setExtendedCommands(job);
}

bool isPassedOver(std::string_view name) {
    static const std::vector<std::string_view> names = splitList(commandsPassedOver);
    const std::string key = toLower(name);
    return std::ranges::find(names, key) != names.end() || key.ends_with("_container_port") ||
           key.find("_oauth_") != key.npos ||
           std::ranges::any_of(std::array{"ec2_", "gce_", "azure_", "cloud_label_"},
                               [&](const char* prefix) { return key.starts_with(prefix); });
}

} // namespace matchbook::submit
