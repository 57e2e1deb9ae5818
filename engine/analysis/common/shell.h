#pragma once

#include <QStringList>

namespace matchbook::analysis {

/// A word that a POSIX shell reads back as exactly this text.
QString shellWord(const QString& text);
QString shellCommand(const QStringList& words);

} // namespace matchbook::analysis
