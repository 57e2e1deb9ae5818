#pragma once

#include "analysis/forecast/outcomes.h"

namespace matchbook::analysis {

/// An accounting group. Its amounts are slot weights, and include its subgroups'.
struct GroupShare {
    pool::Group group{};
    /// Stands for the submitters who are in no group.
    bool isRoot = false;
    /// Among the groups that have jobs of their own waiting, counting from 1. Otherwise 0.
    int turn = 0;
    std::optional<double> sortKey{};
    double quota = 0;
    /// What a dynamic quota of 100% would come to.
    double wholeQuota = 0;
    double usage = 0;
    double demand = 0;
    double allocated = 0;
    double gets = 0;
    /// Why it gets no more, if jobs of its own still wait.
    QString reason{};
    /// In serving order.
    std::vector<GroupShare> subgroups{};
    /// Its own, the one who gets most first.
    std::vector<pool::SubmitterIndex> submitters{};

    double waiting() const { return std::max(0.0, demand - gets); }
    /// Taken if positive, and given if negative.
    double surplus() const { return allocated - quota; }
};

struct Quotas {
    Html headline{};
    /// In serving order. Empty if the pool has no groups.
    std::vector<GroupShare> groups{};
};

Quotas quotasOf(const Outcomes& outcomes);

} // namespace matchbook::analysis
