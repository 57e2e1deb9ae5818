#pragma once

#include "classad/printer.h"
#include "config/edits.h"
#include "project/examples.h"
#include "project/loader.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace matchbook::project {

/// A project in a folder of its own.
class Scratch {
public:
    Scratch(std::initializer_list<std::pair<const char*, std::string>> files) {
        for (const auto& [name, text] : files) {
            saveFile(path(name), text);
        }
    }

    std::string path(const char* name) const { return folder_.filePath(name).toStdString(); }
    Sources sources() const { return {.folder = folder_.path().toStdString()}; }
    /// As if it were typed in the editor.
    void type(const char* name, std::string text) { files.setUnsaved(path(name), std::move(text)); }
    ProjectPtr load() { return loader.load(sources(), files); }

    Loader loader;
    Files files;

private:
    QTemporaryDir folder_;
};

inline ProjectPtr loadExample(const std::string& name, bool withFix) {
    const Sources sources{.folder = findExample(name).folder};
    const ProjectPtr attempt = Loader().load(sources);
    const config::FileEdit edit = config::setKnob(attempt->config, "USE_FIX", "true", "");
    Files files;
    files.setUnsaved(edit.path, applyEdits(files.read(edit.path)->text(), edit.edits));
    return withFix ? Loader().load(sources, files) : attempt;
}

/// "-" if the ad lacks the attribute.
inline std::string cellOf(const ads::TablePtr& table, ads::RowIndex row, classad::Name name) {
    const classad::Expression* found = (*table)[row].find(name);
    return found != nullptr ? classad::print(*found) : "-";
}

inline std::string firstFault(const Diagnostics& diagnostics) {
    return diagnostics.empty() ? "" : describe(diagnostics.front());
}

} // namespace matchbook::project
