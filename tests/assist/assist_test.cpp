#include "assist/call_tip.h"
#include "assist/completion.h"
#include "assist/hover.h"
#include "assist/navigation.h"
#include "project/loader.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace matchbook::assist {

class AssistTest : public QObject {
    Q_OBJECT

    /// A request at the ‸ in a file of a small project.
    Request at(std::string text, const std::string& name = "condor_config") {
        const std::size_t offset = text.find("‸");
        text.erase(offset, std::string_view("‸").size());
        const std::string folder = folder_.path().toStdString();
        std::ofstream(folder + "/site.conf") << "QUIET = KeyboardIdle > 15 * $(MINUTE)\n";
        std::ofstream(folder + "/machines.ads")
            << "Name = \"a\"\nKeyboardIdle = 1000\nRack = \"r7\"\n\nName = \"b\"\nKeyboardIdle = 5\n";
        std::ofstream(folder + "/jobs.ads") << "Owner = \"ada\"\nRequestMemory = 2 * 1024\n\nOwner = \"bo\"\n";
        Files files;
        files.setUnsaved(folder + '/' + name, text);
        std::ofstream(folder + '/' + name) << text;
        project_ = project::Loader().load({.folder = folder}, files);
        slot_ = (*project_->slots)[0];
        job_ = (*project_->jobs)[0];
        const bool isSubmit = name.ends_with(".sub");
        return {makeSource(isSubmit ? project_->submissions.front()->path() : *project_->pathFor(project::Role::Config),
                           text),
                isSubmit ? Content::Submit : Content::Config,
                static_cast<std::uint32_t>(offset),
                *project_,
                &*slot_,
                &*job_};
    }

    static QStringList offered(const Request& request) {
        QStringList texts;
        for (const Completion& item : complete(request).items) {
            texts << QString::fromStdString(item.text);
        }
        return texts;
    }

    static QString accepted(const Request& request) {
        const Completions found = complete(request);
        const std::string& text = request.source->text();
        return found.items.empty()
                   ? QString()
                   : QString::fromStdString(applyEdits(text, {accept(text, found.span, found.items.front())}));
    }

    static QString fact(const Request& request, const QString& label) {
        const Hover hover = hoverAt(request).value_or(Hover{});
        const auto found = std::ranges::find(hover.facts, label, &Hover::Fact::label);
        return found == hover.facts.end() ? QString() : found->text;
    }

    static QString placeOf(const std::optional<Location>& place) {
        return place ? QString::fromStdString(place->file->path()).section('/', -1) + ':' +
                           QString::number(place->file->lineColumn(place->span.begin).line)
                     : "nowhere";
    }

    QTemporaryDir folder_;
    project::ProjectPtr project_;
    std::optional<ads::Row> slot_;
    std::optional<ads::Row> job_;

private Q_SLOTS:
    void completesEachKindOfName() {
        QCOMPARE(accepted(at("negotiator_pre_‸")), "NEGOTIATOR_PRE_JOB_RANK = ");
        QCOMPARE(accepted(at("HALFLI‸ = 5")), "PRIORITY_HALFLIFE = 5");
        QCOMPARE(accepted(at("GROUP_NAMES = art\nGROUP_QUOTA_DYN‸")), "GROUP_NAMES = art\nGROUP_QUOTA_DYNAMIC_art = ");
        QCOMPARE(accepted(at("include : site.conf\nSTART = $(QUI‸")), "include : site.conf\nSTART = $(QUIET)");
        QCOMPARE(accepted(at("START = true && \\\n  isUnd‸")), "START = true && \\\n  isUndefined(");
        QCOMPARE(accepted(at("use ROLE : Exe‸")), "use ROLE : Execute");
        QCOMPARE(accepted(at("request_me‸", "job.sub")), "request_memory = ");
        QCOMPARE(accepted(at("universe = cont‸", "job.sub")), "universe = container");
        QCOMPARE(accepted(at("# STA‸")), "");
    }

    void bareExpressionsEndWithTheirLines() {
        const auto bare = [&](const char* text, std::uint32_t offset) {
            Request request = at("‸");
            request.source = makeSource("scratch", text);
            request.content = Content::Expressions;
            request.offset = offset;
            return request;
        };
        QVERIFY(!offered(bare("\n# why\n", 0)).isEmpty());
        QCOMPARE(fact(bare("KeyboardIdle\n(1 + 2)\n", 1), "Value now"), "1000");
    }

    void attributesFollowWhichAdIsMy() {
        QVERIFY(offered(at("START = TARGET.Re‸")).contains("RequestMemory"));
        QVERIFY(!offered(at("START = MY.Re‸")).contains("RequestMemory"));
        QVERIFY(offered(at("requirements = TARGET.Ra‸", "job.sub")).contains("Rack"));
        QVERIFY(!offered(at("A = Keyb‸\nSYSTEM_PERIODIC_HOLD = $(A)")).contains("KeyboardIdle"));
    }

    void valuesComeFromTheAdsAndTheCatalogue() {
        QCOMPARE(offered(at("START = Owner == \"‸")), (QStringList{"ada", "bo"}));
        QCOMPARE(accepted(at("START = TARGET.Owner =!= \"b‸\" && true")), "START = TARGET.Owner =!= \"bo\" && true");
        QCOMPARE(accepted(at("PREEMPT = Activity == \"Sus‸")), "PREEMPT = Activity == \"Suspended\"");
        QCOMPARE(complete(at("SYSTEM_PERIODIC_HOLD = JobStatus == ‸")).items[1].detail, "Running");
    }

    void theCallTipFollowsTheArgument() {
        QCOMPARE(callTipAt(at("START = regexp(\"a,(\", substr(Owner, 1), ‸"))->parameter->name, "options");
        QCOMPARE(callTipAt(at("START = member(Owner, {1, $(A), ‸"))->parameter->name, "items");
        QVERIFY(!callTipAt(at("START = size(Owner) > ‸")));
    }

    void hoverGivesMeaningOriginAndValue() {
        const std::string file = "include : site.conf\nSTART = $(QU‸IET)\n";
        QCOMPARE(fact(at(file), "Expands to"), "KeyboardIdle > 15 * 60");
        QCOMPARE(fact(at(file), "Set in"), "site.conf, line 1");
        QCOMPARE(fact(at(file), "Value now"), "true");
        QCOMPARE(fact(at("START = Request‸Memory > 1"), "Unit"), "MiB");
        QCOMPARE(fact(at("START = Request‸Memory > 1"), "Value now"), "2048");
        QCOMPARE(fact(at("START = MY.Ra‸ck"), "Present in"), "1 of 2 slots");
        QCOMPARE(fact(at("NEGOTIATOR_POST‸_JOB_RANK = 1"), "MY"), "slot");
        QCOMPARE(fact(at("ra‸nk = 1", "job.sub"), "MY"), "job");
        QCOMPARE(hoverAt(at("START = sub‸str(Owner, 1)"))->title, "substr(text, offset, [length])");
    }

    void aKnobsOwnNameInItsValueIsTheEarlierValue() {
        const std::string file = "RANK = 1\nRANK = $(RA‸NK) + 2\nRANK = $(RANK) + 3\n";
        QCOMPARE(placeOf(findDefinition(at(file))), "condor_config:1");
        QCOMPARE(fact(at(file), "Expands to"), "1");
        QCOMPARE(fact(at("START = $(ST‸ART) && false"), "Set in"), "HTCondor's defaults");
    }

    void definitionsAreFoundAcrossFiles() {
        QCOMPARE(placeOf(findDefinition(at("START = $(QUIET‸)\ninclude : site.conf\n"))), "site.conf:1");
        QCOMPARE(placeOf(findDefinition(at("RANK = $(STA‸RT)\nuse POLICY : Desktop\n"))), "condor_config:2");
        QCOMPARE(placeOf(findDefinition(at("START = Fa‸st\nFast = true\nSTARTD_ATTRS = Fast\n"))), "condor_config:2");
        QCOMPARE(placeOf(findDefinition(at("arguments = $(na‸me)\nqueue name in a b\n", "job.sub"))), "job.sub:2");
        QCOMPARE(placeOf(findDefinition(at("RANK = $(HO‸UR)"))), "nowhere");
    }

    void usesLeaveOutCommentsStringsAndLongerNames() {
        QStringList places;
        for (const Location& place : findUses(at(
                 "include : site.conf\n# QUIET\nA = $(QUIETER) || \"quiet\"\nSTART = $(quiet‸)\nB = \"$(QUIET)\"\n"))) {
            places << placeOf(place);
        }
        QCOMPARE(places, (QStringList{"condor_config:4", "condor_config:5", "site.conf:1"}));
    }

    void aKnobIsShownFullyExpanded() {
        QCOMPARE(expandAt(at("include : site.conf\nSTART = $(START) &‸& $(QUIET)\n"))->text,
                 "True && KeyboardIdle > 15 * 60");
        QVERIFY(expandAt(at("A = $(B)\nB = $(A)\nSTART = $(A‸)\n"))->fault.contains("itself"));
    }

    void anyPlaceInAnyTextIsSafe() {
        const std::string text = "use POLICY\n if $(X\n+A = \"b\\\" \\\r\n  f(MY.x,{$INT(\nB @=e\n SET x \"\n@e\n= "
                                 "\"\nSTART == $(\nqueue a in (";
        const Request whole = at("‸" + text);
        for (const Content content : {Content::Config, Content::Submit, Content::Expressions}) {
            for (std::uint32_t offset = 0; offset <= text.size(); ++offset) {
                const Request request{whole.source, content, offset, *project_};
                const Span span = complete(request).span;
                QVERIFY(span.begin <= span.end && span.end <= text.size());
                QVERIFY(hoverAt(request).value_or(Hover{}).span.end <= text.size());
                QVERIFY(callTipAt(request).value_or(CallTip{}).offset <= offset);
                QVERIFY(findUses(request).size() <= text.size());
            }
        }
    }
};

const bool assistTestRegistered = testing::registerTest<AssistTest>();

} // namespace matchbook::assist

#include "assist_test.moc"
