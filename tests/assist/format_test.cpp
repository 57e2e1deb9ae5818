#include "assist/format.h"
#include "config/config.h"
#include "support/suite.h"
#include "text/strings.h"

#include <QDirIterator>

#include <rapidcheck.h>

namespace matchbook::assist {
namespace {

std::string formatted(const std::string& text) {
    return applyEdits(text, format(makeSource("condor_config", text), config::Dialect::Config));
}

std::string randomExpression(int depth) {
    const auto pick = [](std::vector<std::string> words) { return *rc::gen::elementOf(std::move(words)); };
    const auto operand = [&] { return randomExpression(depth - 1); };
    const std::string blank = pick({"", " ", "   ", " \\\n      "});
    switch (depth == 0 ? 0 : *rc::gen::resize(100, rc::gen::inRange(0, 8))) {
    case 0:
        return pick({"TARGET.RequestMemory", "$(EITHER)", "$INT(HOUR)", "slot$(HOUR)_State", "-5",
                     "\"two  blanks, # && \\d\"", "1.5e3"});
    case 1:
        return '(' + blank + operand() + blank + ')';
    case 2:
        return "ifThenElse(" + operand() + ',' + blank + operand() + ", " + operand() + ')';
    case 3:
        return '(' + operand() + " ? " + operand() + " : " + operand() + ')';
    case 4:
        return "!member(" + operand() + ", {" + operand() + ',' + blank + operand() + "})";
    default:
        return operand() + blank + pick({"&&", "||", "+", "*", "=?=", "<", " is "}) + blank + operand();
    }
}

} // namespace

class FormatTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void breaksAtTheLoosestOperators() {
        QCOMPARE(
            QString::fromStdString(formatted("START = $(QUIET) && (TARGET.RequestMemory <= 4096 || TARGET.Owner == "
                                             "\"ada\" || TARGET.ProjectName =?= \"high energy\" || SlotID == 1)\r\n"
                                             "RANK = ifThenElse(TARGET.Owner == \"ada\", 1000, ifThenElse(TARGET.Owner "
                                             "== \"bo\", 100, ifThenElse(TARGET.Owner == \"cy\", 10, 0)))\r\n")),
            "START = $(QUIET) && \\\r\n"
            "        (TARGET.RequestMemory <= 4096 || \\\r\n"
            "         TARGET.Owner == \"ada\" || \\\r\n"
            "         TARGET.ProjectName =?= \"high energy\" || \\\r\n"
            "         SlotID == 1)\r\n"
            "RANK = ifThenElse(TARGET.Owner == \"ada\", 1000, \\\r\n"
            "       ifThenElse(TARGET.Owner == \"bo\", 100, ifThenElse(TARGET.Owner == \"cy\", 10, 0)))\r\n");
    }

    void leavesAloneWhatItCannotVouchFor() {
        const std::string wide = "(a  ||  " + std::string(120, 'b') + ')';
        for (const std::string& text :
             {"START = a  ||  b\n" + wide, "START = " + wide + " &&", "START = " + wide + " /* why */",
              "START @=e\n" + wide + "\n@e", "UID_DOMAIN = " + wide,
              "A = " + wide + "\nB = $(A)\nWANT_HOLD_REASON = \"$(B)\"", "START = a || \\\n# why \\\n" + wide}) {
            QCOMPARE(formatted(text), text);
        }
    }

    void theMeaningNeverChanges() {
        QVERIFY(rc::check([] {
            const std::string before = "EITHER = a || b\nSTART = " + randomExpression(5) + "\nRANK = 1\n";
            const std::string after = formatted(before);
            const auto read = [](const std::string& text) {
                return config::Config::read(makeSource("condor_config", text));
            };
            const classad::Parsed parsed = read(before).expression("START")->parsed;
            RC_PRE(parsed.ok());
            RC_ASSERT(read(after).expression("START")->parsed.expression == parsed.expression);
            RC_ASSERT(read(after).text("RANK") == "1");
            RC_ASSERT(formatted(after) == after);
        }));
    }

    void recordedConfigurationsKeepTheirValues() {
        int changed = 0;
        for (QDirIterator files("tests/conformance/corpus", {"condor_config"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const SourceFilePtr source = Files().read(files.next().toStdString());
            const std::string after = formatted(source->text());
            if (after == source->text()) {
                continue;
            }
            ++changed;
            const auto old = config::Config::read(source);
            const auto laidOut = config::Config::read(makeSource(source->path(), after));
            for (const std::string& knob : old.names()) {
                QVERIFY(old.text(knob) == laidOut.text(knob) ||
                        old.expression(knob)->parsed.expression == laidOut.expression(knob)->parsed.expression);
            }
        }
        QVERIFY(changed > 10);
    }
};

const bool formatTestRegistered = testing::registerTest<FormatTest>();

} // namespace matchbook::assist

#include "format_test.moc"
