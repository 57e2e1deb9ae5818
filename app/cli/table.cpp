#include "cli/table.h"

#include <iostream>

namespace matchbook::cli {

void printLine(const QString& text) {
    std::cout << text.toStdString() << '\n';
}

void printTable(const std::vector<QStringList>& rows) {
    if (rows.size() < 2) {
        return;
    }
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            line += row[column].leftJustified(widths[column] + 2);
        }
        line += row.back();
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        printLine(line);
    }
    printLine({});
}

} // namespace matchbook::cli
