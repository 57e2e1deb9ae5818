#include "all_views.h"
#include "project/examples.h"
#include "support/suite.h"
#include "ui/workspace/baseline_choice.h"

#include <QDir>
#include <QLabel>
#include <QRegularExpression>

#include <random>

namespace matchbook::testing {
namespace {

/// Every label and table of every view, and the diagnostics.
QStringList everythingShown(WindowDriver& driver) {
    QStringList lines;
    for (const QStringList views = viewsOf(driver); const QString& name : views) {
        driver.window().showView(name);
        driver.settle();
        const QWidget& view = driver.find<QWidget>(name.toUtf8());
        for (const QWidgetList parts = view.findChildren<QWidget*>(); const QWidget* part : parts) {
            if (const auto* label = qobject_cast<const QLabel*>(part); label != nullptr && label->isVisible()) {
                lines.append(name + ": " + label->text());
            } else if (const auto* table = qobject_cast<const ui::ResultTable*>(part);
                       table != nullptr && table->isVisible()) {
                lines.append(ui::toCsv(ui::recordsOf(table->table())).split(u'\n'));
            }
        }
    }
    for (const Diagnostic& diagnostic : driver.workspace().diagnostics()) {
        lines.append(QString::fromStdString(describe(diagnostic)));
    }
    return lines;
}

/// Types, selects and undoes at random, mostly without waiting for the results.
class Monkey {
public:
    Monkey(WindowDriver& driver, unsigned seed) : driver_(driver), views_(viewsOf(driver)), random_(seed) {
        for (const project::ProjectFile& file : driver.workspace().project()->files) {
            paths_.push_back(file.path);
        }
        paths_.emplace_back(ui::Documents::scratchPath);
    }

    void act() {
        const int choice = below(100);
        if (choice < 15) {
            changeANumber();
        } else if (choice < 30) {
            makeAMessAndUndoIt();
        } else if (choice < 45) {
            driver_.window().commands().find(below(3) == 0 ? "edit.redo" : "edit.undo")->trigger();
        } else if (choice < 60) {
            driver_.editor().send(ui::Editor::SCI_SETSEL, anyPosition(), anyPosition());
        } else if (choice < 75) {
            selectAnAd();
        } else if (choice < 85) {
            driver_.window().showView(views_[below(views_.size())]);
        } else if (choice < 92) {
            driver_.workspace().show(paths_[static_cast<std::size_t>(below(std::ssize(paths_)))]);
        } else {
            choice < 99 ? QCoreApplication::processEvents() : driver_.settle();
        }
    }

private:
    int below(qint64 count) {
        return static_cast<int>(random_() % static_cast<std::size_t>(std::max<qint64>(count, 1)));
    }
    long anyPosition() { return below(driver_.editor().length() + 1); }

    /// These edits last, so each leaves the file sound and the pool small.
    void changeANumber() {
        static const QRegularExpression number(R"((?<!format = )(?<=[ (])[1-9](?=\d*\b))");
        const QRegularExpressionMatch found =
            number.match(QString::fromLatin1(driver_.editor().bytes()), anyPosition());
        if (found.hasMatch()) {
            driver_.editor().applyEdits(
                {{Span::between(found.capturedStart(), found.capturedEnd()), std::to_string(1 + below(9))}});
        }
    }

    void makeAMessAndUndoIt() {
        static const QStringList pieces{"",     "(", ")",        "\"",     "\\\n",     "\n",        "$(START)", "$(",
                                        " && ", "=", "\nif 0\n", " @=e\n", "[[jobs]]", "\nqueue\n", "é",        "#"};
        ui::Editor& editor = driver_.editor();
        const std::string before(editor.bytes());
        editor.beginUndoAction();
        for (int edits = 1 + below(5); edits > 0; --edits) {
            const long begin = anyPosition();
            editor.send(ui::Editor::SCI_SETSEL, begin, begin + below(12));
            editor.replaceSelectedText(pieces[below(pieces.size())]);
            QTest::keyClick(&editor, static_cast<char>('a' + below(26)));
            below(8) == 0 ? driver_.settle() : QCoreApplication::processEvents();
        }
        QTest::keyClick(&editor, Qt::Key_Escape);
        editor.endUndoAction();
        editor.undo();
        QVERIFY(editor.bytes() == before);
        editor.append(QStringLiteral("\n")); // so that Redo cannot bring the mess back
    }

    void selectAnAd() {
        ui::Workspace& workspace = driver_.workspace();
        const project::ProjectPtr project = workspace.project();
        if (below(2) == 0 && !project->jobs->empty()) {
            workspace.selectJob(static_cast<ads::RowIndex>(below(project->jobs->size())));
        } else if (!project->slots->empty()) {
            workspace.selectSlot(static_cast<ads::RowIndex>(below(project->slots->size())));
        }
    }

    WindowDriver& driver_;
    QStringList views_;
    std::vector<std::string> paths_;
    std::mt19937 random_;
};

void lookAtTheSameThings(WindowDriver& driver, const QString& config) {
    driver.workspace().show(config.toStdString())->goTo({});
    driver.editor().findFirst("START", false, true, true, true);
    driver.workspace().selectSlot(0);
    driver.workspace().selectJob(0);
    driver.settle();
}

/// Not with the saved files, which saving changes.
void compareWithFolder(WindowDriver& driver, const QTemporaryDir& folder) {
    driver.window().findChild<ui::BaselineChoice*>()->useFolder(folder.path());
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theResultsEqualThoseOfAFreshLoad_data() {
        QTest::addColumn<bool>("fromDumps");
        QTest::newRow("described machines and submit files") << false;
        QTest::newRow("dumps") << true;
    }

    void theResultsEqualThoseOfAFreshLoad() {
        QFETCH(const bool, fromDumps);
        WindowDriver::Contents files =
            WindowDriver::smallPool("START = TARGET.RequestMemory * 2 <= Memory\nRANK = 3 - Cpus\n");
        files["matchbook.toml"] = "format = 1\n";
        if (!fromDumps) {
            files.clear();
            for (const QFileInfoList all =
                     QDir(QString::fromStdString(project::findExample("tour").folder)).entryInfoList(QDir::Files);
                 const QFileInfo& file : all) {
                files[file.fileName()] = QByteArray::fromStdString(Files().read(file.filePath().toStdString())->text());
            }
        }
        files["matchbook.toml"].prepend("clock=1800000000\n");
        const QTemporaryDir original;
        for (const auto& [name, bytes] : files) {
            saveFile(original.filePath(name).toStdString(), bytes.toStdString());
        }
        WindowDriver edited(files);
        compareWithFolder(edited, original);
        Monkey monkey(edited, qEnvironmentVariableIntValue("MATCHBOOK_SEED"));
        for (int step = 0; step < 1000; ++step) {
            monkey.act();
        }
        edited.settle();
        QVERIFY(edited.window().isWindowModified());
        lookAtTheSameThings(edited, edited.path("condor_config"));
        const QStringList shown = everythingShown(edited);
        QVERIFY(!edited.workspace().snapshot()->fault && shown.size() > 50);

        edited.trigger("file.save");
        WindowDriver fresh({});
        fresh.window().projects().open({edited.path(".")});
        fresh.settle();
        compareWithFolder(fresh, original);
        fresh.workspace().documents().scratch().changeTo(edited.workspace().documents().scratch().bytes());
        lookAtTheSameThings(fresh, edited.path("condor_config"));
        QCOMPARE(shown, everythingShown(fresh));
    }
};

const bool randomEditsTestIsRegistered = registerTest<RandomEditsTest>();

} // namespace matchbook::testing

#include "random_edits_test.moc"
