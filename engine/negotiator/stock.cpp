#include "negotiator/stock.h"

#include "ads/builder.h"
#include "pool/attributes.h"
#include "pool/slot_eval.h"

#include <absl/hash/hash.h>

namespace matchbook::negotiator {

namespace {

ads::TablePtr tableOf(std::span<Stock::Kind* const> kinds) {
    // Most attributes are as in the same place of the kind before, and comparing is cheaper than interning.
    struct Place {
        ads::ColumnBuilder* column = nullptr;
        const classad::Expression* expression = nullptr;
        ads::Code code = ads::Column::absent;
    };
    std::vector<Place> places;
    ads::TableBuilder builder;
    for (const Stock::Kind* kind : kinds) {
        places.resize(std::max(places.size(), kind->attributes.size()));
        for (auto place = places.begin(); const auto& [name, expression] : kind->attributes) {
            if (place->column == nullptr || place->column->name() != name || *place->expression != expression) {
                ads::ColumnBuilder& column = builder.column(name);
                *place = {&column, &expression, column.intern(expression)};
            }
            builder.set(*place->column, place->code);
            ++place;
        }
        builder.endRow();
    }
    return builder.finish();
}

} // namespace

Stock::Stock(const ads::TablePtr& slots, Terms terms, pool::Reach read, ads::Sweeper* sweeper)
    : terms_(std::move(terms)),
      read_(std::move(read)),
      poolRows_(slots->size()),
      spots_(poolRows_, {.isStocked = true}) {
    const auto slotEvals = pool::SlotEvals::in(slots);
    classad::Environment inStartd = terms_.environment;
    inStartd.daemonFunctions.clear();
    Survey survey(slotEvals ? slotEvals->replacedEverywhere(inStartd) : slots, terms_, sweeper);
    if (const ads::Column* names = survey.table()->column(pool::attribute::name)) {
        names->forEachRun([&](RowIndex begin, RowIndex end, ads::Code code) {
            const classad::Value& name = names->packedCells().packed()[code];
            for (Spot& spot : std::span(spots_).subspan(begin, end - begin)) {
                spot.name = name.isString() ? name.asString() : "";
            }
        });
    }
    shelves_.push_back(std::make_unique<Shelf>(Shelf{Appraiser(std::move(survey)), ads::RowSet(poolRows_, true)}));
}

void Stock::beginCycle(std::int64_t now, std::stop_token stop) {
    terms_.environment.randomSeed += static_cast<std::uint64_t>(now - terms_.environment.now);
    terms_.environment.now = now;
    terms_.stop = std::move(stop);
    dropUnusedKinds();
    for (const auto& shelf : shelves_) {
        shelf->appraiser.beginCycle();
    }
}

std::span<const std::unique_ptr<Stock::Shelf>> Stock::shelves() {
    if (!unshelved_.empty()) {
        shelveNewKinds();
    }
    return shelves_;
}

// Each shelf is several times the size of the next, so there are few, and a kind is seldom moved.
void Stock::shelveNewKinds() {
    constexpr std::size_t growth = 4;
    constexpr std::size_t worthAShelf = 48;
    std::vector<Kind*> kinds = std::exchange(unshelved_, {});
    for (; shelves_.size() > 1 && shelves_.back()->kinds.size() <= growth * kinds.size() + worthAShelf;
         shelves_.pop_back()) {
        kinds.insert(kinds.begin(), shelves_.back()->kinds.begin(), shelves_.back()->kinds.end());
    }
    const auto size = static_cast<RowIndex>(kinds.size());
    const auto stocked = ads::RowSet::where(size, [&](RowIndex row) { return !kinds[row]->members.empty(); });
    Shelf& shelf = *shelves_.emplace_back(
        std::make_unique<Shelf>(Shelf{Appraiser(Survey(tableOf(kinds), terms_)), stocked, std::move(kinds)}));
    for (RowIndex row = 0; row < size; ++row) {
        shelf.kinds[row]->shelf = &shelf;
        shelf.kinds[row]->row = row;
    }
}

// A running job's start time makes a kind that never comes again, and every sweep would pay for it.
void Stock::dropUnusedKinds() {
    constexpr std::size_t worthDropping = 256;
    constexpr std::size_t mostKeptIdle = 4096;
    if (kindsByHash_.size() <= kindsAfterDropping_ + kindsInUse_ + worthDropping) {
        return;
    }
    const bool hasRoom = kindsAfterDropping_ <= kindsInUse_ + mostKeptIdle;
    const auto isKept = [hasRoom](const Kind* kind) { return !kind->members.empty() || (hasRoom && kind->recurs); };
    std::vector<Kind*> kept;
    const auto keepUsed = [&](const std::vector<Kind*>& kinds) {
        std::ranges::copy_if(kinds, std::back_inserter(kept), isKept);
    };
    for (const auto& shelf : shelves_) {
        keepUsed(shelf->kinds);
    }
    keepUsed(unshelved_);
    shelves_.resize(1);
    std::erase_if(kindsByHash_, [&](const auto& entry) { return !isKept(&entry.second); });
    kindsAfterDropping_ = kept.size();
    for (Kind* kind : kept) {
        kind->shelf = nullptr;
    }
    unshelved_ = std::move(kept);
}

Stock::Kind& Stock::kindLike(const classad::Ad& ad) {
    scratch_.clear();
    // A pool with GPUs has thousands of names, one for each device.
    constexpr std::size_t moreThanAnAdHas = 400;
    if (read_.isOpenEnded() || read_.names().size() > moreThanAnAdHas) {
        scratch_ = ad.attributes();
        std::erase_if(scratch_,
                      [this](const classad::Attribute& attribute) { return !read_.contains(attribute.name); });
    } else {
        for (const classad::Name name : read_.names()) {
            if (const classad::Expression* expression = ad.find(name)) {
                scratch_.push_back({name, expression});
            }
        }
    }
    std::size_t hash = 0;
    for (const classad::Attribute& attribute : scratch_) {
        hash = absl::HashOf(hash, *attribute.expression);
    }
    const auto isSame = [](const auto& own, const classad::Attribute& other) {
        return own.first == other.name && own.second == *other.expression;
    };
    for (auto [known, end] = kindsByHash_.equal_range(hash); known != end; ++known) {
        if (std::ranges::equal(known->second.attributes, scratch_, isSame)) {
            known->second.recurs = known->second.recurs || known->second.members.empty();
            return known->second;
        }
    }
    Kind& kind = kindsByHash_.emplace(hash, Kind{})->second;
    kind.attributes.reserve(scratch_.size());
    for (const classad::Attribute& attribute : scratch_) {
        kind.attributes.emplace_back(attribute.name, *attribute.expression);
    }
    return *unshelved_.emplace_back(&kind);
}

void Stock::put(RowIndex slot, const classad::Ad& ad) {
    if (slot >= spots_.size()) {
        spots_.resize(slot + 1);
        addedNames_.resize(slot + 1 - poolRows_);
    }
    if (slot >= poolRows_ && spots_[slot].name.empty()) {
        spots_[slot].name = addedNames_[slot - poolRows_] = pool::textOf(ad, pool::attribute::name);
    }
    restore(slot, &kindLike(ad));
}

void Stock::withdraw(RowIndex slot) {
    if (slot >= spots_.size() || !std::exchange(spots_[slot].isStocked, false)) {
        return;
    }
    Kind* kind = spots_[slot].kind;
    if (kind == nullptr) {
        shelves_.front()->stocked.erase(slot);
        return;
    }
    const RowIndex position = spots_[slot].position;
    kind->members[position] = kind->members.back();
    spots_[kind->members.back()].position = position;
    kind->members.pop_back();
    kindsInUse_ -= kind->members.empty() ? 1 : 0;
    if (kind->members.empty() && kind->shelf != nullptr) {
        kind->shelf->stocked.erase(kind->row);
    }
}

void Stock::restore(RowIndex slot, Kind* kind) {
    withdraw(slot);
    Spot& spot = spots_[slot];
    spot.kind = kind;
    spot.isStocked = true;
    if (kind == nullptr) {
        shelves_.front()->stocked.insert(slot);
        return;
    }
    kindsInUse_ += kind->members.empty() ? 1 : 0;
    spot.position = static_cast<RowIndex>(kind->members.size());
    kind->members.push_back(slot);
    if (kind->shelf != nullptr) {
        kind->shelf->stocked.insert(kind->row);
    }
}

std::pair<Appraiser&, RowIndex> Stock::placeOf(RowIndex slot) {
    const Kind* kind = spots_[slot].kind;
    if (kind == nullptr) {
        return {shelves_.front()->appraiser, slot};
    }
    if (kind->shelf == nullptr) {
        shelveNewKinds();
    }
    return {kind->shelf->appraiser, kind->row};
}

} // namespace matchbook::negotiator
