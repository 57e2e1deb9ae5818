#include "config/edits.h"
#include "configs.h"

namespace matchbook::config {

class EditsTest : public QObject {
    Q_OBJECT
    static std::string afterSetting(const std::string& text, const char* knob) {
        const std::string edited = applyEdits(text, setKnob(configOf(text), knob, "7", "new").edits);
        return configOf(edited).text(knob) == "7" ? edited : "did not take effect: " + edited;
    }

private Q_SLOTS:
    void onlyTheValueThatHoldsChanges() {
        QCOMPARE(afterSetting("A = 1\n# why\nA   =  2 \\\n 3\nB = 4\n", "a"), "A = 1\n# why\nA   =  7\nB = 4\n");
        QCOMPARE(afterSetting("A =\n", "A"), "A = 7\n");
        QCOMPARE(afterSetting("A = 1\nA += 2\n", "A"), "A = 1\nA = 7\n");
    }

    void aNewLineJoinsItsRelatives() {
        QCOMPARE(afterSetting("GROUP_QUOTA_a = 1\r\nSTART = x\r\n", "GROUP_QUOTA_b"),
                 "GROUP_QUOTA_a = 1\r\nGROUP_QUOTA_b = 7\r\nSTART = x\r\n");
        QCOMPARE(afterSetting("if true\nGROUP_QUOTA_a = 1\nendif", "GROUP_QUOTA_b"),
                 "if true\nGROUP_QUOTA_a = 1\nendif\nGROUP_QUOTA_b = 7\n");
        QCOMPARE(afterSetting("use POLICY:Desktop\nA = 1\n", "START"), "use POLICY:Desktop\nSTART = 7\nA = 1\n");
        QCOMPARE(afterSetting("A = 1 \\\n", "B"), "A = 1 \\\n\nB = 7\n");
    }

    void aProjectWithoutConfigurationGetsOne() {
        const FileEdit edit = setKnob(Config(), "A", "1", "new");
        QCOMPARE(edit.path, "new");
        QCOMPARE(applyEdits("", edit.edits), "A = 1\n");
    }

    void listsGrowInTheirOwnStyle() {
        const auto added = [](const std::string& text, const char* knob) {
            return applyEdits(text, addToList(configOf(text), knob, "c", "new").edits);
        };
        QCOMPARE(added("G = a, b\n", "G"), "G = a, b, c\n");
        QCOMPARE(added("G = a b\n", "G"), "G = a b c\n");
        QCOMPARE(added("", "DAEMON_LIST"), "DAEMON_LIST = $(DAEMON_LIST), c\n");
    }

    void removingTakesTheWholeStatement() {
        const std::string text = "# why\n  A = 1 \\\n 2\nB = 3\n";
        QCOMPARE(applyEdits(text, removeKnob(configOf(text), "A").edits), "# why\nB = 3\n");
    }
};

const bool editsRegistered = testing::registerTest<EditsTest>();

} // namespace matchbook::config

#include "edits_test.moc"
