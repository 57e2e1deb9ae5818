#include "project/project.h"

#include <algorithm>

namespace matchbook::project {

pool::Pool Project::pool() const {
    pool::Pool whole{config, slots, jobs, userprio, environment};
    for (const KindOfMachine& kind : kinds) {
        whole.ownConfigs.push_back({kind.firstRow, kind.rowCount, kind.config});
    }
    return whole;
}

const KindOfMachine* Project::kindOf(ads::RowIndex slot) const {
    const auto found = std::ranges::find_if(kinds, [&](const KindOfMachine& kind) {
        return slot >= kind.firstRow && slot - kind.firstRow < kind.rowCount;
    });
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace matchbook::project
