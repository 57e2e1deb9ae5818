#include "ads/sweep_memory.h"

#include "classad/operators.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

constexpr std::size_t maxRememberedBytes = std::size_t{96} << 20;
constexpr std::size_t maxAnswersPerQuestion = 512;
constexpr std::size_t maxSweptExpressions = 48;

Values literalsOf(const Column& column) {
    const auto& cells = column.packedCells().packed();
    const auto valueOf = [](const classad::Value& cell) {
        return Cells::isLiteral(cell) ? literalValue(cell) : classad::Value();
    };
    const auto isItsOwnValue = [](const classad::Value& cell) {
        return Cells::isLiteral(cell) && !cell.is(classad::Type::RelTime);
    };
    if (cells.size() > maxSets + 1 && std::ranges::all_of(cells, isItsOwnValue)) {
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

    for (Code code = 0; code < cells.size() && !parts.tooVaried; ++code) {
        if (code != Column::absent && Cells::isLiteral(cells[code])) {
            continue;
        }
        if (const RowSet rows = column.rowsWith(code); !rows.empty()) {
            parts.others.emplace_back(code == Column::absent ? nullptr : &cells[code].asExpression(),
                                      admit(std::make_shared<const Values>(
                                          std::vector{classad::Value::boolean(true), classad::Value::boolean(false)},
                                          std::vector{rows, RowSet(rowCount_, true) - rows}, rowCount_)));
            parts.tooVaried = parts.others.size() > maxSweptExpressions;
        }
    }
    if (!parts.tooVaried) {
        parts.literals = admit(std::make_shared<const Values>(literalsOf(column)));
    }
    return parts;
}

ValuesPtr SweepMemory::combined(const Step& step, Operands operands, const Rule& rule) {
    const auto [place, isNew] = combinations_.try_emplace(std::pair(step, std::move(operands)));
    if (isNew) {
        const Operands& held = place->first.second;
        place->second = admit(std::make_shared<const Values>(rule ? combine(held, rule)
                                                                  : combine(held, std::get<classad::Operator>(step))));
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
    if (bytes_ > maxRememberedBytes) {
        *this = SweepMemory(rowCount_);
    }
}

} // namespace matchbook::ads
