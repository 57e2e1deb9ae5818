#include "analysis/idle/clauses.h"

#include "classad/printer.h"
#include "classad/scope.h"
#include "classad/signature.h"
#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QStringList>

#include <algorithm>
#include <numeric>

namespace matchbook::analysis {
namespace {

using ads::My;
using ads::RowSet;
using classad::Expression;
using classad::Kind;
using classad::Mention;
using classad::Operator;

// Attributes can refer to each other in circles, and a pool can have a START of its own on every machine.
constexpr int maxDefinitionDepth = 6;
constexpr int maxCountedNodes = 3000;
constexpr std::size_t maxOpenedAttributes = 400;
constexpr std::size_t maxDefinitionsShown = 6;

bool isChainOf(const Expression& node, Operator op) {
    return node.is(Kind::Binary) && node.op() == op && (op == Operator::And || op == Operator::Or);
}

void collectOperands(const Expression& node, Operator op, std::vector<const Expression*>& operands) {
    const Expression& inner = node.withoutParentheses();
    if (isChainOf(inner, op)) {
        collectOperands(inner[0], op, operands);
        collectOperands(inner[1], op, operands);
    } else {
        operands.push_back(&inner);
    }
}

void collectConjuncts(const classad::Ad& ad, classad::Name attribute, std::vector<Conjunct>& conjuncts,
                      std::vector<classad::Name>& opened) {
    opened.push_back(attribute);
    std::vector<const Expression*> operands;
    collectOperands(*ad.find(attribute), Operator::And, operands);
    for (const Expression* operand : operands) {
        const Expression* definition = mentionOf(*operand) != Mention::None && mentionOf(*operand) != Mention::Target
                                           ? ad.find(operand->name())
                                           : nullptr;
        if (definition != nullptr && !definition->is(Kind::Literal) && opened.size() < maxOpenedAttributes &&
            std::ranges::find(opened, operand->name()) == opened.end()) {
            collectConjuncts(ad, operand->name(), conjuncts, opened);
        } else {
            conjuncts.push_back({attribute, operand});
        }
    }
}

Tally tallyOf(const ads::Values& values, const RowSet& among) {
    Tally tally;
    bool allAlike = true;
    const classad::Value* least = nullptr;
    const classad::Value* greatest = nullptr;
    const std::vector<ads::RowIndex> counts = values.countsByEntry(among);
    for (std::size_t entry = 0; entry < counts.size(); ++entry) {
        const classad::Value& value = values.dictionary()[entry];
        if (value.is(classad::Type::Boolean)) {
            (value.asBoolean() ? tally.yes : tally.no) += counts[entry];
        } else if (value.isUndefined() || value.isError()) {
            (value.isUndefined() ? tally.undefined : tally.error) += counts[entry];
        } else if (counts[entry] > 0) {
            tally.other += counts[entry];
            allAlike = allAlike && (least == nullptr || value == *least);
            least = least == nullptr || value.number() < least->number() ? &value : least;
            greatest = greatest == nullptr || value.number() > greatest->number() ? &value : greatest;
        }
    }
    if (least != nullptr && (allAlike || least->isNumber())) {
        tally.least = *least;
        tally.greatest = *greatest;
    }
    return tally;
}

/// Tries each way of adding `more` sets after those `chosen`.
bool extendToConflict(const std::vector<RowSet>& sets, const RowSet& common, std::size_t more,
                      std::vector<std::size_t>& chosen) {
    if (more == 0) {
        return common.empty();
    }
    for (std::size_t next = chosen.back() + 1; next < sets.size(); ++next) {
        chosen.push_back(next);
        if (extendToConflict(sets, common & sets[next], more - 1, chosen)) {
            return true;
        }
        chosen.pop_back();
    }
    return false;
}

bool haveNoRowInCommon(const std::vector<RowSet>& sets, const std::vector<std::size_t>& chosen) {
    return std::accumulate(chosen.begin(), chosen.end(), sets[chosen.front()],
                           [&](RowSet common, std::size_t index) { return std::move(common) & sets[index]; })
        .empty();
}

} // namespace

std::vector<Conjunct> conjunctsOf(const classad::Ad& ad) {
    std::vector<Conjunct> conjuncts;
    std::vector<classad::Name> opened;
    if (ad.has(pool::attribute::requirements)) {
        collectConjuncts(ad, pool::attribute::requirements, conjuncts, opened);
    }
    return conjuncts;
}

RowSet Survey::whereTrue(const Expression& node, My my) {
    return sweeper_.evaluate(node, my, &partner_)->whereTrue();
}

Clause Survey::count(const Expression& node, My my, const RowSet& among) {
    return count(node, my, among, 0);
}

Clause Survey::count(const Expression& written, My my, const RowSet& among, int depth) {
    const Expression& node = written.withoutParentheses();
    Clause clause{clauseText(node), tallyOf(*sweeper_.evaluate(node, my, &partner_), among)};
    if (++counted_ > maxCountedNodes) {
        return clause;
    }
    if (mentionOf(node) != Mention::None) {
        addDefinitions(clause, node, my, among, depth);
        return clause;
    }
    std::vector<const Expression*> operands;
    if (isChainOf(node, node.op())) {
        collectOperands(node, node.op(), operands);
    } else if (!node.is(Kind::Record)) {
        for (const Expression& child : node.children()) {
            operands.push_back(&child);
        }
    }
    if (node.is(Kind::Call) && !operands.empty() && classad::takesUnevaluated(node.name(), 0)) {
        operands.erase(operands.begin());
    }
    for (const Expression* operand : operands) {
        if (!operand->is(Kind::Literal)) {
            for (const auto& lacked : clause.parts.emplace_back(count(*operand, my, among, depth)).missing) {
                if (std::ranges::find(clause.missing, lacked) == clause.missing.end()) {
                    clause.missing.push_back(lacked);
                }
            }
        }
    }
    return clause;
}

void Survey::addDefinitions(Clause& clause, const Expression& reference, My my, const RowSet& among, int depth) {
    const Mention mention = mentionOf(reference);
    const bool rowFirst = (mention == Mention::Target) == (my == My::Partner);
    const Expression* inPartner = !rowFirst || mention == Mention::Bare ? partner_.find(reference.name()) : nullptr;
    const bool seeksRows = rowFirst || (mention == Mention::Bare && inPartner == nullptr);
    const ads::Column* column = seeksRows ? sweeper_.table().column(reference.name()) : nullptr;
    const RowSet lacking = column != nullptr ? among - column->present() : among;
    if (inPartner == nullptr && !lacking.empty() && !isReservedName(reference.name())) {
        clause.missing.emplace_back(reference.name(), lacking.count());
    }
    const auto isOpened = [&](const Expression& definition) {
        return depth < maxDefinitionDepth && !definition.is(Kind::Literal) && !definition.is(Kind::List) &&
               !definition.is(Kind::Record);
    };
    if (inPartner != nullptr && isOpened(*inPartner) && !lacking.empty()) {
        clause.parts.push_back(count(*inPartner, My::Partner, lacking, depth + 1));
    }
    if (column == nullptr) {
        return;
    }
    // The commonest definitions, each counted over the rows that have it.
    const auto& cells = column->packedCells().packed();
    if (std::ranges::all_of(cells, ads::Cells::isLiteral)) {
        return;
    }
    std::vector<std::pair<ads::RowIndex, ads::Code>> definitions(cells.size());
    among.forEach([&](ads::RowIndex row) {
        definitions[column->code(row)] = {definitions[column->code(row)].first + 1, column->code(row)};
    });
    std::erase_if(definitions,
                  [&](const auto& use) { return use.first == 0 || !isOpened(ads::Cells::unpack(cells[use.second])); });
    std::ranges::stable_sort(definitions, std::greater(), &std::pair<ads::RowIndex, ads::Code>::first);
    definitions.resize(std::min(definitions.size(), maxDefinitionsShown));
    for (const auto& [rows, code] : definitions) {
        clause.parts.push_back(count(cells[code].asExpression(), My::Row, among & column->rowsWith(code), depth + 1));
    }
}

std::vector<std::size_t> smallestConflict(const std::vector<RowSet>& sets) {
    constexpr std::size_t mostSetsForFullSearch = 24;
    std::vector<std::size_t> all(sets.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    if (sets.empty() || !haveNoRowInCommon(sets, all)) {
        return {};
    }
    for (std::size_t more = 0; more < (sets.size() <= mostSetsForFullSearch ? 4 : 2); ++more) {
        for (const std::size_t first : all) {
            if (std::vector chosen{first}; extendToConflict(sets, sets[first], more, chosen)) {
                return chosen;
            }
        }
    }
    // Past that, a set from which none can be left out has to do.
    for (std::size_t index = sets.size(); index-- > 0;) {
        std::vector<std::size_t> fewer = all;
        std::erase(fewer, index);
        all = haveNoRowInCommon(sets, fewer) ? fewer : all;
    }
    return all;
}

std::string clauseText(const Expression& node) {
    return std::string(trim(print(node.withoutParentheses())));
}

QString describe(const Tally& tally) {
    QStringList parts;
    const auto add = [&](ads::RowIndex count, const QString& text) {
        parts << (count > 0 ? QStringList{text.arg(count)} : QStringList());
    };
    add(tally.yes, Tr::tr("%L1 true"));
    add(tally.no, Tr::tr("%L1 false"));
    if (tally.least) {
        const QString least = toQString(print(*tally.least)).left(60);
        parts << (tally.least == tally.greatest
                      ? least
                      : Tr::tr("from %1 to %2").arg(least, toQString(print(*tally.greatest))));
    } else {
        add(tally.other, Tr::tr("%L1 with various values"));
    }
    add(tally.undefined, Tr::tr("%L1 undefined"));
    add(tally.error, Tr::tr("%L1 error"));
    return parts.join(", ");
}

QString describeMissing(const Clause& clause) {
    QStringList parts;
    for (const auto& [name, count] : clause.missing) {
        parts << Tr::tr("%n lacks %1<|>%n lack %1", nullptr, static_cast<int>(count)).arg(toQString(name.text()));
    }
    return parts.join(", ");
}

} // namespace matchbook::analysis
