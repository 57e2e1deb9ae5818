#include "projects.h"

#include "project/loader.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace matchbook::testing {

project::ProjectPtr loadStory(const std::string& name, const std::map<std::string, std::string>& changed) {
    const std::string folder = "tests/conformance/corpus/stories/" + name + "/";
    Files files;
    for (const auto& [file, text] : changed) {
        files.setUnsaved(folder + file, text);
    }
    return project::Loader().load({.folder = folder}, files);
}

project::ProjectPtr loadFiles(const std::map<std::string, std::string>& contents) {
    const QTemporaryDir folder;
    for (const auto& [file, text] : contents) {
        saveFile(folder.filePath(QString::fromStdString(file)).toStdString(), text);
    }
    return project::Loader().load({.folder = folder.path().toStdString()});
}

QString plain(QString html) {
    return html.remove(QRegularExpression("</?(b|code)>"));
}

} // namespace matchbook::testing
