#include "catalogue/rules.h"
#include "lint/output.h"
#include "support/suite.h"
#include "text/files.h"
#include "text/strings.h"

namespace matchbook::lint {
namespace {

/// The two examples as one listing, with marks on the lines that differ.
std::string listing(const catalogue::Rule& rule) {
    const QStringList bad = QString::fromStdString(rule.bad).trimmed().split('\n');
    const QStringList good = QString::fromStdString(rule.good).trimmed().split('\n');
    QStringList lines{"```diff"};
    qsizetype next = 0;
    for (const QString& line : bad) {
        const qsizetype kept = good.indexOf(line, next);
        while (next < kept) {
            lines << '+' + good[next++];
        }
        lines << (kept < 0 ? '-' : ' ') + line;
        next += kept < 0 ? 0 : 1;
    }
    while (next < good.size()) {
        lines << '+' + good[next++];
    }
    return '\n' + lines.join('\n').toStdString() + "\n```\n";
}

std::string rulesInMarkdown() {
    std::string text;
    std::string family;
    for (const catalogue::Rule& rule : catalogue::rules()) {
        if (std::exchange(family, rule.family.english) != rule.family.english) {
            text += "\n## " + family + '\n';
        }
        text +=
            "\n### " + rule.id + " (" + std::string(severityName(rule.severity)) + ")\n\n" + rule.about.english + '\n';
        text += rule.bad.empty() ? "" : listing(rule);
    }
    return text;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void thePageOfRulesIsCurrent() {
        const std::string path = "docs/lint-rules.md";
        const std::string marker = "<!-- The rest is generated from resources/catalogue/rules.toml. -->\n";
        const std::string page = Files().read(path)->text();
        const std::string current = page.substr(0, page.find(marker)) + marker + rulesInMarkdown();
        if (qEnvironmentVariableIsSet("MATCHBOOK_UPDATE_DOCS")) {
            saveFile(path, current);
        }
        QVERIFY2(Files().read(path)->text() == current, "Run this test with MATCHBOOK_UPDATE_DOCS=1.");
    }
};

const bool manualTestRegistered = testing::registerTest<ManualTest>();

} // namespace matchbook::lint

#include "manual_test.moc"
