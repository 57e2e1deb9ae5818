#pragma once

#include "classad/evaluate.h"
#include "classad/scope.h"

#include <absl/container/inlined_vector.h>

#include <forward_list>

namespace matchbook::classad {

/// Told of each step of an evaluation.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void evaluated(const Expression& node, const Value& value) = 0;
    virtual void enterDefinition(const Expression& reference, const Binding& binding) = 0;
    virtual void leaveDefinition() = 0;
    virtual void closedCycle(const Expression& reference) = 0;
};

/// One evaluation. Most callers want `evaluate` or `trace`.
class Evaluator {
public:
    /// HTCondor's own limit, on operators, calls and references inside one another.
    static constexpr int maxDepth = 400;
    /// Ours: HTCondor would run for as long, or grow as large, as it takes.
    static constexpr std::uint64_t maxSteps = 5'000'000;
    static constexpr std::size_t maxStringBytes = std::size_t{16} << 20;

    explicit Evaluator(const Environment& environment, Observer* observer = nullptr)
        : environment_(environment), observer_(observer), randomState_(environment.randomSeed) {}

    /// The value of a whole expression, which is error if evaluation was aborted anywhere in it.
    Value run(const Expression& expression, const Scope& scope);

    // For functions.
    Value evaluate(const Expression& node, const Scope& scope);
    /// Functions evaluate a list's members in the caller's ad. Only ads and lists written in it stay in the list's.
    const Scope& scopeOfMember(const Value& list, const Expression& member, const Scope& caller);
    /// Finds what a reference names, for a function that wants the definition. HTCondor then stays in the ad where the
    /// search ended: until the end of the attribute's expression, names written in `scope` are sought from there.
    Binding bindAndStay(const Expression& reference, const Scope& scope);
    /// Where names written in `scope` are sought from.
    const Scope& current(const Scope& scope) const { return drift_.from == &scope ? *drift_.to : scope; }
    const Scope& keep(Scope scope) { return keptScopes_.emplace_front(std::move(scope)); }
    const Environment& environment() {
        notes_.readEnvironment = true;
        return environment_;
    }
    /// From 0 up to 1.
    double nextRandom();
    /// Ends the whole evaluation; not even `isError` sees the error.
    Value abort();

    /// What a caller must know before it reuses the value.
    struct Notes {
        int deepest = 0;
        bool aborted = false;
        /// It was aborted at a limit that HTCondor does not have.
        bool passedLimit = false;
        bool closedCycle = false;
        bool drewRandom = false;
        bool readEnvironment = false;
        bool calledDaemon = false;
        /// The rest of an expression round this one would be read in another ad.
        bool drifted = false;
    };
    const Notes& notes() const { return notes_; }

private:
    Value compute(const Expression& node, const Scope& scope);
    Value binary(const Expression& node, const Scope& scope);
    Value follow(const Expression& reference, const Binding& binding);
    const Scope* adNamedBy(const Expression& node, const Scope& scope) const;
    Value select(const Expression& node, const Value& base, const Scope& scope);
    Value subscript(const Expression& node, const Scope& scope);
    Value call(const Expression& node, const Scope& scope);

    struct Drift {
        const Scope* from = nullptr;
        const Scope* to = nullptr;
    };

    const Environment& environment_;
    Observer* observer_;
    std::uint64_t randomState_;
    int depth_ = 0;
    std::uint64_t steps_ = 0;
    Notes notes_;
    Drift drift_;
    /// The attributes being evaluated, outermost first.
    absl::InlinedVector<Binding, 8> underWay_;
    std::forward_list<Scope> keptScopes_;
};

} // namespace matchbook::classad
