#pragma once

#include "pool/carving.h"
#include "pool/pool.h"
#include "pool/slot_eval.h"

#include <absl/container/flat_hash_set.h>

#include <variant>

namespace matchbook::pool {

/// Why a startd turned a claim down.
enum class Refusal : std::uint8_t {
    /// Its `Requirements`, with the rounded request and without.
    SlotRequirements,
    /// Just after a carve, the startd's own `Child*` lists lack the newest slot's user.
    LaggingLists,
    NotEnoughLeft,
    /// The new dynamic slot evaluated `START` again.
    DynamicSlot,
};

/// A row of the pool's table, or with a number a dynamic slot that was carved from that row since.
struct SlotId {
    RowIndex row = 0;
    int number = 0;

    auto operator<=>(const SlotId&) const = default;
};

/// Who asks for a slot.
struct Claimant {
    const classad::Ad& job;
    std::string submitter;
    /// The submitter's group, and the group in whose contest the match was made.
    std::string group;
    std::string negotiatingGroup;
    /// For a claim on leftovers: the dynamic slot that was carved just before.
    std::optional<int> afterCarving{};
};

/// The slots as claims change them: layers over the pool's table.
class Startds {
public:
    explicit Startds(const Pool& pool);

    /// Valid until the next claim.
    const classad::Ad& ad(SlotId slot);
    /// The slot that the job then runs on. Throws DaemonExits.
    std::variant<SlotId, Refusal> claim(SlotId slot, const Claimant& claimant, const classad::Environment& environment);

    /// What the collector would hold now: each new dynamic slot follows its parent.
    struct Published {
        ads::TablePtr table;
        std::vector<SlotId> idOfRow;
    };
    Published publish();

private:
    struct Changed {
        ads::Row row;
        /// The row's own layer is number 0.
        std::map<int, classad::ClassAd> layers{};
    };

    classad::ClassAd& layer(SlotId slot);
    const CarvingRules& rulesFor(RowIndex row);
    int lowestFreeNumber(RowIndex parent);
    bool accepts(const classad::Ad& slot, const classad::Ad& job, const classad::Environment& environment) const;
    std::variant<SlotId, Refusal> carve(RowIndex row, const Claimant& claimant,
                                        const classad::Environment& environment);

    const Pool& pool_;
    std::map<RowIndex, Changed> changed_;
    std::map<const config::Config*, CarvingRules> rules_;
    std::vector<classad::Name> childLists_;
    /// Over the slots as last published.
    std::optional<SlotEvals> slotEvals_;
    absl::flat_hash_set<classad::Value> importedNames_;
};

} // namespace matchbook::pool
