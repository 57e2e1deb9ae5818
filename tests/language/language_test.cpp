#include "ads/writer.h"
#include "analysis/common/wording.h"
#include "analysis/forecast/userprio_commands.h"
#include "analysis/samples/project_edits.h"
#include "catalogue/functions.h"
#include "language/language.h"
#include "lint/lint.h"
#include "project/loader.h"
#include "support/suite.h"
#include "text/tr.h"

#include <QProcess>
#include <QTemporaryDir>

#include <clocale>
#include <sstream>

namespace matchbook::testing {

class LanguageTest : public QObject {
    Q_OBJECT

    static QString jobsThatWait(int count) { return Tr::tr("%Ln job waits.<|>%Ln jobs wait.", nullptr, count); }

    /// All that the engine writes for programs to read, from a project that is full of fractions and thousands.
    static QStringList textsForPrograms() {
        const QTemporaryDir folder;
        const auto write = [&](const char* name, std::string_view text) {
            saveFile(folder.filePath(name).toStdString(), text);
        };
        write("condor_config", "GROUP_NAMES = art\nGROUP_QUOTA_DYNAMIC_art = 0.5\nThird = 12345 / 8.0\n"
                               "Plain = $REAL(Third)\nShort = $REAL(Third,%.2f)\nText = string(2.5)\n"
                               "Day = formatTime(0, \"%A %x\")\nSTARTD_ATTRS = Plain, Short, Text, Day\n"
                               "START = TARGET.ImageSize < Memory && TARGET.RequestMemory < 2.5 GB\n");
        write("job.sub", "executable = x\nrequest_memory = 1.5 GB\n+Weight = 1234.5\nqueue\n");
        write("matchbook.toml", "format = 1\nclock = 1700000000\n[[machines]]\nname = \"node\"\nmemory = \"1.5 GB\"\n"
                                "[[factor_rules]]\npattern = \"*\"\nfactor = 1234.5\n");
        const project::ProjectPtr project = project::Loader().load({.folder = folder.path().toStdString()});

        std::ostringstream dumps;
        ads::writeAds(dumps, *project->slots, ads::RowSet(project->slots->size(), true), ads::Format::Long);
        ads::writeAds(dumps, *project->jobs, ads::RowSet(project->jobs->size(), true), ads::Format::Json);
        QStringList texts{toQString(dumps.str()), analysis::factorScript(project->settings)};
        analysis::Editings editings = analysis::setQuota("art", QLocale().toString(12.5) + '%');
        editings.push_back(analysis::changeSubmitter("alice", [](auto& submitter) { submitter.factor = 2500.25; }));
        for (const analysis::Editing& editing : editings) {
            for (const TextEdit& edit : editing(*project).edits) {
                texts.append(toQString(edit.replacement));
            }
        }
        for (const Diagnostic& diagnostic : lint::Linter().lint(*project)) {
            for (const TextEdit& edit : diagnostic.fix.value_or(Fix()).edits) {
                texts.append(toQString(edit.replacement));
            }
        }
        return texts.replaceInStrings(folder.path(), "");
    }

private Q_SLOTS:
    void cleanup() {
        std::setlocale(LC_ALL, "C.UTF-8");
        language::use(QLocale::English);
    }

    void eachLanguageHasItsOwnPlurals() {
        QCOMPARE(language::available(), QStringList({"en", "de", "fr"}));
        QCOMPARE(jobsThatWait(0), "0 jobs wait.");
        QCOMPARE(jobsThatWait(1), "1 job waits.");
        QCOMPARE(jobsThatWait(1200), "1,200 jobs wait.");
        language::use(language::named("de"));
        QCOMPARE(jobsThatWait(0), "0 Jobs warten.");
        QCOMPARE(jobsThatWait(1), "1 Job wartet.");
        QCOMPARE(jobsThatWait(1200), "1.200 Jobs warten.");
        language::use(language::named("fr_CA"));
        QCOMPARE(jobsThatWait(0), "0 job attend.");
        QCOMPARE(jobsThatWait(2), "2 jobs attendent.");
        language::use(language::named("en"));
        QCOMPARE(jobsThatWait(2), "2 jobs wait.");
    }

    void theCataloguesAndQtsOwnTextsFollow() {
        const catalogue::Prose& about = catalogue::findFunction("strcat")->about;
        language::use(language::named("de"));
        QVERIFY(about.translated() != toQString(about.english));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void aLanguageWithoutTranslationGetsEnglishAndItsOwnNumbers() {
        language::use(language::named("it"));
        QCOMPARE(jobsThatWait(12000), "12.000 jobs wait.");
        QVERIFY_THROWS_EXCEPTION(InputError, language::named("klingon"));
    }

    void aPointIsNeverTakenToGroupDigits() {
        language::use(language::named("de"));
        QVERIFY(!analysis::formatNumber(12000).contains(u'.'));
        QCOMPARE(analysis::readNumber(analysis::formatNumber(12000)), 12000.0);
        QCOMPARE(analysis::readNumber("1,5"), 1.5);
        QVERIFY(!analysis::readNumber("1.500"));
    }

    void programsGetTheSameTextInEveryLanguage() {
        const QStringList english = textsForPrograms();
        for (const char* number : {"Plain = 1543.125", "Short = 1543.12", "1234.5", "0.125", "2500.25"}) {
            QVERIFY2(english.join(u'\n').contains(number), number);
        }

        const QTemporaryDir locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales.filePath("de_DE")}), 0);
        qputenv("LOCPATH", locales.path().toUtf8());
        for (const char* code : {"de", "fr"}) {
            QVERIFY(std::setlocale(LC_ALL, "de_DE") != nullptr); // as QCoreApplication does on a German system
            QCOMPARE(std::to_string(0.5), "0,500000");
            language::use(language::named(code));
            QCOMPARE(std::to_string(0.5), "0.500000");
            QCOMPARE(analysis::formatNumber(0.5), "0,5");
            QCOMPARE(textsForPrograms(), english);
        }
        qunsetenv("LOCPATH");
    }
};

const bool languageRegistered = registerTest<LanguageTest>();

} // namespace matchbook::testing

#include "language_test.moc"
