#include "analysis/compare/baseline.h"
#include "project/over_time.h"
#include "project/projects.h"
#include "report/highlight.h"
#include "report/report.h"
#include "text/tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace matchbook::report {

class ReportTest : public QObject {
    Q_OBJECT

    static QString reportOn(const project::ProjectPtr& project, analysis::Baseline baseline) {
        const simulation::Timeline timeline = project::timelineOf(*project);
        const analysis::Version old = baseline.versionFor(*project, {});
        return htmlReport({analysis::forecast(project), &timeline, &old});
    }

    static QStringList captures(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

private Q_SLOTS:
    void hasEveryPart() {
        const QString html = reportOn(project::loadExample("domain-factors", true),
                                      analysis::Baseline(project::loadExample("domain-factors", false)));
        QCOMPARE(captures(html, "<h2>(.*)</h2>").join('|'),
                 "Checks|Problems|What changes|Once nothing more starts|Over time|The policy|To apply this");
        QVERIFY(html.contains("Every check passes") && html.contains("The greatest change is for alice"));
        QCOMPARE(html.count("<img "), 4);
        QVERIFY(html.contains("condor_reconfig"));
        QVERIFY(captures(html, "(?:src|href)=.(?!data:)(.*)").isEmpty());
    }

    void usersTextStaysText() {
        const std::string text = "<blink x=1>%1&amp;";
        const std::string job = "ClusterId = 1\nProcId = 0\nJobStatus = 1\nRequestCpus = 1\nRequestMemory = 1\n"
                                "RequestDisk = 1\nRequirements = true\nMyType = \"Job\"\n";
        project::Scratch scratch{{"condor_config", "# " + text + "\nNOTE = \"" + text +
                                                       "\"\nSTART = TARGET.Owner =!= \"</pre>" + text + "\"\n" + text +
                                                       '\n'},
                                 {"jobs.ads", job + "Owner = \"" + text + "\"\nUser = \"" + text + "@example.org\"\n"},
                                 {"matchbook.toml", "format = 1\ntitle = '</title>" + text + "'\ndescription = '" +
                                                        text + "'\nmachines = [{name = 'a', config = '# " + text +
                                                        "'}]\n"
                                                        "factor_rules = [{pattern = '" +
                                                        text +
                                                        "*', factor = 2}]\n"
                                                        "actions = [{at = '1h', submitter = '<blink>', factor = 3}]\n"
                                                        "checks = [{name = '" +
                                                        text + "', each = 'job', expect = 'Owner == \"<blink>\"'}]\n"}};
        const project::ProjectPtr faulty = scratch.load();
        scratch.type("condor_config", "# " + text + "\nNOTE = <blink>\nSTART = TARGET.Owner =!= \"<blink>\"\n");
        const project::ProjectPtr sound = scratch.load();
        for (const QString& html :
             {reportOn(sound, analysis::Baseline(faulty)), reportOn(faulty, analysis::Baseline(sound))}) {
            QVERIFY(!html.contains("<blink") && !html.contains(toQString(scratch.path(""))));
            QCOMPARE(html.count("</title>"), 1);
            QVERIFY(html.contains("<h1>&lt;/title&gt;&lt;blink x=1&gt;%1&amp;amp;</h1>"));
        }
        const QStringList charts = captures(reportOn(sound, analysis::Baseline(sound)), "base64,([\\w+/=]*)");
        QXmlStreamReader svg(QByteArray::fromBase64(charts.at(0).toLatin1()));
        QStringList elements;
        while (!svg.atEnd()) {
            elements << (svg.readNext() == QXmlStreamReader::StartElement ? svg.name().toString() : "svg");
        }
        elements.removeDuplicates();
        elements.sort();
        QVERIFY(!svg.hasError());
        QCOMPARE(elements.join(' '), "path svg text");
    }

    void highlightsWithoutChangingTheText() {
        const auto file =
            config::parseFile(makeSource("", "# Größe\r\nif true\r\nA = $(B) < 10 && \\\r\n  \"é\"\r\nendif"));
        QString lines = highlightedLines(*file).join('|');
        QCOMPARE(
            lines.replace(QRegularExpression("<span class=.(\\w+).>"), "[\\1 ").replace("</span>", "]"),
            "[comment # Größe]|[keyword if ][literal true]|[name A] = [macro $(B)] &lt; [literal 10] &amp;&amp; \\|"
            "  [string &quot;é&quot;]|[keyword endif]");
    }

    void anEmptyProjectHasAReportToo() {
        project::Scratch scratch{{"condor_config", ""}};
        const QString html = reportOn(scratch.load(), analysis::Baseline());
        QVERIFY(html.contains("Nothing differs.") && !html.contains("<img"));
    }

    void theSavedFilesAreReadAgainOnlyWhenTheyChange() {
        project::Scratch scratch{{"condor_config", "A = 1\n"}};
        const project::ProjectPtr saved = scratch.load();
        const auto baseline = analysis::Baseline::ofSaved(saved);
        scratch.type("condor_config", "A = 2\n");
        QCOMPARE(&baseline->versionFor(*scratch.load(), scratch.files).project, saved.get());
        saveFile(scratch.path("condor_config"), "A = 33\n");
        QCOMPARE(baseline->versionFor(*scratch.load(), scratch.files).project.config.text("A").value_or(""), "33");
    }

    void aBaselineOfOnlyConfigurationBorrowsTheSamples() {
        const project::Scratch deployed{{"condor_config", "START = false\n"}};
        const project::ProjectPtr project = project::loadExample("tour", false);
        analysis::Baseline baseline(*deployed.sources().folder);
        const analysis::Version old = baseline.versionFor(*project, {});
        QCOMPARE(old.project.jobs->size(), project->jobs->size());
        QVERIFY(old.settled.placements.empty());

        saveFile(deployed.path("condor_config"), "START = true\n");
        QVERIFY(!baseline.versionFor(*project, {}).settled.placements.empty());
        saveFile(deployed.path("condor_config"), "START = (\n");
        QVERIFY_THROWS_EXCEPTION(InputError, baseline.versionFor(*project, {}));
    }
};

const bool reportTestRegistered = testing::registerTest<ReportTest>();

} // namespace matchbook::report

#include "report_test.moc"
