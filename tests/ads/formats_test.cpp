#include "ads/writer.h"
#include "classad/printer.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <sstream>

namespace matchbook::ads {

class FormatsTest : public QObject {
    Q_OBJECT

    static std::string recorded(const std::string& name) {
        return Files().read("tests/conformance/corpus/dumps/" + name)->text();
    }
    static Dump read(const std::string& text) { return readDump(SourceFile("dump", text)); }

    static std::string written(const Table& table, Format format = Format::Long) {
        std::ostringstream out;
        writeAds(out, table, RowSet(table.size(), true), format);
        return out.str();
    }

    static std::string firstProblem(const std::string& text) {
        const Diagnostics diagnostics = read(text).diagnostics;
        return diagnostics.empty()
                   ? "none"
                   : diagnostics.front().rule + " at " + std::to_string(diagnostics.front().position.line);
    }

private Q_SLOTS:
    void everyFormOfADumpGivesTheSameAds_data() {
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("other");
        for (const char* other : {"queue.json", "queue.jsonl", "queue.new.ads", "queue.xml", "status.json",
                                  "status.new.ads", "status.xml"}) {
            QTest::newRow(other) << QString(other).section('.', 0, 0) + ".ads" << other;
        }
    }

    void everyFormOfADumpGivesTheSameAds() {
        QFETCH(QString, plain);
        QFETCH(QString, other);
        // The clock of the query is all that moved between these recordings.
        const auto still = [](const Dump& dump) { return written(*dump.table->with("ServerTime", {})); };
        const Dump dump = read(recorded(other.toStdString()));
        QVERIFY(dump.diagnostics.empty());
        QCOMPARE(still(dump), still(read(recorded(plain.toStdString()))));
    }

    void writesWhatHTCondorWrites_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"queue.ads", "queue.json", "queue.jsonl", "queue.new.ads", "queue.xml", "status.ads",
                                 "status.json", "status.xml"}) {
            QTest::newRow(name) << name;
        }
    }

    void writesWhatHTCondorWrites() {
        QFETCH(QString, name);
        const std::string text = recorded(name.toStdString());
        const Dump dump = read(text);
        QCOMPARE(QString::fromStdString(written(*dump.table, dump.format)).simplified(),
                 QString::fromStdString(text).simplified());
    }

    void awkwardValuesSurviveEveryFormat() {
        const Dump original =
            read("[a = \"é <&>\\t\\\"x\\\" \\\\ /Expr(1)/\"; b = \"/Expr(1)/\"; c = {1, {}, [d = -0.5; 'e f' = x < "
                 "1]}; g = error; h = undefined; i = absTime(\"2026-01-01T00:00:00+01:00\"); j = \"};,]\"]");
        QVERIFY(original.diagnostics.empty());
        for (const Format format : {Format::Long, Format::New, Format::Json, Format::JsonLines, Format::Xml}) {
            const Dump again = read(written(*original.table, format));
            QCOMPARE(again.format, format);
            QCOMPARE(written(*again.table, Format::New), written(*original.table, Format::New));
        }
    }

    void filesAsPeopleSaveThemReadTheSame() {
        for (const char* name : {"queue.ads", "queue.json", "queue.jsonl", "queue.new.ads", "queue.xml"}) {
            const QString clean = QString::fromStdString(recorded(name));
            const auto withMark = QStringEncoder::Flag::WriteBom;
            const QString crlf = QString(clean).replace("\n", "\r\n");
            for (const QByteArray& saved : {crlf.toUtf8(), clean.trimmed().toUtf8(),
                                            QByteArray(QStringEncoder(QStringEncoder::Utf8, withMark)(clean)),
                                            QByteArray(QStringEncoder(QStringEncoder::Utf16LE, withMark)(crlf)),
                                            ("\n\n-- Schedd: ap1 : <127.0.0.1:9618>\n" + clean + "\n\n").toUtf8()}) {
                const Dump dump = read(saved.toStdString());
                QVERIFY2(dump.diagnostics.empty(), name);
                QCOMPARE(written(*dump.table), written(*read(clean.toStdString()).table));
            }
            QCOMPARE(read((clean + "\n-- Schedd: ap2\n" + clean).toStdString()).table->size(), 38);
        }
    }

    void badInputNamesItsLineAndKeepsTheRest() {
        const Dump dump = read("a = 1\n\nb = 2 +\nc = 3\n");
        QCOMPARE(describe(dump.diagnostics.at(0)), "dump:3:7: A value is missing after +.");
        QCOMPARE(written(*dump.table), "a = 1\n\nc = 3\n\n");
        QCOMPARE(firstProblem("a = 1\nsome words\n"), "not-an-attribute at 2");
        QCOMPARE(firstProblem("a = 1\na = 2\n"), "repeated-attribute at 2");
        QCOMPARE(firstProblem("[\n{\n\"a\": tru\n}]"), "syntax at 3");
        QCOMPARE(firstProblem(recorded("status.txt")), "not-a-dump at 1");
        QCOMPARE(firstProblem(recorded("queue.txt")), "not-a-dump at 4");
    }

    void muchOtherTextBetweenAdsIsPassedOver() {
        const Dump dump = read("[a = 1]\n" + QByteArray("x\n").repeated(200'000).toStdString() + "[a = 2]\n");
        QCOMPARE(dump.diagnostics.at(0).rule, "not-an-attribute");
        QCOMPARE(written(*dump.table), "a = 1\n\na = 2\n\n");
    }

    void aReadErrorIsNotAnEmptyDump() {
        const std::string path = "/proc/self/mem"; // opens, but nothing is mapped at its start
        if (!Files().exists(path)) {
            QSKIP("This system has no file that fails to be read.");
        }
        QVERIFY_THROWS_EXCEPTION(InputError, readDump(path));
    }

    void aDumpThatWasCutOffSaysSo() {
        for (const char* name : {"status.ads", "status.json", "status.new.ads", "status.xml"}) {
            const std::string text = recorded(name);
            const std::string cut = text.substr(0, text.rfind("OpSysAndVer"));
            QVERIFY2(
                std::ranges::any_of(read(cut).diagnostics, [](const Diagnostic& one) { return one.rule == "cut-off"; }),
                name);
        }
    }

    void aLargeFileReadsAsItsPartsDo() {
        const std::string part = recorded("status.ads");
        std::string text;
        while (text.size() < 9 << 20) {
            text += part;
        }
        const QTemporaryDir folder;
        const std::string path = folder.filePath("machines.ads").toStdString();
        saveFile(path, text + "bad line\n");
        const Dump dump = readDump(path);
        QVERIFY(written(*dump.table) == text);
        QCOMPARE(dump.diagnostics.at(0).position.line, std::ranges::count(text, '\n') + 1);
        const Origin last = dump.table->origin(dump.table->size() - 1);
        QCOMPARE(text.substr(last.begin, last.end - last.begin) + '\n', writeAd((*dump.table)[dump.table->size() - 1]));
    }
};

const bool formatsTestRegistered = testing::registerTest<FormatsTest>();

} // namespace matchbook::ads

#include "formats_test.moc"
