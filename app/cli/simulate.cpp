#include "cli/prediction.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "cli/timeline_output.h"
#include "negotiator/explain.h"
#include "pool/attributes.h"
#include "project/over_time.h"
#include "simulation/settle.h"
#include "text/csv.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

using simulation::Placement;
using simulation::Settled;

class SettledPrinter {
public:
    SettledPrinter(const Settled& settled, const pool::Pool& pool)
        : settled_(settled), slots_(*pool.slots), jobs_(*pool.jobs) {
        for (const simulation::SubmitterOutcome& submitter : settled.submitters) {
            idle_ += submitter.idle;
            running_ += submitter.running;
        }
    }

    void json(std::string_view arrival) const {
        JsonWriter json;
        json.beginObject().member("arrival", arrival).member("idle", idle_).member("settled", settled_.cameToRest);
        writeCounts(json);
        json.key("placement").beginObject();
        for (ads::RowIndex job = 0; job < jobs_.size(); ++job) {
            if (settled_.jobs[job].state == pool::JobState::Running) {
                json.member(pool::jobIdOf(jobs_[job]), machineOf(job));
            }
        }
        json.endObject().key("claims").beginArray();
        for (const Placement& placement : settled_.placements) {
            json.beginObject()
                .member("cycle", placement.cycle + 1)
                .member("job", pool::jobIdOf(jobs_[placement.job]))
                .member("slot", placement.slotName)
                .member("by_leftovers", placement.byLeftovers)
                .member("refused", placement.refused.has_value())
                .member("rests_on_chance", restsOnChance(placement))
                .member("explanation", explain(placement, settled_).toStdString())
                .endObject();
        }
        json.endArray().key("stopped").beginObject();
        for (const simulation::SubmitterOutcome& submitter : settled_.submitters) {
            writeReason(json.key(submitter.name), submitter.stopped);
        }
        writeCaveats(json.endObject(), settled_.negotiatorError, settled_.unmodelled);
        std::cout << json.endObject().text() << '\n';
    }

    void csv() const {
        for (const QStringList& row : claimRows({"Cycle", "Job", "Submitter", "Slot", "Why"})) {
            std::cout << csvLine(row).toStdString();
        }
    }

    void text() const {
        printCaveats(settled_.negotiatorError, settled_.unmodelled);
        printTable(claimRows({Tr::tr("Cycle"), Tr::tr("Job"), Tr::tr("Submitter"), Tr::tr("Slot"), Tr::tr("Why")}));
        std::vector<QStringList> rows{
            {Tr::tr("Submitter"), Tr::tr("Running"), Tr::tr("Weight"), Tr::tr("Idle"), Tr::tr("Why")}};
        for (const simulation::SubmitterOutcome& submitter : settled_.submitters) {
            using negotiator::amountText;
            rows.push_back({toQString(submitter.name), amountText(submitter.running), amountText(submitter.weight),
                            amountText(submitter.idle), explain(submitter.stopped)});
        }
        printTable(rows);
        printLine(Tr::tr("%n job runs.<|>%n jobs run.", nullptr, running_) + ' ' +
                  Tr::tr("%n waits.<|>%n wait.", nullptr, idle_));
        if (!settled_.cameToRest) {
            printLine(Tr::tr("The pool had not come to rest when the simulation stopped."));
        }
    }

private:
    bool restsOnChance(const Placement& placement) const {
        const negotiator::CycleResult& cycle = settled_.cycles[placement.cycle];
        return placement.restsOnRace || cycle.matches[placement.match].decidedBy == negotiator::Key::Name ||
               cycle.submitters[placement.submitter].orderIsTie;
    }

    std::string machineOf(ads::RowIndex job) const {
        if (const auto slot = settled_.jobs[job].slot; slot && slots_[*slot].has(pool::attribute::machine)) {
            return pool::textOf(slots_[*slot], pool::attribute::machine);
        }
        const std::string host = pool::textOf((*settled_.finalJobs)[job], pool::attribute::remoteHost);
        return host.substr(host.rfind('@') + 1);
    }

    void writeCounts(JsonWriter& json) const {
        MachineCounts perMachine = machinesIn(slots_);
        for (ads::RowIndex job = 0; job < jobs_.size(); ++job) {
            if (settled_.jobs[job].state == pool::JobState::Running) {
                ++perMachine[machineOf(job)][settled_.submitters[settled_.jobs[job].submitter].name];
            }
        }
        writeRunningPerMachine(json, perMachine);
        json.key("running_per_submitter").beginObject();
        for (const simulation::SubmitterOutcome& submitter : settled_.submitters) {
            json.member(submitter.name, submitter.running);
        }
        json.endObject().key("running_after_cycle").beginArray();
        for (const int running : settled_.runningAfterCycle) {
            json.value(running);
        }
        json.endArray();
    }

    std::vector<QStringList> claimRows(const QStringList& headings) const {
        std::vector<QStringList> rows{headings};
        for (const Placement& placement : settled_.placements) {
            rows.push_back({QString::number(placement.cycle + 1), toQString(pool::jobIdOf(jobs_[placement.job])),
                            toQString(settled_.submitters[placement.submitter].name), toQString(placement.slotName),
                            explain(placement, settled_)});
        }
        return rows;
    }

    const Settled& settled_;
    const ads::Table& slots_;
    const ads::Table& jobs_;
    int idle_ = 0;
    int running_ = 0;
};

class Simulate final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> options = project_.options();
        options.push_back(
            {"--until", "When to stop: settled, where no job ends, or a time such as 12h or 7d", &until_});
        options.push_back({"--seed", "For run times that are drawn; by default, that of matchbook.toml", &seed_});
        options.push_back(
            {"--arrival", "Whether the pool settles after each cluster", &arrival_, false, {"together", "one-by-one"}});
        return options;
    }

    std::vector<std::string> formats() const override { return {"text", "json", "csv"}; }

    Exit run() override { return until_ == "settled" ? settle() : playOverTime(); }

private:
    Exit playOverTime() {
        project::TimeChoices choices{simulation::readDuration(until_)};
        if (choices.until.value_or(0) < 1) {
            throw InputError("--until",
                             Tr::tr("Write “settled”, or a time such as 90s, 30m, 2h or 7d, of at most 366 days."));
        }
        if (arrival_) {
            throw InputError("--arrival",
                             Tr::tr("Over time, jobs arrive when matchbook.toml says: set “at” in [[jobs]]."));
        }
        bool isNumber = true;
        choices.seed = seed_ ? std::optional(toQString(*seed_).toLongLong(&isNumber)) : std::nullopt;
        if (!isNumber) {
            throw InputError("--seed", Tr::tr("A seed is a whole number."));
        }
        loaded_ = project_.load(now);
        const simulation::Timeline timeline = project::timelineOf(*loaded_, choices);
        format == "json"  ? printTimelineJson(timeline)
        : format == "csv" ? printTimelineCsv(timeline)
                          : printTimelineText(timeline);
        return timeline.negotiatorError ? Exit::Findings : Exit::Fine;
    }

    Exit settle() {
        using simulation::Arrival;
        const project::ProjectPtr project = loaded_ = project_.load(now);
        const Arrival arrival = !arrival_                 ? project->settings.arrival
                                : *arrival_ == "together" ? Arrival::Together
                                                          : Arrival::OneByOne;
        const pool::Pool pool = project->pool();
        const Settled settled = simulation::settle(pool, arrival);
        const SettledPrinter printer(settled, pool);
        if (format == "json") {
            printer.json(arrival == Arrival::Together ? "together" : "one-by-one");
        } else if (format == "csv") {
            printer.csv();
        } else {
            printer.text();
        }
        return settled.negotiatorError ? Exit::Findings : Exit::Fine;
    }

    ProjectOptions project_;
    project::ProjectPtr loaded_;
    std::string until_ = "settled";
    std::optional<std::string> seed_;
    std::optional<std::string> arrival_;
};

const bool simulateRegistered =
    registerCommand<Simulate>("simulate", "Predict cycles and claims, until the pool settles or over time");

} // namespace
} // namespace matchbook::cli
