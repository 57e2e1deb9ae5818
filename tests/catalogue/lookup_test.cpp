#include "catalogue/attributes.h"
#include "catalogue/functions.h"
#include "catalogue/settings.h"
#include "support/suite.h"

namespace matchbook::catalogue {

class LookupTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void knobsAreFoundUnderAnyPrefix_data() {
        QTest::addColumn<QString>("entry");
        QTest::newRow("start") << "START";
        QTest::newRow("STARTD.START") << "START";
        QTest::newRow("SLOT_TYPE_2_START") << "START";
        QTest::newRow("SLOT_TYPE_2_PARTITIONABLE") << "SLOT_TYPE_<N>_PARTITIONABLE";
        QTest::newRow("GROUP_QUOTA_cms.prod") << "GROUP_QUOTA_<group>";
        QTest::newRow("NEGOTIATOR.GROUP_QUOTA_DYNAMIC_cms.prod") << "GROUP_QUOTA_DYNAMIC_<group>";
        QTest::newRow("GROUP_QUOTA_ROUND_ROBIN_RATE") << "GROUP_QUOTA_ROUND_ROBIN_RATE";
        QTest::newRow("SYSTEM_PERIODIC_HOLD_Big_REASON") << "SYSTEM_PERIODIC_HOLD_<name>_REASON";
        QTest::newRow("matlab.floating_LIMIT") << "<name>_LIMIT";
        QTest::newRow("ALLOW_WRITE") << "ALLOW_<level>";
        QTest::newRow("ALLOW_GUESTS") << "";
        QTest::newRow("SLOT_TYPE_A") << "";
    }
    void knobsAreFoundUnderAnyPrefix() {
        QFETCH(QString, entry);
        const Setting* found = findKnob(QTest::currentDataTag());
        QCOMPARE(found == nullptr ? "" : found->name, entry.toStdString());
    }

    void settingsSayWhichAdIsMy() {
        QCOMPARE(findKnob("NEGOTIATOR_PRE_JOB_RANK")->my, AdKind::Slot);
        QCOMPARE(findSubmitCommand("Rank")->my, AdKind::Job);
        QCOMPARE(findKnob("SYSTEM_PERIODIC_HOLD")->target, AdKind::None);
        QCOMPARE(findSubmitCommand("MY.Project"), findSubmitCommand("+Project"));
        QCOMPARE(findSubmitCommand("RequestMemory")->unit, Unit::MiB);
    }

    void anAttributeBelongsToOneKindOfAd() {
        QCOMPARE(findAttribute(AdKind::Slot, "disk")->unit, Unit::KiB);
        QCOMPARE(findAttribute(AdKind::Job, "Disk"), nullptr);
        QCOMPARE(findAttribute(AdKind::Job, "JobStatus")->choices[4].label, "Held");
    }

    void signaturesMarkOptionalParameters() {
        QCOMPARE(findFunction("SUBSTR")->signature(), "substr(text, offset, [length])");
        QCOMPARE(findFunction("strcat")->parameter(5)->name, "parts");
    }
};

const bool lookupTestRegistered = testing::registerTest<LookupTest>();

} // namespace matchbook::catalogue

#include "lookup_test.moc"
