// Numbers in different units, moments taken for durations, and fractions lost in division.
#include "lint/rules/rules.h"

#include <cmath>

namespace matchbook::lint {
namespace {

using catalogue::ValueType;
using classad::Operator;
using Of = Measure::Of;

/// The first attribute in a part of an expression that has a unit.
const catalogue::Attribute* measured(const Node& node) {
    const Node* found = node.find([](const Node& below) {
        return below.attribute() != nullptr && below.attribute()->unit != catalogue::Unit::None;
    });
    return found != nullptr ? found->attribute() : nullptr;
}

/// Safety margins are small factors; a wrong unit is a large one.
bool isFarCoarser(Measure one, Measure other) {
    return one.of == other.of && one.scale / other.scale >= (one.of == Of::Size ? 200 : 50);
}

Mend scaled(const Node& node, const std::string& by) {
    const bool needsParentheses = !node.isParenthesised() && (node.isSum() || node.is(classad::Kind::Conditional));
    return Mend::wrap(Tr::tr("Convert with %1").arg(toQString(by)), node.outerSpan, needsParentheses ? "(" : "",
                      (needsParentheses ? ") " : " ") + by);
}

void checkScales(Inspection& inspection, const Node& comparison) {
    for (const Node* side : comparison.children) {
        const Node& other = side->sibling();
        if (side->measure.of != Of::Size || !isFarCoarser(side->measure, other.measure)) {
            continue;
        }
        const catalogue::Attribute* coarse = measured(*side);
        const catalogue::Attribute* fine = measured(other);
        inspection.flag(
            "unit-mismatch", comparison,
            coarse->unit == fine->unit
                ? Tr::tr("%1 and %2 are both in %3, so the factor between them makes one side far too large.")
                      .arg(toQString(coarse->name), toQString(fine->name), displayName(fine->unit))
                : Tr::tr("%1 is in %2 but %3 is in %4, and as written the two sides are a factor of about %5 apart.")
                      .arg(toQString(fine->name), displayName(fine->unit), toQString(coarse->name),
                           displayName(coarse->unit),
                           toQString(plainNumber(std::round(side->measure.scale / other.measure.scale)))),
            coarse->unit == catalogue::Unit::MiB && fine->unit == catalogue::Unit::KiB &&
                    side->measure.scale / other.measure.scale < 4096
                ? std::optional(scaled(*side, "* 1024"))
                : std::nullopt);
    }
}

void checkLimit(Inspection& inspection, const Node& amount, const Node& limit) {
    const catalogue::Attribute* attribute = measured(amount);
    if (attribute == nullptr || *limit.number() < 2 || attribute->unit == catalogue::Unit::Bytes) {
        return;
    }
    const double value = *limit.number() * amount.measure.scale;
    constexpr double mebibyte = 1 << 20;
    const bool isUsage = attribute->presence != catalogue::Presence::Always;
    const bool isMemory =
        attribute->unit == catalogue::Unit::MiB && attribute->name.find("Memory") != std::string::npos;
    // Little memory in use is how one finds a job that has stalled, so only an upper limit on it is suspect.
    const bool isUpperLimit =
        amount.parent->is(amount.parent->children[0] == &amount ? Operator::Greater : Operator::Less);
    const bool isTooSmall = amount.measure.of == Of::Size &&
                            (!isUsage || isUpperLimit || attribute->ad == catalogue::AdKind::Slot) &&
                            (isMemory ? value <= 64 * mebibyte
                                      : attribute->unit == catalogue::Unit::KiB &&
                                            value < (attribute->name == "ResidentSetSize" ? 64 : 10) * mebibyte);
    const bool isTooLarge = isMemory && value >= (attribute->name.starts_with("Total") ? 16e6 : 4e6) * mebibyte;
    const bool isHours = attribute->name == "ClockMin" && amount.use && *limit.number() <= 24;
    if (isTooSmall || isTooLarge || isHours) {
        inspection.flag("unit-mismatch", *amount.parent,
                        Tr::tr("%1 is in %2, so this limit is %3 %2. Was another unit meant?")
                            .arg(toQString(attribute->name), displayName(attribute->unit),
                                 toQString(plainNumber(value / Measure::in(attribute->unit).scale))),
                        isHours                  ? std::optional(scaled(limit, "* 60"))
                        : isTooSmall && isMemory ? std::optional(scaled(limit, "* 1024"))
                                                 : std::nullopt);
    }
}

void checkMoment(Inspection& inspection, const Node& moment) {
    const Node& other = moment.sibling();
    if (other.measure.of != Of::Duration && !(other.number() > 1 && other.number() < 1e9)) {
        return;
    }
    inspection.flag(
        "timestamp-as-duration", *moment.parent,
        Tr::tr("“%1” is a date, counted in seconds since 1970, so it is always far greater than “%2”. The time since a "
               "date is time() minus the date.")
            .arg(inspection.excerpt(moment), inspection.excerpt(other)),
        moment.use ? std::optional(Mend::wrap(Tr::tr("Use the time since then"), moment.outerSpan, "time() - ", ""))
                   : std::nullopt);
}

void checkBackwards(Inspection& inspection, const Node& difference) {
    const catalogue::Attribute* date = difference[0].attribute();
    const bool isNow = difference[1].measure.of == Of::Moment && !difference[1].use && difference[1].children.empty();
    if (date != nullptr && date->unit == catalogue::Unit::Timestamp && !date->isFuture && isNow &&
        difference.sibling().number() > 0) {
        inspection.flag("timestamp-as-duration", difference,
                        Tr::tr("%1 lies in the past, so this difference is never positive.").arg(toQString(date->name)),
                        Mend::replace(difference.span(), inspection.text(difference[1].outerSpan) + " - " +
                                                             inspection.text(difference[0].outerSpan)));
    }
}

void checkKinds(Inspection& inspection, const Node& comparison) {
    const catalogue::Attribute* left = comparison[0].attribute();
    const catalogue::Attribute* right = comparison[1].attribute();
    if (left != nullptr && right != nullptr && comparison[0].isNumeric() && comparison[1].isNumeric() &&
        (comparison[0].measure.of == Of::Size) != (comparison[1].measure.of == Of::Size)) {
        inspection.flag("unit-mismatch", comparison,
                        Tr::tr("%1 and %2 measure different things, so comparing them says nothing.")
                            .arg(toQString(left->name), toQString(right->name)));
    }
}

void checkBranches(Inspection& inspection, const Node& choice) {
    for (const auto& [coarse, fine] : {std::pair{&choice[1], &choice[2]}, {&choice[2], &choice[1]}}) {
        if (coarse->measure.of == Of::Size && isFarCoarser(coarse->measure, fine->measure)) {
            inspection.flag("unit-mismatch", choice,
                            Tr::tr("The branches “%1” and “%2” are in different units.")
                                .arg(inspection.excerpt(*coarse), inspection.excerpt(*fine)));
        }
    }
}

void checkComparedUnits(Inspection& inspection, const Node& comparison) {
    checkKinds(inspection, comparison);
    checkScales(inspection, comparison);
    for (const Node* side : comparison.children) {
        if (inspection.isFlagged(comparison)) {
            return;
        }
        if (side->measure.of == Of::Moment) {
            checkMoment(inspection, *side);
        } else if (side->is(Operator::Subtract) && side->measure.of == Of::Duration) {
            checkBackwards(inspection, *side);
        } else if (side->measure.of != Of::Nothing && side->sibling().number()) {
            checkLimit(inspection, *side, side->sibling());
        }
    }
}

void checkDivision(Inspection& inspection, const Node& node) {
    if (!node[0].is(ValueType::Integer) || !node[1].is(ValueType::Integer) || node[1].number() == 0) {
        return;
    }
    const Node* parent = node.parent;
    const auto against = parent != nullptr && parent->isComparison() ? node.sibling().number() : std::nullopt;
    const bool meetsFraction = against && *against != std::floor(*against);
    const bool isRounded = parent != nullptr && (parent->calls("int") || parent->calls("floor"));
    const bool isSmallFraction = node.constant && !inspection.hasMacroIn(node.span()) && *node.number() < 10 &&
                                 std::fmod(*node[0].number(), *node[1].number()) != 0;
    const catalogue::Attribute* below = node[1].attribute();
    const bool isUsage = node[0].attribute() != nullptr && node[0].attribute()->name.ends_with("Usage");
    const bool isShare =
        below != nullptr && (node[0].use || node[0].isSum()) && node[0].measure.of == node[1].measure.of &&
        node[0].measure.scale == node[1].measure.scale && (!below->name.starts_with("Request") || isUsage) &&
        (node[0].measure.of != Of::Nothing || below->name.starts_with("Total") || below->name == "Cpus");
    if (!isRounded && (meetsFraction || isSmallFraction || isShare || (node[0].number() == 1 && !node[1].constant))) {
        inspection.flag(
            "integer-division", node,
            Tr::tr("Both sides of “%1” are integers, so the fraction is dropped, and any share below 1 is 0.")
                .arg(inspection.excerpt(node)),
            Mend::wrap(Tr::tr("Divide as real numbers"), node[0].outerSpan, "real(", ")"));
    }
}

void checkResultUnit(Inspection& inspection) {
    const Node& root = inspection.root();
    const Measure wanted = Measure::in(inspection.setting.unit);
    const catalogue::Attribute* attribute = measured(root);
    if (attribute == nullptr) {
        return;
    }
    const bool isTooFine = isFarCoarser(wanted, root.measure);
    if (wanted.of == Of::Size && (isTooFine || isFarCoarser(root.measure, wanted))) {
        inspection.flag("unit-mismatch", root,
                        Tr::tr("%1 is in %2 and %3 is in %4, and this does not convert the one to the other.")
                            .arg(inspection.name(), displayName(inspection.setting.unit), toQString(attribute->name),
                                 displayName(attribute->unit)),
                        attribute->unit != inspection.setting.unit
                            ? std::optional(scaled(root, isTooFine ? "/ 1024" : "* 1024"))
                            : std::nullopt);
    } else if (wanted.of == Of::Duration && root.measure.of == Of::Moment) {
        inspection.flag("timestamp-as-duration", root,
                        Tr::tr("%1 is a length of time, but this is a date, counted in seconds since 1970.")
                            .arg(inspection.name()));
    }
}

} // namespace

void checkUnits(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (node.isComparison() && !inspection.isFlagged(node)) {
            checkComparedUnits(inspection, node);
        } else if (node.isChoice() && !inspection.isFlagged(node)) {
            checkBranches(inspection, node);
        } else if (node.is(Operator::Divide) && !inspection.isFlagged(node)) {
            checkDivision(inspection, node);
        }
    }
    if (!inspection.isFlagged(inspection.root())) {
        checkResultUnit(inspection);
    }
}

} // namespace matchbook::lint
