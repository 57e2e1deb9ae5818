#pragma once

#include "pool/carving.h"
#include "pool/claim_marks.h"
#include "pool/families.h"
#include "pool/reach.h"
#include "pool/slot_eval.h"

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
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, SlotId slot) {
        return Hash::combine(std::move(hash), slot.row, slot.number);
    }
};

/// The first row and the number of rows that some adjacent rows of the pool's table become, with their new dynamic
/// slots.
std::pair<RowIndex, RowIndex> movedRows(std::span<const SlotId> idOfRow, RowIndex first, RowIndex count);

/// The slots as claims change them: layers over the pool's table.
class Startds {
public:
    /// Only the `Child*` lists that are `read` are kept up to date.
    explicit Startds(const Pool& pool, const Reach& read = Reach::everything());

    /// Valid until the slot next changes.
    const classad::Ad& ad(SlotId slot);
    /// False for a dynamic slot that has been released.
    bool exists(SlotId slot) const;

    /// The slot that the job then runs on. Throws DaemonExits.
    std::variant<SlotId, Refusal> claim(SlotId slot, const Claimant& claimant, const classad::Environment& environment);
    /// Makes a dynamic slot for the job, whatever the policy says. Throws DaemonExits.
    void carveAnyway(SlotId dynamic, const classad::Ad& job, const classad::Environment& environment);
    /// Changes a slot's ad, and what its parent lists of it.
    void edit(SlotId slot, const std::function<void(classad::ClassAd&)>& change);
    /// Ends the claim. A dynamic slot goes back to its parent.
    void release(SlotId slot, std::int64_t now);

    /// Tells of each slot that has changed since the last call, with its ad as the collector gets it. That is null for
    /// one that is gone.
    void advertise(const classad::Environment& environment,
                   const std::function<void(SlotId, const classad::Ad*)>& visit);

    /// What the collector would hold now: each new dynamic slot follows its parent.
    struct Published {
        ads::TablePtr table;
        std::vector<SlotId> idOfRow;
    };
    Published publish() const;

private:
    struct Changed {
        ads::Row row;
        /// The row's own layer is number 0.
        std::map<int, classad::ClassAd> layers{};
        /// Of all its dynamic slots, in the order of its lists.
        std::optional<std::vector<int>> numbers{};
        bool isGone = false;
    };

    Changed& changedAt(RowIndex row);
    classad::ClassAd& layer(SlotId slot);
    const CarvingRules& rulesFor(RowIndex row);
    const Families& families();
    std::vector<int>& numbersUnder(RowIndex parent);
    std::optional<Families::Child> asChild(SlotId slot);
    bool accepts(const classad::Ad& slot, const classad::Ad& job, const classad::Environment& environment) const;
    std::variant<SlotId, Refusal> carve(RowIndex row, const Claimant& claimant,
                                        const classad::Environment& environment);
    classad::ClassAd blankDynamicSlot(RowIndex parent);
    void adopt(SlotId id, classad::ClassAd dynamic, const Amounts& amounts);

    const Pool& pool_;
    /// For each row of the pool's table. Null for one that nothing has touched.
    std::vector<std::unique_ptr<Changed>> changed_;
    std::vector<SlotId> unadvertised_;
    std::map<const config::Config*, CarvingRules> rules_;
    std::vector<ChildList> childLists_;
    std::optional<Families> families_;
    /// Over the slots as last advertised.
    std::optional<SlotEvals> slotEvals_;
};

} // namespace matchbook::pool
