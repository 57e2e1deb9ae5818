#include "analysis/compare/boundaries.h"

#include "classad/scope.h"
#include "text/strings.h"

#include <algorithm>
#include <cmath>

namespace matchbook::analysis {
namespace {

class BoundarySearcher {
    using Expression = classad::Expression;
    using Kind = classad::Kind;
    using Value = classad::Value;

public:
    BoundarySearcher(const std::array<PolicyTrial, 2>& versions, PolicyForm form, std::int64_t mostTries)
        : versions_(versions), form_(form), mostTries_(mostTries) {}

    BoundarySearch search() {
        std::array<std::vector<Part>, 2> parts;
        for (std::size_t version = 0; version < parts.size(); ++version) {
            gather(versions_[version], {versions_[version].expression, form_.jobIsMy}, parts[version]);
        }
        result_.isChanged = parts[0] != parts[1];
        if (!result_.isChanged) {
            return result_;
        }
        for (std::size_t version = 0; version < parts.size(); ++version) {
            for (const Part& part : parts[version]) {
                part.expression.forEachNode(
                    [&](const Expression& node) { proposeValues(versions_[version], {node, part.jobIsMy}); });
            }
        }
        std::erase_if(variables_, [](const Variable& variable) { return variable.values.empty(); });
        for (std::size_t changes = 0; changes <= variables_.size() && !isDone(); ++changes) {
            vary(0, changes);
        }
        return result_;
    }

private:
    /// An expression, and whose ad it is evaluated in.
    struct Part {
        Expression expression;
        bool jobIsMy;
        bool operator==(const Part&) const = default;
    };
    struct Variable {
        Variation attribute;
        std::vector<std::optional<Value>> values{};
    };

    static const classad::Ad& adOf(const PolicyTrial& trial, bool ofJob) { return ofJob ? *trial.job : *trial.slot; }

    /// The attribute that a node names. A bare name that neither ad has is taken as MY's.
    static std::optional<Variation> attributeNamedBy(const PolicyTrial& trial, const Part& part) {
        using classad::Mention;
        const Expression& node = part.expression;
        const Mention mention = classad::mentionOf(node);
        if (mention == Mention::None) {
            return std::nullopt;
        }
        if (mention != Mention::Bare) {
            return Variation{(mention == Mention::My) == part.jobIsMy, node.name()};
        }
        for (const bool ofJob : {part.jobIsMy, !part.jobIsMy}) {
            if (adOf(trial, ofJob).has(node.name())) {
                return Variation{ofJob, node.name()};
            }
        }
        return classad::isReservedName(node.name()) ? std::nullopt
                                                    : std::optional(Variation{part.jobIsMy, node.name()});
    }

    /// The expression and the definitions that it leads to. A policy's own attribute counts even if it is a literal.
    static void gather(const PolicyTrial& trial, const Part& part, std::vector<Part>& parts) {
        constexpr std::size_t mostParts = 200;
        if (parts.size() >= mostParts || std::ranges::find(parts, part) != parts.end()) {
            return;
        }
        const bool isRoot = parts.empty();
        parts.push_back(part);
        part.expression.forEachNode([&](const Expression& node) {
            if (const auto attribute = attributeNamedBy(trial, {node, part.jobIsMy})) {
                const Expression* definition = adOf(trial, attribute->ofJob).find(attribute->attribute);
                if (definition != nullptr &&
                    (!definition->is(Kind::Literal) || (isRoot && &node == &part.expression))) {
                    gather(trial, {*definition, attribute->ofJob}, parts);
                }
            }
        });
    }

    /// Only plain values that both versions agree on are inputs. Null for the others, which are policy.
    Variable* variableFor(const Variation& attribute) {
        const auto known = std::ranges::find_if(variables_, [&](const Variable& one) {
            return one.attribute.ofJob == attribute.ofJob && one.attribute.attribute == attribute.attribute;
        });
        if (known != variables_.end()) {
            return &*known;
        }
        const Expression* before = adOf(versions_[0], attribute.ofJob).find(attribute.attribute);
        const Expression* after = adOf(versions_[1], attribute.ofJob).find(attribute.attribute);
        const bool isInput =
            before == nullptr ? after == nullptr : after != nullptr && before->is(Kind::Literal) && *before == *after;
        if (!isInput || attribute.attribute == versions_[0].expression.name() ||
            attribute.attribute == classad::Name("CurrentTime")) {
            return nullptr;
        }
        static const auto inEveryAd =
            splitList("requestcpus requestmemory requestdisk owner user jobstatus jobuniverse cpus memory disk "
                      "name machine state activity arch opsys slotid condorversion rank");
        const bool mayBeMissing =
            before != nullptr && std::ranges::find(inEveryAd, toLower(attribute.attribute.text())) == inEveryAd.end();
        return &variables_.emplace_back(Variable{attribute, std::vector<std::optional<Value>>(mayBeMissing ? 1 : 0)});
    }

    void propose(const Variation& attribute, const Value& value) {
        Variable* variable = variableFor(attribute);
        const Expression* own = adOf(versions_[1], attribute.ofJob).find(attribute.attribute);
        const bool fits =
            own == nullptr ||
            (own->value() != value && (own->value().isNumber() ? value.isNumber() : own->value().is(value.type())));
        if (variable != nullptr && fits && std::ranges::find(variable->values, value) == variable->values.end()) {
            variable->values.emplace_back(value);
        }
    }

    static Value valueIn(const PolicyTrial& trial, const Part& part, const std::vector<Variation>& variations) {
        const classad::ClassAd my = varied(adOf(trial, part.jobIsMy), variations, part.jobIsMy);
        const classad::ClassAd target = varied(adOf(trial, !part.jobIsMy), variations, !part.jobIsMy);
        return classad::evaluate(part.expression, my, &target, *trial.environment);
    }

    /// Where the two sides of a comparison meet, taking their difference as linear in the attribute.
    void proposeAroundRoot(const PolicyTrial& trial, const Part& comparison, Variation attribute) {
        const auto gapAt = [&](double number) -> std::optional<double> {
            attribute.value = Value::real(number);
            const auto left = valueIn(trial, {comparison.expression[0], comparison.jobIsMy}, {attribute}).number();
            const auto right = valueIn(trial, {comparison.expression[1], comparison.jobIsMy}, {attribute}).number();
            return left && right ? std::optional(*left - *right) : std::nullopt;
        };
        const double atOne = gapAt(1).value_or(NAN);
        const double root = 1 + atOne / (atOne - gapAt(2).value_or(NAN));
        for (const double offset : {0.0, 1.0, -1.0}) {
            const double number = std::floor(root + 1e-6) + offset;
            if (std::abs(number) < 0x1p53 && (number >= 0 || root < -1e-6)) {
                propose(attribute, Value::integer(static_cast<std::int64_t>(number)));
            }
        }
        if (std::abs(root - std::round(root)) > 1e-6) {
            propose(attribute, Value::real(std::round(root * 1e6) / 1e6));
        }
    }

    void proposeValues(const PolicyTrial& trial, const Part& part) {
        const Expression& node = part.expression;
        const bool isComparison = node.isComparison();
        std::vector<Variation> attributes;
        std::vector<Value> literals;
        const auto note = [&](const Expression& inner) {
            if (inner.is(Kind::Literal)) {
                literals.push_back(inner.value());
            } else if (const auto attribute = attributeNamedBy(trial, {inner, part.jobIsMy});
                       attribute && std::ranges::find(attributes, *attribute) == attributes.end()) {
                attributes.push_back(*attribute);
            }
        };
        if (isComparison || node.is(Kind::Call)) {
            node.forEachNode(note);
        } else {
            note(node);
        }
        for (const Variation& attribute : attributes) {
            if (isComparison) {
                proposeAroundRoot(trial, part, attribute);
            }
            for (const Value& literal : literals) {
                proposeLike(attribute, literal, node.is(Kind::Call));
            }
            propose(attribute, Value::boolean(true));
            propose(attribute, Value::boolean(false));
        }
    }

    void proposeLike(const Variation& attribute, const Value& literal, bool mayBeList) {
        if (literal.isString()) {
            for (const std::string_view item :
                 mayBeList ? splitList(literal.asString()) : std::vector{literal.asString()}) {
                propose(attribute, Value::string(item));
                propose(attribute, Value::string(toUpper(item)));
            }
            propose(attribute, Value::string("other"));
        } else if (literal.isNumber() && mayBeList) {
            propose(attribute, literal);
        }
    }

    bool isDone() const {
        return result_.tried >= mostTries_ || (result_.difference && result_.undefined && !result_.undefined->isOld());
    }

    /// Tries every way to change `changes` more of the variables from `first` on.
    void vary(std::size_t first, std::size_t changes) {
        if (changes == 0) {
            tryChosen();
            return;
        }
        for (std::size_t index = first; index + changes <= variables_.size(); ++index) {
            for (std::size_t value = 0; value < variables_[index].values.size() && !isDone(); ++value) {
                chosen_.push_back(variables_[index].attribute);
                chosen_.back().value = variables_[index].values[value];
                vary(index + 1, changes - 1);
                chosen_.pop_back();
            }
        }
    }

    void tryChosen() {
        ++result_.tried;
        const auto valueOf = [&](const PolicyTrial& trial) {
            return valueIn(trial, {trial.expression, form_.jobIsMy}, chosen_);
        };
        const BoundaryCase found{chosen_, valueOf(versions_[0]), valueOf(versions_[1])};
        const bool differs = form_.isNumber ? found.before.number() != found.after.number()
                                            : found.before.isTrue() != found.after.isTrue();
        if (differs && !result_.difference) {
            result_.difference = found;
        }
        // An error from a value of the wrong type says nothing about the policy.
        const bool isUndefined = found.after.isUndefined() || (found.after.isError() && chosen_.empty());
        if (isUndefined && (!result_.undefined || (result_.undefined->isOld() && !found.isOld()))) {
            result_.undefined = found;
        }
    }

    const std::array<PolicyTrial, 2>& versions_;
    PolicyForm form_;
    std::int64_t mostTries_;
    std::vector<Variable> variables_;
    std::vector<Variation> chosen_;
    BoundarySearch result_;
};

} // namespace

classad::ClassAd varied(const classad::Ad& ad, const std::vector<Variation>& variations, bool isJob) {
    classad::ClassAd layer = classad::ClassAd::over(ad);
    for (const Variation& variation : variations) {
        if (variation.ofJob == isJob) {
            variation.value ? layer.set(variation.attribute, *variation.value) : layer.remove(variation.attribute);
        }
    }
    return layer;
}

BoundarySearch searchBoundaries(const std::array<PolicyTrial, 2>& versions, PolicyForm form, std::int64_t mostTries) {
    return BoundarySearcher(versions, form, mostTries).search();
}

} // namespace matchbook::analysis
