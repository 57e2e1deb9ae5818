#pragma once

#include <QStringList>

#include <vector>

namespace matchbook::cli {

/// Prints the rows in aligned columns, then a blank line. The first row is the heading; with no others, nothing.
void printTable(const std::vector<QStringList>& rows);
void printLine(const QString& text);

} // namespace matchbook::cli
