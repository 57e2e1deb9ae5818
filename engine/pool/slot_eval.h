#pragma once

#include "ads/table.h"
#include "classad/evaluate.h"
#include "text/strings.h"

#include <map>

namespace matchbook::pool {

/// `SlotEval("slot2", Memory)` reads another slot of the same machine. Only the startd knows the function, so it puts
/// the result in place of each call in the ads that it publishes.
class SlotEvals {
public:
    /// Nothing if no slot calls it.
    static std::optional<SlotEvals> in(const ads::TablePtr& slots);

    /// A layer over `slot`.
    classad::ClassAd replacedIn(const classad::Ad& slot, const classad::Environment& environment) const;
    ads::TablePtr replacedEverywhere(const classad::Environment& environment) const;

private:
    classad::Expression replaced(const classad::Expression& node, const classad::Ad& slot,
                                 const classad::Environment& environment) const;
    classad::Value call(const classad::Expression& node, const classad::Ad& slot,
                        const classad::Environment& environment) const;

    ads::TablePtr slots_;
    std::vector<classad::Name> calling_;
    std::map<std::string, ads::RowIndex, LessIgnoringCase> rowByName_;
};

} // namespace matchbook::pool
