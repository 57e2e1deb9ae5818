#pragma once

#include "ads/reader.h"
#include "pool/pool.h"

// Pools of a few plain slots and jobs. `own` is attributes that replace the usual ones.
namespace matchbook::testing {

inline ads::TablePtr table(const QString& ads) {
    const ads::Dump dump = ads::readDump(SourceFile("ads", ads.toStdString()));
    return dump.diagnostics.empty() ? dump.table : throw InputError(dump.diagnostics.front());
}

inline QString slot(int number, const QString& own) {
    return QString(
               R"([Name = "slot1@n%1"; Machine = "n%1"; SlotID = 1; State = "Unclaimed"; Cpus = 1; Memory = 4096; Disk = 100000;
                           KFlops = %1; Rank = 0; Start = true; SlotWeight = Cpus;
                           Requirements = Start && TARGET.RequestCpus <= Cpus && TARGET.RequestMemory <= Memory; %2])")
        .arg(number)
        .arg(own);
}

inline QString slots(int count, const QString& own = {}) {
    QString text;
    for (int number = 1; number <= count; ++number) {
        text += slot(number, own);
    }
    return text;
}

inline QString jobs(int cluster, int count, const QString& owner, const QString& own = {}) {
    QString text;
    for (int proc = 0; proc < count; ++proc) {
        text +=
            QString(
                R"([ClusterId = %1; ProcId = %2; User = "%3@x"; JobStatus = 1; RequestCpus = 1; RequestMemory = 1000;
                                RequestDisk = 1; Requirements = true; %4])")
                .arg(cluster)
                .arg(proc)
                .arg(owner, own);
    }
    return text;
}

inline pool::Pool poolOf(const QString& config, const QString& machines, const QString& queue,
                         const QString& userprio = {}) {
    return {config::Config::read(makeSource("condor_config", config.toStdString())), table(machines), table(queue),
            table(userprio)};
}

} // namespace matchbook::testing
