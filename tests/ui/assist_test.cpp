#include "support/suite.h"
#include "window_driver.h"

#include <QDialog>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QTreeWidget>

namespace matchbook::testing {

class AssistInEditorTest : public QObject {
    Q_OBJECT

    static std::uint32_t offsetOf(WindowDriver& driver, std::string_view text) {
        return static_cast<std::uint32_t>(driver.editor().bytes().find(text));
    }

    static void putCaret(WindowDriver& driver, std::string_view at) {
        driver.editor().setFocus();
        driver.editor().send(ui::Editor::SCI_GOTOPOS, at.empty() ? driver.editor().length() : offsetOf(driver, at) + 1);
    }

    static QPoint pointOf(WindowDriver& driver, std::string_view text) {
        const ui::Editor& editor = driver.editor();
        return QPoint(static_cast<int>(editor.send(ui::Editor::SCI_POINTXFROMPOSITION, 0, offsetOf(driver, text))),
                      static_cast<int>(editor.send(ui::Editor::SCI_POINTYFROMPOSITION, 0, offsetOf(driver, text)))) +
               QPoint(12, 6);
    }

    static void type(WindowDriver& driver, const QString& text) {
        QTest::keyClicks(&driver.editor(), text);
        driver.settle();
    }

    static void press(WindowDriver& driver, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&driver.editor(), key, modifiers);
        driver.settle();
    }

    template <typename Widget>
    static Widget* visible(WindowDriver& driver, const char* name) {
        const auto all = driver.window().findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    static QString tipText(WindowDriver& driver, const char* name) {
        const auto* tip = visible<QLabel>(driver, name);
        return tip != nullptr ? QTextDocumentFragment::fromHtml(tip->text()).toPlainText() : QString();
    }

    static QString text(WindowDriver& driver) { return driver.editor().text(); }

private Q_SLOTS:
    void typingOffersCompletionsAndACallTip() {
        WindowDriver driver(WindowDriver::smallPool("RANK = 0\n"));
        putCaret(driver, "");
        type(driver, "START = stringListM");
        press(driver, Qt::Key_Down);
        press(driver, Qt::Key_Return);
        QCOMPARE(text(driver), "RANK = 0\nSTART = stringListMember(");
        QVERIFY(tipText(driver, "call-tip").startsWith("stringListMember(item, list"));
        type(driver, "TARGET.Own");
        press(driver, Qt::Key_Tab);
        type(driver, ", \"ada\") && true");
        QVERIFY(tipText(driver, "call-tip").isEmpty());
        press(driver, Qt::Key_Return);
        QCOMPARE(text(driver), "RANK = 0\nSTART = stringListMember(TARGET.Owner, \"ada\") && true\n");
    }

    void escapeClosesTheList() {
        WindowDriver driver(WindowDriver::smallPool("START = \n"));
        putCaret(driver, " \n");
        press(driver, Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(visible<QTreeWidget>(driver, "chooser") != nullptr);
        press(driver, Qt::Key_Escape);
        QVERIFY(visible<QTreeWidget>(driver, "chooser") == nullptr);
        QCOMPARE(text(driver), "START = \n");
    }

    void hoverShowsExpansionAsPlainText() {
        WindowDriver driver(WindowDriver::smallPool("GUEST = (TARGET.Owner != \"<b>x\")\nSTART = $(GUEST)\n"));
        QHelpEvent dwell(QEvent::ToolTip, pointOf(driver, "GUEST)"), {});
        QCoreApplication::sendEvent(driver.editor().viewport(), &dwell);
        driver.settle();
        const QString shown = tipText(driver, "hover");
        QVERIFY2(shown.contains("(TARGET.Owner != \"<b>x\")") && shown.contains("condor_config, line 1") &&
                     shown.contains("true"),
                 qPrintable(shown));
    }

    void altEnterFixesAndCanBeUndone() {
        WindowDriver driver(WindowDriver::smallPool("START = TARGET.RequestMemroy < 4096\n"));
        putCaret(driver, "START");
        press(driver, Qt::Key_Return, Qt::AltModifier);
        QCOMPARE(text(driver), "START = TARGET.RequestMemory < 4096\n");
        QVERIFY(driver.editor().diagnostics().empty());
        driver.trigger("edit.undo");
        QCOMPARE(text(driver), "START = TARGET.RequestMemroy < 4096\n");
    }

    void withoutAFixAltEnterOffersToIgnore() {
        WindowDriver driver(WindowDriver::smallPool("REMOTE_PRIO_FACTOR = 5000\n"));
        putCaret(driver, "5000");
        press(driver, Qt::Key_Return, Qt::AltModifier);
        press(driver, Qt::Key_Return);
        QCOMPARE(text(driver), "# matchbook: ignore ineffective-setting\nREMOTE_PRIO_FACTOR = 5000\n");
        QVERIFY(driver.editor().diagnostics().empty());
    }

    void definitionAndUsesLeadAcrossFiles() {
        WindowDriver::Contents files = WindowDriver::smallPool("include : site.conf\nSTART = $(SMALL)\n");
        files["site.conf"] = "# sizes\nSMALL = TARGET.RequestCpus == 1\n";
        WindowDriver driver(files);
        putCaret(driver, "SMALL");
        press(driver, Qt::Key_F12);
        QVERIFY(driver.editor().path().ends_with("site.conf"));
        QCOMPARE(driver.editor().caret(), offsetOf(driver, "SMALL"));
        press(driver, Qt::Key_F12, Qt::ShiftModifier);
        QCOMPARE(visible<QTreeWidget>(driver, "chooser")->topLevelItemCount(), 2);
        press(driver, Qt::Key_Return);
        QVERIFY(driver.editor().path().ends_with("condor_config"));
        QTest::mouseClick(driver.editor().viewport(), Qt::LeftButton, Qt::ControlModifier, pointOf(driver, "SMALL"));
        driver.settle();
        QVERIFY(driver.editor().path().ends_with("site.conf"));
    }

    void aKnobIsExpandedAndLaidOut() {
        const QByteArray clause = "TARGET.RequestMemory + TARGET.RequestCpus * 1000 < $(HOUR)";
        WindowDriver driver(WindowDriver::smallPool("START = " + clause + " && " + clause + '\n'));
        putCaret(driver, "START");
        driver.trigger("edit.format");
        QCOMPARE(text(driver), "START = " + clause + " && \\\n        " + clause + '\n');
        driver.trigger("edit.expand");
        QVERIFY(driver.find<QDialog>("expanded").findChild<ui::Editor*>()->text().endsWith("* 1000 < 3600"));
    }
};

const bool assistInEditorTestRegistered = registerTest<AssistInEditorTest>();

} // namespace matchbook::testing

#include "assist_test.moc"
