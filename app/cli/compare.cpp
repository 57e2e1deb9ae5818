#include "ads/writer.h"
#include "analysis/common/wording.h"
#include "analysis/compare/comparison.h"
#include "cli/prediction.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "pool/attributes.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

class CompareCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all{{"OLD", "The project or configuration as it is", &oldPath_, true},
                                {"NEW", "As it would be", &newPath_, true}};
        std::ranges::copy_if(project_.fileOptions(), std::back_inserter(all),
                             [](const Option& option) { return option.name != "--config"; });
        return all;
    }

    Exit run() override {
        project_.paths = {oldPath_};
        const project::ProjectPtr old = project_.load(now);
        project_.paths = {newPath_};
        // The present may have moved on by a second.
        new_ = project_.load(old->clockSource == project::ClockSource::Present ? old->environment.now : now);
        const simulation::Settled before = simulation::settle(old->pool(), old->settings.arrival);
        const simulation::Settled after = simulation::settle(new_->pool(), new_->settings.arrival);
        comparison_ = analysis::compare({*old, before}, {*new_, after});
        if (format == "json") {
            printJson(after);
        } else {
            printCaveats(std::nullopt, after.unmodelled);
            printText();
        }
        return comparison_.empty() ? Exit::Fine : Exit::Findings;
    }

private:
    std::string jobAt(ads::RowIndex row) const { return pool::jobIdOf((*new_->jobs)[row]); }
    std::string slotAt(ads::RowIndex row) const { return pool::textOf((*new_->slots)[row], pool::attribute::name); }

    /// The first few, and how many more.
    QString listed(const std::vector<ads::RowIndex>& rows,
                   std::string (CompareCommand::*nameAt)(ads::RowIndex) const) const {
        constexpr std::size_t named = 3;
        QStringList names(std::ssize(rows));
        for (std::size_t index = 0; index < std::min(rows.size(), named + 1); ++index) {
            names[static_cast<qsizetype>(index)] = toQString((this->*nameAt)(rows[index]));
        }
        return rows.empty() ? QString() : analysis::listNames(names, named);
    }

    static void writeCase(JsonWriter& json, const std::optional<analysis::PolicyFinding::Case>& found) {
        if (found) {
            json.beginObject().member("explanation", found->explanation.toStdString());
            json.member("job", ads::writeAd(found->job)).member("slot", ads::writeAd(found->slot)).endObject();
        } else {
            json.null();
        }
    }

    void printJson(const simulation::Settled& after) const {
        JsonWriter json;
        json.beginObject().member("headline", comparison_.headline().toStdString()).key("knobs").beginArray();
        for (const analysis::KnobChange& knob : comparison_.knobs) {
            json.beginObject()
                .member("knob", knob.knob)
                .member("for", knob.reader)
                .member("old", knob.before)
                .member("new", knob.after)
                .endObject();
        }
        json.endArray().key("matches").beginArray();
        for (const analysis::MatchChange& change : comparison_.matches) {
            json.beginObject().member("job", jobAt(change.jobs.front())).member("jobs", change.jobs.size());
            json.member("slots_gained", change.gained.size()).member("slots_lost", change.lost.size()).endObject();
        }
        json.endArray().key("moves").beginArray();
        const auto machine = [](const std::string& name) { return name.empty() ? std::nullopt : std::optional(name); };
        for (const analysis::JobMove& move : comparison_.moves) {
            json.beginObject()
                .member("job", jobAt(move.job))
                .member("old", machine(move.before))
                .member("new", machine(move.after))
                .endObject();
        }
        json.endArray().key("cores").beginArray();
        for (const analysis::CoreChange& change : comparison_.cores) {
            json.beginObject()
                .member("submitter", change.submitter)
                .member("old", change.before)
                .member("new", change.after)
                .endObject();
        }
        json.endArray().key("policies").beginArray();
        for (const analysis::PolicyFinding& finding : comparison_.policies) {
            writeCase(
                json.beginObject().member("policy", finding.policy).member("tried", finding.tried).key("difference"),
                finding.difference);
            writeCase(json.key("undefined"), finding.undefined);
            json.endObject();
        }
        writeCaveats(json.endArray(), after.negotiatorError, after.unmodelled);
        std::cout << json.endObject().text() << '\n';
    }

    void printKnobs() const {
        const auto shown = [](const std::optional<std::string>& value) {
            return value ? toQString(*value).simplified() : Tr::tr("(not set)");
        };
        for (const analysis::KnobChange& knob : comparison_.knobs) {
            printLine(knob.reader.empty() ? toQString(knob.knob)
                                          : Tr::tr("%1, for %2").arg(toQString(knob.knob), toQString(knob.reader)));
            printLine("  - " + shown(knob.before) + "\n  + " + shown(knob.after) + '\n');
        }
    }

    void printText() const {
        constexpr std::size_t mostRows = 20;
        printLine(comparison_.headline() + '\n');
        printKnobs();
        std::vector<QStringList> cores{
            {Tr::tr("Submitter"), Tr::tr("Cores before"), Tr::tr("After"), Tr::tr("Change")}};
        for (const auto& [submitter, before, after] : comparison_.cores) {
            cores.push_back({toQString(submitter), analysis::formatNumber(before), analysis::formatNumber(after),
                             analysis::formatChange(after - before)});
        }
        printTable(cores);
        std::vector<QStringList> matches{{Tr::tr("Jobs"), Tr::tr("Start matching"), Tr::tr("Stop matching")}};
        for (const auto& [jobs, gained, lost] : comparison_.matches) {
            matches.push_back({listed(jobs, &CompareCommand::jobAt), listed(gained, &CompareCommand::slotAt),
                               listed(lost, &CompareCommand::slotAt)});
        }
        printTable(matches);
        std::vector<QStringList> moves{{Tr::tr("Job"), Tr::tr("Before"), Tr::tr("After")}};
        const auto place = [](const std::string& machine) {
            return machine.empty() ? Tr::tr("waits") : toQString(machine);
        };
        for (const analysis::JobMove& move :
             std::span(comparison_.moves).first(std::min(comparison_.moves.size(), mostRows))) {
            moves.push_back({toQString(jobAt(move.job)), place(move.before), place(move.after)});
        }
        if (comparison_.moves.size() > mostRows) {
            moves.push_back(
                {Tr::tr("%n more", nullptr, static_cast<int>(comparison_.moves.size() - mostRows)), "", ""});
        }
        printTable(moves);
        for (const analysis::PolicyFinding& finding : comparison_.policies) {
            printLine(finding.explain().join('\n'));
        }
    }

    ProjectOptions project_;
    std::string oldPath_;
    std::string newPath_;
    project::ProjectPtr new_;
    analysis::Comparison comparison_;
};

const bool compareRegistered = registerCommand<CompareCommand>("compare", "Show what a change of policy does");

} // namespace
} // namespace matchbook::cli
