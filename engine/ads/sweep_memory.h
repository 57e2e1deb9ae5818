#pragma once

#include "ads/combine.h"
#include "ads/ordering.h"
#include "ads/row_by_row.h"

#include <absl/container/inlined_vector.h>
#include <absl/container/node_hash_map.h>

namespace matchbook::ads {

/// A column as a sweep uses it.
struct ColumnParts {
    /// Undefined where a row has no literal.
    ValuesPtr literals;
    /// Each other distinct cell or pattern of cells, nothing for an absent one, and a truth value for whether a row has
    /// it.
    std::vector<std::pair<std::optional<classad::Expression>, ValuesPtr>> others;
    /// There are so many patterns that sweeping the table for each would cost more than it saves.
    bool tooVaried = false;
};

/// Results by what they were made from. Equal inputs are the same object, so keys compare pointers.
class SweepMemory {
public:
    using Operands = absl::InlinedVector<ValuesPtr, 3>;
    /// An operator or a function; the conditional is Kind::Conditional alone.
    using Step = std::tuple<classad::Kind, classad::Operator, classad::Name>;

    explicit SweepMemory(RowIndex rowCount) : rowCount_(rowCount) {}

    ValuesPtr constant(const classad::Value& value);
    /// Constant, unless it varies in one of the `parts`.
    ValuesPtr literal(const classad::Expression& node);
    const ColumnParts& parts(const Column& column);
    /// A binary operator needs no rule. A rule may throw.
    ValuesPtr combined(const Step& step, Operands operands, const Rule& rule = {});

    struct Question {
        classad::Expression expression;
        My my;
        bool hasPartner;

        bool operator==(const Question&) const = default;
        template <typename Hash>
        friend Hash AbslHashValue(Hash hash, const Question& question) {
            return Hash::combine(std::move(hash), question.expression, question.my, question.hasPartner);
        }
    };
    const RowByRow* recall(const Question& question, const Table& table, const classad::Ad* partner) const;
    const RowByRow& remember(const Question& question, RowByRow answer);

    void forgetWhatReadTheEnvironment();
    /// Forgets everything once it has grown large. Call it between sweeps.
    void limitSize();

private:
    struct Compared {
        int times = 0;
        std::optional<Ordering> order{};
    };

    ValuesPtr admit(ValuesPtr values);
    ValuesPtr truthOf(const RowSet& rows);
    bool addPatterns(ColumnParts& parts, const Column& column);
    Values binary(classad::Operator op, const Operands& operands);

    RowIndex rowCount_;
    std::size_t bytes_ = 0;
    absl::flat_hash_map<classad::Value, ValuesPtr> constants_;
    absl::node_hash_map<ColumnPtr, ColumnParts> columns_;
    absl::flat_hash_map<const classad::Expression*, ValuesPtr> varyingLiterals_;
    absl::flat_hash_map<ValuesPtr, Compared> compared_;
    absl::flat_hash_map<std::pair<Step, Operands>, ValuesPtr> combinations_;
    absl::flat_hash_map<Question, std::vector<RowByRow>> answers_;
};

} // namespace matchbook::ads
