#include "ads/reread.h"

#include "ads/formats/scanner.h"
#include "classad/printer.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

/// Whole blocks are compared first, many times faster than single bytes.
std::size_t sharedBytes(std::string_view left, std::string_view right, bool atTheEnd) {
    const std::size_t most = std::min(left.size(), right.size());
    std::size_t shared = 0;
    for (const std::size_t step : {std::size_t{1} << 12U, std::size_t{1}}) {
        const auto next = [&](std::string_view text) {
            return text.substr(atTheEnd ? text.size() - shared - step : shared, step);
        };
        while (shared + step <= most && next(left) == next(right)) {
            shared += step;
        }
    }
    return shared;
}

/// Null unless the text is just one sound ad.
TablePtr loneAd(std::string_view text, Format format) {
    Scanner scanner({}, format, 0);
    scanner.feed(text, true);
    const Dump dump = scanner.finish();
    const bool isOneAd = dump.diagnostics.empty() && dump.table->size() == 1 && dump.table->origin(0).begin == 0 &&
                         dump.table->origin(0).end == text.size();
    // A last line that has lost its end runs on into the line after the ad.
    return isOneAd && (format != Format::Long || text.ends_with('\n')) ? dump.table : nullptr;
}

std::vector<ColumnPtr> columnsWithAd(const Table& table, RowIndex row, const Row& ad) {
    const Row old = table[row];
    classad::ClassAd layer = classad::ClassAd::over(old);
    for (const auto& [name, expression] : ad.attributes()) {
        const classad::Expression* was = old.find(name);
        if (was == nullptr || *was != *expression || print(*was) != print(*expression)) {
            layer.set(name, *expression);
        }
    }
    for (const classad::Attribute& attribute : old.attributes()) {
        if (!ad.has(attribute.name)) {
            layer.remove(attribute.name);
        }
    }
    const Table::Change change{row, &layer};
    std::vector<ColumnPtr> columns = table.withChanges({&change, 1})->columns();
    std::erase_if(columns, [](const ColumnPtr& column) {
        return std::ranges::count(column->runs(), Column::absent, &Column::Run::code) == std::ssize(column->runs());
    });
    return columns;
}

} // namespace

std::optional<Dump> rereadOneAd(const Dump& dump, std::string_view before, std::string_view now) {
    const Table& table = *dump.table;
    const std::vector<Origin>& origins = table.layout().origins;
    const std::size_t head = sharedBytes(before, now, false);
    const std::size_t tail = sharedBytes(before.substr(head), now.substr(head), true);
    const auto next = std::ranges::upper_bound(origins, head, {}, &Origin::begin);
    if (!dump.diagnostics.empty() || next == origins.begin() || before.size() - tail > std::prev(next)->end ||
        origins.back().end > before.size() || formatOf(now) != dump.format) {
        return std::nullopt;
    }
    const auto row = static_cast<RowIndex>(next - origins.begin() - 1);
    const Origin origin = origins[row];
    const std::string_view oldText = before.substr(origin.begin, origin.end - origin.begin);
    const std::string_view newText = now.substr(origin.begin, oldText.size() + now.size() - before.size());
    const TablePtr ad = loneAd(newText, dump.format);
    // A column is spelt as the first ad that has it spells it.
    const auto isSpeltAnew = [&](const ColumnPtr& column) {
        const Column* known = table.column(column->name());
        return known != nullptr && known->name().text() != column->name().text();
    };
    if (!ad || std::ranges::any_of(ad->columns(), isSpeltAnew)) {
        return std::nullopt;
    }

    Table::Layout layout = table.layout();
    const std::vector<classad::Name>& shape = ad->layout().shapes.front();
    layout.shapeOfRow[row] =
        static_cast<std::uint32_t>(std::ranges::find(layout.shapes, shape) - layout.shapes.begin());
    if (layout.shapeOfRow[row] == layout.shapes.size()) {
        layout.shapes.push_back(shape);
    }
    const auto moved = [&](std::uint64_t offset) { return offset + newText.size() - oldText.size(); };
    const auto addedLines = static_cast<int>(std::ranges::count(newText, '\n') - std::ranges::count(oldText, '\n'));
    layout.origins[row].end = moved(origin.end);
    for (Origin& later : std::span(layout.origins).subspan(row + 1)) {
        later = {moved(later.begin), moved(later.end), later.line + addedLines};
    }
    return Dump{std::make_shared<const Table>(columnsWithAd(table, row, (*ad)[0]),
                                              std::make_shared<const Table::Layout>(std::move(layout))),
                dump.format};
}

} // namespace matchbook::ads
