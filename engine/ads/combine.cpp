#include "ads/combine.h"

#include "classad/operators.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

using classad::Value;

/// `apply` takes a pointer to each operand's value.
template <typename Apply>
class Combination {
public:
    Combination(std::span<const ValuesPtr> operands, Apply apply)
        : operands_(operands), apply_(std::move(apply)), rowCount_(operands.front()->size()) {}

    Values run() {
        constexpr double maxIntersections = 128;
        double combinations = 1;
        bool allHaveSets = true;
        bool shareCodes = true;
        for (std::size_t index = 0; index < operands_.size(); ++index) {
            const Values& operand = *operands_[index];
            arguments_.push_back(operand.dictionary().data());
            if (!operand.isConstant()) {
                varying_.push_back({index, &operand, operand.dictionary().data()});
                combinations *= static_cast<double>(operand.dictionary().size());
                allHaveSets = allHaveSets && !operand.sets().empty();
                shareCodes =
                    shareCodes && operand.sets().empty() && operand.codes() == varying_.front().values->codes();
            }
        }
        if (varying_.empty()) {
            return {apply_(arguments_), rowCount_};
        }
        if (allHaveSets && combinations <= maxIntersections) {
            std::vector<Value> values;
            std::vector<RowSet> sets;
            intersect(0, RowSet(rowCount_, true), values, sets);
            return {std::move(values), std::move(sets), rowCount_};
        }
        return shareCodes ? byDictionary() : byRows(combinations);
    }

private:
    struct Varying {
        std::size_t argument;
        const Values* values;
        const Value* dictionary;
        std::shared_ptr<const Codes> codes{};
    };

    void intersect(std::size_t depth, RowSet rows, std::vector<Value>& values, std::vector<RowSet>& sets) {
        if (depth == varying_.size()) {
            values.push_back(apply_(arguments_));
            sets.push_back(std::move(rows));
            return;
        }
        const Varying& operand = varying_[depth];
        for (std::size_t index = 0; index < operand.values->sets().size(); ++index) {
            if (RowSet both = rows & operand.values->sets()[index]; !both.empty()) {
                arguments_[operand.argument] = operand.dictionary + index;
                intersect(depth + 1, std::move(both), values, sets);
            }
        }
    }

    /// For operands that share their codes.
    Values byDictionary() {
        const Values& first = *varying_.front().values;
        DictionaryBuilder results(first.dictionary().size());
        for (std::size_t code = 0, count = first.dictionary().size(); code < count; ++code) {
            for (const Varying& operand : varying_) {
                arguments_[operand.argument] = operand.dictionary + code;
            }
            results.add(apply_(arguments_));
        }
        return results.finish(first.codes());
    }

    Values byRows(double combinations) {
        constexpr Code unseen = ~Code{0};
        const bool remember = combinations <= 4.0 * rowCount_;
        Codes seen(remember ? static_cast<std::size_t>(combinations) : 0, unseen);
        Codes codes(rowCount_);
        for (Varying& operand : varying_) {
            operand.codes = operand.values->codes();
            const auto radix = static_cast<Code>(operand.values->dictionary().size());
            std::ranges::transform(codes, *operand.codes, codes.begin(),
                                   [radix](Code joint, Code code) { return joint * radix + code; });
        }
        DictionaryBuilder results(remember ? 0 : rowCount_);
        Code count = 0;
        for (RowIndex row = 0; row < rowCount_; ++row) {
            Code fresh = unseen;
            Code& code = remember ? seen[codes[row]] : fresh;
            if (code == unseen) {
                for (const Varying& operand : varying_) {
                    arguments_[operand.argument] = operand.dictionary + (*operand.codes)[row];
                }
                results.add(apply_(arguments_));
                code = count++;
            }
            codes[row] = code;
        }
        return results.finish(std::make_shared<const Codes>(std::move(codes)));
    }

    std::span<const ValuesPtr> operands_;
    Apply apply_;
    RowIndex rowCount_;
    std::vector<Varying> varying_;
    std::vector<const Value*> arguments_;
};

} // namespace

Values combine(std::span<const ValuesPtr> operands, const Rule& rule) {
    std::vector<Value> copies(operands.size());
    std::vector<const Value*> copied(operands.size());
    return Combination(operands,
                       [&](const std::vector<const Value*>& arguments) {
                           for (std::size_t index = 0; index < arguments.size(); ++index) {
                               if (std::exchange(copied[index], arguments[index]) != arguments[index]) {
                                   copies[index] = *arguments[index];
                               }
                           }
                           return rule(copies);
                       })
        .run();
}

Values combine(std::span<const ValuesPtr> operands, classad::Operator op) {
    return Combination(
               operands,
               [op](const std::vector<const Value*>& arguments) { return apply(op, *arguments[0], *arguments[1]); })
        .run();
}

} // namespace matchbook::ads
