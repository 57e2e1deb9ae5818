#include "analysis/timeline/summary.h"

#include "text/tr.h"

#include <cmath>

namespace matchbook::analysis {
namespace {

class TimelineTeller {
    using Track = simulation::Track;

public:
    TimelineTeller(const simulation::Timeline& timeline, const Submitters& submitters)
        : timeline_(timeline), submitters_(submitters), tracks_(tracksByUse(timeline, false)) {}

    Html tell() const {
        if (timeline_.negotiatorError) {
            return describeExit(*timeline_.negotiatorError);
        }
        if (tracks_.empty() || tracks_.front()->weightHours == 0) {
            return Tr::tr("<b>No job runs</b> in %1.").arg(formatDuration(timeline_.scenario.length));
        }
        QStringList sentences{overview(), brokenCeiling(), newcomer(), evictions(), longestWait()};
        sentences.removeAll(QString());
        return joinSentences(sentences.mid(0, 3));
    }

private:
    Html nameOf(const Track& track) const { return strong(submitters_.labelOf(track.name)); }
    double poolSize() const { return std::fmax(timeline_.whole.limit.front(), 1); }

    Html overview() const {
        const Track& whole = timeline_.whole;
        simulation::Seconds end = timeline_.scenario.length;
        const bool drains = whole.running == 0 && whole.idle == 0;
        if (drains) {
            end = std::clamp<simulation::Seconds>(std::ranges::max(timeline_.runs, {}, &simulation::Run::end).end, 1,
                                                  end);
        }
        const QString busy =
            formatPercent(whole.weightHours / poolSize() / (static_cast<double>(end) / simulation::hour));
        Html use = (drains ? Tr::tr("The queue is empty after %1, and until then the pool is %2 busy.")
                           : Tr::tr("Over %1 the pool is %2 busy."))
                       .arg(formatDuration(end), busy);
        if (tracks_.size() == 1) {
            return use;
        }
        const Track& most = *tracks_.front();
        const QString share = formatPercent(most.weightHours / whole.weightHours);
        return joinSentences({use, tracks_.back()->weightHours > 0.95 * most.weightHours
                                       ? Tr::tr("Everyone gets about the same.")
                                       : Tr::tr("%1 gets most: %2 of all use.").arg(nameOf(most), share)});
    }

    Html brokenCeiling() const {
        for (const Track* track : tracks_) {
            // A ceiling that has just been lowered is not broken by the jobs that were running.
            for (std::size_t step = 0; step < track->usage.size(); ++step) {
                const double ceiling = track->limit[step];
                if (track->usage[step] > ceiling + 0.5 &&
                    (step == 0 || (track->limit[step - 1] == ceiling && track->usage[step] > track->usage[step - 1]))) {
                    return Tr::tr("%1 goes past a ceiling of %2.").arg(nameOf(*track), formatRounded(ceiling));
                }
            }
        }
        return {};
    }

    Html newcomer() const {
        const auto found = std::ranges::find_if(tracks_, [&](const Track* track) {
            return track->weightHours > 0 && *track->firstArrival >= 2 * timeline_.step;
        });
        if (found == tracks_.end()) {
            return {};
        }
        const Track& track = **found;
        const double peak = std::ranges::max(track.usage);
        return Tr::tr("%1 arrives after %2, and holds up to %3 of the pool.")
            .arg(nameOf(track), formatDuration(*track.firstArrival), formatPercent(peak / poolSize()));
    }

    Html evictions() const {
        const Track& whole = timeline_.whole;
        return whole.evicted == 0 ? Html()
                                  : Tr::tr("A job is evicted %Ln time, and %1 of all use is lost.<|>"
                                           "Jobs are evicted %Ln times, and %1 of all use is lost.",
                                           nullptr, static_cast<int>(whole.evicted))
                                        .arg(formatPercent(whole.wastedWeightHours / whole.weightHours));
    }

    Html longestWait() const {
        const Track& track = *std::ranges::max(tracks_, {}, [](const Track* each) { return each->waits.longest; });
        if (track.waits.longest == 0) {
            return Tr::tr("No job has to wait.");
        }
        return track.started == 0 && track.weightHours == 0
                   ? Tr::tr("No job of %1 ever starts.").arg(nameOf(track))
                   : Tr::tr("%1 waits longest, up to %2.").arg(nameOf(track), formatDuration(track.waits.longest));
    }

    const simulation::Timeline& timeline_;
    const Submitters& submitters_;
    std::vector<const Track*> tracks_;
};

} // namespace

Html describeTimeline(const simulation::Timeline& timeline, const Submitters& submitters) {
    return TimelineTeller(timeline, submitters).tell();
}

std::vector<const simulation::Track*> tracksByUse(const simulation::Timeline& timeline, bool groups) {
    std::vector<const simulation::Track*> tracks;
    for (const simulation::Track& track : groups ? timeline.groups : timeline.submitters) {
        if (track.firstArrival && (!groups || track.group)) {
            tracks.push_back(&track);
        }
    }
    std::ranges::stable_sort(tracks, std::greater(), &simulation::Track::weightHours);
    return tracks;
}

QStringList totalsHeadings() {
    return {Tr::tr("Use"),      Tr::tr("Median wait"), Tr::tr("Longest"),
            Tr::tr("Finished"), Tr::tr("Evicted"),     Tr::tr("Left idle")};
}

QStringList totalsOf(const simulation::Track& track, const simulation::Timeline& timeline) {
    const auto wait = [&](simulation::Seconds seconds) {
        return track.waits.jobs == 0 ? QStringLiteral("–") : formatDuration(seconds);
    };
    const auto count = [](std::int64_t jobs) { return formatNumber(static_cast<double>(jobs)); };
    return {formatPercent(track.weightHours > 0 ? track.weightHours / timeline.whole.weightHours : 0),
            wait(track.waits.median),
            wait(track.waits.longest),
            count(track.finished),
            count(track.evicted),
            count(track.idle)};
}

QStringList caveatsOf(const simulation::Timeline& timeline) {
    QStringList caveats;
    std::ranges::transform(timeline.unmodelled, std::back_inserter(caveats), &Diagnostic::message);
    caveats.removeDuplicates();
    return caveats;
}

QString describeAction(const simulation::AdminAction& action, const Submitters& submitters) {
    const QString name = submitters.labelOf(action.submitter);
    QStringList sentences;
    if (action.factor) {
        sentences << (action.rule.empty()
                          ? Tr::tr("The factor of %1 is set to %2.").arg(name, formatNumber(*action.factor))
                          : Tr::tr("The rule %3 sets the factor of %1 to %2.")
                                .arg(name, formatNumber(*action.factor), toQString(action.rule)));
    }
    if (action.ceiling) {
        sentences << (*action.ceiling < 0 ? Tr::tr("The ceiling of %1 is lifted.").arg(name)
                                          : Tr::tr("The ceiling of %1 is set to %2.")
                                                .arg(name, formatNumber(static_cast<double>(*action.ceiling))));
    }
    if (action.floor) {
        sentences
            << Tr::tr("The floor of %1 is set to %2.").arg(name, formatNumber(static_cast<double>(*action.floor)));
    }
    return joinSentences(sentences);
}

} // namespace matchbook::analysis
