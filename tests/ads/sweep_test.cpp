#include "ads/sweep.h"
#include "classad/printer.h"
#include "support/random_expressions.h"
#include "support/suite.h"

#include <fmt/format.h>
#include <rapidcheck.h>

namespace matchbook::ads {

using classad::ClassAd;
using classad::Value;

class SweepTest : public QObject {
    Q_OBJECT

    static classad::Expression tree(const std::string& text) {
        return classad::parseOrThrow(makeSource("test", text), classad::Syntax::New);
    }
    static ClassAd ad(const std::string& text) { return ClassAd::fromRecord(tree(text)); }

    static TablePtr numbered(int count) {
        std::vector<ClassAd> ads(static_cast<std::size_t>(count));
        for (int number = 0; ClassAd & one : ads) {
            one.set("n", Value::integer(number++));
        }
        return Table::of(ads);
    }

    static std::string valuesOf(const Table& table, const std::string& name) {
        std::string text;
        for (RowIndex row = 0; row < table.size(); ++row) {
            text += print(evaluateAttribute(name, table[row], nullptr, {})) + ' ';
        }
        return text;
    }

private Q_SLOTS:
    void poolWideAndPlainEvaluationAgree() {
        QVERIFY(rc::check([](unsigned seed) {
            testing::RandomExpressions random(seed);
            std::vector<ClassAd> rows;
            // Few rows give few values, and many give more expressions than are swept one by one.
            while (rows.size() < (seed % 20 == 0 ? 400 : 1 + seed % 30)) {
                rows.insert(rows.end(), 1 + seed % 2, ad(random.ad()));
            }
            const TablePtr table = Table::of(rows);
            Sweeper sweeper(table, {.now = 5});
            const classad::Expression expression = tree(random.expression(4));
            // The later partners meet what the sweeper remembers from the earlier ones.
            for (int round = 0; round < 4; ++round) {
                const ClassAd partner = ad(random.ad());
                const Ad* target = round == 0 ? nullptr : &partner;
                const ValuesPtr values = sweeper.evaluate(expression, round == 3 ? My::Partner : My::Row, target);
                for (RowIndex row = 0; row < table->size(); ++row) {
                    const Value plain = round == 3 ? evaluate(expression, partner, &rows[row], {.now = 5})
                                                   : evaluate(expression, rows[row], target, {.now = 5});
                    RC_ASSERT(print((*values)[row]) == print(plain));
                    RC_ASSERT(values->whereTrue().contains(row) == plain.isTrue());
                }
            }
        }));
    }

    void expressionsThatDifferOnlyInLiteralsAgreeToo() {
        QVERIFY(rc::check([](unsigned seed) {
            testing::RandomExpressions random(seed);
            const std::array shapes{random.expression(3), random.expression(2)};
            std::vector<ClassAd> rows(70);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                rows[row] = ad(random.ad());
                rows[row].set("own", tree(fmt::format("ifThenElse({0} % 3 == 0, {1}, strcat({2}, {0}))", row,
                                                      shapes.at(row % 2), row % 5)));
            }
            const ClassAd partner = ad(random.ad());
            const ValuesPtr values = Sweeper(Table::of(rows), {}).evaluateAttribute("own", My::Row, &partner);
            for (RowIndex row = 0; row < rows.size(); ++row) {
                RC_ASSERT(print((*values)[row]) == print(evaluate(tree("MY.own"), rows[row], &partner, {})));
            }
        }));
    }

    void repeatedComparisonsWithNumbersAgreeToo() {
        const TablePtr table = numbered(600)->with("size", tree("n % 7 == 0 ? undefined : n * 37 % 500"));
        Sweeper sweeper(table, {});
        for (const char* bound : {"-1", "0", "1", "250", "250.5", "499", "500", "1e30"}) {
            for (const char* form : {"size < {}", "size <= {}", "{} < size", "{} >= size", "size > {}"}) {
                const classad::Expression test = tree(fmt::format(fmt::runtime(form), bound));
                const ValuesPtr values = sweeper.evaluate(test, My::Row, nullptr);
                for (RowIndex row = 0; row < table->size(); ++row) {
                    QCOMPARE((*values)[row], evaluate(test, (*table)[row], nullptr, {}));
                }
            }
        }
    }

    void longStringsGiveTheSameValuesEachTime() {
        Sweeper sweeper(numbered(20), {});
        const classad::Expression expression = tree("size(strcat(n, \"" + std::string(70'000, 'x') + "\"))");
        for (int round = 0; round < 2; ++round) {
            const ValuesPtr sizes = sweeper.evaluate(expression, My::Row, nullptr);
            QCOMPARE(print((*sizes)[0]) + ' ' + print((*sizes)[19]), "70001 70002");
        }
    }

    void aResetForgetsWhatChanged() {
        const TablePtr table = numbered(3);
        Sweeper sweeper(table, {.now = 10});
        const auto sum = tree("sum({n, extra, time()})");
        QCOMPARE(print((*sweeper.evaluate(sum, My::Row, nullptr))[2]), "12");
        sweeper.reset(table, {.now = 20});
        QCOMPARE(print((*sweeper.evaluate(sum, My::Row, nullptr))[2]), "22");
        sweeper.reset(table->with("extra", tree("100")), {.now = 20});
        QCOMPARE(print((*sweeper.evaluate(sum, My::Row, nullptr))[2]), "122");
    }

    void randomDiffersFromRowToRowAndCallToCall() {
        Sweeper sweeper(numbered(200), {});
        QVERIFY(sweeper.evaluate(tree("random(1000)"), My::Row, nullptr)->counts().size() > 100);
        QVERIFY(sweeper.evaluate(tree("random(1000) == random(1000)"), My::Row, nullptr)->whereTrue().count() < 10);
    }

    void countsEachValueOnce() {
        const auto counts = Sweeper(numbered(100), {}).evaluate(tree("n % 20"), My::Row, nullptr)->counts();
        QCOMPARE(counts.size(), 20);
        QVERIFY(std::ranges::all_of(counts, [](const ValueCount& one) { return one.count == 5; }));
    }

    void anEmptyTableHasNoValues() {
        Sweeper sweeper(std::make_shared<const Table>(), {});
        QVERIFY(sweeper.evaluate(tree("sum({a}) + 1"), My::Row, nullptr)->counts().empty());
        QVERIFY(sweeper.match(ad("[Requirements = true]")).empty());
    }

    void aColumnPutInItsOwnPlaceAddsNoNamesToOtherRows() {
        const TablePtr table = Table::of(std::vector{ad("[a = 1]"), ad("[b = 1]")});
        QCOMPARE(table->with(table->columns())->possibleNames(table->layout().shapeOfRow[0]).size(), 1);
    }

    void joiningAnEmptyTableAddsNoRun() {
        const TablePtr empty = numbered(0)->with("n", tree("7"));
        const TablePtr table = Table::concat(std::array{numbered(2), numbered(2), empty});
        QVERIFY(table->column("n")->runs().back().firstRow < table->size());
        QVERIFY(table->column("n")->isInEveryRow());
        QCOMPARE(*table->column("n")->codes(), (Codes{1, 2, 1, 2}));
    }

    void overlaysChangeOnlyWhatTheyName() {
        const TablePtr table = numbered(4);
        ClassAd layer = ad("[added = n * 10]");
        ClassAd removal;
        removal.remove("n");
        const std::vector<Table::Change> changes{{1, &layer}, {3, &removal}};
        const TablePtr changed = table->repeated(std::vector<RowIndex>{1, 2, 0, 1})->withChanges(changes);
        QCOMPARE(valuesOf(*changed, "n"), "0 1 1 undefined ");
        QCOMPARE(valuesOf(*changed, "added"), "undefined 10 undefined undefined ");
        QCOMPARE((*changed)[1].attributes().size(), 2);
        QCOMPARE(valuesOf(*table, "n"), "0 1 2 3 ");
    }

private:
    using Ad = classad::Ad;
};

const bool sweepTestRegistered = testing::registerTest<SweepTest>();

} // namespace matchbook::ads

#include "sweep_test.moc"
