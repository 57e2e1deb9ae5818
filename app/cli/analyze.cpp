#include "analysis/idle/why_idle.h"
#include "classad/printer.h"
#include "cli/prediction.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

using analysis::Clause;
using analysis::IdleReport;

void writeClause(JsonWriter& json, const Clause& clause) {
    const analysis::Tally& tally = clause.tally;
    json.beginObject().member("expression", clause.text).member("true", tally.yes).member("false", tally.no);
    json.member("undefined", tally.undefined)
        .member("error", tally.error)
        .member("other", tally.other)
        .key("missing")
        .beginObject();
    for (const auto& [name, count] : clause.missing) {
        json.member(name.text(), count);
    }
    json.endObject().key("parts").beginArray();
    for (const Clause& part : clause.parts) {
        writeClause(json, part);
    }
    json.endArray().endObject();
}

void writeReport(JsonWriter& json, const IdleReport& report) {
    json.member("both", report.both).member("summary", report.headline.toStdString()).key("funnel").beginArray();
    for (const analysis::Stage& stage : report.funnel) {
        json.beginObject().member("step", stage.label.toStdString()).member("remaining", stage.remaining).endObject();
    }
    json.endArray().key("clauses").beginArray();
    for (const Clause& clause : report.clauses) {
        writeClause(json, clause);
    }
    json.endArray().key("conflict").beginArray();
    for (const std::size_t clause : report.conflict) {
        json.value(report.clauses[clause].text);
    }
    json.endArray().key("suggestions").beginArray();
    for (const analysis::Suggestion& suggestion : report.suggestions) {
        json.beginObject()
            .member("text", suggestion.text.toStdString())
            .member("gains", suggestion.gained)
            .key("changes")
            .beginObject();
        for (const auto& [name, definition] : suggestion.changes) {
            json.member(name.text(), print(definition));
        }
        json.endObject().endObject();
    }
    json.endArray();
    if (report.refusals) {
        writeClause(json.key("refusals"), *report.refusals);
    }
}

/// Only what fails somewhere is opened.
void addClauseRows(std::vector<QStringList>& rows, const Clause& clause, int depth, const QString& remaining) {
    constexpr qsizetype widest = 78;
    const QString text = QString(2 * static_cast<qsizetype>(depth), ' ') + toQString(clause.text);
    QStringList notes{describe(clause.tally), clause.parts.empty() ? describeMissing(clause) : QString()};
    notes.removeAll(QString());
    rows.push_back({remaining, text.size() > widest ? text.left(widest - 3) + "..." : text, notes.join("; ")});
    for (const Clause& part :
         clause.tally.yes < clause.tally.total() ? std::span(clause.parts) : std::span<const Clause>()) {
        addClauseRows(rows, part, depth + 1, {});
    }
}

void printReport(const QString& title, const IdleReport& report, bool ofJob) {
    printLine(title);
    printLine(report.headline);
    for (const analysis::Suggestion& suggestion : report.suggestions) {
        printLine("  - " + suggestion.text);
    }
    printLine({});
    std::vector<QStringList> rows{
        {Tr::tr("Left"), Tr::tr("Step"), Tr::tr("Taken alone")},
        {QString::number(report.others), ofJob ? Tr::tr("all slots") : Tr::tr("all idle jobs"), {}}};
    for (const analysis::Stage& stage : report.funnel) {
        if (stage.clause) {
            addClauseRows(rows, report.clauses[*stage.clause], 0, QString::number(stage.remaining));
        } else {
            rows.push_back({QString::number(stage.remaining), stage.label, {}});
        }
    }
    printTable(rows);
    if (report.refusals && report.both == 0) {
        rows = {{{}, ofJob ? Tr::tr("The slots that refuse it") : Tr::tr("The jobs that refuse it"), {}}};
        addClauseRows(rows, *report.refusals, 0, {});
        printTable(rows);
    }
}

class Analyze final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> options = project_.options();
        options.push_back({"--job", "A job such as 3.0, or a whole cluster; all idle jobs by default", &jobIds_});
        options.push_back({"--slot", "Ask instead why this slot takes nothing", &slotNames_});
        return options;
    }

    Exit run() override {
        loaded_ = project_.load(now);
        const pool::Pool pool = loaded_->pool();
        const auto jobs = chosenJobs(*pool.jobs);
        const auto slots = chosenSlots(*pool.slots);
        const simulation::Settled settled = simulation::settle(pool, loaded_->settings.arrival);
        analysis::IdleAnalyser analyser(pool, &settled);
        if (format == "json") {
            printJson(analyser, pool, settled, jobs, slots);
            return Exit::Fine;
        }
        printCaveats(std::nullopt, settled.unmodelled);
        printJobs(analyser, pool, settled, jobs);
        for (const ads::RowIndex slot : slots) {
            printReport(Tr::tr("Slot %1").arg(toQString(pool::textOf((*pool.slots)[slot], pool::attribute::name))),
                        analyser.ofSlot(slot), false);
        }
        if (jobs.empty() && slots.empty()) {
            printLine(Tr::tr("No job is idle."));
        }
        return Exit::Fine;
    }

private:
    using Rows = std::vector<ads::RowIndex>;

    /// Waiting jobs that are alike are reported once, and those that start get a line each unless they were asked for.
    void printJobs(analysis::IdleAnalyser& analyser, const pool::Pool& pool, const simulation::Settled& settled,
                   const Rows& jobs) const {
        std::map<std::pair<pool::SubmitterIndex, pool::Autocluster>, int> alike;
        Rows reported;
        for (const ads::RowIndex job : jobs) {
            const auto& outcome = settled.jobs[job];
            if (jobIds_.empty() && outcome.state == pool::JobState::Running) {
                printLine(Tr::tr("Job %1 starts on %2.")
                              .arg(toQString(pool::jobIdOf((*pool.jobs)[job])),
                                   toQString(pool::textOf((*settled.finalJobs)[job], pool::attribute::remoteHost))));
            } else if (!jobIds_.empty() || alike[{outcome.submitter, outcome.autocluster}]++ == 0) {
                reported.push_back(job);
            }
        }
        for (const ads::RowIndex job : reported) {
            const auto& outcome = settled.jobs[job];
            const int more = alike[{outcome.submitter, outcome.autocluster}] - 1;
            const QString title =
                more > 0
                    ? Tr::tr("Job %1 of %2, and %n more like it<|>Job %1 of %2, and %n more like it", nullptr, more)
                    : Tr::tr("Job %1 of %2");
            printReport(title.arg(toQString(pool::jobIdOf((*pool.jobs)[job])),
                                  toQString(settled.submitters[outcome.submitter].name)),
                        analyser.ofJob(job), true);
        }
    }

    static void printJson(analysis::IdleAnalyser& analyser, const pool::Pool& pool, const simulation::Settled& settled,
                          const Rows& jobs, const Rows& slots) {
        JsonWriter json;
        json.beginObject().key("jobs").beginArray();
        for (const ads::RowIndex job : jobs) {
            const IdleReport report = analyser.ofJob(job);
            json.beginObject().member("job", pool::jobIdOf((*pool.jobs)[job])).member("slots", report.others);
            json.member("job_accepts", report.accepts)
                .member("slot_accepts", report.acceptedBy)
                .member("when_drained", report.whenDrained);
            writeReport(json, report);
            writeReason(json.key("stopped"), settled.reasons[settled.jobs[job].reason]);
            json.endObject();
        }
        json.endArray().key("slots").beginArray();
        for (const ads::RowIndex slot : slots) {
            const IdleReport report = analyser.ofSlot(slot);
            json.beginObject()
                .member("slot", pool::textOf((*pool.slots)[slot], pool::attribute::name))
                .member("jobs", report.others);
            writeReport(json.member("slot_accepts", report.accepts).member("job_accepts", report.acceptedBy), report);
            json.endObject();
        }
        writeCaveats(json.endArray(), settled.negotiatorError, settled.unmodelled);
        std::cout << json.endObject().text() << '\n';
    }

    Rows chosenJobs(const ads::Table& jobs) const {
        Rows rows;
        for (ads::RowIndex job = 0; job < jobs.size() && jobIds_.empty() && slotNames_.empty(); ++job) {
            if (pool::numberOf(jobs[job], pool::attribute::jobStatus).value_or(1) == 1) {
                rows.push_back(job);
            }
        }
        for (const std::string& wanted : jobIds_) {
            addMatching(rows, jobs, "--job", Tr::tr("The queue has no job %1.").arg(toQString(wanted)),
                        [&](const ads::Row& job) {
                            const std::string id = pool::jobIdOf(job);
                            return id == wanted || id.starts_with(wanted + '.');
                        });
        }
        return rows;
    }

    Rows chosenSlots(const ads::Table& slots) const {
        Rows rows;
        for (const std::string& wanted : slotNames_) {
            addMatching(rows, slots, "--slot", Tr::tr("The pool has no slot or machine %1.").arg(toQString(wanted)),
                        [&](const ads::Row& slot) {
                            return equalsIgnoringCase(pool::textOf(slot, pool::attribute::name), wanted) ||
                                   equalsIgnoringCase(pool::textOf(slot, pool::attribute::machine), wanted);
                        });
        }
        return rows;
    }

    static void addMatching(Rows& rows, const ads::Table& table, const char* option, const QString& ifNone,
                            const std::function<bool(const ads::Row&)>& test) {
        const Rows found =
            ads::RowSet::where(table.size(), [&](ads::RowIndex row) { return test(table[row]); }).toVector();
        if (found.empty()) {
            throw InputError(option, ifNone);
        }
        rows.insert(rows.end(), found.begin(), found.end());
    }

    ProjectOptions project_;
    project::ProjectPtr loaded_;
    std::vector<std::string> jobIds_;
    std::vector<std::string> slotNames_;
};

const bool analyzeRegistered =
    registerCommand<Analyze>("analyze", "Explain why jobs are idle, or why a slot takes nothing");

} // namespace
} // namespace matchbook::cli
