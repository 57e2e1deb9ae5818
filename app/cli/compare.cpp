#include "ads/writer.h"
#include "analysis/common/wording.h"
#include "analysis/compare/tables.h"
#include "cli/prediction.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "pool/attributes.h"
#include "text/tr.h"

#include <future>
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
        auto before =
            std::async(std::launch::async, [&] { return simulation::settle(old->pool(), old->settings.arrival); });
        const simulation::Settled after = simulation::settle(new_->pool(), new_->settings.arrival);
        comparison_ = analysis::compare({*old, before.get()}, {*new_, after});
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

    static void writeCase(JsonWriter& json, const std::optional<analysis::PolicyFinding::Case>& found) {
        if (found) {
            json.beginObject()
                .member("explanation", found->explanation.toStdString())
                .member("new", !found->found.isOld());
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
            json.beginObject().member("job", jobAt(change.jobs.first.front())).member("jobs", change.jobs.count);
            json.member("slots_gained", change.gained.count).member("slots_lost", change.lost.count).endObject();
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

    void printText() const {
        constexpr std::size_t mostRows = 20;
        printLine(analysis::joinSentences({comparison_.headline(), comparison_.describeUnpaired()}) + '\n');
        for (const analysis::KnobChange& knob : comparison_.knobs) {
            printLine(knobLabel(knob) + "\n  - " + analysis::knobValue(knob.before) + "\n  + " +
                      analysis::knobValue(knob.after) + '\n');
        }
        printTable(coresTable(comparison_, comparison_.cores.size()));
        printTable(matchesTable(comparison_, *new_, mostRows));
        printTable(movesTable(comparison_, *new_, mostRows));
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
