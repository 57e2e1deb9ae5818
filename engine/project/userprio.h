#pragma once

#include "project/project.h"

namespace matchbook::project {

/// The imported records, with what matchbook.toml sets by hand and by rule for them and for the queue's submitters.
ads::TablePtr withAdminSettings(const Project& project);

} // namespace matchbook::project
