#pragma once

#include "negotiator/appraiser.h"

#include <deque>
#include <unordered_map>

namespace matchbook::negotiator {

/// The slots that a negotiator knows, from cycle to cycle. They are numbered: first the rows of the pool's table, then
/// those added.
///
/// The pool's table is never rebuilt. A slot that changes leaves its row for a kind: what it then has of the attributes
/// that can be read. Kinds recur, so what is known of them stays of use.
class Stock {
public:
    /// Only what is `read` is kept of a slot that changes. `sweeper` is for the pool's table.
    Stock(const ads::TablePtr& slots, Terms terms, pool::Reach read, ads::Sweeper* sweeper = nullptr);
    Stock(const Stock&) = delete;
    Stock& operator=(const Stock&) = delete;

    struct Shelf;
    struct Kind {
        std::vector<std::pair<classad::Name, classad::Expression>> attributes;
        std::vector<RowIndex> members{};
        /// Null until `shelves` is next called.
        Shelf* shelf = nullptr;
        RowIndex row = 0;
        /// A slot has come to it while it had none.
        bool recurs = false;
    };
    /// The pool's table, or a table of kinds.
    struct Shelf {
        Appraiser appraiser;
        /// The rows that stand for a slot in stock.
        ads::RowSet stocked;
        /// Empty for the pool's table.
        std::vector<Kind*> kinds{};

        std::span<const RowIndex> slotsIn(const RowIndex& row) const {
            return kinds.empty() ? std::span(&row, 1) : std::span<const RowIndex>(kinds[row]->members);
        }
    };

    Terms& terms() { return terms_; }
    void beginCycle(std::int64_t now, std::stop_token stop);
    std::uint64_t nextSerial() { return ++serial_; }
    /// The first holds the pool's table.
    std::span<const std::unique_ptr<Shelf>> shelves();

    /// Adds or replaces a slot.
    void put(RowIndex slot, const classad::Ad& ad);
    void withdraw(RowIndex slot);
    /// Null for a slot that is its row of the pool's table. A kind lasts until the next cycle at least.
    Kind* kindOf(RowIndex slot) const { return spots_[slot].kind; }
    void restore(RowIndex slot, Kind* kind);

    bool has(RowIndex slot) const { return spots_[slot].isStocked; }
    std::string_view nameOf(RowIndex slot) const { return spots_[slot].name; }
    /// Where it stands, or stood before it was withdrawn.
    std::pair<Appraiser&, RowIndex> placeOf(RowIndex slot);

private:
    struct Spot {
        std::string_view name{};
        Kind* kind = nullptr;
        /// Among the kind's members.
        RowIndex position = 0;
        bool isStocked = false;
    };

    Kind& kindLike(const classad::Ad& ad);
    void shelveNewKinds();
    void dropUnusedKinds();

    Terms terms_;
    pool::Reach read_;
    RowIndex poolRows_;
    std::vector<Spot> spots_;
    std::deque<std::string> addedNames_;
    std::unordered_multimap<std::size_t, Kind> kindsByHash_;
    std::vector<Kind*> unshelved_;
    std::vector<std::unique_ptr<Shelf>> shelves_;
    std::size_t kindsInUse_ = 0;
    std::size_t kindsAfterDropping_ = 0;
    std::uint64_t serial_ = 0;
    std::vector<classad::Attribute> scratch_;
};

} // namespace matchbook::negotiator
