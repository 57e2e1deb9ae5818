#pragma once

#include "ui/widgets/table_data.h"

namespace matchbook::ui {

/// Divides `room` among columns whose content has the widths `natural`. A column that is left out gets 0.
std::vector<int> layOutColumns(const std::vector<TableColumn>& columns, const std::vector<int>& natural, int room);

} // namespace matchbook::ui
