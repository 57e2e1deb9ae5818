#include "support/suite.h"
#include "text/diagnostic.h"
#include "text/encoding.h"
#include "text/files.h"
#include "text/json_writer.h"
#include "text/strings.h"
#include "text/tr.h"

namespace matchbook {

class TextTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void columnsCountCharacters() {
        const SourceFile file("f", "a\r\nZürich = x\n");
        QCOMPARE(file.lineColumn(11), (LineColumn{2, 8}));
        QCOMPARE(file.lineSpan(1).in(file.text()), "a");
    }

    void editsReferToTheOriginalText() {
        QCOMPARE(applyEdits("a == b", {{{5, 6}, "(b)"}, {{2, 4}, "=?="}, {{3, 4}, "overlap"}}), "a =?= (b)");
    }

    void theFirstLineGivesTheLineEnding() {
        QCOMPARE(withLineEndingOf("a\r\nb\n", "x\n\ny"), "x\r\n\r\ny");
        for (const char* text : {"", "\n", "a\r", "a\nb\r\n"}) {
            QCOMPARE(withLineEndingOf(text, "x\n"), "x\n");
        }
    }

    void englishHasBothPluralForms() {
        const char* const slotCount = "%n slot has<|>%n slots have";
        QCOMPARE(Tr::tr(slotCount, nullptr, 1), "1 slot has");
        QCOMPARE(Tr::tr(slotCount, nullptr, 0), "0 slots have");
    }

    void unsavedTextStandsInForTheFile() {
        Files files;
        QVERIFY_THROWS_EXCEPTION(InputError, files.read("no/such/file"));
        files.setUnsaved("no/such/file", "typed");
        QCOMPARE(files.read("./no/such/file")->text(), "typed");
    }

    void aReadErrorIsNotTheEndOfTheFile() {
        const std::string path = "/proc/self/mem"; // opens, but nothing is mapped at its start
        if (!Files().exists(path)) {
            QSKIP("This system has no file that fails to be read.");
        }
        QVERIFY_THROWS_EXCEPTION(InputError, Files().read(path));
        QVERIFY_THROWS_EXCEPTION(InputError, readAsUtf8(path));
    }

    void jsonStaysValidForAnyBytes() {
        JsonWriter json;
        json.beginObject().member("a\"", "\x01\xff").key("b").beginArray().value(1).value(2.0).endArray().endObject();
        QCOMPARE(json.text(), "{\"a\\\"\": \"\\u0001\xEF\xBF\xBD\", \"b\": [1, 2.0]}");
    }
};

const bool textTestRegistered = testing::registerTest<TextTest>();

} // namespace matchbook

#include "text_test.moc"
