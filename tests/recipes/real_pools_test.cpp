#include "analysis/checks/checks.h"
#include "pool/attributes.h"
#include "recipes/preview.h"
#include "simulation/life/life.h"
#include "support/suite.h"
#include "text/tr.h"

#include <QDir>
#include <QJsonDocument>

namespace matchbook::recipes {
namespace {

/// A folder of tests/recipes/pools, with its recipes inserted.
struct RecordedCase {
    explicit RecordedCase(const QString& name)
        : sources{.folder = "tests/recipes/pools/" + name.toStdString()},
          plan(readJson("case.json")),
          real(readJson("recorded.json")) {
        for (const QVariantList uses = plan["insert"].toList(); const QVariant& use : uses) {
            Answers answers;
            for (const QVariantMap given = use.toMap()["answers"].toMap();
                 const auto& [field, answer] : given.asKeyValueRange()) {
                answers[field.toStdString()] = answer.toString().toStdString();
            }
            const project::ProjectPtr before = loader.load(sources, files);
            const Order order(findRecipe(use.toMap()["recipe"].toString().toStdString()), answers, *before);
            previews.push_back(Previewer(sources, files).preview(order));
            applyInMemory(insert(order, *before, true), sources, files, loader);
        }
        project = loader.load(sources, files);
        settled = simulation::settle(project->pool(), project->settings.arrival);
    }

    QVariantMap readJson(const char* file) const {
        const std::string text = Files().read(*sources.folder + '/' + file)->text();
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).toVariant().toMap();
    }

    project::Sources sources;
    QVariantMap plan;
    QVariantMap real;
    Files files;
    project::Loader loader;
    std::vector<Preview> previews;
    project::ProjectPtr project;
    simulation::Settled settled;
};

QStringList withoutComments(QStringList lines) {
    lines.removeIf([](const QString& line) { return line.isEmpty() || line.startsWith(u'#'); });
    return lines;
}

void compareCounts(const RecordedCase& recorded) {
    QVariantMap bySubmitter;
    std::map<QString, QVariantMap> byMachine;
    for (ads::RowIndex job = 0; job < recorded.settled.jobs.size(); ++job) {
        const QString submitter = toQString(recorded.settled.submitters[recorded.settled.jobs[job].submitter].name);
        const QString machine = toQString(analysis::machineOfJob(*recorded.project, recorded.settled, job));
        bySubmitter[submitter] = bySubmitter[submitter].toInt() + (machine.isEmpty() ? 0 : 1);
        byMachine[machine][submitter] = byMachine[machine][submitter].toInt() + 1;
    }
    QCOMPARE(bySubmitter, recorded.real["running_per_submitter"].toMap());
    // Elsewhere like machines tie, and the real pool's choice among them is chance.
    if (recorded.plan["compares"] == "machines") {
        for (const QVariantMap real = recorded.real["running_per_machine"].toMap();
             const auto& [machine, counts] : real.asKeyValueRange()) {
            QCOMPARE(byMachine[machine], counts.toMap());
        }
    }
}

void compareLives(const RecordedCase& recorded) {
    constexpr int secondsOfSlack = 8;
    for (const simulation::Placement& placement : recorded.settled.placements) {
        const QVariantMap real =
            recorded.real["jobs"].toMap()[toQString(pool::jobIdOf((*recorded.project->jobs)[placement.job]))].toMap();
        const auto usage = classad::Expression::literal(classad::Value::integer(real["megabytes"].toInt()));
        const simulation::Life life = simulation::liveOut(
            recorded.project->pool(), placement.job, placement.slot,
            {.changes = {{0, true, "MemoryUsage", usage}}, .until = recorded.plan["watch"].toInt()});
        const auto last =
            std::ranges::find(life.events.rbegin(), life.events.rend(), false, &simulation::LifeEvent::isOfSlot);
        const QVariantMap change = real["changes"].toList().constLast().toMap();
        QCOMPARE(toQString(nameOf(last->status)), change["status"].toString());
        QVERIFY(real["megabytes"].toInt() > 0 || std::abs(last->second - change["second"].toInt()) <= secondsOfSlack);
    }
    QVERIFY(!recorded.settled.placements.empty());
}

} // namespace

class RealPoolsTest : public QObject {
    Q_OBJECT

    static QStringList caseNames() { return QDir("tests/recipes/pools").entryList(QDir::Dirs | QDir::NoDotAndDotDot); }

private Q_SLOTS:
    void everyRecipeHasARecording() {
        for (const Recipe& recipe : allRecipes()) {
            QVERIFY2(caseNames().contains(toQString(recipe.name)), recipe.name.c_str());
        }
    }

    void doesAsOnARealPool_data() {
        QTest::addColumn<QString>("name");
        for (const QStringList names = caseNames(); const QString& name : names) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    void doesAsOnARealPool() {
        QFETCH(QString, name);
        const RecordedCase recorded(name);
        // If this fails, the recipe has changed: run scripts/record-recipes.
        const QString policy = toQString(recorded.files.read(*recorded.sources.folder + "/condor_config")->text());
        QCOMPARE(withoutComments(policy.split(u'\n')), withoutComments(recorded.real["policy"].toStringList()));
        recorded.plan.contains("watch") ? compareLives(recorded) : compareCounts(recorded);

        QVERIFY(!recorded.previews.back().checks.empty());
        for (const CheckPreview& check : recorded.previews.back().checks) {
            QVERIFY2(check.passes, qPrintable(check.name + ": " + check.explanation));
        }
        for (const analysis::CheckResult& result : analysis::runChecks(*recorded.project, recorded.settled)) {
            QVERIFY2(result.passed(), qPrintable(result.explanation));
        }
    }
};

const bool realPoolsRegistered = testing::registerTest<RealPoolsTest>();

} // namespace matchbook::recipes

#include "real_pools_test.moc"
