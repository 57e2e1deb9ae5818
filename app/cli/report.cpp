#include "report/report.h"

#include "analysis/compare/baseline.h"
#include "analysis/timeline/play.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <QFileInfo>

#include <future>
#include <iostream>

namespace matchbook::cli {
namespace {

class ReportCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = project_.options();
        all.insert(all.end(),
                   {{"--output", "The HTML file to write, or - for standard output", &output_, true},
                    {"--baseline", "A project or configuration to compare with", &baseline_},
                    {"--until", "How long to simulate, such as 7d; or settled, for no charts over time", &until_}});
        return all;
    }

    Exit run() override {
        const project::TimeChoices choices{.until = until_ ? simulation::readDuration(*until_) : std::nullopt};
        if (until_ && until_ != "settled" && choices.until.value_or(0) == 0) {
            throw InputError(
                "--until",
                Tr::tr("“%1” is not a length such as 90m, 12h or 7d, of at most a year.").arg(toQString(*until_)));
        }
        const project::ProjectPtr project = project_.load(now);
        refuseToReplaceInput(*project);
        report::Contents contents;
        analysis::Baseline baseline(baseline_.value_or(""));
        std::optional<analysis::Version> old;
        if (baseline_) {
            contents.baseline = &old.emplace(baseline.versionFor(*project, {}));
            contents.baselineNote = analysis::describeBaselineAt(*baseline_);
            refuseToReplaceInput(old->project);
        }
        auto forecast = std::async(std::launch::async, [&] { return analysis::forecast(project); });
        std::optional<simulation::Timeline> timeline;
        if (until_ != "settled") {
            contents.timeline = &timeline.emplace(analysis::playForCharts(*project, choices));
        }
        contents.forecast = forecast.get();
        write(report::htmlReport(contents).toStdString());
        return Exit::Fine;
    }

private:
    void refuseToReplaceInput(const project::Project& project) const {
        // To Qt, any two files that do not exist are equal.
        const QFileInfo output(toQString(output_));
        for (const project::ProjectFile& file : project.files) {
            if (output_ != "-" && output.exists() && QFileInfo(toQString(file.path)) == output) {
                throw InputError(output_, Tr::tr("The report would replace a file of the project."));
            }
        }
    }

    void write(const std::string& html) const {
        if (output_ == "-") {
            std::cout << html;
            return;
        }
        saveFile(output_, html);
        if (format == "json") {
            std::cout << JsonWriter().beginObject().member("output", output_).endObject().text() << '\n';
        } else {
            printLine(Tr::tr("Wrote %1.").arg(toQString(output_)));
        }
    }

    ProjectOptions project_;
    std::string output_;
    std::optional<std::string> baseline_;
    std::optional<std::string> until_;
};

const bool reportRegistered = registerCommand<ReportCommand>("report", "Write a report that stands alone, as HTML");

} // namespace
} // namespace matchbook::cli
