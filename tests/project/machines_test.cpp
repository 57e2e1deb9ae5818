#include "projects.h"

namespace matchbook::project {

class MachinesTest : public QObject {
    Q_OBJECT
    static ProjectPtr withMachines(const std::string& keys) {
        return Scratch{{"matchbook.toml", "format = 1\n[[machines]]\nname = 'n'\n" + keys}}.load();
    }

private Q_SLOTS:
    void slotsAreLikeThoseOfARealStartd() {
        const ads::TablePtr ours = Loader().load({.folder = "tests/project/machines"})->slots;
        const ads::TablePtr real = ads::readDump("tests/project/machines/recorded.ads").table;
        QCOMPARE(ours->size(), real->size());
        const QStringList ofTheDaemon =
            QString("ActivationRequests AuthenticatedIdentity ClaimRequests COLLECTOR_HOST_STRING CondorScratchDir "
                    "ExecuteVolume "
                    "IsLocalStartd LastBenchmark LastFetchWorkCompleted LastFetchWorkSpawned LastHeardFrom "
                    "NewDSlotNotMatch NextFetchWorkDelay "
                    "PrivateNetworkName StarterAbilityList SubnetMask")
                .split(' ');
        std::map<std::string, ads::RowIndex> rowByName;
        for (ads::RowIndex row = 0; row < ours->size(); ++row) {
            rowByName[cellOf(ours, row, "Name")] = row;
        }
        QString differences;
        for (ads::RowIndex row = 0; row < real->size(); ++row) {
            const std::string slot = cellOf(real, row, "Name");
            QVERIFY2(rowByName.contains(slot), slot.c_str());
            for (const ads::ColumnPtr& column : real->columns()) {
                const std::string name(column->name().text());
                const std::string got = cellOf(ours, rowByName[slot], name);
                if (!ofTheDaemon.contains(name.c_str()) && got != cellOf(real, row, name)) {
                    differences += QString("%1 %2: %3, not %4\n")
                                       .arg(slot.c_str(), name.c_str(), got.c_str(), cellOf(real, row, name).c_str());
                }
            }
        }
        QVERIFY2(differences.isEmpty(), qPrintable(differences));
    }

    void eachMachineKnowsItsName() {
        const ProjectPtr project =
            withMachines("count = 40\nconfig = '''\nHost = \"$(HOSTNAME)\"\nSTARTD_ATTRS = Host\n'''\n");
        QCOMPARE(project->slots->size(), 40U);
        QCOMPARE(cellOf(project->slots, 39, "Host"), "\"n-40\"");
    }

    void aFaultInTheirOwnLinesIsShownInTheSettings() {
        const ProjectPtr project = withMachines("config = '''\r\n# Zürich\r\nA = 1\r\n  nonsense\r\n'''\r\n");
        QVERIFY(project->diagnostics.at(0).path.ends_with("matchbook.toml"));
        QCOMPARE(project->diagnostics.at(0).position, (LineColumn{7, 3}));
    }

    void whatCannotBeBuiltIsNamed() {
        const auto rule = [](const std::string& keys) { return withMachines(keys)->diagnostics.at(0).rule; };
        QCOMPARE(rule("config = \"SLOT_TYPE_1 = tapes=1\\nNUM_SLOTS_TYPE_1 = 1\""), "slot-layout");
        QCOMPARE(rule("config = 'NUM_SLOTS = 9'"), "slot-layout");
        QCOMPARE(rule("config = 'STARTD_CRON_JOBLIST = health'"), "not-modelled");
        QCOMPARE(rule("config = 'MACHINE_RESOURCE_INVENTORY_Tapes = /bin/count'"), "not-modelled");
        QCOMPARE(rule("count = 1000000\nslots = 'static'"), "project-settings");
    }
};

const bool machinesRegistered = testing::registerTest<MachinesTest>();

} // namespace matchbook::project

#include "machines_test.moc"
