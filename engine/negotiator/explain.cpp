#include "negotiator/explain.h"

#include "text/tr.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace matchbook::negotiator {
namespace {

QString keyText(const Candidate& candidate, Key key) {
    if (key == Key::JobRank) {
        return amountText(candidate.jobRank);
    }
    const float rank = key == Key::PreJobRank    ? candidate.preJobRank
                       : key == Key::PostJobRank ? candidate.postJobRank
                                                 : candidate.preemptionRank;
    return rank == Candidate::noRank ? QStringLiteral("undefined") : amountText(rank);
}

QString explainChoice(const Match& match) {
    const QString winner = toQString(match.winner.slotName);
    if (!match.runnerUp) {
        return Tr::tr("%1 was the only candidate.").arg(winner);
    }
    const QString other = toQString(match.runnerUp->slotName);
    if (match.outOfOrder) {
        return Tr::tr("%1 won although %2 ranks higher: after a match, the negotiator puts a slot back behind those "
                      "that it beats, and ahead of those that beat it.")
            .arg(winner, other);
    }
    switch (*match.decidedBy) {
    case Key::Name:
        return Tr::tr("%1 and %2 tie in every key. The real pool may pick either.").arg(winner, other);
    case Key::Claim:
        return match.winner.keys.claim == Claim::Idle
                   ? Tr::tr("%1 ties with %2 in rank, and wins because it is idle.").arg(winner, other)
                   : Tr::tr("%1 ties with %2 in rank, and wins because it prefers this job to its present one.")
                         .arg(winner, other);
    default:
        return Tr::tr("%1 beats %2 by its %3: %4 against %5.")
            .arg(winner, other, nameOf(*match.decidedBy), keyText(match.winner.keys, *match.decidedBy),
                 keyText(match.runnerUp->keys, *match.decidedBy));
    }
}

} // namespace

std::string_view idOf(Stop stop) {
    static constexpr std::array ids{"nothing-waits",     "share",        "ceiling",         "quota",
                                    "concurrency-limit", "offer-cap",    "no-match",        "excluded",
                                    "refused-claim",     "wasted-match", "negotiator-exits"};
    return ids.at(static_cast<std::size_t>(stop));
}

std::string_view idOf(Key key) {
    static constexpr std::array ids{"pre-job-rank", "job-rank", "post-job-rank", "claim", "preemption-rank", "tie"};
    return ids.at(static_cast<std::size_t>(key));
}

std::string_view idOf(pool::FactorSource source) {
    static constexpr std::array ids{"default", "remote-domain", "nice-user", "group", "stored", "set-by-hand", "rule"};
    return ids.at(static_cast<std::size_t>(source));
}

QString nameOf(Key key) {
    switch (key) {
    case Key::PreJobRank:
        return Tr::tr("pre-job rank");
    case Key::JobRank:
        return Tr::tr("job rank");
    case Key::PostJobRank:
        return Tr::tr("post-job rank");
    case Key::Claim:
        return Tr::tr("kind of claim");
    case Key::PreemptionRank:
        return Tr::tr("preemption rank");
    default:
        return Tr::tr("name");
    }
}

QString amountText(double amount) {
    const QLocale locale;
    if (!std::isfinite(amount) || std::fabs(amount) >= 1e15 || (amount != 0 && std::fabs(amount) < 0.01)) {
        return locale.toString(amount, 'g', 3);
    }
    return locale.toString(std::round(amount * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

QString explain(const Match& match) {
    QStringList sentences{explainChoice(match)};
    if (match.winner.keys.claim != Claim::Idle) {
        sentences << (match.winner.keys.claim == Claim::RankPreemption
                          ? Tr::tr("It preempts %1, because the slot's RANK prefers the new job.")
                          : Tr::tr("It preempts %1, because PREEMPTION_REQUIREMENTS allows it."))
                         .arg(toQString(match.preempted));
    }
    if (!match.job) {
        sentences << Tr::tr("The schedd found no job for it, so the match is wasted.");
    }
    return sentences.join(' ');
}

QString explain(const Reason& reason) {
    const QString amount = amountText(reason.amount);
    switch (reason.stop) {
    case Stop::NothingWaits:
        return Tr::tr("Nothing waits.");
    case Stop::Share:
        return Tr::tr("The submitter has its fair share, which is %1.").arg(amount);
    case Stop::Ceiling:
        return Tr::tr("The submitter has reached its ceiling of %1.").arg(amount);
    case Stop::Quota:
        return Tr::tr("The group has all that its quota and any surplus allow, which is %1.").arg(amount);
    case Stop::ConcurrencyLimit:
        return Tr::tr("The concurrency limit %1 has no room: it allows %2.").arg(toQString(reason.limit), amount);
    case Stop::OfferCap:
        return Tr::
            tr("The schedd offers only a submitter's first %1 jobs in a turn, so the negotiator never saw the rest.")
                .arg(amount);
    case Stop::NoMatch:
        if (!reason.takenBy.empty()) {
            return (reason.byAnotherGroup
                        ? Tr::tr("%1 took the last slot that matches, because its group was served first. "
                                 "GROUP_SORT_EXPR orders the groups; priorities and factors do not.")
                        : Tr::tr("%1 was served first and took the last slot that matches."))
                .arg(toQString(reason.takenBy));
        }
        return Tr::tr("No slot that is free, or that may be preempted, matches.");
    case Stop::Excluded:
        return Tr::tr(
            "NEGOTIATOR_SUBMITTER_CONSTRAINT or NEGOTIATOR_JOB_CONSTRAINT keeps the jobs from the negotiator.");
    case Stop::RefusedClaim:
        return Tr::tr("The negotiator finds a slot, and its startd then refuses the claim, cycle after cycle.");
    case Stop::WastedMatch:
        return Tr::tr("The negotiator finds a slot, and the schedd then finds no job that matches it without the "
                      "Submitter attributes.");
    default:
        return Tr::tr("The negotiator is not running, because of a mistake in the configuration.");
    }
}

QString explainFactor(const pool::Account& account) {
    const pool::Factor& factor = account.factor;
    const QString value = amountText(factor.value);
    switch (factor.source) {
    case pool::FactorSource::Stored:
        return factor.value == account.factorByKnobs.value
                   ? Tr::tr("The factor %1 is on record, and is what %2 gives.")
                         .arg(value, toQString(account.factorByKnobs.from))
                   : Tr::tr("The factor %1 is on record. It overrides %2, which would give %3 but applies only to "
                            "newcomers.")
                         .arg(value, toQString(account.factorByKnobs.from), amountText(account.factorByKnobs.value));
    case pool::FactorSource::SetByHand:
        return Tr::tr("The factor %1 was set by hand.").arg(value);
    case pool::FactorSource::Rule:
        return Tr::tr("The factor %1 comes from the rule for %2.").arg(value, toQString(factor.from));
    case pool::FactorSource::RemoteDomain:
        return Tr::tr("The factor %1 comes from %2, because the submitter's domain is not ACCOUNTANT_LOCAL_DOMAIN.")
            .arg(value, toQString(factor.from));
    default:
        return Tr::tr("The factor %1 comes from %2.").arg(value, toQString(factor.from));
    }
}

} // namespace matchbook::negotiator
