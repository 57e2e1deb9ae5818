#pragma once

#include "ads/table.h"
#include "ads/values.h"
#include "classad/evaluate.h"

#include <stop_token>

namespace matchbook::ads {

/// Which ad is MY in a sweep: each row of the table, or the one ad that all rows are paired with.
enum class My : std::uint8_t { Row, Partner };

/// Evaluates expressions on every row of a table, with the results of `classad::evaluate`.
/// It remembers subexpressions across calls, so keep one for as long as its table is in use. Not thread-safe.
class Sweeper {
public:
    Sweeper(TablePtr table, classad::Environment environment);
    Sweeper(Sweeper&& other) noexcept;
    Sweeper& operator=(Sweeper&& other) noexcept;
    ~Sweeper();

    const Table& table() const;
    /// Keeps what was learnt from the columns that the new table shares with the old one.
    void reset(TablePtr table, classad::Environment environment);
    /// Makes sweeps throw Cancelled.
    void setStopToken(std::stop_token stop);

    /// A null `partner`, with My::Row, means that no match is under way.
    ValuesPtr evaluate(const classad::Expression& expression, My my, const classad::Ad* partner);
    ValuesPtr evaluateAttribute(classad::Name name, My my, const classad::Ad* partner);
    /// The rows for which both ads' `Requirements` are true.
    RowSet match(const classad::Ad& partner);
    /// Grows with each sweep whose result rests on more than the ads: the clock, chance or a daemon's function.
    std::uint64_t environmentReads() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace matchbook::ads
