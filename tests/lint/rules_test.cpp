#include "bench.h"
#include "catalogue/rules.h"
#include "lint/output.h"
#include "support/suite.h"
#include "text/strings.h"

#include <QDir>

#include <algorithm>

namespace matchbook::lint {

/// One mistake and its correction.
struct Pair {
    /// Empty for a policy that is only there to draw nothing.
    std::string rule;
    std::string file = "condor_config";
    std::string bad{};
    std::string good{};
    Texts others{};

    Texts with(const std::string& text) const {
        Texts texts = others;
        texts[file] = text;
        return texts;
    }
};

namespace {

/// The form is described in cases/README.md.
std::vector<Pair> readPairs(const std::string& path) {
    std::vector<Pair> pairs;
    const SourceFilePtr source = Files().read(path);
    for (int number = 1; number <= source->lineCount(); ++number) {
        const std::string_view line = source->lineSpan(number).in(source->text());
        if (line.empty()) {
            continue;
        }
        const char mark = line.front();
        const std::string rest = std::string(line.substr(1)) + '\n';
        if (const auto words = splitList(line.substr(1), " "); mark == '=') {
            pairs.push_back({words[0] == "sound" ? "" : std::string(words[0])});
            if (words.size() > 1) {
                pairs.back() = {pairs.back().rule, "job.sub", "executable = run.sh\n", "executable = run.sh\n"};
            }
        } else if (mark == '~') {
            std::string& text = pairs.back().others[std::string(words[0])] = rest.substr(words[0].size() + 1);
            std::ranges::replace(text, ';', '\n');
        } else {
            pairs.back().bad += mark == '+' ? "" : rest;
            pairs.back().good += mark == '-' ? "" : rest;
        }
    }
    return pairs;
}

std::string withWindowsEndings(const std::string& text) {
    return QString::fromStdString(text).replace("\n", "\r\n").toStdString();
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

    static void addRow(const std::string& name, const Pair& pair) {
        QTest::newRow((name + ' ' + pair.rule).c_str()) << QVariant::fromValue(pair);
    }

    static void addAllPairs() {
        QTest::addColumn<QVariant>("row");
        for (const catalogue::Rule& rule : catalogue::rules()) {
            if (!rule.bad.empty()) {
                addRow("catalogue",
                       {rule.id, rule.file, rule.bad, rule.good, {rule.companions.begin(), rule.companions.end()}});
            }
        }
        for (const QFileInfo& file : QDir("tests/lint/cases").entryInfoList({"*.txt"})) {
            int number = 0;
            for (const Pair& pair : readPairs(file.filePath().toStdString())) {
                addRow(file.baseName().toStdString() + ' ' + std::to_string(++number), pair);
            }
        }
    }

    static Pair fetch() {
        QFETCH(QVariant, row);
        return row.value<Pair>();
    }

private Q_SLOTS:
    void theMistakeDrawsItsRuleAlone_data() { addAllPairs(); }
    void theMistakeDrawsItsRuleAlone() {
        const Pair pair = fetch();
        const Diagnostics found = lintTexts(pair.with(pair.bad));
        const auto isOther = [&](const Diagnostic& one) {
            return one.rule != pair.rule && one.severity != Severity::Note;
        };
        const std::string shown = pair.bad + toText(found);
        QVERIFY2(pair.rule.empty() || std::ranges::count(found, pair.rule, &Diagnostic::rule) > 0, shown.c_str());
        QVERIFY2(std::ranges::none_of(found, isOther), shown.c_str());
        QCOMPARE(rulesOf(lintTexts(pair.with(withWindowsEndings(pair.bad)))), rulesOf(found));
    }

    void theCorrectionDrawsNothing_data() { addAllPairs(); }
    void theCorrectionDrawsNothing() {
        const Pair pair = fetch();
        const Diagnostics found = lintTexts(pair.with(pair.good));
        QVERIFY2(rulesOf(found).empty() && std::ranges::count(found, pair.rule, &Diagnostic::rule) == 0,
                 toText(found).c_str());
    }

    void aFixRemovesItsDiagnosticAndAddsNone_data() { addAllPairs(); }
    void aFixRemovesItsDiagnosticAndAddsNone() {
        const Pair pair = fetch();
        for (const std::string& text : {pair.bad, withWindowsEndings(pair.bad)}) {
            verifyFixes(pair.with(text), pair.file);
        }
    }

    void fixesAlsoMendTheRecordedProblems() {
        const QFileInfoList cases =
            QDir("tests/conformance/corpus/problems").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!cases.empty());
        for (const QFileInfo& folder : cases) {
            Texts texts;
            for (const QFileInfo& file : QDir(folder.filePath() + "/bad").entryInfoList(QDir::Files)) {
                texts[file.fileName().toStdString()] = Files().read(file.filePath().toStdString())->text();
            }
            verifyFixes(texts, texts.contains("job.sub") ? "job.sub" : "condor_config");
        }
    }

private:
    static void verifyFixes(const Texts& texts, const std::string& file) {
        const Diagnostics before = lintTexts(texts);
        for (const Diagnostic& diagnostic : before) {
            if (!diagnostic.fix) {
                continue;
            }
            Texts fixed = texts;
            const std::string& text = fixed[file] = applyEdits(texts.at(file), diagnostic.fix->edits);
            const Diagnostics after = lintTexts(fixed);
            const auto count = [](const Diagnostics& all, const std::string& rule) {
                return std::ranges::count(all, rule, &Diagnostic::rule);
            };
            const auto isAdded = [&](const Diagnostic& one) {
                return count(after, one.rule) > count(before, one.rule);
            };
            const std::string shown = text + toText(after);
            QVERIFY2(count(after, diagnostic.rule) < count(before, diagnostic.rule), shown.c_str());
            QVERIFY2(std::ranges::none_of(after, isAdded), shown.c_str());
            QVERIFY2(!texts.at(file).ends_with("\r\n") ||
                         std::ranges::count(text, '\r') == std::ranges::count(text, '\n'),
                     shown.c_str());
        }
    }
};

const bool rulesTestRegistered = testing::registerTest<RulesTest>();

} // namespace matchbook::lint

#include "rules_test.moc"
