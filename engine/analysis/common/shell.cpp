#include "analysis/common/shell.h"

#include <QRegularExpression>

namespace matchbook::analysis {

QString shellWord(const QString& text) {
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern("[A-Za-z0-9_@%+:,./-]+"));
    return harmless.match(text).hasMatch() ? text : u'\'' + QString(text).replace(u'\'', R"('\'')") + u'\'';
}

QString shellCommand(const QStringList& words) {
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), shellWord);
    return quoted.join(u' ');
}

} // namespace matchbook::analysis
