#pragma once

#include "negotiator/market.h"
#include "negotiator/result.h"

namespace matchbook::negotiator {

/// Concurrency limits: how many units of each name are in use, and how many may be.
class Limits {
public:
    /// Starts from what the slots' jobs hold.
    Limits(const pool::Knobs& knobs, const Market& market);

    /// The first limit in a list such as "db, licence:2" that has no room.
    std::optional<Reason> blocking(std::string_view list);
    void add(std::string_view list, double times = 1);

private:
    struct Count {
        double used = 0;
        double most = 0;
    };
    Count& count(const std::string& name);

    const pool::Knobs& knobs_;
    std::map<std::string, Count> counts_;
};

} // namespace matchbook::negotiator
