#include "text/encoding.h"

#include "text/files.h"
#include "text/tr.h"

#include <QFile>
#include <QStringConverter>

namespace matchbook {
namespace {

QStringConverter::Encoding markedEncoding(QByteArrayView bytes) {
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

QStringConverter::Encoding encodingOfFile(const std::string& path) {
    QFile file(toQString(path));
    return markedEncoding(file.open(QFile::ReadOnly) ? file.read(4) : QByteArray());
}

} // namespace

bool isWide(std::string_view bytes) {
    return markedEncoding(bytes) != QStringConverter::Utf8;
}

std::string toUtf8(std::string bytes) {
    if (isWide(bytes)) {
        return QString(QStringDecoder(markedEncoding(bytes))(QByteArrayView(bytes))).toStdString();
    }
    return bytes;
}

bool isWideFile(const std::string& path) {
    return encodingOfFile(path) != QStringConverter::Utf8;
}

std::string readAsUtf8(const std::string& path) {
    return toUtf8(readBytes(path));
}

void saveInOwnEncoding(const std::string& path, std::string_view utf8) {
    const QStringConverter::Encoding encoding = encodingOfFile(path);
    if (encoding == QStringConverter::Utf8) {
        saveFile(path, utf8);
        return;
    }
    const QByteArray wide = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(toQString(utf8));
    saveFile(path, {wide.data(), static_cast<std::size_t>(wide.size())});
}

} // namespace matchbook
