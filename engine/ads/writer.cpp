#include "ads/writer.h"

#include "ads/formats/dialect.h"
#include "text/strings.h"

#include <algorithm>
#include <sstream>

namespace matchbook::ads {

void writeAds(std::ostream& out, const Table& table, const RowSet& rows, Format format) {
    const auto dialect = makeDialect(format);
    const Dialect::Punctuation marks = dialect->punctuation();

    // Each column keeps the text of the cell that it wrote last, which the next ad usually repeats.
    struct Written {
        const Column* column = nullptr;
        Code code = Column::absent;
        std::string text{};
    };
    std::vector<Written> written;
    for (const ColumnPtr& column : table.columns()) {
        written.resize(std::max<std::size_t>(written.size(), column->name().key() + 1));
        written[column->name().key()].column = column.get();
    }
    std::vector<std::vector<classad::Name>> namesByShape(table.layout().shapes.size());

    out << marks.fileStart;
    std::string text;
    rows.forEach([&](RowIndex row) {
        auto& names = namesByShape[table.layout().shapeOfRow[row]];
        if (names.empty()) {
            names = table.possibleNames(table.layout().shapeOfRow[row]);
            std::ranges::sort(names, LessIgnoringCase(), &classad::Name::text);
        }
        text.assign(text.empty() ? "" : marks.betweenAds).append(marks.adStart);
        std::string_view separator;
        for (const classad::Name name : names) {
            Written& last = written[name.key()];
            if (const Code code = last.column->code(row); code != Column::absent) {
                if (std::exchange(last.code, code) != code) {
                    last.text.clear();
                    dialect->writeMember(last.text, name, Cells::unpack(last.column->packedCells().packed()[code]));
                }
                text.append(std::exchange(separator, marks.betweenMembers)).append(last.text);
            }
        }
        out << text.append(marks.adEnd);
    });
    out << marks.fileEnd;
}

std::string writeAd(const classad::Ad& ad, Format format) {
    const classad::Ad* const only = &ad;
    std::ostringstream out;
    writeAds(out, *Table::of(std::span(&only, 1)), RowSet(1, true), format);
    return out.str();
}

} // namespace matchbook::ads
