#include "support/suite.h"
#include "ui/editor/lexer.h"
#include "ui/editor/line_notes.h"
#include "window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::testing {

class EditingTest : public QObject {
    Q_OBJECT

    static constexpr const char* policy =
        "START = TARGET.RequestMemory <= Memory\nNEGOTIATOR_PRE_JOB_RANK = 0 - Cpus\n";

    static int styleOf(WindowDriver& driver, std::string_view text) {
        driver.editor().recolor();
        return static_cast<int>(
            driver.editor().send(ui::Editor::SCI_GETSTYLEAT, static_cast<long>(driver.editor().bytes().find(text))));
    }

private Q_SLOTS:
    void typingChangesTheValueTheTraceAndTheRanks() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        QCOMPARE(driver.editor().notes().under(0), {"true here · true on 2 of 2 slots"});
        QVERIFY(driver.headline("ranks").startsWith("Job 1.0 goes first to slot1@small."));

        driver.typeOver("<= Memory", "* 8 <= Memory");
        QCOMPARE(driver.editor().notes().under(0), {"false here · true on 1 of 2 slots"});
        QCOMPARE(driver.cell("trace", "TARGET.RequestMemory * 8", 1), "8,000");
        QCOMPARE(driver.cell("trace", "Memory", 2), "4,096 … 65,536");
        QCOMPARE(driver.headline("ranks"), "Job 1.0 can go only to slot1@big.");
    }

    void aSyntaxErrorIsMarkedAndTheLastGoodResultStays() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        const QString good = driver.headline("ranks");
        driver.typeOver("Cpus", "Cpus)");
        const auto bracket = static_cast<long>(driver.editor().bytes().find(')'));
        QVERIFY(driver.editor().send(ui::Editor::SCI_INDICATORALLONFOR, bracket) != 0);
        QCOMPARE(driver.editor().send(ui::Editor::SCI_INDICATORALLONFOR, bracket - 2), 0);
        QCOMPARE(driver.editor().notes().under(1).front(), driver.editor().diagnostics().front().message);
        QCOMPARE(driver.headline("ranks"), good);
        QVERIFY(driver.label("ranks", "stale").contains("last good result"));

        driver.trigger("view.problems");
        driver.editor().send(ui::Editor::SCI_GOTOPOS, 0);
        driver.click("diagnostics", "error", 1);
        QCOMPARE(driver.editor().caret(), bracket);

        driver.typeOver(")", "");
        QCOMPARE(driver.editor().send(ui::Editor::SCI_INDICATORALLONFOR, bracket - 1), 0);
        QCOMPARE(driver.label("ranks", "stale"), "");
    }

    void theLastGoodResultOutlastsAMoveOfTheClock() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        const QString good = driver.headline("ranks");
        driver.typeOver("Cpus", "Cpus)");
        project::Sources sources = driver.workspace().sources();
        sources.now = 1'700'000'000;
        driver.workspace().setSources(sources);
        driver.settle();
        QCOMPARE(driver.headline("ranks"), good);
        QVERIFY(driver.label("ranks", "stale").contains("last good result"));
    }

    void aLongPasteIsColouredAndShownToItsEndAndKeepsTheNotes() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        const int comment = KSyntaxHighlighting::Theme::Comment;
        ui::Editor& editor = driver.editor();
        QApplication::clipboard()->setText(QString("# a line\n").repeated(3000));
        editor.send(ui::Editor::SCI_DOCUMENTEND);
        editor.paste();
        QTRY_COMPARE(editor.send(ui::Editor::SCI_GETSTYLEAT, editor.length() - 3), comment);
        QTRY_COMPARE(editor.send(ui::Editor::SCI_VISIBLEFROMDOCLINE, 1), 2);
        QVERIFY(editor.send(ui::Editor::SCI_POINTYFROMPOSITION, 0, editor.caret()) < editor.viewport()->height());
    }

    void editsAreMadeAllOrNotAtAll() {
        WindowDriver driver(WindowDriver::smallPool("START = true\n"));
        driver.editor().applyEdits({{{8, 8}, "("}, {{40, 40}, ")"}});
        QCOMPARE(driver.editor().text(), "START = true\n");
    }

    void savingKeepsEveryOtherByteAndReopens() {
        const QByteArray original("# caf\xe9 \0 \r\nSTART = Cpus > 1\r\n\tNO_NEWLINE = 1", 43);
        WindowDriver driver(WindowDriver::smallPool(original));
        QVERIFY(QFile::rename(driver.path("condor_config"), driver.path("real")));
        QVERIFY(QFile::link("real", driver.path("condor_config")));
        const auto permissions =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
        QVERIFY(QFile::setPermissions(driver.path("real"), permissions));

        driver.typeOver("> 1", "> 4\nA = 2");
        QVERIFY(driver.window().isWindowModified());
        driver.trigger("file.save");
        QVERIFY(!driver.window().isWindowModified());
        QCOMPARE(driver.read("real"), QByteArray(original).replace("> 1", "> 4\r\nA = 2"));
        QVERIFY(QFileInfo(driver.path("condor_config")).isSymLink());
        QCOMPARE(QFile::permissions(driver.path("real")), permissions);

        driver.window().projects().open({driver.path(".")});
        driver.settle();
        QVERIFY(driver.editor().notes().under(1).back().endsWith("true on 1 of 2 slots"));
    }

    void aFailedSaveSaysSoAndKeepsTheText() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        driver.typeOver("Cpus", "Memory");
        QVERIFY(QFile::remove(driver.path("condor_config")) && QDir().mkdir(driver.path("condor_config")));
        driver.answer(QMessageBox::Ok);
        driver.trigger("file.save");
        QVERIFY(driver.lastMessage().contains("condor_config"));
        QVERIFY(driver.window().isWindowModified());
        QVERIFY(driver.editor().text().contains("0 - Memory"));
    }

    void closingAsksFirst() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        driver.typeOver("Cpus", "Memory");
        driver.answer(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        QCOMPARE(driver.read("condor_config"), policy);
        driver.answer(QMessageBox::Save);
        QVERIFY(driver.window().close());
        QVERIFY(driver.read("condor_config").contains("0 - Memory"));
    }

    void aFileChangedOnDiskIsReloadedOrAskedAbout() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        driver.write("condor_config", "START = Cpus > 4\n");
        QTRY_COMPARE_WITH_TIMEOUT(driver.editor().text(), "START = Cpus > 4\n", 60'000);
        driver.settle();
        QCOMPARE(driver.headline("ranks"), "Job 1.0 can go only to slot1@big.");
        QVERIFY(!driver.window().isWindowModified());

        driver.typeOver("4", "5");
        driver.answer(QMessageBox::No);
        driver.write("condor_config", "START = true\n");
        QTRY_VERIFY_WITH_TIMEOUT(driver.lastMessage().contains("changed on disk"), 60'000);
        QCOMPARE(driver.editor().text(), "START = Cpus > 5\n");

        while (!driver.editor().text().contains("> 4")) {
            QVERIFY(driver.editor().isUndoAvailable());
            driver.trigger("edit.undo");
        }
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(driver.headline("ranks"), "Job 1.0 can go only to slot1@big.");
        driver.trigger("file.save");
        QCOMPARE(driver.read("condor_config"), "START = Cpus > 4\n");
        QVERIFY(!driver.window().isWindowModified());
    }

    void savingAsksBeforeItOverwritesAChangeNotYetSeen() {
        WindowDriver driver(WindowDriver::smallPool(policy));
        driver.typeOver("Cpus", "Memory");
        driver.workspace().documents().blockSignals(true); // or the watcher would ask too
        driver.write("condor_config", "START = true\n");
        driver.answer(QMessageBox::Cancel);
        driver.trigger("file.save");
        QVERIFY(driver.lastMessage().contains("Overwrite"));
        QCOMPARE(driver.read("condor_config"), "START = true\n");
    }

    void replacingAllIsOneStepToUndo() {
        WindowDriver driver(WindowDriver::smallPool("A = Cpus + cpus\n"));
        driver.trigger("edit.replace");
        QTest::keyClicks(&driver.find<QLineEdit>("find"), "cpus");
        QCOMPARE(driver.editor().selectedText(), "Cpus");
        driver.find<QLineEdit>("replacement").setText("TotalCpus");
        const auto buttons = driver.find<QWidget>("findBar").findChildren<QPushButton*>();
        (*std::ranges::find(buttons, "Replace all", &QPushButton::text))->click();
        QCOMPARE(driver.editor().text(), "A = TotalCpus + TotalCpus\n");
        driver.trigger("edit.undo");
        QCOMPARE(driver.editor().text(), "A = Cpus + cpus\n");
    }

    void comparisonsAreNotBrackets() {
        WindowDriver driver(WindowDriver::smallPool("A = (1 < 2) && 3 > 2\n"));
        driver.editor().recolor();
        const auto jumpFrom = [&](long position) {
            driver.editor().send(ui::Editor::SCI_GOTOPOS, position);
            driver.editor().moveToMatchingBrace();
            return driver.editor().caret();
        };
        QCOMPARE(jumpFrom(5), 10);
        QCOMPARE(jumpFrom(8), 8);
    }

    void scratchEvaluatesEachLineWithMacros() {
        WindowDriver driver(WindowDriver::smallPool("FEW = 4\n"));
        driver.trigger("view.scratch");
        driver.typeOver("\n", "\nCpus > $(FEW)\n1 + ) 2");
        QVERIFY(driver.editor().notes().under(1).back().endsWith("true on 1 of 2 slots"));
        QCOMPARE(driver.editor().diagnostics().front().position, (LineColumn{3, 5}));
        QVERIFY(!driver.window().isWindowModified());
    }

    void theGrammarsFollowContinuationsAndBlocks() {
        using Theme = KSyntaxHighlighting::Theme;
        auto files =
            WindowDriver::smallPool("START = size($(LIST)) > \\\n# between\n  Later + \"text\"\n"
                                    "NEXT @=end\n  Inside\n@end\nif defined X\nLAST = \\\n\nAFTER = 1\nendif\n");
        files["job.sub"] = "request_cpus = 2\n+Mine = true\nqueue 3\n";
        WindowDriver driver(files);
        const std::pair<const char*, int> config[] = {
            {"START", Theme::Attribute}, {"size", Theme::Function},  {"$(LIST)", Theme::Preprocessor},
            {"between", Theme::Comment}, {"Later", Theme::Normal},   {"text", Theme::String},
            {"NEXT", Theme::Attribute},  {"Inside", Theme::Normal},  {"defined", Theme::ControlFlow},
            {"LAST", Theme::Attribute},  {"AFTER", Theme::Attribute}};
        for (const auto& [text, style] : config) {
            QVERIFY2(styleOf(driver, text) == style, text);
        }
        driver.click("contents", "job.sub", 0);
        QCOMPARE(styleOf(driver, "request_cpus"), Theme::Attribute);
        QCOMPARE(styleOf(driver, "true"), Theme::Constant);
        QCOMPARE(styleOf(driver, "queue"), Theme::ControlFlow);
    }
};

const bool editingTestIsRegistered = registerTest<EditingTest>();

} // namespace matchbook::testing

#include "editing_test.moc"
