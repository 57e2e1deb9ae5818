#include "analysis/forecast/factors.h"

#include "analysis/forecast/userprio_commands.h"
#include "negotiator/explain.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

QString describeSource(const pool::Factor& factor) {
    switch (factor.source) {
    case pool::FactorSource::Default:
        return Tr::tr("default");
    case pool::FactorSource::RemoteDomain:
        return Tr::tr("remote domain");
    case pool::FactorSource::NiceUser:
        return Tr::tr("nice user");
    case pool::FactorSource::Group:
        return Tr::tr("its group");
    case pool::FactorSource::Stored:
        return Tr::tr("stored");
    case pool::FactorSource::SetByHand:
        return Tr::tr("set by hand");
    case pool::FactorSource::Rule:
        break;
    }
    return Tr::tr("rule %1").arg(toQString(factor.from));
}

QString reasonFor(const negotiator::SubmitterResult& before, const simulation::SubmitterOutcome& after, int leftovers) {
    if (after.weight >= before.idealWeight + 1 && after.weight > before.account.usage) {
        return leftovers > 0 ? Tr::tr("%Ln job starts on leftovers, which ignore shares.<|>%Ln jobs start on "
                                      "leftovers, which ignore shares.",
                                      nullptr, leftovers)
                             : Tr::tr("It takes what others leave.");
    }
    if (after.idle == 0) {
        return Tr::tr("It asks for no more.");
    }
    return after.weight > 0 && std::abs(after.weight - before.idealWeight) < 1 ? Tr::tr("It has its share.")
                                                                               : negotiator::explain(after.stopped);
}

SubmitterShare shareOf(const Outcomes& outcomes, pool::SubmitterIndex index, int leftovers) {
    const negotiator::SubmitterResult& before = outcomes.firstCycle().submitters[index];
    const simulation::SubmitterOutcome& after = outcomes.settled.submitters[index];
    const pool::Account& account = before.account;
    return {.account = account,
            .label = outcomes.labelOf(index),
            .factorSource = describeSource(account.factor),
            .factorExplanation = negotiator::explainFactor(account),
            .overridesKnobs = account.factor.source == pool::FactorSource::Stored &&
                              account.factor.value != account.factorByKnobs.value,
            .ideal = before.idealWeight,
            .gets = after.weight,
            .reason = reasonFor(before, after, leftovers)};
}

/// Priorities are compared only within a group, so this is the largest set of those who compete.
std::vector<const SubmitterShare*> rivalsAmong(const std::vector<SubmitterShare>& shares) {
    std::map<pool::GroupIndex, std::vector<const SubmitterShare*>> byGroup;
    for (const SubmitterShare& share : shares) {
        byGroup[share.account.group].push_back(&share);
    }
    return std::ranges::max_element(byGroup, {}, [](const auto& entry) { return entry.second.size(); })->second;
}

/// The two ways in which factor knobs do not do what they seem to.
Html describeSurprise(const std::vector<const SubmitterShare*>& rivals) {
    const auto isRemote = [](const SubmitterShare* share) {
        return share->account.factorByKnobs.source == pool::FactorSource::RemoteDomain;
    };
    if (const auto stored = std::ranges::find_if(rivals, &SubmitterShare::overridesKnobs); stored != rivals.end()) {
        return Tr::tr("%1 keeps a <b>stored</b> factor of %2, since %3 applies only to newcomers.")
            .arg(escaped((*stored)->label), formatNumber((*stored)->account.factor.value),
                 code(toQString((*stored)->account.factorByKnobs.from)));
    }
    return std::ranges::all_of(rivals, isRemote) ? Tr::tr("<b>Everyone counts as remote</b>: no submitter's domain "
                                                          "equals <code>ACCOUNTANT_LOCAL_DOMAIN</code>.")
                                                 : Html();
}

Html describeRivals(const Outcomes& outcomes, const std::vector<SubmitterShare>& shares) {
    const std::vector<const SubmitterShare*> rivals = rivalsAmong(shares);
    if (shares.size() == 1) {
        return Tr::tr("%1 is the only submitter, and gets %2 of %3.")
            .arg(strong(shares.front().label), formatRounded(shares.front().gets),
                 outcomes.weightText(outcomes.firstCycle().poolSize));
    }
    if (rivals.size() == 1) {
        return Tr::tr(
            "Factors change nothing here: they only order the submitters <b>within a group</b>, and no group has two.");
    }
    const auto [best, worst] =
        std::ranges::minmax(rivals, {}, [](const SubmitterShare* share) { return share->account.priority(); });
    const double ratio = worst->account.priority() / best->account.priority();
    if (ratio >= 1.05) {
        return Tr::tr(
                   "%1 is due %2 times the share of %3: an effective priority of %4 against %5, and lower is better.")
            .arg(strong(best->label), formatRounded(ratio), strong(worst->label),
                 formatRounded(best->account.priority()), formatRounded(worst->account.priority()));
    }
    QStringList names;
    std::ranges::transform(rivals, std::back_inserter(names),
                           [](const SubmitterShare* share) { return strong(share->label); });
    return Tr::tr("%1 are due <b>equal shares</b>, with an effective priority of %2 each.")
        .arg(listNames(names), formatRounded(best->account.priority()));
}

Html describeDeparture(const Outcomes& outcomes, const std::vector<SubmitterShare>& shares) {
    const auto& furthest = *std::ranges::max_element(
        shares, {}, [](const SubmitterShare& share) { return std::abs(share.gets - share.ideal); });
    if (std::abs(furthest.gets - furthest.ideal) < 1) {
        return {};
    }
    if (shares.size() == 1) {
        return escaped(furthest.reason);
    }
    return joinSentences(
        {Tr::tr("%1 gets %2 rather than %3.")
             .arg(strong(furthest.label), outcomes.weightText(furthest.gets), formatRounded(furthest.ideal)),
         escaped(furthest.reason)});
}

} // namespace

Factors factorsOf(const Outcomes& outcomes) {
    Factors factors{.rules = ruleEffects(*outcomes.project, outcomes.submitters),
                    .commands = userprioCommands(*outcomes.project, outcomes.submitters)};
    std::vector<int> leftovers(outcomes.settled.submitters.size());
    for (const simulation::Placement& placement : outcomes.settled.placements) {
        leftovers[placement.submitter] += placement.byLeftovers && !placement.refused ? 1 : 0;
    }
    for (pool::SubmitterIndex index = 0; index < outcomes.firstCycle().submitters.size(); ++index) {
        factors.submitters.push_back(shareOf(outcomes, index, leftovers[index]));
    }
    if (!factors.submitters.empty()) {
        factors.headline = describeBrokenCeiling(outcomes);
        if (factors.headline.isEmpty()) {
            const Html surprise = describeSurprise(rivalsAmong(factors.submitters));
            factors.headline =
                joinSentences({describeRivals(outcomes, factors.submitters),
                               surprise.isEmpty() ? describeDeparture(outcomes, factors.submitters) : surprise});
        }
    }
    return factors;
}

} // namespace matchbook::analysis
