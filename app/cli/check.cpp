#include "analysis/checks/checks.h"
#include "cli/prediction.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "text/tr.h"

#include <QXmlStreamWriter>

#include <iostream>

namespace matchbook::cli {
namespace {

class CheckCommand final : public Command {
public:
    std::vector<Option> options() override { return project_.options(); }
    std::vector<std::string> formats() const override { return {"text", "json", "junit"}; }

    Exit run() override {
        const project::ProjectPtr project = project_.load(now);
        if (project->settings.checks.empty()) {
            throw InputError(project->pathFor(project::Role::Settings).value_or("matchbook.toml"),
                             Tr::tr("The project has no [[checks]]."));
        }
        const simulation::Settled settled = simulation::settle(project->pool(), project->settings.arrival);
        results_ = analysis::runChecks(*project, settled);
        failed_ =
            static_cast<int>(std::ssize(results_) - std::ranges::count_if(results_, &analysis::CheckResult::passed));
        if (format == "json") {
            printJson(settled);
        } else if (format == "junit") {
            printJunit();
        } else {
            printCaveats(settled.negotiatorError, settled.unmodelled);
            printText();
        }
        return failed_ > 0 ? Exit::Findings : Exit::Fine;
    }

private:
    static int lineOf(const analysis::CheckResult& result) {
        return result.check.location.file->lineColumn(result.check.location.span.begin).line;
    }

    void printJson(const simulation::Settled& settled) const {
        JsonWriter json;
        json.beginObject().key("checks").beginArray();
        for (const analysis::CheckResult& result : results_) {
            json.beginObject()
                .member("name", result.check.name)
                .member("line", lineOf(result))
                .member("passed", result.passed());
            json.member("cases", result.subjects).member("failures", result.failures);
            json.member("explanation", result.explanation.toStdString()).endObject();
        }
        writeCaveats(json.endArray(), settled.negotiatorError, settled.unmodelled);
        std::cout << json.endObject().text() << '\n';
    }

    void printJunit() const {
        QByteArray bytes;
        QXmlStreamWriter xml(&bytes);
        xml.setAutoFormatting(true);
        xml.writeStartDocument();
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", "matchbook");
        xml.writeAttribute("tests", QString::number(results_.size()));
        xml.writeAttribute("failures", QString::number(failed_));
        for (const analysis::CheckResult& result : results_) {
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "checks");
            xml.writeAttribute("name", toQString(result.check.name));
            xml.writeAttribute("file", toQString(result.check.location.file->path()));
            xml.writeAttribute("line", QString::number(lineOf(result)));
            if (!result.passed()) {
                xml.writeEmptyElement("failure");
                xml.writeAttribute("message", result.explanation);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        std::cout << bytes.toStdString();
    }

    void printText() const {
        std::vector<QStringList> rows{{Tr::tr("Result"), Tr::tr("Check"), Tr::tr("Why")}};
        for (const analysis::CheckResult& result : results_) {
            rows.push_back(
                {result.passed() ? Tr::tr("pass") : Tr::tr("FAIL"), toQString(result.check.name), result.explanation});
        }
        printTable(rows);
        printLine(failed_ == 0 ? Tr::tr("Every check passes.")
                               : Tr::tr("%n check fails.<|>%n checks fail.", nullptr, failed_));
    }

    ProjectOptions project_;
    std::vector<analysis::CheckResult> results_;
    int failed_ = 0;
};

const bool checkRegistered = registerCommand<CheckCommand>("check", "Run the project's checks");

} // namespace
} // namespace matchbook::cli
