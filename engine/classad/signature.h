#pragma once

#include "classad/name.h"

#include <limits>
#include <vector>

namespace matchbook::classad {

struct Signature {
    static constexpr std::size_t any = std::numeric_limits<std::size_t>::max();

    Name name;
    std::size_t leastArguments;
    std::size_t mostArguments;
};

/// Null for an unknown function, and for those that exist in one daemon only.
const Signature* findSignature(Name name);
std::vector<Signature> allSignatures();
/// Whether the function takes this argument as it is written, to quote it or to evaluate it in another ad.
bool takesUnevaluated(Name function, std::size_t argument);

} // namespace matchbook::classad
