#include "ui/widgets/table_data.h"

#include "analysis/common/wording.h"
#include "text/csv.h"

#include <QLocale>

namespace matchbook::ui {
namespace {

QString withoutLocale(const QString& text) {
    const bool isPercentage = text.endsWith(u'%');
    QString number = isPercentage ? text.chopped(1).trimmed() : text;
    if (!analysis::readNumber(number)) {
        return text;
    }
    const QLocale locale;
    number.remove(locale.groupSeparator()).remove(u'\u202f');
    number.replace(locale.decimalPoint(), ".").replace(locale.negativeSign(), "-");
    return isPercentage ? number + u'%' : number;
}

void addRecords(std::vector<QStringList>& records, const std::vector<TableRow>& rows) {
    for (const TableRow& row : rows) {
        QStringList record;
        for (const Cell& cell : row.cells) {
            record.append(cell.suffix.isEmpty() ? cell.text : cell.text + u' ' + cell.suffix);
        }
        record.resize(records.front().size());
        records.push_back(record);
        addRecords(records, row.children);
    }
}

} // namespace

Cell numberCell(const QString& text) {
    return {.text = text, .face = Face::Code};
}

Cell mutedCell(const QString& text, Face face) {
    return {.text = text, .face = face, .ink = colors().muted};
}

Cell fieldCell(const QString& text, std::function<void(const QString&)> edit, const QString& toolTip) {
    return {.text = text, .face = Face::Code, .toolTip = toolTip, .edit = std::move(edit), .boxed = true};
}

Cell valueCell(const classad::Value& value) {
    const analysis::Outcome outcome = analysis::outcomeOf(value);
    if (outcome == analysis::Outcome::Number || outcome == analysis::Outcome::Other) {
        return numberCell(analysis::formatValue(value));
    }
    return {.text = analysis::formatValue(value), .pill = colors().of(outcome)};
}

Cell spreadCell(const analysis::Distribution& distribution) {
    Cell cell = mutedCell(describe(distribution));
    if (!distribution.hasTruthValues()) {
        return cell;
    }
    double done = 0;
    for (const analysis::Outcome outcome : analysis::allOutcomes) {
        if (distribution.count(outcome) > 0) {
            const double share = static_cast<double>(distribution.count(outcome)) / distribution.total;
            cell.bar.push_back({done, done + share, colors().of(outcome).fill});
            done += share;
        }
    }
    return cell;
}

TableColumn numberColumn(const QString& title, bool optional, const QString& toolTip) {
    return {.title = title, .alignment = Qt::AlignRight, .optional = optional, .toolTip = toolTip};
}

QString toCsv(const std::vector<QStringList>& records) {
    QString csv;
    for (QStringList record : records) {
        for (QString& field : record) {
            field = withoutLocale(field);
        }
        csv += csvLine(record);
    }
    return csv;
}

std::vector<QStringList> recordsOf(const TableData& table) {
    std::vector<QStringList> records(1);
    for (const TableColumn& column : table.columns) {
        records.front().append(column.title);
    }
    addRecords(records, table.rows);
    return records;
}

} // namespace matchbook::ui
