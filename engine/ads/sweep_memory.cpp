#include "ads/sweep_memory.h"

#include "ads/cell_patterns.h"
#include "classad/operators.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

// A queue comes round again in every cycle, so memory that is too small for it saves nothing.
constexpr std::size_t leastRememberedBytes = std::size_t{64} << 20;
constexpr std::size_t rememberedBytesPerRow = 2048;
constexpr std::size_t maxAnswersPerQuestion = 512;
constexpr std::size_t maxSweptExpressions = 48;

Values literalsOf(const Column& column) {
    const auto& cells = column.packedCells().packed();
    const auto valueOf = [](const classad::Value& cell) {
        return Cells::isLiteral(cell) ? literalValue(cell) : classad::Value();
    };

    if (cells.size() > maxSets + 1 && column.packedCells().areTheirOwnValues()) {
        return {{column.shared_from_this(), &cells}, column.codes()};
    }
    if (cells.size() > maxSets + 1) {
        DictionaryBuilder literals(cells.size());
        for (const classad::Value& cell : cells) {
            literals.add(valueOf(cell));
        }
        return literals.finish(column.codes());
    }
    std::vector<classad::Value> values(cells.size());
    std::ranges::transform(cells, values.begin(), valueOf);
    std::vector<RowSet> sets(cells.size(), RowSet(column.rowCount()));
    column.forEachRun([&](RowIndex begin, RowIndex end, Code code) { sets[code].insertRange(begin, end); });
    return {std::move(values), std::move(sets), column.rowCount()};
}

} // namespace

ValuesPtr SweepMemory::constant(const classad::Value& value) {
    ValuesPtr& known = constants_[value];
    if (!known) {
        known = std::make_shared<const Values>(value, rowCount_);
        bytes_ += 2 * sizeof(Values);
    }
    return known;
}

ValuesPtr SweepMemory::admit(ValuesPtr values) {
    const std::size_t bitsPerRow = values->isConstant() ? 0 : values->sets().empty() ? 32 : values->sets().size();
    bytes_ += 2 * sizeof(Values) + values->dictionary().size() * sizeof(classad::Value) + bitsPerRow * rowCount_ / 8;
    return values->isConstant() ? constant(values->dictionary().front()) : std::move(values);
}

const ColumnParts& SweepMemory::parts(const Column& column) {
    const auto [place, isNew] = columns_.try_emplace(column.shared_from_this());
    ColumnParts& parts = place->second;
    if (!isNew) {
        return parts;
    }
    const auto& cells = column.packedCells().packed();
    if (!column.isInEveryRow()) {
        parts.others.emplace_back(std::nullopt, truthOf(column.rowsWith(Column::absent)));
    }
    const Codes& expressions = column.packedCells().nonLiterals();
    if (expressions.size() > maxSweptExpressions) {
        parts.tooVaried = !addPatterns(parts, column);
    } else {
        for (const Code code : expressions) {
            if (const RowSet rows = column.rowsWith(code); !rows.empty()) {
                parts.others.emplace_back(cells[code].asExpression(), truthOf(rows));
            }
        }
    }
    if (!parts.tooVaried) {
        parts.literals = admit(std::make_shared<const Values>(literalsOf(column)));
    }
    return parts;
}

ValuesPtr SweepMemory::truthOf(const RowSet& rows) {
    return admit(
        std::make_shared<const Values>(std::vector{classad::Value::boolean(true), classad::Value::boolean(false)},
                                       std::vector{rows, RowSet(rowCount_, true) - rows}, rowCount_));
}

bool SweepMemory::addPatterns(ColumnParts& parts, const Column& column) {
    auto patterns = patternsOf(column, maxSweptExpressions);
    for (CellPattern& pattern : patterns ? std::span(*patterns) : std::span<CellPattern>()) {
        parts.others.emplace_back(pattern.expression, truthOf(pattern.rows));
        for (auto& [literal, values] : pattern.varying) {
            varyingLiterals_[literal] = admit(std::make_shared<const Values>(std::move(values)));
        }
    }
    return patterns.has_value();
}

ValuesPtr SweepMemory::literal(const classad::Expression& node) {
    const auto varying = varyingLiterals_.find(&node);
    return varying != varyingLiterals_.end() ? varying->second : constant(literalValue(node));
}

Values SweepMemory::binary(classad::Operator op, const Operands& operands) {
    using classad::Operator;
    // Sorting costs about as much as so many comparisons of the whole.
    constexpr int timesBeforeSorting = 8;
    constexpr std::size_t worthSorting = 256;
    const bool leftVaries = operands[1]->isConstant();
    const ValuesPtr& varying = operands[leftVaries ? 0 : 1];
    const ValuesPtr& bound = operands[leftVaries ? 1 : 0];
    const classad::Value& number = bound->dictionary().front();
    if (op < Operator::Less || op > Operator::GreaterOrEqual || !bound->isConstant() ||
        !(number.is(classad::Type::Integer) || number.is(classad::Type::Real)) ||
        varying->dictionary().size() < worthSorting) {
        return combine(operands, op);
    }
    Compared& compared = compared_[varying];
    if (++compared.times == timesBeforeSorting) {
        compared.order = Ordering::of(*varying);
        bytes_ += compared.order ? compared.order->bytes() : 0;
    }
    if (!compared.order) {
        return combine(operands, op);
    }
    return compared.order->divide(
        [&](const classad::Value& value) { return leftVaries ? apply(op, value, number) : apply(op, number, value); });
}

ValuesPtr SweepMemory::combined(const Step& step, Operands operands, const Rule& rule) {
    const auto place = combinations_.try_emplace(std::pair(step, std::move(operands))).first;
    if (!place->second) {
        const Operands& held = place->first.second;
        place->second = admit(std::make_shared<const Values>(rule ? combine(held, rule)
                                                                  : binary(std::get<classad::Operator>(step), held)));
    }
    return place->second;
}

const RowByRow* SweepMemory::recall(const Question& question, const Table& table, const classad::Ad* partner) const {
    const auto answers = answers_.find(question);
    if (answers == answers_.end()) {
        return nullptr;
    }
    const auto found = std::find_if(answers->second.rbegin(), answers->second.rend(),
                                    [&](const RowByRow& answer) { return answer.holdsFor(table, partner); });
    return found == answers->second.rend() ? nullptr : &*found;
}

const RowByRow& SweepMemory::remember(const Question& question, RowByRow answer) {
    answer.values = admit(std::move(answer.values));
    auto& answers = answers_[question];
    if (answers.size() == maxAnswersPerQuestion) {
        answers.erase(answers.begin(), answers.begin() + maxAnswersPerQuestion / 2);
    }
    return answers.emplace_back(std::move(answer));
}

void SweepMemory::forgetWhatReadTheEnvironment() {
    for (auto& [question, answers] : answers_) {
        std::erase_if(answers,
                      [](const RowByRow& answer) { return answer.notes.readEnvironment || answer.notes.drewRandom; });
    }
}

void SweepMemory::limitSize() {
    if (bytes_ > std::max(leastRememberedBytes, rememberedBytesPerRow * rowCount_)) {
        *this = SweepMemory(rowCount_);
    }
}

} // namespace matchbook::ads
