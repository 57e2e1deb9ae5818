#include "ads/row_by_row.h"

#include "text/cancel.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace matchbook::ads {
namespace {

using classad::Expression;
using classad::Name;

/// Passes an ad through and notes the names asked of it.
class WatchedAd final : public classad::Ad {
public:
    const Expression* find(Name name) const override {
        isNoted_.resize(std::max<std::size_t>(isNoted_.size(), name.key() + 1));
        if (!isNoted_[name.key()]) {
            isNoted_[name.key()] = true;
            names.push_back(name);
        }
        return ad->find(name);
    }
    std::vector<classad::Attribute> attributes() const override {
        copied = true;
        return ad->attributes();
    }

    void forgetNames() {
        for (const Name name : names) {
            isNoted_[name.key()] = false;
        }
        names.clear();
    }

    const Ad* ad = nullptr;
    mutable std::vector<Name> names;
    mutable bool copied = false;

private:
    mutable std::vector<bool> isNoted_;
};

/// Past evaluations as a tree: each fork is the column that was read next, and each leaf a result.
class Decisions {
public:
    std::optional<Code> find(RowIndex row) {
        // Neighbours are often slots of one machine, or jobs of one cluster.
        if (lastResult_ && std::ranges::all_of(lastPath_, [&](const Column* column) {
                return column->code(row) == column->code(row - 1);
            })) {
            return lastResult_;
        }
        lastPath_.clear();
        for (std::uint32_t node = 0; !nodes_.empty();) {
            if (nodes_[node].column == nullptr) {
                return lastResult_ = nodes_[node].result;
            }
            lastPath_.push_back(nodes_[node].column);
            const auto next = branches_.find(std::pair(node, nodes_[node].column->code(row)));
            if (next == branches_.end()) {
                break;
            }
            node = next->second;
        }
        return lastResult_ = std::nullopt;
    }

    void add(RowIndex row, const std::vector<const Column*>& path, Code result) {
        nodes_.resize(std::max<std::size_t>(nodes_.size(), 1));
        std::uint32_t node = 0;
        for (const Column* column : path) {
            nodes_[node].column = column;
            const auto [branch, isNew] =
                branches_.try_emplace(std::pair(node, column->code(row)), static_cast<std::uint32_t>(nodes_.size()));
            node = branch->second;
            nodes_.resize(nodes_.size() + (isNew ? 1 : 0));
        }
        nodes_[node].result = result;
        lastPath_ = path;
        lastResult_ = result;
    }

private:
    struct Node {
        const Column* column = nullptr;
        std::optional<Code> result;
    };
    std::vector<Node> nodes_;
    absl::flat_hash_map<std::pair<std::uint32_t, Code>, std::uint32_t> branches_;
    std::vector<const Column*> lastPath_;
    std::optional<Code> lastResult_;
};

void addNotes(classad::Evaluator::Notes& all, const classad::Evaluator::Notes& one) {
    all = {.deepest = std::max(all.deepest, one.deepest),
           .aborted = all.aborted || one.aborted,
           .closedCycle = all.closedCycle || one.closedCycle,
           .drewRandom = all.drewRandom || one.drewRandom,
           .readEnvironment = all.readEnvironment || one.readEnvironment,
           .calledDaemon = all.calledDaemon || one.calledDaemon,
           .drifted = all.drifted || one.drifted};
}

} // namespace

bool RowByRow::holdsFor(const Table& table, const classad::Ad* partner) const {
    const auto sameInPartner = [&](const auto& read) {
        const Expression* present = partner->find(read.first);
        return present != nullptr ? read.second == *present : !read.second;
    };
    return !copiedWholeAd && !notes.calledDaemon && std::ranges::all_of(partnerRead, sameInPartner) &&
           std::ranges::all_of(columnsRead,
                               [&](const auto& read) { return table.column(read.first) == read.second.get(); });
}

RowByRow evaluateRowByRow(const Expression& expression, My my, const Table& table, const classad::Ad* partner,
                          classad::Environment environment, const std::stop_token& stop) {
    WatchedAd watchedRow;
    WatchedAd watchedPartner;
    watchedPartner.ad = partner;
    const classad::Pairing pairing(my == My::Row ? watchedRow : watchedPartner, my == My::Partner    ? &watchedRow
                                                                                : partner != nullptr ? &watchedPartner
                                                                                                     : nullptr);
    RowByRow result;
    Decisions decisions;
    absl::flat_hash_set<Name> namesRead;
    std::vector<const Column*> path;
    DictionaryBuilder values(0);
    Code evaluated = 0;
    Codes codes(table.size());
    const std::uint64_t seed = environment.randomSeed;
    for (RowIndex index = 0; index < table.size(); ++index) {
        if (const auto known = decisions.find(index)) {
            codes[index] = *known;
            continue;
        }
        throwIfCancelled(stop);
        const Row row = table[index];
        watchedRow.ad = &row;
        watchedRow.forgetNames();
        environment.randomSeed = seed + (std::uint64_t{index} << 32U);
        classad::Evaluator evaluator(environment);
        codes[index] = evaluated++;
        values.add(evaluator.run(expression, pairing.my()));
        addNotes(result.notes, evaluator.notes());

        path.clear();
        for (const Name name : watchedRow.names) {
            const Column* column = table.column(name);
            if (namesRead.insert(name).second) {
                result.columnsRead.emplace_back(name, column != nullptr ? column->shared_from_this() : nullptr);
            }
            if (column != nullptr && column->runs().size() > 1) {
                path.push_back(column);
            }
        }
        if (!evaluator.notes().drewRandom && !watchedRow.copied) {
            decisions.add(index, path, codes[index]);
        }
    }
    for (const Name name : watchedPartner.names) {
        const Expression* found = partner->find(name);
        result.partnerRead.emplace_back(name, found != nullptr ? std::optional(*found) : std::nullopt);
    }
    result.copiedWholeAd = watchedRow.copied || watchedPartner.copied;
    result.values = std::make_shared<const Values>(values.finish(std::make_shared<const Codes>(std::move(codes))));
    return result;
}

} // namespace matchbook::ads
