#include "analysis/samples/project_edits.h"

#include "analysis/common/wording.h"
#include "negotiator/negotiator.h"
#include "project/settings_edits.h"
#include "text/tr.h"

#include <QDir>

#include <fmt/format.h>

#include <cmath>

namespace matchbook::analysis {
namespace {

using project::Project;
using project::Role;

config::Config negotiatorConfig(const Project& project) {
    return project.config.as({"NEGOTIATOR"});
}

Editing settingKnob(const std::string& knob, const std::string& value) {
    return [=](const Project& project) {
        return config::setKnob(negotiatorConfig(project), knob, value, pathToWrite(project, Role::Config));
    };
}

Editing removingKnob(const std::string& knob) {
    return [=](const Project& project) { return config::removeKnob(negotiatorConfig(project), knob); };
}

void requireName(const std::string& name, std::string_view punctuation, const QString& complaint) {
    const auto fits = [&](char byte) {
        return isWordCharacter(byte) || punctuation.find(byte) != std::string_view::npos;
    };
    if (name.empty() || !std::ranges::all_of(name, fits)) {
        throw InputError({}, complaint);
    }
}

/// Without any `[[jobs]]` entry every submit file is submitted, and with one only those named.
config::FileEdit listSubmittedFiles(const Project& project) {
    const std::string path = pathToWrite(project, Role::Settings);
    if (!project.settings.jobs.empty() || project.submitted == 0) {
        return {path, {}};
    }
    const QDir folder = QFileInfo(toQString(path)).dir();
    return editSettings([&](const project::Settings& settings) {
        const std::string before = settings.source ? settings.source->text() : "";
        std::string text = before;
        Diagnostics ignored;
        for (const auto& submission : project.submissions) {
            const project::JobBatch batch{.file = folder.relativeFilePath(toQString(submission->path())).toStdString()};
            text =
                applyEdits(text, project::addJobBatch(project::readSettings(makeSource(path, text), ignored), batch));
        }
        return std::vector<TextEdit>{{Span::between(0, before.size()), text}};
    })(project);
}

std::string submitFileFor(const NewJobs& jobs) {
    std::string text =
        fmt::format("executable = job.sh\nrequest_cpus = {}\nrequest_memory = {} MB\n", jobs.cpus, jobs.memoryMb);
    if (jobs.gpus > 0) {
        text += fmt::format("request_gpus = {}\n", jobs.gpus);
    }
    if (!jobs.group.empty()) {
        text += fmt::format("accounting_group = {}\n", jobs.group);
    }
    if (!jobs.requirements.empty()) {
        text += fmt::format("requirements = {}\n", jobs.requirements);
    }
    return text + fmt::format("queue {}\n", jobs.count);
}

} // namespace

std::string pathToWrite(const Project& project, Role role) {
    if (const auto path = project.pathFor(role)) {
        return *path;
    }
    throw InputError({},
                     Tr::tr("These files were opened by themselves. Open their folder as a project to change this."));
}

Editing editSettings(std::function<std::vector<TextEdit>(const project::Settings&)> make) {
    return [make = std::move(make)](const Project& project) {
        const std::string path = pathToWrite(project, Role::Settings);
        const auto isBroken = [&](const Diagnostic& each) {
            return each.path == path && each.severity == Severity::Error;
        };
        if (std::ranges::any_of(project.diagnostics, isBroken)) {
            throw InputError(path, Tr::tr("Mend the error in this file first."));
        }
        config::FileEdit change{path, make(project.settings)};
        Diagnostics after;
        project::readSettings(
            makeSource(path, applyEdits(project.settings.source ? project.settings.source->text() : "", change.edits)),
            after);
        if (const auto broken = std::ranges::find_if(after, isBroken); broken != after.end()) {
            throw InputError({}, broken->message);
        }
        return change;
    };
}

double readAmount(const QString& typed) {
    const std::optional<double> local = readNumber(typed);
    bool isNumber = local.has_value();
    const double amount = local ? *local : typed.trimmed().toDouble(&isNumber);
    if (!isNumber || !(amount >= 0 && amount < 1e15)) {
        throw InputError({}, Tr::tr("“%1” is not a number of zero or more.").arg(typed));
    }
    return amount;
}

std::optional<double> readFactor(const QString& typed) {
    const auto factor = typed.trimmed().isEmpty() ? std::nullopt : std::optional(readAmount(typed));
    if (factor && *factor < 1) {
        throw InputError({}, Tr::tr("A priority factor is at least 1."));
    }
    return factor;
}

std::optional<std::int64_t> readLimit(const QString& typed, double whole) {
    const QString text = typed.trimmed();
    if (text.isEmpty()) {
        return std::nullopt;
    }
    const double amount = text.endsWith(u'%') ? readAmount(text.chopped(1)) * whole / 100 : readAmount(text);
    if (!text.endsWith(u'%') && amount != std::floor(amount)) {
        throw InputError(
            {}, Tr::tr("HTCondor takes a whole number here. For a part of the pool, type a percentage such as 85%."));
    }
    return static_cast<std::int64_t>(amount);
}

double poolSizeOf(const Project& project) {
    pool::Pool idle = project.pool();
    idle.jobs = std::make_shared<const ads::Table>();
    return negotiator::negotiate(idle).poolSize;
}

Editings setQuota(const std::string& group, const QString& typed) {
    const QString text = typed.trimmed();
    const std::string fixed = "GROUP_QUOTA_" + group;
    const std::string dynamic = "GROUP_QUOTA_DYNAMIC_" + group;
    if (!text.endsWith(u'%')) {
        return {settingKnob(fixed, fmt::format("{:.10g}", readAmount(text))), removingKnob(dynamic)};
    }
    const double fraction = readAmount(text.chopped(1)) / 100;
    if (fraction > 1) {
        throw InputError({}, Tr::tr("A dynamic quota is at most 100%."));
    }
    return {settingKnob(dynamic, fmt::format("{:.10g}", fraction)), removingKnob(fixed)};
}

QString quotaText(pool::QuotaKind kind, double amount, double whole) {
    if (kind == pool::QuotaKind::Dynamic && whole > 0) {
        return QString::number(std::min(100L, std::lround(amount / whole * 100))) + u'%';
    }
    return QString::number(std::llround(amount));
}

Editing setAcceptsSurplus(const std::string& group, bool accepts) {
    return settingKnob("GROUP_ACCEPT_SURPLUS_" + group, accepts ? "true" : "false");
}

Editings addGroup(const std::string& group, const QString& quota, bool acceptsSurplus) {
    requireName(group, ".", Tr::tr("A group's name has only letters, digits, underscores and dots."));
    Editings steps{[group](const Project& project) {
        const config::Config config = negotiatorConfig(project);
        const auto isDeclared = [names = config.list("GROUP_NAMES")](std::string_view name) {
            return std::ranges::any_of(names, [&](const std::string& each) { return equalsIgnoringCase(each, name); });
        };
        const std::size_t dot = group.rfind('.');
        if (isDeclared(group)) {
            throw InputError({}, Tr::tr("There is a group called %1 already.").arg(toQString(group)));
        }
        if (dot != std::string::npos && !isDeclared(group.substr(0, dot))) {
            throw InputError({}, Tr::tr("Add the group %1 first: HTCondor drops a group that has no parent.")
                                     .arg(toQString(group.substr(0, dot))));
        }
        return config::addToList(config, "GROUP_NAMES", group, pathToWrite(project, Role::Config));
    }};
    std::ranges::move(setQuota(group, quota), std::back_inserter(steps));
    steps.push_back(setAcceptsSurplus(group, acceptsSurplus));
    return steps;
}

Editing readConfigFolder() {
    return settingKnob("LOCAL_CONFIG_DIR", "/etc/condor/config.d"); // which is sought in the project first
}

Editing changeSubmitter(const std::string& name, std::function<void(project::SubmitterSettings&)> change) {
    return editSettings([name, change = std::move(change)](const project::Settings& settings) {
        project::SubmitterSettings submitter = project::submitterSettings(settings, name);
        change(submitter);
        return project::setSubmitter(settings, submitter);
    });
}

Editings addJobs(const NewJobs& jobs) {
    requireName(jobs.file, ".-", Tr::tr("The file's name has only letters, digits, underscores, hyphens and dots."));
    requireName(jobs.user, ".-@", Tr::tr("Give a user such as alice or alice@physics.example.org."));
    if (const classad::Parsed parsed = classad::parse(jobs.requirements); !jobs.requirements.empty() && !parsed.ok()) {
        throw InputError({}, parsed.errors.front().message);
    }
    return addSubmitFile(jobs.file + ".sub", submitFileFor(jobs), jobs.user);
}

Editings addSubmitFile(const std::string& file, const std::string& text, const std::string& user) {
    const auto write = [file, text](const Project& project) {
        const std::string settings = pathToWrite(project, Role::Settings);
        const std::string path = settings.substr(0, settings.rfind('/') + 1) + file;
        if (Files().exists(path) || std::ranges::count(project.files, path, &project::ProjectFile::path) > 0) {
            throw InputError({}, Tr::tr("There is a file called %1 already.").arg(toQString(file)));
        }
        return config::FileEdit{path, {{{}, text}}};
    };
    return {listSubmittedFiles, write, editSettings([file, user](const project::Settings& settings) {
                return project::addJobBatch(settings, {.file = file, .user = user});
            })};
}

} // namespace matchbook::analysis
