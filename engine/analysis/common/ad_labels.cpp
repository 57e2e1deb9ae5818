#include "analysis/common/ad_labels.h"

#include "analysis/common/wording.h"
#include "pool/attributes.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

int countOf(const classad::Ad& ad, classad::Name name) {
    return static_cast<int>(std::clamp(pool::numberOf(ad, name).value_or(0), 0.0, 1e9));
}

QString describeJobStatus(const classad::Ad& job) {
    switch (countOf(job, "JobStatus")) {
    case 2:
        return Tr::tr("running");
    case 5:
        return Tr::tr("held");
    default:
        return {};
    }
}

} // namespace

QString jobLabel(const classad::Ad& job) {
    return toQString(pool::jobIdOf(job));
}

QString slotLabel(const classad::Ad& slot) {
    const QString name = toQString(pool::textOf(slot, "Name"));
    return name.isEmpty() ? Tr::tr("unnamed slot") : withoutDomain(name);
}

QString withoutDomain(const QString& name) {
    const qsizetype host = name.lastIndexOf(u'@') + 1;
    const qsizetype dot = name.indexOf(u'.', host);
    const bool isAddress = host < name.size() && name[host].isDigit();
    return dot < 0 || isAddress ? name : name.left(dot);
}

QString describeRequest(const classad::Ad& job) {
    const auto memory = pool::numberOf(job, "RequestMemory");
    const int cpus = countOf(job, "RequestCpus");
    const int gpus = countOf(job, "RequestGPUs");
    return joinFacts({cpus > 0 ? Tr::tr("%Ln CPU<|>%Ln CPUs", nullptr, cpus) : QString(),
                      memory ? formatMegabytes(*memory) : QString(),
                      gpus > 0 ? Tr::tr("%Ln GPU<|>%Ln GPUs", nullptr, gpus) : QString()});
}

QString describeJob(const classad::Ad& job) {
    return joinFacts(
        {jobLabel(job), toQString(pool::textOf(job, "Owner")), describeRequest(job), describeJobStatus(job)});
}

QString describeSlot(const classad::Ad& slot) {
    const int cpus = countOf(slot, "Cpus");
    const QString holder = toQString(pool::textOf(slot, "RemoteUser")).section(u'@', 0, 0);
    if (holder.isEmpty()) {
        return joinFacts({slotLabel(slot), Tr::tr("%Ln CPU free<|>%Ln CPUs free", nullptr, cpus)});
    }
    return joinFacts(
        {slotLabel(slot), Tr::tr("%Ln CPU, held by %1<|>%Ln CPUs, held by %1", nullptr, cpus).arg(holder)});
}

} // namespace matchbook::analysis
