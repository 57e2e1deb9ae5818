#include "ads/reread.h"
#include "ads/writer.h"
#include "support/suite.h"

#include <random>
#include <sstream>

namespace matchbook::ads {

class OrdinaryFilesTest : public QObject {
    Q_OBJECT

    static Dump dumpOf(const std::string& text) { return readDump(SourceFile("dump", text)); }

    static std::string inFormat(const Dump& dump, Format format) {
        std::ostringstream out;
        writeAds(out, *dump.table, RowSet(dump.table->size(), true), format);
        return out.str();
    }

    static std::string withPlaces(const Dump& dump) {
        std::string text = inFormat(dump, Format::New) + std::to_string(dump.table->columns().size());
        for (const Origin& origin : dump.table->layout().origins) {
            text += ' ' + std::to_string(origin.begin) + '-' + std::to_string(origin.end) + '@' +
                    std::to_string(origin.line);
        }
        return text;
    }

    static constexpr const char* threeAds = "a = 1\nb = \"x\"\n\na = 2\nc = {a, 1.5}\n\na = 3\nb = a + 1\n\n";

private Q_SLOTS:
    void joinedFilesMayEachHaveAMark() {
        for (const Format format : {Format::Long, Format::New, Format::Json, Format::JsonLines, Format::Xml}) {
            const std::string clean = inFormat(dumpOf(threeAds), format);
            const std::string marked = "\uFEFF" + clean;
            const Dump joined = dumpOf(marked + marked);
            QVERIFY(joined.diagnostics.empty());
            QCOMPARE(inFormat(joined, Format::New), inFormat(dumpOf(clean + clean), Format::New));
        }
    }

    void aRefusalNamesTheCause() {
        const std::pair<const char*, const char*> cases[] = {{"a = 1\rb = 2\r", "carriage returns"},
                                                             {"a\u00A0= 1\n", "invisible"},
                                                             {"```json\n[{\"a\": 1}]\n```\n", "“```json”"},
                                                             {"a = 1\nb = \"cut o", "cut off"},
                                                             {"a = 1\nReques", "cut off"}};
        for (const auto& [text, cause] : cases) {
            const Diagnostics diagnostics = dumpOf(text).diagnostics;
            QVERIFY2(hasErrors(diagnostics) && diagnostics.back().message.contains(cause), text);
        }
    }

    void prioritiesThatWereCutOffSaySo() {
        const std::string text = Files().read("tests/conformance/corpus/dumps/userprio.ads")->text();
        QVERIFY(dumpOf(text.substr(0, text.find_last_not_of('\n') + 1)).diagnostics.empty());
        QCOMPARE(dumpOf(text.substr(0, text.rfind("PriorityFactor"))).diagnostics.at(0).rule, "cut-off");
    }

    void rereadingOneAdSharesTheOtherColumns() {
        const Dump before = dumpOf(threeAds);
        const Dump after = rereadOneAd(before, threeAds, std::string(threeAds).replace(4, 1, "100")).value();
        QVERIFY(after.table->column("b") == before.table->column("b"));
        QVERIFY(after.table->column("a") != before.table->column("a"));
    }

    void rereadingGivesWhatAFreshReadGives() {
        const std::vector<std::string> typed{"",   "",  "7", " ", "\n",      "A", "\nd = 4\n",
                                             "\"", "]", "}", "#", "; e = 5", "\r"};
        std::mt19937 random(1);
        for (const Format format : {Format::Long, Format::New, Format::Json, Format::JsonLines, Format::Xml}) {
            const std::string before = inFormat(dumpOf(threeAds), format);
            const Dump dump = dumpOf(before);
            int reread = 0;
            for (int round = 0; round < 3000; ++round) {
                const std::size_t at = random() % before.size();
                const std::size_t removed = random() % 2 == 0 ? random() % 2 : random() % 14;
                const std::string now = std::string(before).replace(at, removed, typed[random() % typed.size()]);
                if (const auto again = rereadOneAd(dump, before, now)) {
                    const Dump fresh = dumpOf(now);
                    QVERIFY2(fresh.diagnostics.empty() && withPlaces(*again) == withPlaces(fresh), now.c_str());
                    ++reread;
                }
            }
            QVERIFY(reread > 50);
        }
    }
};

const bool ordinaryFilesTestRegistered = testing::registerTest<OrdinaryFilesTest>();

} // namespace matchbook::ads

#include "ordinary_files_test.moc"
