#include "projects.h"
#include "text/cancel.h"

#include <QDir>

namespace matchbook::project {

class LoaderTest : public QObject {
    Q_OBJECT
    const std::string twoSlots_ =
        "Name = \"a\"\nStart = x || y\nSlotTypeID = 1\nSlotWeight = 3\nLastHeardFrom = 100\n\n"
        "Name = \"b\"\nStart = false\nSlotTypeID = -2\nRank = 5\nLastHeardFrom = 200\n";
    const std::string oneJob_ = "ClusterId = 7\nProcId = 0\nUser = \"bob@biology.example.org\"\nServerTime = 150\n";

private Q_SLOTS:
    void everyRecordedFolderOpens() {
        for (const char* suite : {"stories", "cycles"}) {
            for (const QFileInfo& folder :
                 QDir(QString("tests/conformance/corpus/") + suite).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const ProjectPtr project = Loader().load(sourcesOf({folder.filePath().toStdString()}));
                QCOMPARE(firstFault(project->diagnostics), "");
                QVERIFY(!project->slots->empty() && project->clockSource == ClockSource::Dumps);
            }
        }
        QCOMPARE(Loader().load(sourcesOf({"tests/conformance/corpus/dumps"}))->jobs->size(), 19U);
    }

    void looseFilesTakeTheirRoles() {
        const Scratch scratch{{"today.txt", oneJob_}, {"pool.ads", twoSlots_}, {"10-site.conf", ""}, {"a.sub", ""}};
        const Sources sources = sourcesOf(
            {scratch.path("today.txt"), scratch.path("pool.ads"), scratch.path("10-site.conf"), scratch.path("a.sub")});
        QCOMPARE(sources.files,
                 (FileNames{{scratch.path("10-site.conf")}, scratch.path("pool.ads"), scratch.path("today.txt")}));
        QCOMPARE(sources.submitFiles.size(), 1U);
    }

    void aFolderOfConfigurationIsReadOrNamed() {
        Scratch scratch{};
        QDir().mkpath(scratch.path("config.d").c_str());
        saveFile(scratch.path("config.d/10-a"), "A = 1\n");
        QCOMPARE(scratch.load()->config.text("A"), "1");
        scratch.type("condor_config", "B = 2\n");
        QCOMPARE(scratch.load()->diagnostics.at(0).rule, "unread-folder");
        scratch.type("condor_config", "LOCAL_CONFIG_DIR = /etc/condor/config.d\n");
        QCOMPARE(firstFault(scratch.load()->diagnostics), "");
        QCOMPARE(scratch.load()->files.size(), 2U);
    }

    void aFirstStartStandsForEachSlotsOwn() {
        const ProjectPtr project =
            Scratch{{"machines.ads", twoSlots_},
                    {"condor_config",
                     "START = $(START) && z\nRANK = $(RANK) + 1\nSLOT_WEIGHT = 9\nSite = 1\nSTARTD_ATTRS = Site\n"}}
                .load();
        QCOMPARE(cellOf(project->slots, 0, "Start"), "ImportedStart && z");
        QCOMPARE(cellOf(project->slots, 0, "ImportedStart"), "x || y");
        QCOMPARE(classad::evaluateAttribute("Rank", (*project->slots)[0], nullptr, {}).number(), 1);
        QCOMPARE(classad::evaluateAttribute("Rank", (*project->slots)[1], nullptr, {}).number(), 6);
        QCOMPARE(cellOf(project->slots, 1, "Site"), "1");
        QCOMPARE(cellOf(project->slots, 0, "SlotWeight"), "3");
        QCOMPARE(project->overlays.size(), 3U);
    }

    void aSlotTypesKnobAppliesToThatTypeAlone() {
        const ProjectPtr project =
            Scratch{{"machines.ads", twoSlots_}, {"condor_config", "SLOT_TYPE_2_START = z\n"}}.load();
        QCOMPARE(cellOf(project->slots, 0, "Start"), "x || y");
        QCOMPARE(cellOf(project->slots, 1, "Start"), "z");
    }

    void theClockHasFourSources() {
        Scratch scratch{{"machines.ads", twoSlots_}, {"jobs.ads", oneJob_}};
        QCOMPARE(scratch.load()->environment.now, 200);
        scratch.type("matchbook.toml", "format = 1\nclock = 1970-01-01T02:00:00+01:00\n");
        QCOMPARE(scratch.load()->environment.now, 3600);
        Sources sources = scratch.sources();
        sources.now = 5;
        QCOMPARE(scratch.loader.load(sources, scratch.files)->environment.now, 5);
        QCOMPARE(Loader().load({})->clockSource, ClockSource::Present);
    }

    void theDumpIsTheQueueUnlessSwitched() {
        Scratch scratch{{"jobs.ads", oneJob_},
                        {"a.sub", "executable = x\nqueue 3\n"},
                        {"condor_config", "JOB_TRANSFORM_NAMES = T\nJOB_TRANSFORM_T = SET X 1\n"}};
        QCOMPARE(cellOf(scratch.load()->jobs, 0, "X"), "-");
        QCOMPARE(cellOf(scratch.load()->submissions.at(0)->jobs, 0, "ClusterId"), "8");
        scratch.type("matchbook.toml", "format = 1\nqueue = 'submit-files'\n");
        QCOMPARE(cellOf(scratch.load()->jobs, 2, "X"), "1");
    }

    void onlyListedAndAcceptedFilesAreSubmitted() {
        const ProjectPtr project =
            Scratch{{"a.sub", "executable = x\nqueue $(n)\n"},
                    {"bad.sub", "queue\n"},
                    {"other.sub", "executable = x\n"},
                    {"matchbook.toml", "format = 1\njobs = [{file = 'gone.sub'}, {file = 'bad.sub'}, {file = 'a.sub', "
                                       "user = 'al@x.org', macros = {n = 2}}]\n"}}
                .load();
        QCOMPARE(project->jobs->size(), 2U);
        QCOMPARE(cellOf(project->jobs, 1, "User"), "\"al@x.org\"");
        QCOMPARE(project->submissions.size(), 4U);
        QCOMPARE(project->diagnostics.size(), 3U);
    }

    void factorsComeByHandThenByRule() {
        const ProjectPtr project =
            Scratch{
                {"jobs.ads", oneJob_},
                {"userprio.ads", "Name = \"carol@biology.example.org\"\nPriority = 4000.0\nPriorityFactor = 1000.0\n"},
                {"matchbook.toml",
                 "format = 1\nsubmitters = [{name = 'al@biology.example.org', factor = 2, priority = 3}, {name = "
                 "'dave', ceiling = 4}]\n"
                 "factor_rules = [{pattern = '*@bio?ogy.*', factor = 10}, {pattern = 'bob*', factor = 99}]\n"}}
                .load();
        std::string rows;
        for (ads::RowIndex row = 0; row < project->userprio->size(); ++row) {
            for (const char* name : {"Name", "Priority", "MatchbookFactorSource", "Ceiling"}) {
                rows += cellOf(project->userprio, row, name) + ' ';
            }
        }
        QCOMPARE(rows,
                 R"("carol@biology.example.org" 40.0 "rule *@bio?ogy.*" - "al@biology.example.org" 6.0 "hand" -1 )"
                 R"("bob@biology.example.org" 5.0 "rule *@bio?ogy.*" -1 "dave@example.org" - - 4 )");
    }

    void aKeystrokeKeepsWhatItDoesNotChange() {
        Scratch scratch{{"machines.ads", twoSlots_},
                        {"a.sub", "executable = x\nqueue 500\n"},
                        {"b.sub", "executable = x\n"},
                        {"matchbook.toml", "format = 1\n[[machines]]\nname = 'n'\ncount = 3\n"},
                        {"condor_config", "START = a\nRANK = 1\n"}};
        const ProjectPtr first = scratch.load();
        scratch.type("condor_config", "# A comment.\nSTART = a\nRANK = 1\n");
        const ProjectPtr second = scratch.load();
        QVERIFY(second->slots == first->slots && second->jobs == first->jobs &&
                second->submissions[0] == first->submissions[0]);
        for (const std::string start : {"b", "c"}) {
            scratch.type("condor_config", "START = " + start + "\nRANK = 1\nJOB_DEFAULT_REQUESTMEMORY = 9\n");
            const ProjectPtr later = scratch.load();
            QCOMPARE(cellOf(later->slots, 0, "Start") + cellOf(later->slots, 4, "Start"), start + start);
            QCOMPARE(cellOf(later->jobs, 0, "RequestMemory"), "9");
            QVERIFY(later->slots->column("Name") == first->slots->column("Name") &&
                    later->slots->column("Rank") == first->slots->column("Rank"));
            QVERIFY(later->jobs->column("ProcId") == first->jobs->column("ProcId"));
        }
    }

    void loadingAtOnceLeavesALargeDumpForLater() {
        std::string large;
        while (large.size() < 3'000'000) {
            large += twoSlots_ + '\n';
        }
        Scratch scratch{{"machines.ads", large}, {"jobs.ads", oneJob_}};
        const ProjectPtr quick = scratch.loader.loadAtOnce(scratch.sources());
        QVERIFY(quick->slots->empty() && !quick->jobs->empty());
        QCOMPARE(quick->pending, std::vector{scratch.path("machines.ads")});
        const ProjectPtr full = scratch.load();
        QVERIFY(!full->slots->empty());
        QVERIFY(scratch.loader.loadAtOnce(scratch.sources())->slots == full->slots);
    }

    void aCancelledSubmissionLeavesNoTrace() {
        Scratch scratch{{"a.sub", "executable = x\nqueue 500\n"}};
        std::stop_source cancelled;
        cancelled.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, scratch.loader.loadAtOnce(scratch.sources(), {}, cancelled.get_token()));
        QCOMPARE(scratch.load()->jobs->size(), 500U);
    }

    void earlierJobsAreRunning() {
        const ProjectPtr project =
            Scratch{{"a.sub", "executable = x\nqueue 2\n"},
                    {"matchbook.toml", "format = 1\nmachines = [{name = 'a', cpus = 1}, {name = 'b', cpus = 1}]\njobs "
                                       "= [{file = 'a.sub'}, {file = 'a.sub', earlier = true}]\n"}}
                .load();
        QCOMPARE(cellOf(project->jobs, 1, "JobStatus") + cellOf(project->jobs, 2, "JobStatus"), "21");
        QCOMPARE(project->slots->size(), 4U);
        QCOMPARE(project->kindOf(1)->kind.name + project->kindOf(2)->kind.name, "ab");
    }
};

const bool loaderRegistered = testing::registerTest<LoaderTest>();

} // namespace matchbook::project

#include "loader_test.moc"
