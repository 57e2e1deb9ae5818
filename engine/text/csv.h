#pragma once

#include <QStringList>

namespace matchbook {

/// One record, with its line ending. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvLine(const QStringList& fields);

} // namespace matchbook
