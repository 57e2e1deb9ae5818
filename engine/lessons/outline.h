#pragma once

#include "text/diagnostic.h"

namespace matchbook::lessons {

/// A fenced block that is meant for Matchbook: "show", "toml checks" or "diff FILE".
struct Block {
    std::string info;
    std::string text;
    /// Its opening fence.
    Location location;
};

/// A heading of a Markdown file, and what follows it up to the next.
struct Section {
    /// From 1 to 3. Deeper headings are part of the prose.
    std::size_t level = 0;
    std::string title{};
    Location location{};
    /// Markdown, without the blocks.
    std::string prose{};
    std::vector<Block> blocks{};
};

/// Throws InputError for text before the first heading, and for a block that is never closed.
std::vector<Section> outlineOf(const SourceFilePtr& markdown);

[[noreturn]] void refuseLesson(const Location& place, const QString& message);

} // namespace matchbook::lessons
