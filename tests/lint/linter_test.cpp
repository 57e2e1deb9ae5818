#include "bench.h"
#include "config/templates.h"
#include "lint/fixes.h"
#include "lint/output.h"
#include "lint/silence.h"
#include "support/suite.h"
#include "text/cancel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <rapidcheck.h>

namespace matchbook::lint {

class LinterTest : public QObject {
    Q_OBJECT

    static Diagnostics lintConfig(const std::string& text) { return lintTexts({{"condor_config", text}}); }
    /// The file that has the rule's first diagnostic, after its fix.
    static std::string afterFix(const char* rule, const Texts& texts) {
        const Diagnostics found = lintTexts(texts);
        const auto one = std::ranges::find(found, std::string(rule), &Diagnostic::rule);
        if (one == found.end()) {
            return "not found";
        }
        return one->fix ? applyEdits(one->location.file->text(), one->fix->edits) : "no fix";
    }
    static QJsonObject parseJson(const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    }

private Q_SLOTS:
    void aMistakeInAMacroIsShownThereOnce() {
        const Diagnostics found = lintConfig("A = KeybordIdle > 5\nSTART = $(A)\nPREEMPT = !($(A))\n");
        QCOMPARE(rulesOf(found), "unknown-attribute");
        QCOMPARE(found.front().position, (LineColumn{1, 5}));
    }

    void templatesAndDefaultsDrawNothing() {
        for (const config::Template& one : config::allTemplates()) {
            const bool takesArguments =
                one.text.find("$(1") != std::string::npos || one.text.find("$(0") != std::string::npos;
            const Diagnostics found =
                takesArguments ? Diagnostics() : lintConfig("use " + one.category + " : " + one.name + '\n');
            for (const Diagnostic& diagnostic : found) {
                // Some templates run a command, read a file or need a knob, and say so themselves.
                const bool namesOutsideFile =
                    diagnostic.rule == "missing-file" && diagnostic.severity == Severity::Note;
                QVERIFY2(namesOutsideFile || diagnostic.rule == "command-left-out" ||
                             diagnostic.rule.starts_with("config-"),
                         toText(found).c_str());
            }
        }
        std::string restated;
        for (const std::string& knob : config::Config().defaultNames()) {
            const config::Statement& statement = *config::Config().definition(knob)->statement;
            restated += statement.isBlock ? "" : knob + " = " + statement.value.text() + '\n';
        }
        QCOMPARE(rulesOf(lintConfig("START = $(START) && $(IsVanilla) && $(StateTimer) > $(HOUR)\n")), "");
        QVERIFY2(rulesOf(lintConfig(restated), Severity::Error).empty(), toText(lintConfig(restated)).c_str());
    }

    void aCommentSilencesOneRuleForOneStatement() {
        const std::string mistake = "START = KeybordIdle > 5 && TARGET.Owner == ada\n";
        QCOMPARE(rulesOf(lintConfig("# matchbook: ignore unknown-attribute -- set by a cron job\n# more\n" + mistake)),
                 "unquoted-string");
        QCOMPARE(rulesOf(lintConfig("# matchbook: ignore unknown-attribute, unquoted-string\n" + mistake)), "");
        QCOMPARE(rulesOf(lintConfig("# matchbook: ignore unquoted-string\nRANK = 0\n" + mistake)),
                 "unknown-attribute unquoted-string");
    }

    void anyDiagnosticCanBeSilencedByAFix() {
        const std::string text = "if true\r\n  START = true && \\\r\n    KeybordIdle > 5\r\nendif\r\n";
        const Diagnostic found = lintConfig(text).front();
        const std::string silenced = applyEdits(text, silence(found, *config::parseFile(found.location.file))->edits);
        QVERIFY(silenced.starts_with("if true\r\n  # matchbook: ignore unknown-attribute\r\n  START"));
        QCOMPARE(rulesOf(lintConfig(silenced)), "");
    }

    void eachKindOfMachineIsReadWithItsOwnLines() {
        Texts texts{
            {"condor_config", "START = TARGET.RequestCpus <= $(MOST)\n"},
            {"matchbook.toml",
             "format = 1\n[[machines]]\nname = \"a\"\nconfig = \"\"\"\nMOST = 4\nRANK = TARGET.RequestCpu\n\"\"\"\n"}};
        const Diagnostics found = lintTexts(texts);
        QCOMPARE(rulesOf(found), "unknown-attribute");
        QVERIFY(found.front().path.ends_with("matchbook.toml"));
    }

    void aBareExpressionIsChecked() {
        const project::ProjectPtr empty = project::Loader().load({});
        const auto check = [&](const char* text) {
            return rulesOf(Linter().lintExpression(makeSource("scratch", text), catalogue::AdKind::Job, *empty));
        };
        QCOMPARE(check("TARGET.Memory >= RequestMemory + $(HOUR)"), "");
        QCOMPARE(check("(1 + 2"), "unbalanced-parentheses");
        QCOMPARE(check("MY.Memory"), "wrong-scope");
    }

    void iterateSetsVariablesAsQueueDoes() {
        const Diagnostics found =
            lintTexts({{"job.sub", "executable = run.sh\narguments = $(x)\niterate x in (a b)\n"}});
        QCOMPARE(rulesOf(found, Severity::Note), "");
    }

    void itCanBeCancelled() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Linter().lint(*project::Loader().load({}), stop.get_token()));
    }

    void fixesOnOneLineGoInOneAtATime() {
        const auto fixed =
            applyFixes(lintConfig("START = KeybordIdle > 5 && TARGET.Owner == ada\nRANK = TARGET.RequestCpu\n"));
        QCOMPARE(fixed.begin()->second.text,
                 "START = KeyboardIdle > 5 && TARGET.Owner == ada\nRANK = TARGET.RequestCpus\n");
    }

    void aSwapMovesMacrosAndLeavesTheirDefinitions() {
        QCOMPARE(afterFix("swapped-arguments", {{"condor_config", "P = \"^gpu\"\nSTART = regexp(Machine, $(P))\n"}}),
                 "P = \"^gpu\"\nSTART = regexp($(P), Machine)\n");
        const auto swapped = [](const std::string& text) {
            return afterFix("inverted-priority", {{"condor_config", text}});
        };
        QCOMPARE(swapped("N = SubmitterUserPrio\nPREEMPTION_REQUIREMENTS = $(N) > RemoteUserPrio\n"),
                 "N = SubmitterUserPrio\nPREEMPTION_REQUIREMENTS = RemoteUserPrio > $(N)\n");
        QCOMPARE(swapped("N = SubmitterUserPrio > RemoteUserPrio\nPREEMPTION_REQUIREMENTS = $(N)\n"),
                 "N = RemoteUserPrio > SubmitterUserPrio\nPREEMPTION_REQUIREMENTS = $(N)\n");
        QCOMPARE(swapped("N = (2 * SubmitterUserPrio)\nPREEMPTION_REQUIREMENTS = $(N) > RemoteUserPrio\n"), "no fix");
        QCOMPARE(swapped("PREEMPTION_REQUIREMENTS = TARGET.RequestCpus * SubmitterUserPrio > RemoteUserPrio\n"),
                 "PREEMPTION_REQUIREMENTS = TARGET.RequestCpus * RemoteUserPrio > SubmitterUserPrio\n");
    }

    void aQuotedNameIsReplacedWhole() {
        QCOMPARE(afterFix("unknown-attribute", {{"condor_config", "START = TARGET.'RequestMemroy' > 1\n"}}),
                 "START = TARGET.RequestMemory > 1\n");
    }

    void noFixIsOfferedThatWouldDamageTheText() {
        const auto job = [](const std::string& lines) { return Texts{{"job.sub", "executable = run.sh\n" + lines}}; };
        Texts including = job("include : common.inc\nrequirements = $(BIG)\nqueue\n");
        including["common.inc"] = "BIG = Memory > 4096\n";
        QCOMPARE(afterFix("resource-in-requirements", including), "no fix");
        QCOMPARE(afterFix("setting-after-queue", job("queue\nif false\nrequest_cpus = 2\nendif\n")), "no fix");
        QCOMPARE(afterFix("shell-syntax", job("arguments = \\\"a\\\" 'b c'\nqueue\n")), "no fix");
        QCOMPARE(afterFix("shell-syntax", job("input = $HOMEDIR/x\nqueue\n")), "not found");
        QCOMPARE(afterFix("ineffective-setting", {{"condor_config", "D = SCHEDD\n$(D).START = false\n"}}), "no fix");
        for (const std::string macro : {"Site =\n", "Site @=x\n1\n@x\n"}) {
            const std::string text = "JOB_TRANSFORM_NAMES = a\nJOB_TRANSFORM_a @=end\n" + macro + "@end\n";
            QCOMPARE(afterFix("ineffective-setting", {{"condor_config", text}}), "no fix");
        }
    }

    void outputShowsThePlace() {
        const Diagnostics found = lintConfig("# Zürich\nSTART = \"é\" == TARGET.Ownr\n");
        QVERIFY(toText(found).find("    2 | START = \"é\" == TARGET.Ownr\n      |                ^~~~~~~~~~~\n") !=
                std::string::npos);
        const QJsonValue json = parseJson(toJson(found))["diagnostics"].toArray().first();
        QCOMPARE(json["column"].toInt(), 16);
        QCOMPARE(json["fix"]["edits"][0]["text"].toString(), "Owner");
        const QJsonValue run = parseJson(toSarif(found, "1"))["runs"].toArray().first();
        QCOMPARE(run["tool"]["driver"]["rules"][0]["id"].toString(), "unknown-attribute");
        QCOMPARE(run["results"][0]["locations"][0]["physicalLocation"]["region"]["endColumn"].toInt(), 27);
    }

    void anyTextGetsDiagnosticsWithinItsFile() {
        const std::vector<std::string> words{"\nSTART = ",
                                             "\nRANK = ",
                                             "\nA = ",
                                             "\nGROUP_NAMES = ",
                                             "\nrequirements = ",
                                             "\nrequest_memory = ",
                                             "\n+X = ",
                                             "\nSLOT_TYPE_1 = ",
                                             "\nJOB_TRANSFORM_x @=e",
                                             "\n@e",
                                             "\nqueue",
                                             "\n",
                                             "\\\n",
                                             " ",
                                             "$(A)",
                                             "$(START)",
                                             "$(",
                                             "$",
                                             "#",
                                             "(",
                                             ")",
                                             "{",
                                             "}",
                                             "\"",
                                             "'",
                                             "&&",
                                             "||",
                                             "==",
                                             "=?=",
                                             "=",
                                             "<",
                                             "?",
                                             ":",
                                             "?:",
                                             "!",
                                             "-",
                                             "*",
                                             "/",
                                             ",",
                                             ".",
                                             "%",
                                             "1",
                                             "4GB",
                                             "\"a\"",
                                             "Memory",
                                             "TARGET.",
                                             "Owner",
                                             "QDate",
                                             "undefined",
                                             "time()",
                                             "regexp(",
                                             "member(",
                                             "ifThenElse(",
                                             "max(",
                                             "“",
                                             "\r"};
        QVERIFY(rc::check([&] {
            std::string text;
            for (const std::string& word : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(words))) {
                text += word;
            }
            for (const Diagnostic& one : lintTexts({{"condor_config", text}, {"job.sub", text}})) {
                RC_ASSERT(one.location.span.begin <= one.location.span.end && one.location.span.end <= text.size());
                for (const TextEdit& edit : one.fix.value_or(Fix{}).edits) {
                    RC_ASSERT(edit.span.begin <= edit.span.end && edit.span.end <= text.size());
                }
            }
        }));
    }
};

const bool linterTestRegistered = testing::registerTest<LinterTest>();

} // namespace matchbook::lint

#include "linter_test.moc"
