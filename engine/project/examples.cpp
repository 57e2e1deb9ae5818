#include "project/examples.h"

#include "config/file_finder.h"
#include "project/settings.h"
#include "text/tr.h"

#include <QDir>

namespace matchbook::project {

std::vector<Example> examples() {
    std::vector<Example> all;
    for (const char* name : {"tour", "per-node-limit", "ceiling", "high-memory", "domain-factors", "group-factor"}) {
        const std::string folder = std::string(":/examples/") + name;
        Diagnostics none;
        const Settings settings = readSettings(Files().read(folder + "/matchbook.toml"), none);
        all.push_back({name, Tr::tr(settings.title.c_str()),
                       Tr::tr(qUtf8Printable(toQString(settings.description).simplified())), folder});
    }
    return all;
}

Example findExample(std::string_view name) {
    QStringList names;
    for (const Example& example : examples()) {
        if (example.name == name) {
            return example;
        }
        names << toQString(example.name);
    }
    throw InputError(std::string(name), Tr::tr("There is no such example. Choose from: %1.").arg(names.join(", ")));
}

void writeExample(const Example& example, const std::string& folder) {
    const auto targetOf = [&](const std::string& source) {
        return config::resolvePath(folder, source.substr(source.rfind('/') + 1));
    };
    const std::vector<std::string> sources = config::FileFinder::filesIn(example.folder);
    for (const std::string& source : sources) {
        if (QFileInfo::exists(toQString(targetOf(source)))) {
            throw InputError(targetOf(source),
                             Tr::tr("This file exists already, so nothing was written. Choose another folder."));
        }
    }
    if (!QDir().mkpath(toQString(folder))) {
        throw InputError(folder, Tr::tr("This folder cannot be created."));
    }
    for (const std::string& source : sources) {
        saveFile(targetOf(source), Files().read(source)->text());
    }
}

} // namespace matchbook::project
