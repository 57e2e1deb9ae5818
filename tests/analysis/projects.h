#pragma once

#include "analysis/live/bench.h"

namespace matchbook::testing {

/// A recorded story, with other text for some of its files.
project::ProjectPtr loadStory(const std::string& name, const std::map<std::string, std::string>& changed = {});
/// A project that has only these files.
project::ProjectPtr loadFiles(const std::map<std::string, std::string>& contents);
/// A sentence without its marks.
QString plain(QString html);

} // namespace matchbook::testing
