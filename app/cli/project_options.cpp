#include "cli/project_options.h"

#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {

std::vector<Option> ProjectOptions::options() {
    std::vector<Option> all = fileOptions();
    all.insert(all.begin(), {"PROJECT", "A project's folder, or single files; by default the working folder", &paths});
    return all;
}

std::vector<Option> ProjectOptions::fileOptions() {
    return {{"--config", "A configuration file or folder, in place of the project's", &files.config},
            {"--machines", "The output of condor_status -long, or - for standard input", &files.machines},
            {"--jobs", "The output of condor_q -allusers -long", &files.jobs},
            {"--userprio", "The output of condor_userprio -allusers -long", &files.userprio},
            {"--history", "The output of condor_history -long", &files.history}};
}

project::Sources ProjectOptions::sources(std::optional<std::int64_t> now) const {
    project::Sources sources = project::sourcesOf(namesNothing() ? std::vector<std::string>{"."} : paths);
    sources.now = now;
    if (!files.config.empty()) {
        sources.files.config = files.config;
    }
    for (const auto dump : {&project::FileNames::machines, &project::FileNames::jobs, &project::FileNames::userprio,
                            &project::FileNames::history}) {
        sources.files.*dump = files.*dump ? files.*dump : sources.files.*dump;
    }
    return sources;
}

project::ProjectPtr ProjectOptions::load(std::optional<std::int64_t> now) const {
    project::ProjectPtr loaded = loader->load(sources(now));
    Diagnostics diagnostics = loaded->diagnostics;
    if (loaded->files.empty() && diagnostics.empty()) {
        throw InputError(paths.empty() ? "." : paths.front(),
                         Tr::tr("There is no project here: no condor_config, matchbook.toml, dump or submit file."));
    }
    // A submit file that is not submitted has no part in any result.
    for (const auto& submission : std::span(loaded->submissions).subspan(loaded->submitted)) {
        std::erase_if(diagnostics, [&](const Diagnostic& one) {
            return one.path == submission->path() && one.rule != "unreadable";
        });
    }
    reportOrThrow(diagnostics);
    return loaded;
}

void reportOrThrow(const Diagnostics& diagnostics) {
    const Diagnostic* lastError = nullptr;
    for (const Diagnostic& diagnostic : diagnostics) {
        const Diagnostic* shown =
            diagnostic.severity == Severity::Error ? std::exchange(lastError, &diagnostic) : &diagnostic;
        if (shown != nullptr) {
            std::cerr << describe(*shown) << '\n';
        }
    }
    if (lastError != nullptr) {
        throw InputError(*lastError);
    }
}

} // namespace matchbook::cli
