#include "lessons/texts.h"

#include "text/files.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QDirIterator>

namespace matchbook::lessons {

bool staysInside(std::string_view path) {
    const QString name = toQString(path);
    return !name.isEmpty() && QDir::isRelativePath(name) && !name.contains(u':') && !name.contains(u'\\') &&
           !name.split(u'/').contains(QLatin1String("..")) && QDir::cleanPath(name) == name;
}

Texts readTexts(const std::string& folder) {
    constexpr std::size_t mostFiles = 1000;
    const QDir root(toQString(folder));
    if (!root.exists()) {
        throw InputError(folder, Tr::tr("There is no such folder."));
    }
    Texts texts;
    std::int64_t bytes = 0;
    for (QDirIterator entries(root.path(), QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const std::string path = entry.filePath().toStdString();
        if (entry.isSymLink() || QFileInfo(root.path()).isSymLink()) {
            throw InputError(path, Tr::tr("A lesson cannot hold a symbolic link."));
        }
        if (!entry.isFile()) {
            continue;
        }
        bytes += entry.size();
        if (texts.size() == mostFiles || bytes > Files::maxTextBytes) {
            throw InputError(folder, Tr::tr("A lesson's project holds at most %L1 files and %L2 MB.")
                                         .arg(mostFiles)
                                         .arg(Files::maxTextBytes >> 20));
        }
        texts[root.relativeFilePath(entry.filePath()).toStdString()] =
            QByteArray::fromStdString(Files().read(path)->text());
    }
    return texts;
}

void writeTexts(const Texts& texts, const std::string& folder) {
    for (const auto& [name, bytes] : texts) {
        const QFileInfo file(QDir(toQString(folder)), toQString(name));
        QDir().mkpath(file.path());
        saveFile(file.filePath().toStdString(), bytes.toStdString());
    }
}

std::string fileOf(const Block& diff) {
    return diff.info.substr(diff.info.find(' ') + 1);
}

void applyDiff(const Block& diff, Texts& texts) {
    const std::string name = fileOf(diff);
    if (!staysInside(name)) {
        refuseLesson(diff.location, Tr::tr("“%1” is not a file inside the lesson's project.").arg(toQString(name)));
    }
    QByteArray before;
    QByteArray after;
    for (const QByteArray& line : QByteArray::fromStdString(diff.text).chopped(diff.text.empty() ? 0 : 1).split('\n')) {
        const char mark = line.isEmpty() ? ' ' : line.front();
        if (mark != ' ' && mark != '-' && mark != '+') {
            refuseLesson(diff.location, Tr::tr("Each line of a diff begins with “+”, “-” or a blank."));
        }
        before += mark == '+' ? QByteArray() : line.mid(1) + '\n';
        after += mark == '-' ? QByteArray() : line.mid(1) + '\n';
    }
    QByteArray& text = texts[name];
    text.replace("\r\n", "\n");
    text += text.isEmpty() || text.endsWith('\n') ? "" : "\n";
    const QByteArray lines = '\n' + text;
    const qsizetype at = before.isEmpty() ? text.size() : lines.indexOf('\n' + before);
    if (at < 0 || (!before.isEmpty() && lines.lastIndexOf('\n' + before) != at)) {
        refuseLesson(diff.location, Tr::tr("The old lines of this diff must occur exactly once in %1, as it stands at "
                                           "this point of the lesson.")
                                        .arg(toQString(name)));
    }
    text.replace(at, before.size(), after);
}

} // namespace matchbook::lessons
