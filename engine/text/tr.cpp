#include "text/tr.h"

#include <QCoreApplication>

namespace matchbook {

QString Tr::tr(const char* english, const char* disambiguation, int count) {
    QString text = QCoreApplication::translate("matchbook::Tr", english, disambiguation, count);
    const QString formSeparator = QStringLiteral("<|>");
    if (count < 0 || !text.contains(formSeparator)) {
        return text;
    }
    const int form = count == 1 ? 0 : 1;
    return text.section(formSeparator, form, form);
}

} // namespace matchbook
