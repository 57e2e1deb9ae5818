#pragma once

#include "ads/sweep.h"

#include <QString>

namespace matchbook::analysis {

/// How many ads give each kind of value.
struct Tally {
    ads::RowIndex yes = 0;
    ads::RowIndex no = 0;
    ads::RowIndex undefined = 0;
    ads::RowIndex error = 0;
    /// Values that are no truth value: numbers, strings and so on.
    ads::RowIndex other = 0;
    /// Of those: the value if it is always the same, or else the least and the greatest number.
    std::optional<classad::Value> least{};
    std::optional<classad::Value> greatest{};

    ads::RowIndex total() const { return yes + no + undefined + error + other; }
};

/// A subexpression, counted over many ads.
struct Clause {
    std::string text;
    Tally tally{};
    /// Attributes that it reads and that some of the ads lack, with how many do.
    std::vector<std::pair<classad::Name, ads::RowIndex>> missing{};
    /// Its operands, or an attribute's definitions. Literals are left out.
    std::vector<Clause> parts{};
};

/// One of the things that must all be true for an ad's `Requirements` to be.
struct Conjunct {
    /// Whose definition it is part of: `Requirements`, or an attribute that this names, such as `Start`.
    classad::Name attribute;
    const classad::Expression* node;
};
/// The nodes point into `ad`.
std::vector<Conjunct> conjunctsOf(const classad::Ad& ad);

/// Counts expressions between one ad and some rows of a sweeper's table.
class Survey {
public:
    Survey(ads::Sweeper& sweeper, const classad::Ad& partner) : sweeper_(sweeper), partner_(partner) {}

    ads::RowSet whereTrue(const classad::Expression& node, ads::My my);
    Clause count(const classad::Expression& node, ads::My my, const ads::RowSet& among);

private:
    Clause count(const classad::Expression& written, ads::My my, const ads::RowSet& among, int depth);
    void addDefinitions(Clause& clause, const classad::Expression& reference, ads::My my, const ads::RowSet& among,
                        int depth);

    ads::Sweeper& sweeper_;
    const classad::Ad& partner_;
    int counted_ = 0;
};

/// Indexes the fewest of `sets` that have no row in common. Empty if all of them share one.
std::vector<std::size_t> smallestConflict(const std::vector<ads::RowSet>& sets);

/// An expression as people write it, without the parentheses round the whole.
std::string clauseText(const classad::Expression& node);
/// "3 true, 2 undefined", or the values.
QString describe(const Tally& tally);
/// "2 lack HighMemory". Empty if nothing is missing.
QString describeMissing(const Clause& clause);

} // namespace matchbook::analysis
