#include "classad/printer.h"
#include "submit/inputs.h"
#include "submit/submit.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace matchbook::submit {

class SubmitTest : public QObject {
    Q_OBJECT
    static config::Config configFrom(const std::string& text) {
        return config::Config::read(makeSource("condor_config", text));
    }

    static Submission submitted(const std::string& text, const std::string& config = "", bool strict = false) {
        const config::Config read = configFrom(config);
        return submit(makeSource("tests/submit/files/job.sub", "executable = program\n" + text + '\n'), read,
                      {.owner = "alice", .environment = {.userMaps = read.userMaps()}, .strict = strict});
    }

    static QString attributeOf(const classad::Ad& job, classad::Name name) {
        return job.has(name) ? QString::fromStdString(classad::print(*job.find(name))) : QString();
    }

    static QJsonArray recordings() {
        return QJsonDocument::fromJson(QByteArray::fromStdString(Files().read("tests/submit/recorded.json")->text()))
            .array();
    }

private Q_SLOTS:
    void agreesWithARealSchedd_data() {
        QTest::addColumn<QJsonObject>("recording");
        const QJsonArray all = recordings();
        for (const auto& entry : all) {
            const QJsonObject recording = entry.toObject();
            QTest::newRow(recording["case"].toString().simplified().toUtf8()) << recording;
        }
    }

    void agreesWithARealSchedd() {
        QFETCH(const QJsonObject, recording);
        static const QVariantMap plain = recordings().at(0)["jobs"][0].toObject().toVariantMap();
        const QString text = recording["case"].toString();
        std::string config;
        for (const QString& line : text.split('\n').filter(QRegularExpression("^#config "))) {
            config += line.section(' ', 1).toStdString() + '\n';
        }
        const Submission submission = submitted(text.toStdString(), config, true);
        QCOMPARE(submission.accepted(), !recording["jobs"].isNull());
        const QJsonArray jobs = recording["jobs"].toArray();
        QCOMPARE(submission.accepted() ? submission.jobs->size() : 0, jobs.size());
        for (ads::RowIndex row = 0; row < jobs.size(); ++row) {
            QVariantMap expected = plain;
            expected.insert(jobs[row].toObject().toVariantMap());
            for (const auto& [name, value] : expected.asKeyValueRange()) {
                QCOMPARE(name + " = " + attributeOf((*submission.jobs)[row], name.toStdString()),
                         name + " = " + value.toString());
            }
        }
    }

    void aMistakeIsShownInTheMacroThatHoldsItAndTheJobStays() {
        const Submission submission =
            submitted("wanted = Memory => 4\nrequirements = x && $(wanted)\nrequest_cpus = 2\nqueue 3");
        QCOMPARE(submission.diagnostics.size(), 1U);
        QCOMPARE(submission.diagnostics.front().position, (LineColumn{2, 17}));
        QVERIFY(submission.diagnostics.front().fix);
        QCOMPARE(attributeOf((*submission.jobs)[2], "RequestCpus"), "2");
    }

    void commandsSayWhatTheySetAndWhetherTheyAreUsed() {
        const Submission submission = submitted("size = 2\nn = 1\nbig = true\nif $(big)\nrequest_memory = "
                                                "$(size)G\nendif\nreqest_cpus = 1\ngetenv = true\nqueue $(n)");
        QCOMPARE(submission.command("REQUEST_MEMORY")->value.text(), "2G");
        QCOMPARE(submission.command("request_memory")->attributes, std::vector<classad::Name>{"RequestMemory"});
        for (const Command& command : submission.commands) {
            QCOMPARE(command.used, command.name != "reqest_cpus");
        }
    }

    void aMissingExecutableMattersOnlyWhenStrict() {
        QVERIFY(submitted("executable = elsewhere").accepted());
        QVERIFY(!submitted("executable = elsewhere", "", true).accepted());
    }

    void itemsNeverComeFromACommand() { QCOMPARE(submitted("queue from ls |").diagnostics.at(0).rule, "submit-queue"); }

    void whatIsNotModelledIsNamed() {
        for (const char* text : {"max_idle = 5", "universe = parallel\nmachine_count = 2", "retry_request_memory = 2G",
                                 "cron_minute = 5"}) {
            QCOMPARE(submitted(text).diagnostics.at(0).rule, "not-modelled");
        }
    }

    void aLargeQueueSharesItsColumns() {
        const Submission submission = submitted("arguments = $(Process)\nrequest_cpus = $(Item)\nqueue 15000 in (1 2)");
        QCOMPARE(submission.jobs->size(), 30'000U);
        QCOMPARE(submission.jobs->column("RequestCpus")->runs().size(), 2U);
        QCOMPARE(attributeOf((*submission.jobs)[29'999], "Args"), "\"29999\"");
        QCOMPARE(submission.diagnostics.at(0).rule, "submit-too-many");
        QVERIFY(!submitted("queue 1000000000000").accepted());
    }

    void jobsThatDifferInSizeComeOutAsEachWouldAlone() {
        const std::vector<std::string> sizes{"101", "1", "3+4", "2G", "0", "5+6", "333"};
        const std::string commands = "request_memory = $(Item)\nrequest_disk = $(Item)\nqueue in ";
        const std::string config = "SCHEDD_ROUND_ATTR_RequestMemory = 2\n";
        const Submission together = submitted(commands + "101 1 3+4 2G 0 5+6 333", config);
        QCOMPARE(together.jobs->size(), 7U);
        for (ads::RowIndex row = 0; row < sizes.size(); ++row) {
            const Submission alone = submitted(commands + sizes[row], config);
            for (const char* name : {"RequestMemory", "RequestMemory_RAW", "RequestDisk", "Requirements"}) {
                QCOMPARE(attributeOf((*together.jobs)[row], name), attributeOf((*alone.jobs)[0], name));
            }
        }
        QCOMPARE(attributeOf((*together.jobs)[6], "RequestMemory"), "400");
        QCOMPARE(attributeOf((*together.jobs)[6], "RequestMemory_RAW"), "333");
    }

    void aSubmissionKnowsWhichKnobsItRestsOn() {
        const std::string transform = "JOB_TRANSFORM_NAMES = T\nJOB_TRANSFORM_T = SET X $(M)\n";
        const Submission submission = submitted("queue", transform + "M = 1\n");
        QVERIFY(submission.inputs->stillHold(configFrom(transform + "M = 1\nSTART = false\n"), {}));
        QVERIFY(!submission.inputs->stillHold(configFrom(transform + "M = 2\n"), {}));
    }

    void aSubmissionThatMissedAFileIsMadeAgain() {
        for (const char* text : {"include : absent\nqueue", "include ifexist : absent\nqueue", "queue from absent"}) {
            QVERIFY(!submitted(text).inputs->stillHold(configFrom(""), {}));
        }
    }
};

const bool submitRegistered = testing::registerTest<SubmitTest>();

} // namespace matchbook::submit

#include "submit_test.moc"
