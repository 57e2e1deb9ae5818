#include "analysis/live/distribution.h"

#include "analysis/common/wording.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

QString describeOutcome(const Distribution& distribution, Outcome outcome) {
    const int count = static_cast<int>(distribution.count(outcome));
    switch (outcome) {
    case Outcome::True:
        return Tr::tr("%Ln true", nullptr, count);
    case Outcome::False:
        return Tr::tr("%Ln false", nullptr, count);
    case Outcome::Undefined:
        return Tr::tr("%Ln undefined", nullptr, count);
    case Outcome::Error:
        return Tr::tr("%Ln error<|>%Ln errors", nullptr, count);
    case Outcome::Number:
        return distribution.least == distribution.most
                   ? Tr::tr("%1 on %Ln", nullptr, count).arg(formatNumber(distribution.least))
                   : Tr::tr("%1 … %2").arg(formatNumber(distribution.least), formatNumber(distribution.most));
    case Outcome::Other:
        break;
    }
    return distribution.othersDiffer
               ? Tr::tr("differing values on %Ln", nullptr, count)
               : Tr::tr("%1 on %Ln", nullptr, count).arg(shortened(formatValue(distribution.other), 40));
}

} // namespace

Outcome outcomeOf(const classad::Value& value) {
    switch (value.type()) {
    case classad::Type::Boolean:
        return value.asBoolean() ? Outcome::True : Outcome::False;
    case classad::Type::Undefined:
        return Outcome::Undefined;
    case classad::Type::Error:
        return Outcome::Error;
    default:
        return value.isNumber() ? Outcome::Number : Outcome::Other;
    }
}

Distribution distributionOf(const ads::Values& values) {
    Distribution result{.total = values.size()};
    const std::vector<ads::RowIndex> counts = values.countsByEntry(ads::RowSet(values.size(), true));
    for (std::size_t entry = 0; entry < counts.size(); ++entry) {
        if (counts[entry] == 0) {
            continue;
        }
        const classad::Value& value = values.dictionary()[entry];
        const Outcome outcome = outcomeOf(value);
        const bool isFirst = result.count(outcome) == 0;
        result.counts[static_cast<std::size_t>(outcome)] += counts[entry];
        if (outcome == Outcome::Number) {
            const double number = *value.number();
            result.least = isFirst ? number : std::min(result.least, number);
            result.most = isFirst ? number : std::max(result.most, number);
        } else if (outcome == Outcome::Other && isFirst) {
            result.other = value;
        } else if (outcome == Outcome::Other) {
            result.othersDiffer = result.othersDiffer || value != result.other;
        }
    }
    return result;
}

QString describe(const Distribution& distribution) {
    if (distribution.count(Outcome::Number) == distribution.total && distribution.least == distribution.most) {
        return Tr::tr("%1 on all").arg(formatNumber(distribution.least));
    }
    if (distribution.count(Outcome::Other) == distribution.total && !distribution.othersDiffer) {
        return Tr::tr("%1 on all").arg(shortened(formatValue(distribution.other), 40));
    }
    QStringList facts;
    for (const Outcome outcome :
         {Outcome::Number, Outcome::Other, Outcome::True, Outcome::False, Outcome::Undefined, Outcome::Error}) {
        if (distribution.count(outcome) > 0) {
            facts.append(describeOutcome(distribution, outcome));
        }
    }
    return joinFacts(facts);
}

} // namespace matchbook::analysis
