#pragma once

#include "classad/ad.h"

#include <QString>

// How jobs, slots and submitters are named wherever people see them.
namespace matchbook::analysis {

/// "3.0"
QString jobLabel(const classad::Ad& job);
/// "slot1@big-1": without the machine's domain.
QString slotLabel(const classad::Ad& slot);
/// A name such as "slot1@big-1.example.org", up to the end of its host.
QString withoutDomain(const QString& name);

/// "1 CPU · 1,000 MB"
QString describeRequest(const classad::Ad& job);
/// "3.0 · alice · 1 CPU · 1,000 MB"
QString describeJob(const classad::Ad& job);
/// "slot1@big-1 · 3 CPUs free"
QString describeSlot(const classad::Ad& slot);

} // namespace matchbook::analysis
