#pragma once

#include "assist/cursor.h"
#include "catalogue/functions.h"

namespace matchbook::assist {

/// The innermost call that a place is in.
struct CallTip {
    const catalogue::Function* function;
    /// Null past the last one.
    const catalogue::Parameter* parameter;
    /// Where the function's name begins.
    std::uint32_t offset;
};

std::optional<CallTip> callTipAt(const Request& request);

} // namespace matchbook::assist
