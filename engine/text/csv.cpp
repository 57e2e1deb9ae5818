#include "text/csv.h"

#include <QRegularExpression>

namespace matchbook {

QString csvLine(const QStringList& fields) {
    static const QRegularExpression formula(R"(^(?![-+]?\d[\d.,]*(?:[eE][-+]?\d+)?\z)\s*[-+=@])");
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    QStringList written;
    for (QString field : fields) {
        if (field.contains(formula)) {
            field.prepend('\'');
        }
        written << (field.contains(needsQuotes) ? '"' + field.replace('"', "\"\"") + '"' : field);
    }
    return written.join(',') + "\r\n";
}

} // namespace matchbook
