#include "ui/widgets/column_layout.h"

#include <numeric>

namespace matchbook::ui {
namespace {

constexpr int leastFillWidth = 64;
constexpr int leastElasticWidth = 84;
constexpr int comfortableFillWidth = 120;

int sum(const std::vector<int>& widths) {
    return std::reduce(widths.begin(), widths.end());
}

/// Widens columns evenly towards their goals, while there is room.
void grow(std::vector<int>& widths, const std::vector<int>& goals, int room) {
    for (int spare = room - sum(widths); spare > 0;) {
        const auto wanting =
            std::transform_reduce(widths.begin(), widths.end(), goals.begin(), 0, std::plus(),
                                  [](int width, int goal) { return width > 0 && width < goal ? 1 : 0; });
        if (wanting == 0) {
            return;
        }
        const int share = std::max(1, spare / wanting);
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const int more =
                widths[index] > 0 ? std::clamp(goals[index] - widths[index], 0, std::min(share, spare)) : 0;
            widths[index] += more;
            spare -= more;
        }
    }
}

} // namespace

std::vector<int> layOutColumns(const std::vector<TableColumn>& columns, const std::vector<int>& natural, int room) {
    const auto widthsFor = [&](int elastic, int fill) {
        std::vector<int> widths = natural;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const TableColumn& column = columns[index];
            const auto claimed = static_cast<int>(column.share * room);
            if (column.sizing == Sizing::Elastic) {
                widths[index] = std::min(natural[index], std::max(elastic, claimed));
            } else if (column.sizing != Sizing::Fit) {
                widths[index] = std::max({fill, claimed, natural[index]});
            }
        }
        return widths;
    };
    std::vector<int> widths = widthsFor(leastElasticWidth, leastFillWidth);
    for (std::size_t index = columns.size(); index-- > 0 && sum(widths) > room;) {
        if (columns[index].optional) {
            widths[index] = 0;
        }
    }
    grow(widths, widthsFor(room, comfortableFillWidth), room);
    grow(widths, widthsFor(room, room), room);
    // With no column that fills, the first elastic one takes the rest.
    if (const auto elastic = std::ranges::find(columns, Sizing::Elastic, &TableColumn::sizing);
        elastic != columns.end()) {
        widths[static_cast<std::size_t>(elastic - columns.begin())] += std::max(0, room - sum(widths));
    }
    return widths;
}

} // namespace matchbook::ui
