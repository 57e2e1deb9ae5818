#pragma once

#include "classad/evaluate.h"

#include <QString>

#include <array>

namespace matchbook::analysis {

/// One version of a policy, with a sample job and slot as that version has them.
struct PolicyTrial {
    classad::Expression expression;
    const classad::Ad* job;
    const classad::Ad* slot;
    const classad::Environment* environment;
};

struct PolicyForm {
    bool jobIsMy = false;
    /// Otherwise only whether it is true matters.
    bool isNumber = false;
};

struct Variation {
    bool ofJob = false;
    classad::Name attribute{};
    /// Nothing where the attribute is missing.
    std::optional<classad::Value> value{};

    bool operator==(const Variation&) const = default;
};

/// A change to the sample pair, and what the two versions then give.
struct BoundaryCase {
    std::vector<Variation> variations{};
    classad::Value before{};
    classad::Value after{};

    /// The old version was as undefined, or as much an error.
    bool isOld() const { return before.type() == after.type() && (after.isUndefined() || after.isError()); }
};

struct BoundarySearch {
    /// The versions, with the definitions that they refer to, are not the same text.
    bool isChanged = false;
    std::optional<BoundaryCase> difference{};
    /// The new version is undefined or error: where the old one was not, if there is such a case.
    std::optional<BoundaryCase> undefined{};
    std::int64_t tried = 0;
};

/// Tries the values at which the comparisons in either version turn, and missing attributes, changing as few
/// attributes as it can. An unchanged policy is not searched. Finding nothing proves nothing.
BoundarySearch searchBoundaries(const std::array<PolicyTrial, 2>& versions, PolicyForm form, std::int64_t mostTries);

/// A layer over `ad`, with the variations that are for a job or else those for a slot.
classad::ClassAd varied(const classad::Ad& ad, const std::vector<Variation>& variations, bool isJob);

} // namespace matchbook::analysis
