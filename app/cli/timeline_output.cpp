#include "cli/timeline_output.h"

#include "analysis/common/wording.h"
#include "cli/prediction.h"
#include "cli/table.h"
#include "pool/attributes.h"
#include "text/csv.h"
#include "text/tr.h"

#include <cmath>
#include <iostream>

namespace matchbook::cli {
namespace {

using simulation::Timeline;
using simulation::Track;

constexpr auto allSeries = std::to_array<std::pair<const char*, std::vector<double> Track::*>>({
    {"usage", &Track::usage},
    {"limit", &Track::limit},
    {"waiting", &Track::waiting},
    {"wait", &Track::wait},
    {"priority", &Track::priority},
    {"factor", &Track::factor},
});

void writeTrack(JsonWriter& json, const Track& track) {
    json.beginObject().member("weight_hours", track.weightHours).member("wasted_weight_hours", track.wastedWeightHours);
    json.member("started", track.started).member("finished", track.finished).member("evicted", track.evicted);
    json.member("running", track.running).member("idle", track.idle);
    json.member("mean_wait", track.waits.mean).member("median_wait", track.waits.median);
    json.member("longest_wait", track.waits.longest).key("series").beginObject();
    for (const auto& [name, series] : allSeries) {
        json.key(name).beginArray();
        for (const double value : track.*series) {
            json.value(value);
        }
        json.endArray();
    }
    json.endObject().endObject();
}

/// The keys that a settled pool has too.
void writeEnd(JsonWriter& json, const Timeline& timeline) {
    json.member("idle", timeline.whole.idle).key("running_per_submitter").beginObject();
    for (const Track& track : timeline.submitters) {
        json.member(track.name, track.running);
    }
    json.endObject().key("placement").beginObject();
    MachineCounts counts = machinesIn(*timeline.pool.slots);
    for (const simulation::Run& run : timeline.runs) {
        if (run.ending == simulation::Ending::StillRunning && run.job && run.slot) {
            const std::string machine = pool::machineOf((*timeline.pool.slots)[run.slot->row]);
            json.member(pool::jobIdOf((*timeline.pool.jobs)[*run.job]), machine);
            ++counts[machine][timeline.submitters[*run.submitter].name];
        }
    }
    writeRunningPerMachine(json.endObject(), counts);
}

QStringList rowOfTrack(const Track& track, const QString& name, const Timeline& timeline) {
    using analysis::formatNumber;
    const auto wait = [](double seconds) { return toQString(simulation::durationText(std::llround(seconds), 2)); };
    return {
        name,
        analysis::formatRounded(track.weightHours * simulation::hour / static_cast<double>(timeline.scenario.length)),
        formatNumber(static_cast<double>(track.finished)),
        formatNumber(static_cast<double>(track.evicted)),
        formatNumber(static_cast<double>(track.running)),
        formatNumber(static_cast<double>(track.idle)),
        wait(track.waits.mean),
        wait(static_cast<double>(track.waits.longest))};
}

void printTracks(const QString& heading, std::span<const Track> tracks, const Timeline& timeline) {
    std::vector<QStringList> rows{{heading, Tr::tr("Mean usage"), Tr::tr("Finished"), Tr::tr("Evicted"),
                                   Tr::tr("Running"), Tr::tr("Idle"), Tr::tr("Mean wait"), Tr::tr("Longest wait")}};
    for (const Track& track : tracks) {
        rows.push_back(rowOfTrack(track, toQString(track.name), timeline));
    }
    printTable(rows);
}

} // namespace

void printTimelineText(const Timeline& timeline) {
    printCaveats(timeline.negotiatorError, timeline.unmodelled);
    printTracks(Tr::tr("Submitter"), timeline.submitters, timeline);
    printTracks(Tr::tr("Group"), std::span(timeline.groups).subspan(timeline.groups.empty() ? 0 : 1), timeline);
    printLine(
        Tr::tr("In %1, %n job finishes.<|>In %1, %n jobs finish.", nullptr, static_cast<int>(timeline.whole.finished))
            .arg(toQString(simulation::durationText(timeline.scenario.length))));
}

void printTimelineJson(const Timeline& timeline) {
    JsonWriter json;
    json.beginObject().member("now", timeline.pool.environment.now).member("until", timeline.scenario.length);
    json.member("step", timeline.step).member("cycles", timeline.cycles.size());
    writeEnd(json, timeline);
    writeTrack(json.key("pool"), timeline.whole);
    for (const auto& [key, tracks] : {std::pair{"submitters", &timeline.submitters}, {"groups", &timeline.groups}}) {
        json.key(key).beginObject();
        for (const Track& track : *tracks) {
            writeTrack(json.key(track.name), track);
        }
        json.endObject();
    }
    writeCaveats(json, timeline.negotiatorError, timeline.unmodelled);
    std::cout << json.endObject().text() << '\n';
}

void printTimelineCsv(const Timeline& timeline) {
    QStringList heading{"second", "kind", "name"};
    for (const auto& [name, series] : allSeries) {
        heading << name;
    }
    std::cout << csvLine(heading).toStdString();
    for (std::size_t step = 0; step < timeline.stepCount(); ++step) {
        for (const auto& [kind, tracks] : {std::pair{"pool", std::span(&timeline.whole, 1)},
                                           {"group", timeline.groups},
                                           {"submitter", timeline.submitters}}) {
            for (const Track& track : tracks) {
                QStringList row{QString::number(timeline.endOfStep(step)), kind, toQString(track.name)};
                for (const auto& [name, series] : allSeries) {
                    row << (std::isnan((track.*series)[step]) ? QString()
                                                              : QString::number((track.*series)[step], 'g', 10));
                }
                std::cout << csvLine(row).toStdString();
            }
        }
    }
}

} // namespace matchbook::cli
