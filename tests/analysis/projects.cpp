#include "projects.h"

#include "project/loader.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace matchbook::testing {

project::ProjectPtr loadRecording(const std::string& name) {
    return project::Loader().load({.folder = "tests/conformance/corpus/" + name});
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
