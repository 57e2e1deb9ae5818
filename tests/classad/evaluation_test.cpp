#include "classad/printer.h"
#include "classad/signature.h"
#include "classad/trace.h"
#include "classad/user_maps.h"
#include "support/random_expressions.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace matchbook::classad {

class EvaluationTest : public QObject {
    Q_OBJECT

    static Expression tree(const std::string& text) { return parseOrThrow(makeSource("test", text), Syntax::New); }
    static ClassAd ad(const std::string& text) { return ClassAd::fromRecord(tree(text)); }

    /// Each attribute uses the next one twice.
    static ClassAd doubling(const std::string& use, const std::string& last) {
        ClassAd result;
        for (int level = 0; level < 60; ++level) {
            result.set("a" + std::to_string(level), tree(QString::fromStdString(use).arg(level + 1).toStdString()));
        }
        result.set("a60", tree(last));
        return result;
    }

private Q_SLOTS:
    void hasEveryFunction() { QCOMPARE(allSignatures().size(), 94); }

    void theClockIsAnInput() {
        const Environment tuesdayAtTwo{.now = 1'767'708'000};
        QCOMPARE(print(evaluate(tree("formatTime(CurrentTime, \"%a %H:%M\")"), tuesdayAtTwo)), "\"Tue 14:00\"");
        QCOMPARE(print(evaluate(tree("getHours(absTime())"), tuesdayAtTwo)), "14");
    }

    void aChainPastHTCondorsDepthIsAnError() {
        std::string chain = "1";
        for (int operators = 0; operators < 400; ++operators) {
            chain += "+1";
        }
        QCOMPARE(print(evaluate(tree(chain))), "401");
        QCOMPARE(print(evaluate(tree("isError(" + chain + ")"))), "error");
    }

    void exponentialWorkAndGrowthEndInError() {
        QVERIFY(evaluateAttribute("a0", doubling("a%1 + a%1", "1"), nullptr, {}).isError());
        QVERIFY(
            evaluateAttribute("a0", doubling(R"(replaceAll(".+", a%1, "\\0\\0"))", "\"x\""), nullptr, {}).isError());
        QVERIFY(evaluateAttribute("l", ad("[l = sum(m); m = {sum(m)}]"), nullptr, {}).isError());
    }

    void mapsUsersByMethodQuotesAndPatterns() {
        UserMaps maps;
        maps.add("Sites", "# comment\n* \"a b\" one\nssl /^CN=(.*)$/i \"two \\1\"\n");
        QCOMPARE(maps.lookUp("sites", "a b"), "one");
        QCOMPARE(maps.lookUp("sites.ssl", "cn=x"), "two x");
        QVERIFY(!maps.lookUp("sites", "cn=x"));
    }

    void theTraceSaysWhereValuesCameFrom() {
        const ClassAd slot = ad("[Big = Memory > Wanted && Fast; Memory = 8]");
        const ClassAd job = ad("[Wanted = 4]");
        const TraceNode root = trace(tree("false && Skipped || Big"), slot, &job, {});
        QVERIFY(root.value->isUndefined());
        QVERIFY(!root.children[0].children[1].value);

        const TraceNode& big = root.children[1];
        QCOMPARE(big.foundIn, Side::My);
        const TraceNode& definition = big.children.at(0);
        QVERIFY(definition.inDefinition);
        QCOMPARE(definition.children[0].children[1].foundIn, Side::Target);
        QVERIFY(definition.children[1].isOrigin && !definition.children[1].foundIn);
        QVERIFY(!big.isOrigin && !root.isOrigin);
    }

    void theTraceMarksWhereACycleCloses() {
        const TraceNode root = trace(tree("x"), ad("[x = x + 1]"), nullptr, {});
        const TraceNode& inner = root.children.at(0).children.at(0);
        QVERIFY(inner.closesCycle && inner.isOrigin);
    }

    void tracedAndPlainEvaluationAgree() {
        QVERIFY(rc::check([](unsigned seed) {
            testing::RandomExpressions random(seed);
            const ClassAd my = ad(random.ad());
            const ClassAd target = ad(random.ad());
            const Expression expression = tree(random.expression(4));
            RC_ASSERT(print(*trace(expression, my, &target, {}).value) == print(evaluate(expression, my, &target, {})));
        }));
    }
};

const bool evaluationTestRegistered = testing::registerTest<EvaluationTest>();

} // namespace matchbook::classad

#include "evaluation_test.moc"
