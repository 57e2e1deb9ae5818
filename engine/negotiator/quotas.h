#pragma once

#include "pool/groups.h"

#include <span>

// How the pool is divided among groups. Every vector is indexed by GroupIndex.
namespace matchbook::negotiator {

struct Quota {
    /// For the group's own submitters.
    double own = 0;
    double subtree = 0;
};

/// Quotas flow down from the pool's size.
std::vector<Quota> assignQuotas(const pool::GroupTree& groups, double poolSize, bool oversubscription);

/// Allocation flows up: each group gets the lesser of demand and quota, and what is spare goes to those who accept it.
std::vector<double> allocate(const pool::GroupTree& groups, std::span<const Quota> quotas,
                             std::span<const double> demand, bool wholeSlots);

} // namespace matchbook::negotiator
