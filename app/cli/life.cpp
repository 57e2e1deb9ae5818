#include "analysis/life/story.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "pool/attributes.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <iostream>

namespace matchbook::cli {
namespace {

class LifeCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = project_.options();
        all.insert(
            all.end(),
            {{"--job", "The job's id; by default, the first job", &job_},
             {"--slot", "The slot's name; by default, the first that matches", &slot_},
             {"--set", "A change at some time, such as 10m:job.MemoryUsage=4000 or 1h:slot.KeyboardIdle=0", &changes_},
             {"--exits-at", "When the job exits, such as 90s, 30m, 2h or 1d; by default, never", &exitsAt_},
             {"--exit-code", "What it exits with", &exitCode_},
             {"--ignores-soft-kill", "The job does not leave when asked", &script_.ignoresSoftKill},
             {"--until", "When to stop looking; by default, 1d", &until_}});
        return all;
    }

    Exit run() override {
        readScript();
        const pool::Pool pool = project_.load(now)->pool();
        const ads::RowIndex job = firstRow(*pool.jobs, "--job", Tr::tr("The queue has no such job."),
                                           [&](const classad::Ad& ad) { return !job_ || pool::jobIdOf(ad) == *job_; });
        const ads::RowIndex slot = firstRow(
            *pool.slots, "--slot", slot_ ? Tr::tr("There is no such slot.") : Tr::tr("No slot matches the job."),
            [&](const classad::Ad& ad) {
                const std::string name = pool::textOf(ad, pool::attribute::name);
                return slot_ ? name == *slot_ || name.starts_with(*slot_ + '.')
                             : pool::matches((*pool.jobs)[job], ad, pool.environment);
            });
        job_ = pool::jobIdOf((*pool.jobs)[job]);
        slot_ = pool::textOf((*pool.slots)[slot], pool::attribute::name);
        const simulation::Life life = simulation::liveOut(pool, job, slot, script_);
        format == "json" ? printJson(life) : printText(life);
        return Exit::Fine;
    }

private:
    template <typename Test>
    static ads::RowIndex firstRow(const ads::Table& table, const char* option, const QString& otherwise,
                                  const Test& test) {
        for (ads::RowIndex row = 0; row < table.size(); ++row) {
            if (test(table[row])) {
                return row;
            }
        }
        throw InputError(option, otherwise);
    }

    void readScript() {
        static const QRegularExpression form(R"(^([^:]+):(job|slot)\.(\w+)\s*=(.+)$)");
        for (const std::string& change : changes_) {
            const QRegularExpressionMatch match = form.match(toQString(change));
            if (!match.hasMatch()) {
                throw InputError("--set", Tr::tr("Write a change as TIME:job.NAME=VALUE or TIME:slot.NAME=VALUE."));
            }
            script_.changes.push_back(analysis::readLifeChange(match.captured(1), match.captured(2) == "job",
                                                               match.captured(3), match.captured(4), "--set"));
        }
        if (exitsAt_) {
            script_.exitsAt = analysis::readLifeTime(toQString(*exitsAt_), "--exits-at");
        }
        script_.exitCode = analysis::readExitCode(toQString(exitCode_), "--exit-code");
        script_.until = analysis::readLifeTime(toQString(until_), "--until");
    }

    void printJson(const simulation::Life& life) const {
        JsonWriter json;
        json.beginObject().member("job", job_).member("slot", slot_).member("ended", life.hasEnded).key("refusal");
        life.refusal ? json.value(life.refusal->toStdString()) : json.null();
        for (const bool ofSlot : {true, false}) {
            json.key(ofSlot ? "changes" : "job_changes").beginArray();
            for (const simulation::LifeEvent& event : life.events) {
                if (event.isOfSlot == ofSlot) {
                    json.beginObject()
                        .member("second", event.second)
                        .member("state", nameOf(event.state))
                        .member("activity", nameOf(event.activity));
                    json.member("status", nameOf(event.status))
                        .member("policy", event.cause.policy)
                        .member("clause", event.cause.clause);
                    json.member("explanation", event.cause.explanation.toStdString()).endObject();
                }
            }
            json.endArray();
        }
        std::cout << json.endObject().text() << '\n';
    }

    void printText(const simulation::Life& life) const {
        printLine(Tr::tr("Job %1 on %2").arg(toQString(*job_), toQString(*slot_)) + '\n');
        std::vector<QStringList> rows{{Tr::tr("Time"), Tr::tr("Slot"), Tr::tr("Job"), Tr::tr("Why")}};
        for (const simulation::LifeEvent& event : life.events) {
            rows.push_back({toQString(fmt::format("{}:{:02}:{:02}", event.second / 3600, event.second / 60 % 60,
                                                  event.second % 60)),
                            event.isOfSlot ? analysis::stateAfter(event) : QString(),
                            event.isOfSlot ? QString() : analysis::stateAfter(event), event.cause.explanation});
        }
        printTable(rows);
        if (!life.hasEnded) {
            printLine(life.refusal.value_or(Tr::tr("Nothing more has happened after %1.").arg(toQString(until_))));
        }
    }

    ProjectOptions project_;
    std::optional<std::string> job_;
    std::optional<std::string> slot_;
    std::vector<std::string> changes_;
    std::optional<std::string> exitsAt_;
    std::string exitCode_ = "0";
    std::string until_ = "1d";
    simulation::LifeScript script_;
};

const bool lifeRegistered =
    registerCommand<LifeCommand>("life", "Follow one job on one slot through the startd's and the job's policy");

} // namespace
} // namespace matchbook::cli
