#pragma once

#include "project/project.h"

#include <QStringList>

#include <stop_token>

// Making a project's folder, and bringing files into it. Each throws InputError.
namespace matchbook::analysis {

/// An empty policy and matchbook.toml. It replaces no file.
void createProject(const QString& folder);
/// It holds files that a project would read, and so is more than a config.d.
bool looksLikeProject(const QString& folder);

struct FileCopy {
    QString from;
    QString to;
};

struct Adoption {
    std::vector<FileCopy> copies{};
    /// LOCAL_CONFIG_DIR must name config.d for the copies to be read.
    bool needsConfigFolder = false;
};

/// Where dumps, submit files, configuration files and config.d folders go in a project that has a folder.
Adoption planAdoption(const project::Project& project, const QStringList& paths);
/// Each file is replaced in one step, or not at all.
void copyFiles(const std::vector<FileCopy>& copies, const std::stop_token& stop = {});

} // namespace matchbook::analysis
