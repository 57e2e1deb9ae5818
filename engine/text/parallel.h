#pragma once

#include <cstddef>
#include <functional>

namespace matchbook {

/// Calls `work` with each index below `count`, on all processors, and rethrows what any call throws.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work, bool worthThreads = true);

} // namespace matchbook
