#include "projects.h"

#include "project/loader.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace matchbook::testing {

project::ProjectPtr loadRecording(const std::string& name) {
    const std::string folder = "tests/conformance/corpus/" + name;
    Files files;
    if (files.read(folder + "/expected.json")->text().find("one-by-one") != std::string::npos) {
        files.setUnsaved(folder + "/matchbook.toml", "format = 1\narrival = \"one-by-one\"\n");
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
