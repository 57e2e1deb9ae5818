#include "ads/values.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace matchbook::ads {
namespace {

using classad::Value;
using Rule = std::function<Value(std::span<const Value>)>;

// Up to here, a set for each value is cheaper to combine than a code for each row.
constexpr std::size_t maxSets = 8;

std::size_t indexAmong(std::vector<Value>& distinct, const Value& value) {
    const auto index = static_cast<std::size_t>(std::ranges::find(distinct, value) - distinct.begin());
    if (index == distinct.size()) {
        distinct.push_back(value);
    }
    return index;
}

/// The operands of one `combine`, and the arguments for its next call of the rule.
struct Combination {
    const Rule& rule;
    std::span<const ValuesPtr> operands;
    std::vector<std::size_t> varying{};
    std::vector<Value> arguments{};
    RowIndex rowCount = 0;

    const Values& varyingOperand(std::size_t index) const { return *operands[varying[index]]; }

    void intersect(std::size_t depth, RowSet rows, std::vector<Value>& values, std::vector<RowSet>& sets) {
        if (depth == varying.size()) {
            values.push_back(rule(arguments));
            sets.push_back(std::move(rows));
            return;
        }
        const Values& operand = varyingOperand(depth);
        for (std::size_t index = 0; index < operand.sets().size(); ++index) {
            if (RowSet both = rows & operand.sets()[index]; !both.empty()) {
                arguments[varying[depth]] = operand.dictionary()[index];
                intersect(depth + 1, std::move(both), values, sets);
            }
        }
    }

    Values bySets() {
        std::vector<Value> values;
        std::vector<RowSet> sets;
        intersect(0, RowSet(rowCount, true), values, sets);
        return {std::move(values), std::move(sets), rowCount};
    }

    /// For operands that share their codes.
    Values byDictionary() {
        std::vector<Value> values(varyingOperand(0).dictionary().size());
        for (std::size_t code = 0; code < values.size(); ++code) {
            for (const std::size_t operand : varying) {
                arguments[operand] = operands[operand]->dictionary()[code];
            }
            values[code] = rule(arguments);
        }
        return {std::move(values), varyingOperand(0).codes()};
    }

    Values byRows(double combinations) {
        constexpr Code unseen = ~Code{0};
        const bool remember = combinations <= 4.0 * rowCount;
        Codes seen(remember ? static_cast<std::size_t>(combinations) : 0, unseen);
        std::vector<std::shared_ptr<const Codes>> operandCodes;
        Codes codes(rowCount);
        for (const std::size_t operand : varying) {
            const Codes& own = *operandCodes.emplace_back(operands[operand]->codes());
            const auto radix = static_cast<Code>(operands[operand]->dictionary().size());
            std::ranges::transform(codes, own, codes.begin(),
                                   [radix](Code joint, Code code) { return joint * radix + code; });
        }
        std::vector<Value> values;
        for (RowIndex row = 0; row < rowCount; ++row) {
            Code code = remember ? seen[codes[row]] : unseen;
            if (code == unseen) {
                for (std::size_t index = 0; index < varying.size(); ++index) {
                    arguments[varying[index]] = varyingOperand(index).dictionary()[(*operandCodes[index])[row]];
                }
                code = static_cast<Code>(values.size());
                values.push_back(rule(arguments));
            }
            if (remember) {
                seen[codes[row]] = code;
            }
            codes[row] = code;
        }
        return {std::move(values), std::make_shared<const Codes>(std::move(codes))};
    }
};

} // namespace

Values::Values(Value everywhere, RowIndex rowCount) : values_{std::move(everywhere)}, rowCount_(rowCount) {}

Values::Values(std::vector<Value> values, std::vector<RowSet> rows, RowIndex rowCount) : rowCount_(rowCount) {
    mergeEqualSets(std::move(values), std::move(rows));
}

Values::Values(std::vector<Value> values, std::shared_ptr<const Codes> codes)
    : rowCount_(static_cast<RowIndex>(codes->size())) {
    std::vector<Value> distinct;
    std::vector<std::uint8_t> setOfCode(values.size());
    for (std::size_t code = 0; code < values.size() && distinct.size() <= maxSets; ++code) {
        setOfCode[code] = static_cast<std::uint8_t>(indexAmong(distinct, values[code]));
    }
    if (distinct.size() > maxSets) {
        values_ = std::move(values);
        codes_ = std::move(codes);
        return;
    }
    std::vector<RowSet> sets{RowSet(rowCount_, true)};
    for (std::size_t set = 1; set < distinct.size(); ++set) {
        sets.push_back(RowSet::where(rowCount_, [set, setOf = setOfCode.data(), code = codes->data()](RowIndex row) {
            return setOf[code[row]] == set;
        }));
        sets.front() -= sets.back();
    }
    mergeEqualSets(std::move(distinct), std::move(sets));
}

void Values::mergeEqualSets(std::vector<Value> values, std::vector<RowSet> rows) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (rows[index].empty()) {
            continue;
        }
        if (const std::size_t set = indexAmong(values_, values[index]); set < sets_.size()) {
            sets_[set] |= rows[index];
        } else {
            sets_.push_back(std::move(rows[index]));
        }
    }
    if (values_.size() > maxSets) {
        codes_ = codes();
    }
    if (values_.size() > maxSets || values_.size() <= 1) {
        values_.resize(std::max<std::size_t>(values_.size(), 1));
        sets_.clear();
    }
}

const Value& Values::operator[](RowIndex row) const {
    if (codes_) {
        return values_[(*codes_)[row]];
    }
    std::size_t index = 0;
    while (index + 1 < sets_.size() && !sets_[index].contains(row)) {
        ++index;
    }
    return values_[index];
}

RowSet Values::whereTrue() const {
    return where(&Value::isTrue);
}

RowSet Values::where(const std::function<bool(const Value&)>& test) const {
    if (codes_) {
        std::vector<std::uint8_t> passes(values_.size());
        std::ranges::transform(values_, passes.begin(), test);
        return RowSet::where(rowCount_, [&](RowIndex row) { return passes[(*codes_)[row]] != 0; });
    }
    RowSet rows(rowCount_, isConstant() && test(values_.front()));
    for (std::size_t index = 0; index < sets_.size(); ++index) {
        if (test(values_[index])) {
            rows |= sets_[index];
        }
    }
    return rows;
}

std::vector<ValueCount> Values::counts() const {
    return counts(RowSet(rowCount_, true));
}

std::vector<RowIndex> Values::countsByEntry(const RowSet& among) const {
    std::vector<RowIndex> rowsOfCode(values_.size());
    if (codes_) {
        among.forEach([&](RowIndex row) { ++rowsOfCode[(*codes_)[row]]; });
    } else {
        for (std::size_t index = 0; index < values_.size(); ++index) {
            rowsOfCode[index] = isConstant() ? among.count() : (sets_[index] & among).count();
        }
    }
    return rowsOfCode;
}

std::vector<ValueCount> Values::counts(const RowSet& among) const {
 const std::vector<RowIndex> rowsOfCode = countsByEntry(among);
std::vector<ValueCount> result; absl::flat_hash_map<Value, std::size_t> indexByValue(values_.size());
    for (std::size_t code = 0; code < values_.size(); ++code) {
        if (rowsOfCode[code] > 0) {
            const auto [place, isNew] = indexByValue.try_emplace(values_[code], result.size());
            (isNew ? result.emplace_back(ValueCount{values_[code], 0}) : result[place->second]).count +=
                rowsOfCode[code];
        }
    }
    return result;
}

std::shared_ptr<const Codes> Values::codes() const {
    if (codes_) {
        return codes_;
    }
    Codes codes(rowCount_);
    for (Code code = 1; code < sets_.size(); ++code) {
        sets_[code].forEach([&](RowIndex row) { codes[row] = code; });
    }
    return std::make_shared<const Codes>(std::move(codes));
}

Values combine(std::span<const ValuesPtr> operands, const Rule& rule) {
    constexpr double maxIntersections = 128;
    Combination combination{.rule = rule, .operands = operands, .rowCount = operands.front()->size()};
    double combinations = 1;
    bool allHaveSets = true;
    bool shareCodes = true;
    for (std::size_t index = 0; index < operands.size(); ++index) {
        const Values& operand = *operands[index];
        combination.arguments.push_back(operand.dictionary().front());
        if (!operand.isConstant()) {
            combination.varying.push_back(index);
            combinations *= static_cast<double>(operand.dictionary().size());
            allHaveSets = allHaveSets && !operand.sets().empty();
            shareCodes =
                shareCodes && operand.sets().empty() && operand.codes() == combination.varyingOperand(0).codes();
        }
    }
    if (combination.varying.empty()) {
        return {rule(combination.arguments), combination.rowCount};
    }
    if (allHaveSets && combinations <= maxIntersections) {
        return combination.bySets();
    }
    return shareCodes ? combination.byDictionary() : combination.byRows(combinations);
}

} // namespace matchbook::ads
