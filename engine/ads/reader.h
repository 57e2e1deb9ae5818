#pragma once

#include "ads/table.h"
#include "text/diagnostic.h"
#include "text/files.h"

#include <stop_token>

namespace matchbook::ads {

enum class Format : std::uint8_t { Long, New, Json, JsonLines, Xml };

struct Dump {
    /// Everything that could be read. Never null.
    TablePtr table;
    Format format = Format::Long;
    Diagnostics diagnostics{};
};

struct ReadOptions {
    std::stop_token stop{};
    /// Called with the fraction read so far, on the reading thread.
    std::function<void(double)> progress{};
};

/// Reads any of the formats. Throws InputError only if the file cannot be opened or read, and Cancelled.
Dump readDump(const std::string& path, const Files& files = {}, const ReadOptions& options = {});
Dump readDump(const SourceFile& source, const ReadOptions& options = {});

} // namespace matchbook::ads
