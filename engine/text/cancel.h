#pragma once

#include <exception>
#include <stop_token>

namespace matchbook {

/// Unwinds long work whose result nobody wants any more.
class Cancelled : public std::exception {};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace matchbook
