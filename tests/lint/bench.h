#pragma once

#include "lint/lint.h"
#include "project/loader.h"

#include <QTemporaryDir>

#include <fstream>
#include <map>

namespace matchbook::lint {

/// File names and their texts.
using Texts = std::map<std::string, std::string>;

/// Lints a project that has just these files.
inline Diagnostics lintTexts(const Texts& texts) {
    const QTemporaryDir folder;
    for (const auto& [name, text] : texts) {
        std::ofstream(folder.filePath(QString::fromStdString(name)).toStdString(), std::ios::binary) << text;
    }
    return Linter().lint(*project::Loader().load({.folder = folder.path().toStdString(), .now = 1'800'000'000}));
}

/// The rules of the diagnostics from `least` up, separated by blanks.
inline std::string rulesOf(const Diagnostics& diagnostics, Severity least = Severity::Warning) {
    std::string rules;
    for (const Diagnostic& one : diagnostics) {
        rules += one.severity < least ? "" : (rules.empty() ? "" : " ") + one.rule;
    }
    return rules;
}

} // namespace matchbook::lint
