#include "classad/parser.h"
#include "classad/printer.h"
#include "support/random_expressions.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace matchbook::classad {

class ParserTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void namesTheMistakeWhereItIs_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Mistake>("mistake");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("replacement");
        const auto row = [](const char* text, Mistake mistake, const char* marked, const char* replacement = "") {
            QTest::newRow(text) << text << mistake << marked << replacement;
        };
        row("Owner = \"a\"", Mistake::InvalidOperator, "=", "==");
        row("a and b", Mistake::InvalidOperator, "and", "&&");
        row("a =< 3", Mistake::InvalidOperator, "=<", "<=");
        row("(a && (b || c)", Mistake::UnclosedBracket, "(");
        row("a) && b", Mistake::UnopenedBracket, ")");
        row("a &&", Mistake::MissingOperand, "&&");
        row("(a) (b)", Mistake::MissingOperator, "(");
        row("Memory > 2GB", Mistake::UnitSuffix, "2GB");
        row("a == \"b", Mistake::UnterminatedString, "\"b");
        row("a == “b”", Mistake::TypographicCharacter, "“b”", "\"b\"");
        row("true # why", Mistake::HashComment, "# why");
        row("x > 010", Mistake::BadNumber, "010", "10");
        row("absTime(\"noon\")", Mistake::BadTime, "\"noon\"");
    }

    void namesTheMistakeWhereItIs() {
        QFETCH(QString, text);
        const std::string source = text.toStdString();
        const Parsed parsed = parse(source);
        QCOMPARE(parsed.errors.size(), 1);
        const SyntaxError& error = parsed.errors.front();
        QTEST(error.mistake, "mistake");
        QTEST(QString::fromStdString(std::string(error.span.in(source))), "marked");
        QTEST(QString::fromStdString(error.replacement.value_or("")), "replacement");
    }

    void reportsSeveralMistakesAndKeepsTheRest() {
        const Parsed parsed = parse("a = 1 && Memory > 2GB or c");
        QCOMPARE(parsed.errors.size(), 3);
        QCOMPARE(print(parsed.expression), "a == 1 && Memory > 2 || c");
    }

    void notesTextDroppedAfterAConditional() {
        const std::string text = "a ? 1 : 2) && b ";
        const Parsed parsed = parse(text);
        QVERIFY(parsed.ok());
        QCOMPARE(parsed.dropped->in(text), ") && b");
    }

    void namesAnInvisibleCharacterByItsCode() {
        QVERIFY(parse("a \x1b").errors.at(0).message.contains("U+001B"));
        QVERIFY(parse("\uFEFFa").errors.at(0).message.contains("U+FEFF"));
    }

    void anAttributeMayBeSetToANegation() { QVERIFY(parse("[a =!b]").ok()); }

    void refusesNestingWhereHTCondorDoes() {
        const auto nested = [](std::size_t depth) { return std::string(depth, '(') + '1' + std::string(depth, ')'); };
        QVERIFY(parse(nested(165)).ok());
        QCOMPARE(parse(nested(166)).errors.at(0).mistake, Mistake::TooDeep);
        QCOMPARE(parse(std::string(1'000'000, '{')).errors.at(0).mistake, Mistake::TooDeep);
    }

    void printThenParseIsTheIdentity() {
        QVERIFY(rc::check([](unsigned seed) {
            const Parsed first = parse(testing::RandomExpressions(seed).expression(4), Syntax::New);
            RC_ASSERT(first.ok());
            const Parsed second = parse(print(first.expression, Syntax::New), Syntax::New);
            RC_ASSERT(second.ok() && second.expression == first.expression);
        }));
    }

    void anyTextGivesATreeWithinIt() {
        QVERIFY(rc::check([](unsigned seed, const std::string& noise, std::size_t place) {
            std::string text = testing::RandomExpressions(seed).expression(3);
            text.replace(place % text.size(), seed % 4, noise);
            const Parsed parsed = parse(text, seed % 2 == 0 ? Syntax::Old : Syntax::New);
            const auto isWithin = [&](Span span) { return span.begin <= span.end && span.end <= text.size(); };
            parsed.expression.forEachNode([&](const Expression& node) {
                RC_ASSERT(isWithin(node.span()));
                RC_ASSERT(!node.is(Kind::Invalid) || !parsed.ok());
            });
            for (const SyntaxError& error : parsed.errors) {
                RC_ASSERT(isWithin(error.span) && !error.message.isEmpty());
            }
        }));
    }
};

const bool parserTestRegistered = testing::registerTest<ParserTest>();

} // namespace matchbook::classad

#include "parser_test.moc"
