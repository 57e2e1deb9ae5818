#include "ads/cell_patterns.h"

#include "classad/operators.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

using classad::Expression;
using classad::Kind;

/// Only where a sweep goes down by itself can it be told what a literal stands for.
bool isSweptThrough(const Expression& node) {
    return node.is(Kind::Parentheses) || node.is(Kind::Unary) || node.is(Kind::Binary) || isConditional(node) ||
           sweptFunction(node) != nullptr;
}

bool differOnlyInLiterals(const Expression& one, const Expression& other) {
    if (one.kind() != other.kind() || one.is(Kind::Literal)) {
        return one.kind() == other.kind();
    }
    return isSweptThrough(one) ? one.op() == other.op() && one.name() == other.name() &&
                                     std::ranges::equal(one.children(), other.children(), differOnlyInLiterals)
                               : one == other;
}

void listLiterals(const Expression& node, std::vector<const Expression*>& literals) {
    if (node.is(Kind::Literal)) {
        literals.push_back(&node);
    } else if (isSweptThrough(node)) {
        for (const Expression& child : node.children()) {
            listLiterals(child, literals);
        }
    }
}

Expression ownCopyOf(const Expression& node) {
    if (!isSweptThrough(node)) {
        return node;
    }
    std::vector<Expression> children;
    std::ranges::transform(node.children(), std::back_inserter(children), ownCopyOf);
    return node.withChildren(std::move(children));
}

/// `room` is how many more literals may vary.
bool findVarying(CellPattern& pattern, const Column& column, std::span<const Code> members, std::size_t& room) {
    const auto& cells = column.packedCells().packed();
    std::vector<const Expression*> own;
    listLiterals(pattern.expression, own);
    std::vector<std::vector<classad::Value>> valueByCode(own.size());
    std::vector<const Expression*> literals;
    for (const Code code : members) {
        literals.clear();
        listLiterals(cells[code].asExpression(), literals);
        for (std::size_t index = 0; index < own.size(); ++index) {
            if (literals[index]->value() == own[index]->value()) {
                continue;
            }
            if (valueByCode[index].empty() && room-- == 0) {
                return false;
            }
            valueByCode[index].resize(cells.size(), literalValue(*own[index]));
            valueByCode[index][code] = literalValue(*literals[index]);
        }
    }
    for (std::size_t index = 0; index < own.size(); ++index) {
        if (!valueByCode[index].empty()) {
            pattern.varying.emplace_back(
                own[index], Values(std::make_shared<const std::vector<classad::Value>>(std::move(valueByCode[index])),
                                   column.codes()));
        }
    }
    return true;
}

} // namespace

const classad::Function* sweptFunction(const Expression& node) {
    const classad::Function* function = node.is(Kind::Call) ? findFunction(node.name()) : nullptr;
    const std::size_t count = node.children().size();
    return function != nullptr && function->pure != nullptr && count > 0 && function->takes(count) ? function : nullptr;
}

bool isConditional(const Expression& node) {
    static const classad::Name ifThenElse("ifThenElse");
    return node.is(Kind::Conditional) ||
           (node.is(Kind::Call) && node.name() == ifThenElse && node.children().size() == 3);
}

std::optional<std::vector<CellPattern>> patternsOf(const Column& column, std::size_t most) {
    const auto& cells = column.packedCells().packed();
    std::vector<CellPattern> patterns;
    std::vector<std::vector<Code>> members;
    std::vector<std::optional<std::size_t>> patternOf(cells.size());
    bool tooMany = false;
    column.forEachRun([&](RowIndex begin, RowIndex end, Code code) {
        if (tooMany || Cells::isLiteral(cells[code])) {
            return;
        }
        if (!patternOf[code]) {
            const Expression& cell = cells[code].asExpression();
            const auto like = std::ranges::find_if(
                patterns, [&](const CellPattern& pattern) { return differOnlyInLiterals(pattern.expression, cell); });
            patternOf[code] = static_cast<std::size_t>(like - patterns.begin());
            if (like == patterns.end()) {
                patterns.push_back({ownCopyOf(cell), RowSet(column.rowCount())});
            }
            members.resize(patterns.size());
            members[*patternOf[code]].push_back(code);
            tooMany = patterns.size() > most;
        }
        patterns[*patternOf[code]].rows.insertRange(begin, end);
    });
    std::size_t room = most;
    for (std::size_t index = 0; index < patterns.size() && !tooMany; ++index) {
        tooMany = !findVarying(patterns[index], column, members[index], room);
    }
    return tooMany ? std::nullopt : std::optional(std::move(patterns));
}

} // namespace matchbook::ads
