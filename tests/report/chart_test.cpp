#include "analysis/timeline/play.h"
#include "analysis/timeline/summary.h"
#include "project/projects.h"
#include "report/chart_svg.h"
#include "report/scale.h"

namespace matchbook::report {

class ChartTest : public QObject {
    Q_OBJECT

    struct Played {
        simulation::Timeline timeline;
        analysis::Submitters submitters;
    };

    /// Ten cores for six hours, and a hundred one-hour jobs from each batch.
    static Played play(const std::string& settings, const std::string& config = "") {
        project::Scratch scratch{
            {"condor_config", config},
            {"a.sub", "executable = x\nrequest_memory = 1\naccounting_group = $(group)\nqueue 100\n"},
            {"b.sub", "executable = x\nrequest_memory = 1\nqueue 100\n"},
            {"matchbook.toml",
             "format = 1\ntime = {until = '6h'}\nmachines = [{name = 'n', cpus = 10, slots = 'static'}]\n" + settings}};
        const project::ProjectPtr project = scratch.load();
        return {project::timelineOf(*project), analysis::Submitters(*project)};
    }

private Q_SLOTS:
    void theSentenceNamesANewcomer() {
        const auto [timeline, submitters] =
            play("jobs = [{file = 'b.sub', user = 'alice'}, {file = 'b.sub', user = 'bob', at = '2h'}]");
        const QString sentence = analysis::describeTimeline(timeline, submitters);
        QVERIFY2(sentence.startsWith("Over 6h the pool is ") && sentence.contains("<b>bob</b> arrives after 2h"),
                 qPrintable(sentence));
        QCOMPARE(analysis::describeTimeline(play("jobs = [{file = 'b.sub'}]", "START = false").timeline, submitters),
                 "<b>No job runs</b> in 6h.");
    }

    void manySubmittersFoldIntoOthersAndNothingIsLost() {
        std::string jobs;
        for (char letter = 'a'; letter < 'm'; ++letter) {
            jobs += std::string("[[jobs]]\nfile = 'b.sub'\nuser = '") + letter + "'\n";
        }
        const auto [timeline, submitters] = play(jobs);
        const analysis::Chart chart = chartOf(timeline, submitters, {.singledOut = "l@example.org"});
        QCOMPARE(chart.series.size(), 10U);
        QCOMPARE(chart.series[8].label + '|' + chart.series[9].label, "l|3 others");
        for (std::size_t step = 0; step < timeline.stepCount(); ++step) {
            double sum = 0;
            for (const analysis::Series& series : chart.series) {
                sum += series.values[step];
            }
            QVERIFY(std::abs(sum - timeline.whole.usage[step]) < 1e-6);
        }
    }

    void groupsAreShownAgainstTheirQuotas() {
        const auto [timeline, submitters] =
            play("jobs = [{file = 'a.sub', macros = {group = 'a'}}, {file = 'a.sub', macros = {group = 'b'}}]",
                 "GROUP_NAMES = a, b\nGROUP_QUOTA_a = 3\nGROUP_QUOTA_b = 7\n");
        const analysis::Chart chart = chartOf(timeline, submitters, {.byGroup = true});
        QCOMPARE(chart.readingsAt(simulation::hour / 2), (QStringList{"a: 3 of 3", "b: 7 of 7"}));
        for (const analysis::Measure measure : analysis::allMeasures) {
            const QByteArray svg = drawChart(chartOf(timeline, submitters, {measure, true}), {500, 200}).svg;
            QVERIFY(!svg.contains("nan") && !svg.contains("inf"));
            QCOMPARE(svg.count("stroke-dasharray"), measure == analysis::Measure::Usage ? 2 : 0);
        }
    }

    void aChartEndsSoonAfterTheWorkUnlessALengthIsAskedFor() {
        project::Scratch scratch{{"a.sub", "executable = x\nrequest_memory = 1\nqueue 2\n"},
                                 {"matchbook.toml", "format = 1\nmachines = [{name = 'n', cpus = 1}]\n"}};
        QCOMPARE(analysis::playForCharts(*scratch.load(), {}).scenario.length, 3 * simulation::hour);
        QCOMPARE(analysis::playForCharts(*scratch.load(), {simulation::day}).scenario.length, simulation::day);
    }

    void ticksAreRound() {
        QCOMPARE(amountScale(130, 4).ticks, (std::vector<double>{0, 50, 100}));
        QCOMPARE(amountScale(0, 4).ticks, (std::vector<double>{0, 1}));
        QCOMPARE(timeScale(86'400, 5).ticks.at(1), 6 * 3600);
        QCOMPARE(powerScale(500, 20'000).ticks, (std::vector<double>{100, 1000, 10'000, 100'000}));
    }
};

const bool chartTestRegistered = testing::registerTest<ChartTest>();

} // namespace matchbook::report

#include "chart_test.moc"
