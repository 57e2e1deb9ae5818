#include "ads/writer.h"
#include "analysis/forecast/userprio_commands.h"
#include "analysis/samples/ad_edits.h"
#include "analysis/samples/pool_import.h"
#include "analysis/samples/project_edits.h"
#include "pool/attributes.h"
#include "projects.h"
#include "support/suite.h"
#include "text/cancel.h"

#include <QProcess>
#include <QTemporaryDir>

namespace matchbook::testing {

using namespace analysis;

class SamplesTest : public QObject {
    Q_OBJECT

    /// Stand-ins for HTCondor's tools, first on the path.
    QTemporaryDir tools_;

    void fakeTool(const QString& name, const std::string& script) const {
        saveFile(tools_.filePath(name).toStdString(), "#!/bin/sh\n" + script + "\n");
        QFile::setPermissions(tools_.filePath(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void fakePool() const {
        fakeTool("condor_status", "printf 'Name = \"a\"\\nClaimId = \"s\"\\nChildClaimIds = {\"s\"}\\nPublicClaimId = "
                                  "\"s\"\\nNumClaims = 1\\n'");
        fakeTool("condor_q", "printf 'Environment = \"TOKEN=s\"\\nEnv = \"s\"\\nArgs = \"%s\"' \"$*\"");
        fakeTool("condor_userprio", "true");
        fakeTool("condor_config_val", "echo 'START = true'");
    }

    static std::string read(const QTemporaryDir& folder, const QString& name) {
        return Files().read(folder.filePath(name).toStdString())->text();
    }

    static QString runShell(const QString& script, const QString& folder) {
        QProcess shell;
        shell.setWorkingDirectory(folder);
        shell.start("sh", {"-c", script});
        shell.waitForFinished(-1);
        return shell.readAllStandardError();
    }

    /// Two imported machines, "a" and "b", on which three earlier jobs run.
    static std::map<std::string, std::string> carvedDump() {
        std::string machines;
        for (const char* host : {"a", "b"}) {
            machines += QStringLiteral("Name = \"slot1@%1\"\nMachine = \"%1\"\nState = \"Unclaimed\"\nCpus = 2\n"
                                       "Memory = 4096\nDisk = 9000000\nPartitionableSlot = true\nSlotID = 1\n"
                                       "Rank = 0\nStart = true\nRequirements = START\n\n")
                            .arg(host)
                            .toStdString();
        }
        return {
            {"machines.ads", machines},
            {"a.sub", "executable = job\nrequest_memory = 100\nrequest_disk = 100\nMY.Requirements = true\nqueue 3\n"},
            {"matchbook.toml", "format = 1\n[[jobs]]\nfile = 'a.sub'\nearlier = true\n"}};
    }

private Q_SLOTS:
    void initTestCase() { qputenv("PATH", tools_.path().toUtf8() + ':' + qgetenv("PATH")); }

    void anAdIsEditedInEveryFormat_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"queue.ads", "queue.new.ads", "queue.json", "queue.jsonl", "queue.xml"}) {
            QTest::newRow(file) << file;
        }
    }
    void anAdIsEditedInEveryFormat() {
        QFETCH(const QString, file);
        const QByteArray recorded =
            QByteArray::fromStdString(Files().read("tests/conformance/corpus/dumps/" + file.toStdString())->text());
        for (const QByteArray& variant : {recorded, "\xEF\xBB\xBF" + QByteArray(recorded).replace("\n", "\r\n")}) {
            std::string text = variant.toStdString();
            const auto original = loadFiles({{"jobs.ads", text}});
            for (const auto& [name, value] : {std::pair("requestcpus", "2 + 1"), {"Added", "\"x\""}, {"Cmd", ""}}) {
                const AdSource source = *sourceOfAd(*loadFiles({{"jobs.ads", text}}), AdSet::Jobs, 1);
                text = applyEdits(text, {editAttribute(source, std::string(source.span.in(text)), name, value)});
            }
            const auto edited = loadFiles({{"jobs.ads", text}});
            QCOMPARE(edited->jobs->size(), original->jobs->size());
            for (ads::RowIndex row = 0; row < original->jobs->size(); ++row) {
                classad::ClassAd expected = classad::ClassAd::copyOf((*original->jobs)[row]);
                if (row == 1) {
                    expected.set("RequestCpus", classad::parse("2 + 1").expression);
                    expected.set("Added", classad::Value::string("x"));
                    expected.remove("Cmd");
                }
                QCOMPARE(ads::writeAd((*edited->jobs)[row]), ads::writeAd(expected));
            }
            QCOMPARE(QByteArray::fromStdString(text).count("\r\n") == QByteArray::fromStdString(text).count('\n'),
                     variant != recorded);
        }
    }

    void carvedSlotsDoNotShiftTheSourcesOfImportedOnes() {
        const auto project = loadFiles(carvedDump());
        QCOMPARE(project->slots->size(), 5U);
        QStringList found;
        for (ads::RowIndex row = 0; row < project->slots->size(); ++row) {
            if (const auto source = sourceOfAd(*project, AdSet::Slots, row)) {
                const std::string name = pool::textOf((*source->table)[source->row], "Name");
                QCOMPARE(pool::textOf((*project->slots)[row], "Name"), name);
                found.append(QString::fromStdString(name));
            }
        }
        QCOMPARE(found.join(u' '), "slot1@a slot1@b");
    }

    void anEditToOtherTextIsRefused() {
        const AdSource source = *sourceOfAd(*loadFiles({{"jobs.ads", "A = 1\n"}}), AdSet::Jobs, 0);
        QVERIFY_THROWS_EXCEPTION(InputError, editAttribute(source, "A = 2", "A", "3"));
    }

    void adsAreFilteredByNameOrConstraintAndSortNaturally() {
        Bench bench;
        bench.use(loadFiles({{"machines.ads", "Name = \"n-10\"\nX = 1\n\nName = \"N-2\"\nX = 2\n\nName = \"m\"\n"}}));
        using Rows = std::vector<ads::RowIndex>;
        QCOMPARE(listAds(bench, {.filter = "n-", .sortBy = "Name"}).rows, (Rows{1, 0}));
        QCOMPARE(listAds(bench, {.filter = "X > 1"}).rows, Rows{1});
        QVERIFY(listAds(bench, {.filter = "X > 1"}).columns.back() == "X");
        QVERIFY(!listAds(bench, {.filter = "X >"}).mistake.isEmpty());
    }

    void aPercentageIsRoundedDownAndAFractionRefused() {
        QCOMPARE(readLimit("85%", 20), 17);
        QCOMPARE(readLimit(" 85 %", 21), 17);
        QCOMPARE(readLimit("", 20), std::nullopt);
        QVERIFY_THROWS_EXCEPTION(InputError, readLimit("0.85", 20));
        QVERIFY_THROWS_EXCEPTION(InputError, readLimit("-1", 20));
    }

    void anEditThatWouldBreakTheSettingsIsRefused() {
        const auto project = loadFiles({{"matchbook.toml", "format = 1\n"}});
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 changeSubmitter("two words", [](auto& submitter) { submitter.factor = 2; })(*project));
    }

    void importLeavesOutSecretsHereAndInTheScript() {
        fakePool();
        const QTemporaryDir here;
        const QTemporaryDir elsewhere;
        const PoolAddress address{.collector = "cm name"};
        importPool(address, here.path());
        QCOMPARE(runShell(importScript(address), elsewhere.path()), "");
        for (const QTemporaryDir* folder : {&here, &elsewhere}) {
            QCOMPARE(read(*folder, "machines.ads"), "Name = \"a\"\nNumClaims = 1\n");
            QCOMPARE(trim(read(*folder, "jobs.ads")), "Args = \"-global -allusers -long -pool cm name\"");
        }
        QVERIFY_THROWS_EXCEPTION(InputError, importPool(address, here.path()));
    }

    void anotherPoolsNegotiatorIsAskedByName() {
        QCOMPARE(importSteps({.collector = "cm:9618"}).back().command.join(u' '),
                 "condor_config_val -negotiator -summary -pool cm:9618 -name cm");
    }

    void importGoesThroughSsh() {
        fakePool();
        fakeTool("ssh", "test \"$3 $4\" = \"-- me@there\" && exec sh -c \"$5\"");
        const QTemporaryDir folder;
        importPool({"a;b", "me@there"}, folder.path());
        QVERIFY(read(folder, "jobs.ads").ends_with("-pool a;b\""));
    }

    void aFailedOrCancelledImportWritesNothing() {
        fakePool();
        const QTemporaryDir folder;
        fakeTool("condor_userprio", "echo 'no negotiator' >&2; exit 1");
        QVERIFY_THROWS_EXCEPTION(InputError, importPool({}, folder.path()));
        fakeTool("condor_userprio", "exec sleep 600");
        static const std::stop_source stop;
        const auto stopAtThird = [&](std::size_t step) { return step == 2 && stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, importPool({}, folder.path(), stop.get_token(), stopAtThird));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theFactorScriptUsesFullNamesAndQuotesThem() {
        project::Settings settings;
        settings.submitters = {{.name = "eve@bio.org", .factor = 7}};
        settings.factorRules = {{"it's $(x) [a]*", 3}, {"*@bio.org", 10.5}};
        fakeTool("condor_userprio",
                 "if [ \"$1\" = -setfactor ]; then echo \"$2=$3\" >>set; exit; fi\nprintf 'Name = \"%s\"\\n\\n' "
                 "cms.bob@bio.org eve@bio.org cms al@physics.org \"it's \\$(x) [a]@x\"");
        const QTemporaryDir folder;
        QCOMPARE(runShell(factorScript(settings), folder.path()), "");
        QCOMPARE(read(folder, "set"), "cms.bob@bio.org=10.5\neve@bio.org=7\nit's $(x) [a]@x=3\n");
    }
};

const bool samplesTestIsRegistered = registerTest<SamplesTest>();

} // namespace matchbook::testing

#include "samples_test.moc"
