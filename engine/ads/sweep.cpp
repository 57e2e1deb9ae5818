#include "ads/sweep.h"

#include "ads/cell_patterns.h"
#include "ads/sweep_memory.h"
#include "classad/operators.h"
#include "classad/user_maps.h"
#include "text/cancel.h"

#include <algorithm>

namespace matchbook::ads {

struct Sweeper::State {
    TablePtr table;
    classad::Environment environment;
    SweepMemory memory;
    std::stop_token stop{};
    std::uint64_t environmentReads = 0;
};

namespace {

using classad::Expression;
using classad::Kind;
using classad::Name;
using classad::Value;

// Attributes can refer to each other exponentially often.
constexpr int maxSweepSteps = 200'000;

/// A cycle, an abort, a random number or a drifting scope makes a part's value depend on the rest, so the whole goes
/// row by row.
struct NotSeparable {};

My opposite(My my) {
    return my == My::Row ? My::Partner : My::Row;
}

/// Takes operators and pure functions over whole columns, and leaves every other node to the plain evaluator.
class Sweep {
public:
    Sweep(Sweeper::State& state, const classad::Ad* partner)
        : state_(state), memory_(state.memory), partner_(partner) {}

    ValuesPtr run(const Expression& expression, My my) {
        memory_.limitSize();
        try {
            return sweep(expression, my, 0);
        } catch (const NotSeparable&) {
            return rowByRow(expression, my).values;
        }
    }

private:
    const RowByRow& rowByRow(const Expression& node, My my) {
        const SweepMemory::Question question{node, my, partner_ != nullptr};
        const RowByRow* answer = memory_.recall(question, *state_.table, partner_);
        if (answer == nullptr) {
            answer = &memory_.remember(
                question, evaluateRowByRow(node, my, *state_.table, partner_, state_.environment, state_.stop));
        }
        const auto& notes = answer->notes;
        state_.environmentReads += notes.readEnvironment || notes.drewRandom || notes.calledDaemon ? 1 : 0;
        return *answer;
    }

    ValuesPtr sweep(const Expression& node, My my, int depth) {
        if (node.is(Kind::Literal)) {
            return memory_.literal(node);
        }
        if (depth == classad::Evaluator::maxDepth || ++steps_ > maxSweepSteps) {
            throw NotSeparable();
        }
        throwIfCancelled(state_.stop);
        if (ValuesPtr values = overColumns(node, my, depth + 1)) {
            return values;
        }
        const RowByRow& answer = rowByRow(node, my);
        const auto& notes = answer.notes;
        if (notes.aborted || notes.closedCycle || notes.drewRandom || notes.drifted ||
            depth + notes.deepest > classad::Evaluator::maxDepth) {
            throw NotSeparable();
        }
        return answer.values;
    }

    /// Null for a node that cannot be taken so.
    ValuesPtr overColumns(const Expression& node, My my, int depth) {

        switch (node.kind()) {
        case Kind::Parentheses:
            return sweep(node[0], my, depth);
        case Kind::Reference:
            return isReservedName(node.name()) ? nullptr : attribute(node.name(), my, true, depth);
        case Kind::Select:
            return scopedAttribute(node, my, depth);
        case Kind::Unary:
            return memory_.combined({Kind::Unary, node.op(), {}}, {sweep(node[0], my, depth)},
                                    [op = node.op()](auto operands) { return apply(op, operands[0]); });
        case Kind::Binary:
            return binary(node, my, depth);
        default:
            return isConditional(node) ? conditional(node, my, depth) : call(node, my, depth);
        }
    }

    ValuesPtr binary(const Expression& node, My my, int depth) {
        const auto op = node.op();
        ValuesPtr left = sweep(node[0], my, depth);
        const bool settled =
            std::ranges::all_of(left->dictionary(), [&](const Value& value) { return isSettledBy(op, value); });
        ValuesPtr right = settled ? memory_.constant({}) : sweep(node[1], my, depth);
        return memory_.combined({Kind::Binary, op, {}}, {std::move(left), std::move(right)});
    }

    ValuesPtr choose(ValuesPtr condition, ValuesPtr chosen, ValuesPtr otherwise) {
        if (const std::size_t branch = condition->isConstant() ? chosenBranch(condition->dictionary().front()) : 0) {
            return branch == 1 ? std::move(chosen) : std::move(otherwise);
        }
        return memory_.combined({Kind::Conditional, {}, {}},
                                {std::move(condition), std::move(chosen), std::move(otherwise)}, [](auto operands) {
                                    const std::size_t branch = chosenBranch(operands[0]);
                                    return branch == 0 ? withoutBranch(operands[0]) : operands[branch];
                                });
    }

    ValuesPtr conditional(const Expression& node, My my, int depth) {
        const ValuesPtr condition = sweep(node[0], my, depth);
        const auto branch = [&](std::size_t index) {
            const bool taken = std::ranges::any_of(condition->dictionary(),
                                                   [&](const Value& value) { return chosenBranch(value) == index; });
            return taken ? sweep(node[index], my, depth) : memory_.constant({});
        };
        return choose(condition, branch(1), branch(2));
    }

    ValuesPtr call(const Expression& node, My my, int depth) {
        const classad::Function* function = sweptFunction(node);
        if (function == nullptr) {
            return nullptr;
        }
        SweepMemory::Operands arguments;
        for (const Expression& argument : node.children()) {
            arguments.push_back(sweep(argument, my, depth));
        }
        return memory_.combined({Kind::Call, {}, node.name()}, std::move(arguments), [function](auto values) {
            Value result = function->pure(values);
            if (result.isString() && result.asString().size() > longString) {
                throw NotSeparable();
            }
            return result;
        });
    }

    bool has(My side, Name name) const {
        return side == My::Row ? state_.table->column(name) != nullptr : partner_ != nullptr && partner_->has(name);
    }

    ValuesPtr scopedAttribute(const Expression& node, My my, int depth) {
        static const Name own("MY");
        static const Name target("TARGET");
        const Name prefix = node[0].name();
        const bool isPlain = node[0].is(Kind::Reference) && !has(my, prefix) && !isReservedName(node.name());
        if (isPlain && (prefix == own || (prefix == target && partner_ != nullptr))) {
            return attribute(node.name(), prefix == own ? my : opposite(my), false, depth);
        }
        return nullptr;
    }

    ValuesPtr attribute(Name name, My side, bool orOpposite, int depth) {
        const auto absent = [&] {
            return orOpposite ? attribute(name, opposite(side), false, depth) : memory_.constant({});
        };
        if (!has(side, name)) {
            return absent();
        }
        if (side == My::Partner) {
            return definition(*partner_->find(name), name, side, depth);
        }
        const ColumnParts& parts = memory_.parts(*state_.table->column(name));
        if (parts.tooVaried) {
            return nullptr;
        }
        ValuesPtr result = parts.literals;
        for (const auto& [expression, rows] : parts.others) {
            ValuesPtr there = expression ? definition(*expression, name, side, depth) : absent();
            if (there != memory_.constant({})) {
                result = choose(rows, std::move(there), std::move(result));
            }
        }
        return result;
    }

    ValuesPtr definition(const Expression& expression, Name name, My side, int depth) {
        if (std::ranges::find(underWay_, std::pair(name, side)) != underWay_.end()) {
            throw NotSeparable();
        }
        underWay_.emplace_back(name, side);
        ValuesPtr values = sweep(expression, side, depth);
        underWay_.pop_back();
        return values;
    }

    /// Strings that grow past this are left to the plain evaluator, which enforces the limit on their size.
    static constexpr std::size_t longString = std::size_t{1} << 16;

    Sweeper::State& state_;
    SweepMemory& memory_;
    const classad::Ad* partner_;
    std::vector<std::pair<Name, My>> underWay_;
    int steps_ = 0;
};

} // namespace

Sweeper::Sweeper(TablePtr table, classad::Environment environment) {
    SweepMemory memory(table->size());
    state_ = std::make_unique<State>(State{std::move(table), std::move(environment), std::move(memory)});
}

Sweeper::Sweeper(Sweeper&& other) noexcept = default;
Sweeper& Sweeper::operator=(Sweeper&& other) noexcept = default;
Sweeper::~Sweeper() = default;

const Table& Sweeper::table() const {
    return *state_->table;
}

void Sweeper::reset(TablePtr table, classad::Environment environment) {
    const classad::Environment& old = state_->environment;
    const bool sameMaps = old.userMaps && environment.userMaps ? *old.userMaps == *environment.userMaps
                                                               : old.userMaps == environment.userMaps;
    if (table->size() != state_->table->size() || old.daemonFunctions.size() != environment.daemonFunctions.size()) {
        state_->memory = SweepMemory(table->size());
    } else if (old.now != environment.now || old.randomSeed != environment.randomSeed || !sameMaps) {
        state_->memory.forgetWhatReadTheEnvironment();
    }
    state_->table = std::move(table);
    state_->environment = std::move(environment);
}

void Sweeper::setStopToken(std::stop_token stop) {
    state_->stop = std::move(stop);
}

ValuesPtr Sweeper::evaluate(const Expression& expression, My my, const classad::Ad* partner) {
    const classad::ClassAd nothing;
    return Sweep(*state_, partner == nullptr && my == My::Partner ? &nothing : partner).run(expression, my);
}

ValuesPtr Sweeper::evaluateAttribute(Name name, My my, const classad::Ad* partner) {
    static const Expression self = Expression::named(Kind::Reference, "MY");
    return evaluate(Expression::named(Kind::Select, name, {self}), my, partner);
}

std::uint64_t Sweeper::environmentReads() const {
    return state_->environmentReads;
}

RowSet Sweeper::match(const classad::Ad& partner) {
    static const Name requirements("Requirements");
    const RowSet accepted = evaluateAttribute(requirements, My::Partner, &partner)->whereTrue();
    return accepted.empty() ? accepted : accepted & evaluateAttribute(requirements, My::Row, &partner)->whereTrue();
}

} // namespace matchbook::ads
