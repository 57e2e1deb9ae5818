#include "analysis/idle/repairs.h"

#include "classad/operators.h"
#include "classad/printer.h"
#include "classad/scope.h"
#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>

namespace matchbook::analysis {
namespace {

using ads::RowIndex;
using ads::RowSet;
using classad::ClassAd;
using classad::Expression;
using classad::Kind;
using classad::Mention;
using classad::Operator;
using classad::Value;

constexpr std::size_t maxSuggestions = 3;
constexpr std::size_t maxKindsOfSlotTried = 6;
constexpr int maxEditsInASuggestion = 4;

Expression replacing(const Expression& tree, const Expression* node, const Expression& replacement) {
    if (&tree == node) {
        return replacement;
    }
    std::vector<Expression> children;
    for (const Expression& child : tree.children()) {
        children.push_back(replacing(child, node, replacement));
    }
    return children.empty() ? tree : tree.withChildren(std::move(children));
}

/// The value nearest to `other` that makes the comparison true when it stands as operand `side`.
std::optional<Value> satisfying(Operator op, std::size_t side, const Value& other) {
    if (!other.number() && !other.isString()) {
        return std::nullopt;
    }
    const auto holds = [&](const Value& value) {
        return (side == 0 ? apply(op, value, other) : apply(op, other, value)).isTrue();
    };
    if (holds(other)) {
        return other;
    }
    for (const int step : {-1, 1}) {
        if (Value beside = apply(Operator::Add, other, Value::integer(step)); op >= Operator::Less && holds(beside)) {
            return beside;
        }
    }
    return std::nullopt;
}

/// Changes a job, step by step, until it matches one slot.
class Repair {
public:
    Repair(const classad::Ad& job, const classad::Ad& slot, const classad::Environment& environment)
        : job_(ClassAd::over(job)), slot_(slot), environment_(environment) {}

    bool run() {
        for (int edits = 0; edits <= maxEditsInASuggestion; ++edits) {
            if (pool::matches(job_, slot_, environment_)) {
                return edits > 0;
            }
            if (!mendFirstFailing(true) && !mendFirstFailing(false)) {
                break;
            }
        }
        return false;
    }

    const ClassAd& job() const { return job_; }
    const QStringList& steps() const { return steps_; }
    /// An edit costs 1, a removal 2, and a number the more the further it moves.
    double cost() const { return cost_; }

private:
    Value valueOf(const Expression& node, bool inJob) const {
        return inJob ? evaluate(node, job_, &slot_, environment_) : evaluate(node, slot_, &job_, environment_);
    }

    bool mendFirstFailing(bool inJob) {
        for (const Conjunct& conjunct : inJob ? conjunctsOf(job_) : conjunctsOf(slot_)) {
            if (valueOf(*conjunct.node, inJob).isTrue()) {
                continue;
            }
            if (mend(conjunct, *conjunct.node, inJob) || (inJob && liftCondition(conjunct))) {
                return true;
            }
            if (inJob) {
                note(Tr::tr("Remove %1.").arg(toQString(clauseText(*conjunct.node))), 2);
                rewrite(conjunct, conjunct.node, Expression::literal(Value::boolean(true)));
            }
            return inJob;
        }
        return false;
    }

    bool mend(const Conjunct& conjunct, const Expression& written, bool inJob) {
        const Expression& node = written.withoutParentheses();
        if (node.is(Kind::Binary) && node.op() == Operator::Or) {
            return mend(conjunct, node[1], inJob) || mend(conjunct, node[0], inJob);
        }
        if (!node.isComparison()) {
            return namesJobAttribute(node, inJob) && set(node.name(), Value::boolean(true));
        }
        for (const std::size_t side : {1, 0}) {
            const auto value = satisfying(node.op(), side, valueOf(node[1 - side], inJob));
            if (value && namesJobAttribute(node[side].withoutParentheses(), inJob)) {
                return set(node[side].withoutParentheses().name(), *value);
            }
            if (value && inJob && node[side].is(Kind::Literal) && !value->is(classad::Type::Boolean) &&
                !namesJobAttribute(node[1 - side], true)) {
                const Expression changed = replacing(node, &node[side], Expression::literal(*value));
                note(Tr::tr("Change %1 to %2.").arg(toQString(clauseText(node)), toQString(clauseText(changed))),
                     1 + distance(node[side].value(), *value));
                rewrite(conjunct, &node, changed);
                return true;
            }
        }
        return false;
    }

    /// For a condition that the clause applies elsewhere, as `countMatches` does with `RequireGPUs`.
    bool liftCondition(const Conjunct& conjunct) {
        std::optional<classad::Name> lifted;
        conjunct.node->forEachNode([&](const Expression& node) {
            const Expression* definition = !lifted && namesJobAttribute(node, true) ? job_.find(node.name()) : nullptr;
            if (definition != nullptr && !definition->is(Kind::Literal)) {
                auto trial = ClassAd::over(job_);
                trial.set(node.name(), Value::boolean(true));
                lifted = evaluate(*conjunct.node, trial, &slot_, environment_).isTrue() ? std::optional(node.name())
                                                                                        : std::nullopt;
            }
        });
        if (lifted) {
            note(Tr::tr("Remove %1, which is %2.")
                     .arg(toQString(lifted->text()), toQString(clauseText(*job_.find(*lifted)))),
                 2);
            job_.set(*lifted, Value::boolean(true));
        }
        return lifted.has_value();
    }

    bool namesJobAttribute(const Expression& node, bool inJob) const {
        const Mention mention = mentionOf(node);
        const bool bare = mention == Mention::Bare &&
                          (inJob ? job_.has(node.name()) : !slot_.has(node.name()) && job_.has(node.name()));
        return bare || mention == (inJob ? Mention::My : Mention::Target);
    }

    static double distance(const Value& from, const Value& to) {
        const double size = std::max(std::fabs(from.number().value_or(0)), std::fabs(to.number().value_or(0)));
        return from.isNumber() && to.isNumber() && size > 0
                   ? std::min(1.0, std::fabs(*from.number() - *to.number()) / size) * 0.9
                   : 0.9;
    }

    bool set(classad::Name name, const Value& value) {
        // Nobody can run on nothing, wants a resource that they never asked for, or can choose a job's owner or past.
        static const auto fixed =
            splitList("Owner User ClusterId ProcId QDate NumJobStarts JobStatus JobUniverse FileSystemDomain");
        const bool isOddRequest =
            startsWithIgnoringCase(name.text(), "Request") && (value.number().value_or(0) <= 0 || !job_.has(name));
        if (isOddRequest || startsWithIgnoringCase(name.text(), "Submitter") ||
            std::ranges::any_of(fixed, [&](std::string_view one) { return equalsIgnoringCase(one, name.text()); })) {
            return false;
        }
        const Value before = evaluateAttribute(name, job_, &slot_, environment_);
        const QString attribute = toQString(name.text());
        note(before.isUndefined()
                 ? Tr::tr("Set %1 to %2.").arg(attribute, toQString(print(value)))
                 : Tr::tr("Change %1 from %2 to %3.").arg(attribute, toQString(print(before)), toQString(print(value))),
             1 + distance(before, value));
        job_.set(name, value);
        return true;
    }

    void rewrite(const Conjunct& conjunct, const Expression* node, const Expression& replacement) {
        job_.set(conjunct.attribute, replacing(*job_.find(conjunct.attribute), node, replacement));
    }

    void note(const QString& step, double cost) {
        steps_ << step;
        cost_ += cost;
    }

    ClassAd job_;
    const classad::Ad& slot_;
    const classad::Environment& environment_;
    QStringList steps_;
    double cost_ = 0;
};

/// The wanted slots by which of the job's clauses they fail, those that fail fewest first.
std::vector<std::pair<std::vector<std::size_t>, RowSet>> nearMisses(const std::vector<RowSet>& passing,
                                                                    const RowSet& wanted) {
    std::vector<std::pair<std::vector<std::size_t>, RowSet>> kinds{{{}, wanted}};
    for (std::size_t clause = 0; clause < passing.size(); ++clause) {
        for (std::size_t index = kinds.size(); index-- > 0;) {
            auto failing = std::pair(kinds[index].first, kinds[index].second - passing[clause]);
            kinds[index].second &= passing[clause];
            failing.first.push_back(clause);
            kinds.push_back(std::move(failing));
        }
        std::erase_if(kinds, [](const auto& kind) {
            return kind.second.empty() || std::ssize(kind.first) > maxEditsInASuggestion;
        });
        std::ranges::stable_sort(kinds, {}, [](const auto& kind) { return kind.first.size(); });
        kinds.resize(std::min(kinds.size(), 8 * maxKindsOfSlotTried));
    }
    kinds.resize(std::min(kinds.size(), maxKindsOfSlotTried));
    return kinds;
}

/// Slots that are likely to need the least change: those with the most or the least of what is compared.
std::vector<RowIndex> representatives(ads::Sweeper& slots, const classad::Ad& job, const Expression* failing,
                                      const RowSet& rows) {
    static const std::vector<Expression> sizes{pool::parsed("TARGET.Cpus"), pool::parsed("TARGET.Memory")};
    std::vector<Expression> measures = sizes;
    if (failing != nullptr && failing->isComparison()) {
        measures.insert(measures.end(), failing->children().begin(), failing->children().end());
    }
    const std::vector<RowIndex> all = rows.toVector();
    std::vector<RowIndex> chosen;
    for (const Expression& measure : measures) {
        const ads::ValuesPtr values = slots.evaluate(measure, ads::My::Partner, &job);
        const auto [least, most] = std::ranges::minmax(all, {}, [&](RowIndex row) { return (*values)[row].number(); });
        chosen.insert(chosen.end(), {most, least});
    }
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    return chosen;
}

Suggestion suggestionOf(const ClassAd& changed, const QString& text, RowIndex gained) {
    Suggestion suggestion{.text = text, .gained = gained};
    for (const classad::Attribute& change : changed.changes()) {
        suggestion.changes.emplace_back(change.name, *change.expression);
    }
    return suggestion;
}

} // namespace

std::vector<Suggestion> suggestForJob(ads::Sweeper& slots, const classad::Ad& job, const std::vector<RowSet>& passing,
                                      const RowSet& wanted, const classad::Environment& environment) {
    const std::vector<Conjunct> conjuncts = conjunctsOf(job);
    // Of the repairs that touch the same things, only the cheapest is kept.
    std::map<std::pair<std::vector<std::size_t>, std::vector<std::uint32_t>>, std::tuple<double, QString, ClassAd>>
        cheapest;
    for (const auto& [failed, rows] : nearMisses(passing, wanted)) {
        for (const RowIndex row :
             representatives(slots, job, failed.empty() ? nullptr : conjuncts[failed.front()].node, rows)) {
            const ads::Row slot = slots.table()[row];
            if (Repair repair(job, slot, environment); repair.run()) {
                std::vector<std::uint32_t> touched;
                std::ranges::transform(repair.job().changes(), std::back_inserter(touched),
                                       [](const auto& change) { return change.name.key(); });
                auto found = std::tuple(repair.cost(), repair.steps().join(' '), repair.job());
                auto& known = cheapest.try_emplace({failed, touched}, found).first->second;
                known = std::get<0>(found) < std::get<0>(known) ? std::move(found) : known;
            }
        }
    }
    std::multimap<double, const std::tuple<double, QString, ClassAd>*> byCost;
    for (const auto& [touched, repair] : cheapest) {
        byCost.emplace(std::get<0>(repair), &repair);
    }
    std::vector<Suggestion> suggestions;
    RowSet covered(slots.table().size());
    for (auto next = byCost.begin(); next != byCost.end() && suggestions.size() < maxSuggestions; ++next) {
        const auto& [cost, steps, changed] = *next->second;
        // A larger change is worth naming only if it reaches slots that the smaller ones do not.
        if (const RowSet gained = slots.match(changed) & wanted; !(gained - covered).empty()) {
            covered |= gained;
            suggestions.push_back(suggestionOf(changed,
                                               steps + ' ' +
                                                   Tr::tr("Then %n more slot matches.<|>Then %n more slots match.",
                                                          nullptr, static_cast<int>(gained.count())),
                                               gained.count()));
        }
    }
    return suggestions;
}

std::vector<Suggestion> suggestForSlot(ads::Sweeper& jobs, const classad::Ad& slot, const RowSet& wanted) {
    std::vector<Suggestion> suggestions;
    for (const Conjunct& conjunct : conjunctsOf(slot)) {
        if (conjunct.attribute == "WithinResourceLimits") {
            continue; // the slot's size is no policy
        }
        auto changed = ClassAd::over(slot);
        changed.set(conjunct.attribute, replacing(*slot.find(conjunct.attribute), conjunct.node,
                                                  Expression::literal(Value::boolean(true))));
        if (const RowIndex gained = (jobs.match(changed) & wanted).count(); gained > 0) {
            suggestions.push_back(
                suggestionOf(changed,
                             Tr::tr("Without %1, %n idle job would match.<|>Without %1, %n idle jobs would match.",
                                    nullptr, static_cast<int>(gained))
                                 .arg(toQString(clauseText(*conjunct.node))),
                             gained));
        }
    }
    std::ranges::stable_sort(suggestions, std::greater(), &Suggestion::gained);
    suggestions.resize(std::min(suggestions.size(), maxSuggestions));
    return suggestions;
}

} // namespace matchbook::analysis
