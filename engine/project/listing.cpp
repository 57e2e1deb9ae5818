#include "config/file_finder.h"
#include "project/project.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QDir>

#include <array>

namespace matchbook::project {
namespace {

constexpr std::string_view settingsName = "matchbook.toml";
constexpr std::string_view configName = "condor_config";
constexpr std::array dumpEndings{".ads", ".json", ".jsonl", ".xml"};

/// The usual name comes first; the other is that of the command that makes the dump.
std::vector<std::string> dumpStems(Role role) {
    if (role == Role::Userprio || role == Role::History) {
        return {role == Role::Userprio ? "userprio" : "history"};
    }
    return role == Role::Machines ? std::vector<std::string>{"machines", "status"}
                                  : std::vector<std::string>{"jobs", "queue"};
}

std::optional<Role> roleByContent(const std::string& path, const Files& files) {
    constexpr int sampleBytes = 1 << 16;
    QByteArray start;
    if (const SourceFilePtr unsaved = files.unsaved(path)) {
        start = QByteArray::fromStdString(unsaved->text().substr(0, sampleBytes));
    } else if (QFile file(toQString(path)); files.exists(path) && file.open(QFile::ReadOnly)) {
        start = file.read(sampleBytes);
    }
    // Without its zero bytes, UTF-16 reads as ASCII.
    start.replace('\0', "");
    if (start.contains("IsAccountingGroup") || start.contains("PriorityFactor")) {
        return Role::Userprio;
    }
    if (start.contains("ClusterId") && start.contains("ProcId")) {
        return Role::Jobs;
    }
    return start.contains("MyType") ? std::optional(Role::Machines) : std::nullopt;
}

class Lister {
public:
    Lister(const Sources& sources, const Files& files) : sources_(sources), files_(files) {}

    Listing list() {
        if (sources_.folder && !QFileInfo(toQString(*sources_.folder)).isDir()) {
            listing_.diagnostics.push_back(
                InputError(*sources_.folder, Tr::tr("There is no such folder.")).diagnostic());
        }
        addSettings();
        addConfig();
        addDump(Role::Machines, &FileNames::machines);
        addDump(Role::Jobs, &FileNames::jobs);
        addDump(Role::Userprio, &FileNames::userprio);
        addDump(Role::History, &FileNames::history);
        addSubmitFiles();
        return std::move(listing_);
    }

private:
    std::string inFolder(std::string_view name) const {
        return config::resolvePath(sources_.folder.value_or("."), name);
    }

    void add(std::string path, Role role) {
        if (std::ranges::find(listing_.files, path, &ProjectFile::path) == listing_.files.end()) {
            listing_.files.push_back({std::move(path), role});
        }
    }

    bool addIfThere(std::string_view name, Role role) {
        const bool isThere = sources_.folder && files_.exists(inFolder(name));
        if (isThere) {
            add(inFolder(name), role);
        }
        return isThere;
    }

    /// A name in matchbook.toml may lead anywhere, so it has to be a plain file.
    void addNamed(const std::string& name, Role role, const Location& place) {
        const auto found = config::FileFinder(*sources_.folder, files_, config::Dialect::Config).find(name);
        if (!found || (found->isFolder && role != Role::Config)) {
            listing_.diagnostics.push_back(
                diagnose(place, Severity::Error, "missing-file",
                         Tr::tr("There is no file “%1” in the project.").arg(toQString(name))));
            return;
        }
        if (found->isOutside) {
            listing_.diagnostics.push_back(
                diagnose(place, Severity::Note, "file-outside-project",
                         Tr::tr("%1 is read from outside the project.").arg(toQString(found->path))));
        }
        add(found->path, role);
    }

    Location placeOfName(std::string_view name) const {
        const Settings& settings = listing_.settings;
        const auto found = std::ranges::find_if(settings.keys, [&](const KeyPlace& key) {
            return key.value.size() == name.size() + 2 &&
                   key.value.in(settings.source->text()).substr(1).starts_with(name);
        });
        return {settings.source, found != settings.keys.end() ? found->value : Span{}};
    }

    void addSettings() {
        try {
            if (addIfThere(settingsName, Role::Settings)) {
                listing_.settings = readSettings(files_.read(inFolder(settingsName)), listing_.diagnostics);
            }
        } catch (const InputError& error) {
            listing_.diagnostics.push_back(error.diagnostic());
        }
    }

    void addConfig() {
        const auto& named = listing_.settings.files.config;
        if (!sources_.files.config.empty()) {
            for (const std::string& path : sources_.files.config) {
                add(path, Role::Config);
            }
        } else if (!named.empty()) {
            addNamed(named.front(), Role::Config, placeOfName(named.front()));
        } else if (!addIfThere(configName, Role::Config) && sources_.folder &&
                   QFileInfo(toQString(inFolder("config.d"))).isDir()) {
            add(inFolder("config.d"), Role::Config);
        }
    }

    void addDump(Role role, std::optional<std::string> FileNames::* field) {
        if (const auto& given = sources_.files.*field) {
            listing_.files.push_back({*given, role});
        } else if (const auto& named = listing_.settings.files.*field) {
            addNamed(*named, role, placeOfName(*named));
        } else {
            for (const std::string& stem : dumpStems(role)) {
                if (std::ranges::any_of(dumpEndings,
                                        [&](const char* ending) { return addIfThere(stem + ending, role); })) {
                    return;
                }
            }
        }
    }

    void addSubmitFiles() {
        for (const JobBatch& batch : listing_.settings.jobs) {
            addNamed(batch.file, Role::Submit, placeOfName(batch.file));
        }
        if (sources_.folder) {
            for (const QString& name :
                 QDir(toQString(*sources_.folder)).entryList({"*.sub", "*.submit"}, QDir::Files, QDir::Name)) {
                add(inFolder(name.toStdString()), Role::Submit);
            }
        }
        for (const std::string& path : sources_.submitFiles) {
            add(path, Role::Submit);
        }
    }

    const Sources& sources_;
    const Files& files_;
    Listing listing_;
};

} // namespace

std::vector<std::string> Listing::pathsOf(Role role) const {
    std::vector<std::string> paths;
    for (const ProjectFile& file : files) {
        if (file.role == role) {
            paths.push_back(file.path);
        }
    }
    return paths;
}

Listing listFiles(const Sources& sources, const Files& files) {
    return Lister(sources, files).list();
}

Role roleOf(const std::string& path, const Files& files) {
    const std::string name = QFileInfo(toQString(path)).fileName().toLower().toStdString();
    if (name.ends_with(".toml")) {
        return Role::Settings;
    }
    if (name.ends_with(".sub") || name.ends_with(".submit") || name.ends_with(".jdl")) {
        return Role::Submit;
    }
    const bool isDump = std::ranges::any_of(dumpEndings, [&](const char* ending) { return name.ends_with(ending); });
    for (const Role role : {Role::Machines, Role::Jobs, Role::Userprio, Role::History}) {
        if (isDump &&
            std::ranges::any_of(dumpStems(role), [&](const std::string& stem) { return name.starts_with(stem); })) {
            return role;
        }
    }
    if (!isDump && !name.ends_with(".txt")) {
        return Role::Config;
    }
    return roleByContent(path, files).value_or(isDump ? Role::Machines : Role::Config);
}

Sources sourcesOf(const std::vector<std::string>& paths, const Files& files) {
    Sources sources;
    for (const std::string& path : paths) {
        if (const QFileInfo info(toQString(path)); info.isDir() && !QDir(info.filePath()).dirName().endsWith(".d")) {
            sources.folder = path;
            continue;
        }
        switch (roleOf(path, files)) {
        case Role::Settings:
            sources.folder = config::folderOf(path);
            break;
        case Role::Submit:
            sources.submitFiles.push_back(path);
            break;
        case Role::Machines:
            sources.files.machines = path;
            break;
        case Role::Jobs:
            sources.files.jobs = path;
            break;
        case Role::Userprio:
            sources.files.userprio = path;
            break;
        case Role::History:
            sources.files.history = path;
            break;
        case Role::Config:
            sources.files.config.push_back(path);
            break;
        }
    }
    return sources;
}

std::optional<std::string> Project::pathFor(Role role) const {
    if (const auto found = std::ranges::find(files, role, &ProjectFile::role); found != files.end()) {
        return found->path;
    }
    const std::string name = role == Role::Config     ? std::string(configName)
                             : role == Role::Settings ? std::string(settingsName)
                             : role == Role::Submit   ? "job.sub"
                                                      : dumpStems(role).front() + dumpEndings.front();
    return sources.folder ? std::optional(config::resolvePath(*sources.folder, name)) : std::nullopt;
}

} // namespace matchbook::project
