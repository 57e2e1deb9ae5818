#include "analysis/forecast/strips.h"
#include "projects.h"
#include "support/suite.h"

#include <QDir>

namespace matchbook::testing {

class ForecastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void headlinesSayWhatTheRealPoolDid_data() {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("words");
        const std::pair<const char*, const char*> cases[] = {
            {"per-node-limit-requirements", "alice runs 2 jobs on each of 3 machines. 4 jobs wait."},
            {"per-node-limit-start", "No job starts."},
            {"ceiling-17", "alice gets 20 CPUs despite a ceiling of 17: the schedd fills"},
            {"ceiling-17-multicore-no-leftovers", "alice gets 18 CPUs despite a ceiling of 17: a match is made"},
            {"high-memory-asked", "Job 3.0 (1 CPU · 1,000 MB) starts on highmem1."},
            {"domain-factors-quoted", "Everyone counts as remote"},
            {"domain-factors-unquoted", "alice is due 10 times the share of"},
            {"domain-factors-unquoted-known-users", "keeps a stored factor of 1,000"},
            {"group-factor-default", "atlas is served before cms.admin and takes 1 CPU."},
            {"group-factor-sort-expr",
             "cms.admin is served before atlas and takes 1 CPU. GROUP_SORT_EXPR puts it first"}};
        for (const auto& [story, words] : cases) {
            QTest::newRow(story) << story << words;
        }
    }
    void headlinesSayWhatTheRealPoolDid() {
        QFETCH(const QString, story);
        QFETCH(const QString, words);
        const auto result = analysis::forecast(loadRecording("stories/" + story.toStdString()));
        const QString said = plain(result->pool.headline + result->factors.headline + result->quotas.headline);
        QVERIFY2(said.contains(words), qPrintable(said));
    }

    void noStripIsEverOverfullAndGroupsAddUp() {
        for (const QString kind : {"stories", "cycles"}) {
            const QStringList names =
                QDir("tests/conformance/corpus/" + kind).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
            QVERIFY(!names.isEmpty());
            for (const QString& name : names) {
                const auto result = analysis::forecast(loadRecording((kind + u'/' + name).toStdString()));
                const std::size_t last = result->outcomes.settled.placements.size();
                for (const analysis::Strip& strip :
                     analysis::stripsOf(*result, {.byGroup = true, .step = last}).strips) {
                    double held = 0;
                    for (const analysis::Block& block : strip.blocks) {
                        held += block.amount;
                    }
                    QVERIFY2(held <= strip.capacity, qPrintable(name));
                }
                double shared = 0;
                for (const analysis::GroupShare& group : result->quotas.groups) {
                    shared += group.gets;
                }
                QVERIFY2(kind == "cycles" || shared <= result->outcomes.firstCycle().poolSize, qPrintable(name));
            }
        }
    }

    void aRuleNamesTheHandSetFactorsItWouldOverwrite() {
        const auto project = loadFiles(
            {{"matchbook.toml", "format = 1\n[[factor_rules]]\npattern = \"*@b\"\nfactor = 10\n"},
             {"userprio.ads", "Name = \"x@b\"\nPriorityFactor = 77.0\n\nName = \"y@b\"\nPriorityFactor = 1000.0\n\n"
                              "Name = \"z@c\"\nPriorityFactor = 5.0\n"}});
        const analysis::RuleEffect effect = analysis::forecast(project)->factors.rules.at(0);
        QCOMPARE(effect.catches, QStringList({"x@b", "y@b"}));
        QCOMPARE(effect.overwrites, {"x@b (77)"});
    }
};

const bool forecastTestIsRegistered = registerTest<ForecastTest>();

} // namespace matchbook::testing

#include "forecast_test.moc"
