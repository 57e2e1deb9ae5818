#include "report/report.h"

#include "analysis/checks/checks.h"
#include "analysis/compare/tables.h"
#include "analysis/forecast/userprio_commands.h"
#include "analysis/timeline/summary.h"
#include "lint/lint.h"
#include "report/chart_svg.h"
#include "report/highlight.h"
#include "report/page.h"
#include "text/tr.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace matchbook::report {
namespace {

using analysis::code;
using analysis::escaped;
using analysis::formatNumber;
using analysis::formatRounded;

class Reporter {
public:
    Reporter(const Contents& contents, const std::stop_token& stop)
        : contents_(contents),
          forecast_(*contents.forecast),
          project_(*forecast_.outcomes.project),
          submitters_(forecast_.outcomes.submitters),
          diagnostics_(lint::Linter().lint(project_, stop)),
          checks_(analysis::runChecks(project_, forecast_.outcomes.settled, stop)) {
        if (contents.baseline != nullptr) {
            comparison_ = analysis::compare(*contents.baseline, {project_, forecast_.outcomes.settled}, stop);
        }
    }

    QString write() {
        writeSummary();
        writeChecks();
        writeProblems();
        if (comparison_) {
            writeComparison(*comparison_);
        }
        if (!project_.slots->empty() && !project_.jobs->empty()) {
            writeForecast();
        }
        if (contents_.timeline != nullptr && !project_.slots->empty()) {
            writeTimeline(*contents_.timeline);
        }
        writePolicy();
        writeCommands();
        return page_.finish(project_.settings.title.empty() ? Tr::tr("Policy report")
                                                            : toQString(project_.settings.title));
    }

private:
    static constexpr std::size_t mostRows = 50;

    /// The report is passed on, so it does not tell where the project lies.
    QString shownPath(const std::string& path) const {
        const QFileInfo file(toQString(path));
        const QString relative =
            QDir(toQString(project_.sources.folder.value_or("/"))).relativeFilePath(file.absoluteFilePath());
        return project_.sources.folder && !relative.startsWith("..") ? relative : file.fileName();
    }

    static void cutShort(std::vector<QStringList>& rows, std::size_t most) {
        if (rows.size() > most + 2) {
            const auto more = static_cast<int>(rows.size() - 1 - most);
            rows.resize(most + 1);
            rows.push_back({Tr::tr("%Ln more", nullptr, more)});
            rows.back().resize(rows.front().size());
        }
    }

    void writeSummary() {
        const auto count = [&](Severity severity) {
            return static_cast<int>(std::ranges::count(diagnostics_, severity, &Diagnostic::severity));
        };
        const QDateTime clock = QDateTime::fromSecsSinceEpoch(project_.environment.now).toUTC();
        page_.paragraph(escaped(analysis::joinFacts(
                            {Tr::tr("%Ln slot<|>%Ln slots", nullptr, static_cast<int>(project_.slots->size())),
                             Tr::tr("%Ln job<|>%Ln jobs", nullptr, static_cast<int>(project_.jobs->size())),
                             Tr::tr("as of %1 UTC").arg(clock.toString("yyyy-MM-dd HH:mm")),
                             Tr::tr("predicted by Matchbook for HTCondor 25.14")})),
                        "note");
        page_.paragraph(escaped(toQString(project_.settings.description)));
        const auto failed = static_cast<int>(
            std::ranges::count_if(checks_, [](const analysis::CheckResult& result) { return !result.passed(); }));
        const int errors = count(Severity::Error);
        const int warnings = count(Severity::Warning);
        page_.paragraph(
            analysis::joinFacts(
                {checks_.empty() ? Html()
                 : failed > 0    ? styled(Tr::tr("%Ln check fails<|>%Ln checks fail", nullptr, failed), "bad")
                                 : styled(Tr::tr("Every check passes"), "good"),
                 errors > 0 ? styled(Tr::tr("%Ln error<|>%Ln errors", nullptr, errors), "bad") : Html(),
                 warnings > 0 ? styled(Tr::tr("%Ln warning<|>%Ln warnings", nullptr, warnings), "caution") : Html(),
                 errors + warnings == 0 ? styled(Tr::tr("No errors or warnings"), "good") : Html()}),
            "lead");
    }

    void writeChecks() {
        page_.heading(Tr::tr("Checks"));
        page_.paragraph(checks_.empty() ? escaped(Tr::tr("The project has no checks.")) : Html());
        std::vector<QList<Html>> rows{{escaped(Tr::tr("Result")), escaped(Tr::tr("Check")), escaped(Tr::tr("Why"))}};
        for (const analysis::CheckResult& result : checks_) {
            rows.push_back(
                {result.passed() ? styled(Tr::tr("passes"), "good") : styled(Tr::tr("fails"), "bad"),
                 escaped(toQString(result.check.name)) + "<br>" + code(toQString(result.check.expect.text())),
                 escaped(result.explanation)});
        }
        page_.richTable(rows);
    }

    void writeProblems() {
        page_.heading(Tr::tr("Problems"));
        page_.paragraph(diagnostics_.empty() ? escaped(Tr::tr("No problems found.")) : Html());
        std::ranges::stable_sort(diagnostics_, std::greater(), &Diagnostic::severity);
        std::vector<QList<Html>> rows{{escaped(Tr::tr("Kind")), escaped(Tr::tr("Where")), escaped(Tr::tr("Problem"))}};
        for (const Diagnostic& diagnostic : diagnostics_) {
            const std::array styles{"note", "caution", "bad"};
            rows.push_back({styled(analysis::nameOf(diagnostic.severity),
                                   styles.at(static_cast<std::size_t>(diagnostic.severity))),
                            escaped(shownPath(diagnostic.path) + u':' + QString::number(diagnostic.position.line)),
                            escaped(diagnostic.message) + u' ' + styled(toQString(diagnostic.rule), "note")});
        }
        cutShort(rows, 10 * mostRows);
        page_.richTable(rows);
    }

    void writeComparison(const analysis::Comparison& comparison) {
        page_.heading(Tr::tr("What changes"));
        page_.paragraph(escaped(comparison.headline()), "lead");
        page_.paragraph(escaped(analysis::joinSentences({contents_.baselineNote, comparison.describeUnpaired()})),
                        "note");
        std::vector<QList<Html>> knobs{{escaped(Tr::tr("Knob")), escaped(Tr::tr("Before")), escaped(Tr::tr("After"))}};
        for (const analysis::KnobChange& knob : comparison.knobs) {
            knobs.push_back({escaped(knobLabel(knob)), code(analysis::knobValue(knob.before)),
                             code(analysis::knobValue(knob.after))});
        }
        page_.richTable(knobs);
        const auto titled = [&](const QString& title, const analysis::TextTable& table, qsizetype firstNumber) {
            if (table.size() > 1) {
                page_.subheading(title);
                page_.table(table, firstNumber);
            }
        };
        titled(Tr::tr("Who gains and loses"), coresTable(comparison, mostRows), 1);
        titled(Tr::tr("Pairs that start or stop matching"), matchesTable(comparison, project_, mostRows), 3);
        titled(Tr::tr("Jobs that move"), movesTable(comparison, project_, mostRows), 3);
        if (!comparison.policies.empty()) {
            page_.subheading(Tr::tr("Past the samples"));
        }
        for (const analysis::PolicyFinding& finding : comparison.policies) {
            page_.paragraph(escaped(analysis::joinSentences(finding.explain())));
        }
    }

    static void addGroups(std::vector<QStringList>& rows, const std::vector<analysis::GroupShare>& groups) {
        for (const analysis::GroupShare& share : groups) {
            rows.push_back({toQString(share.group.name), formatRounded(share.quota), formatRounded(share.gets),
                            formatRounded(share.waiting())});
            addGroups(rows, share.subgroups);
        }
    }

    void writeForecast() {
        page_.heading(Tr::tr("Once nothing more starts"));
        if (const auto& exit = forecast_.outcomes.settled.negotiatorError) {
            page_.paragraph(analysis::describeExit(*exit), "lead");
            return;
        }
        page_.paragraph(forecast_.pool.headline, "lead");
        page_.paragraph(forecast_.factors.headline);
        std::vector<analysis::SubmitterShare> shares = forecast_.factors.submitters;
        std::ranges::stable_sort(shares, std::greater(), &analysis::SubmitterShare::gets);
        std::vector<QStringList> rows{
            {Tr::tr("Submitter"), Tr::tr("Factor"), Tr::tr("Effective priority"), Tr::tr("Share"), Tr::tr("Gets")}};
        for (const analysis::SubmitterShare& share : shares) {
            rows.push_back({share.label, formatNumber(share.account.factor.value),
                            formatRounded(share.account.priority()), formatRounded(share.ideal),
                            formatRounded(share.gets)});
        }
        cutShort(rows, mostRows);
        page_.table(rows, 1);
        if (!forecast_.quotas.groups.empty()) {
            page_.paragraph(forecast_.quotas.headline);
            rows = {{Tr::tr("Group"), Tr::tr("Quota"), Tr::tr("Gets"), Tr::tr("Waiting")}};
            addGroups(rows, forecast_.quotas.groups);
            page_.table(rows, 1);
        }
        page_.paragraph(escaped(analysis::joinSentences(forecast_.caveats)), "note");
    }

    void writeChart(const analysis::Chart& chart) {
        constexpr QSize size(620, 250);
        page_.picture(drawChart(chart, size).svg, size, chart.describe());
    }

    void writeTracks(const simulation::Timeline& timeline, bool byGroup) {
        page_.subheading(byGroup ? Tr::tr("By group") : Tr::tr("By submitter"));
        std::vector<QStringList> rows{QStringList{byGroup ? Tr::tr("Group") : Tr::tr("Submitter")} +
                                      analysis::totalsHeadings()};
        for (const simulation::Track* track : analysis::tracksByUse(timeline, byGroup)) {
            rows.push_back(QStringList{submitters_.labelOf(track->name)} + analysis::totalsOf(*track, timeline));
        }
        cutShort(rows, mostRows);
        page_.table(rows, 1);
        for (const analysis::Measure measure : analysis::allMeasures) {
            if (const analysis::Chart chart = chartOf(timeline, submitters_, {measure, byGroup});
                chart.byGroup == byGroup) {
                writeChart(chart);
            }
        }
    }

    void writeTimeline(const simulation::Timeline& timeline) {
        page_.heading(Tr::tr("Over time"));
        page_.paragraph(analysis::describeTimeline(timeline, submitters_), "lead");
        if (timeline.negotiatorError || timeline.runs.empty()) {
            return;
        }
        page_.paragraph(escaped(analysis::joinSentences(analysis::caveatsOf(timeline))), "note");
        writeTracks(timeline, false);
        if (timeline.groups.size() > 1) {
            writeTracks(timeline, true);
        }
        std::vector<QStringList> actions{{Tr::tr("When"), Tr::tr("What the admin does")}};
        for (const simulation::AdminAction& action : timeline.scenario.actions) {
            actions.push_back({analysis::formatDuration(action.at), analysis::describeAction(action, submitters_)});
        }
        cutShort(actions, mostRows);
        page_.table(actions);
    }

    void writeFile(const config::ParsedFile& file) {
        page_.subheading(shownPath(file.source->path()));
        QList<Html> lines = highlightedLines(file);
        const qsizetype digits = QString::number(lines.size()).size();
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line].prepend(styled(QString::number(line + 1).rightJustified(digits) + "  ", "note"));
        }
        page_.listing(lines.join(u'\n'));
    }

    void writePolicy() {
        page_.heading(Tr::tr("The policy"));
        page_.paragraph(project_.config.files().empty() ? escaped(Tr::tr("It is HTCondor's default.")) : Html());
        for (const config::ParsedFilePtr& file : project_.config.files()) {
            writeFile(*file);
        }
        for (const project::KindOfMachine& kind : project_.kinds) {
            if (!kind.kind.config.empty()) {
                page_.subheading(Tr::tr("Only on the machines called %1").arg(toQString(kind.kind.name)));
                page_.listing(
                    highlightedLines(*config::parseFile(makeSource("", kind.kind.config.text()))).join(u'\n'));
            }
        }
    }

    void writeCommands() {
        page_.heading(Tr::tr("To apply this"));
        if (!project_.config.files().empty()) {
            page_.paragraph(escaped(Tr::tr("Put the configuration on the machines that read it, and have their daemons "
                                           "read it again. A change to how machines are divided into slots needs a "
                                           "restart of their startds instead.")));
            page_.listing("condor_reconfig -all");
        }
        if (!forecast_.factors.commands.isEmpty()) {
            page_.paragraph(escaped(Tr::tr("On the central manager, set the factors, floors and ceilings:")));
            page_.listing(escaped(forecast_.factors.commands.join(u'\n')));
        }
        if (!project_.settings.factorRules.empty()) {
            page_.paragraph(escaped(Tr::tr("For the factor rules to reach new submitters, run this from cron:")));
            page_.listing(escaped(analysis::factorScript(project_.settings)));
        } else if (project_.config.files().empty() && forecast_.factors.commands.isEmpty()) {
            page_.paragraph(escaped(Tr::tr("There is nothing to apply.")));
        }
    }

    const Contents& contents_;
    const analysis::Forecast& forecast_;
    const project::Project& project_;
    const analysis::Submitters& submitters_;
    Diagnostics diagnostics_;
    std::vector<analysis::CheckResult> checks_;
    std::optional<analysis::Comparison> comparison_;
    Page page_;
};

} // namespace

QString htmlReport(const Contents& contents, const std::stop_token& stop) {
    return Reporter(contents, stop).write();
}

} // namespace matchbook::report
