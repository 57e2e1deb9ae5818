#pragma once

#include "analysis/live/bench.h"

namespace matchbook::testing {

/// A folder of the recordings, such as "stories/ceiling-17", with jobs arriving as they did there.
project::ProjectPtr loadRecording(const std::string& name);
/// A project that has only these files.
project::ProjectPtr loadFiles(const std::map<std::string, std::string>& contents);
/// A sentence without its marks.
QString plain(QString html);

} // namespace matchbook::testing
