#pragma once

#include "classad/expression.h"

#include <mutex>

namespace matchbook::ads {

/// Indexes a column's cells.
using Code = std::uint32_t;

/// The distinct expressions of a column. Nearly all are literals and nearly no column is ever read, so each is packed
/// into a value, under a third of an expression's size, until someone asks.
class Cells {
public:
    /// A literal is its value. No literal is a list, so any other expression travels as one.
    static classad::Value pack(classad::Expression expression);
    static classad::Expression unpack(const classad::Value& packed) {
        return isLiteral(packed) ? classad::Expression::literal(packed) : packed.asExpression();
    }
    static bool isLiteral(const classad::Value& packed) { return !packed.is(classad::Type::List); }

    explicit Cells(std::vector<classad::Value> packed);

    const std::vector<classad::Value>& packed() const { return packed_; }
    const std::vector<classad::Expression>& expressions() const;
    const std::vector<Code>& nonLiterals() const { return nonLiterals_; }
    /// Each cell is a literal that evaluates to itself, so `packed` serves as their values.
    bool areTheirOwnValues() const { return areTheirOwnValues_; }
    bool calls(classad::Name function) const;

    template <typename Visit>
    void forEachNonLiteral(const Visit& visit) const {
        for (const Code code : nonLiterals_) {
            visit(packed_[code].asExpression());
        }
    }

private:
    std::vector<classad::Value> packed_;
    std::vector<Code> nonLiterals_;
    bool areTheirOwnValues_ = true;
    mutable std::once_flag unpackOnce_;
    mutable std::atomic<bool> isUnpacked_{false};
    mutable std::vector<classad::Expression> expressions_;
    mutable std::once_flag listCallsOnce_;
    mutable std::vector<classad::Name> called_;
};

} // namespace matchbook::ads
