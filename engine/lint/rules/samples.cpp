// Policies that none of the project's sample ads meets.
#include "lint/rules/rules.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::Presence;
using classad::Operator;

/// Whether the answer could be another a minute later.
bool isFleeting(const Node& clause) {
    return clause.contains([](const Node& node) {
        const catalogue::Attribute* known = node.attribute();
        if (known == nullptr || known->ad != AdKind::Slot) {
            return node.measure.of == Measure::Of::Moment || node.calls("random") ||
                   (known != nullptr && known->presence != Presence::Always && known->presence != Presence::Optional);
        }
        const bool isLoad = known->name.ends_with("LoadAvg") || known->name == "ClockDay" || known->name == "State" ||
                            known->name == "Activity";
        const bool isFree =
            known->name == "Cpus" || known->name == "Memory" || known->name == "Disk" || known->name == "GPUs";
        const bool isTime = node.measure.of == Measure::Of::Duration || node.measure.of == Measure::Of::Moment;
        return isLoad || isFree || isTime ||
               (known->presence != Presence::Always && known->presence != Presence::Optional);
    });
}

bool maySeekIn(const Node& node, AdKind ad) {
    return node.use && (!node.use->meaning || node.use->meaning->ad == ad);
}

/// What the samples have in the first attribute of theirs that the clause reads. It must read one.
QString whatSamplesHave(const Inspection& inspection, const Node& clause, AdKind ad) {
    const Node* first = clause.find([&](const Node& node) { return maySeekIn(node, ad); });
    const QString name = toQString(first->use->name.text());
    const QString values = inspection.samples(ad).examples(first->use->name);
    return values.isEmpty() ? Tr::tr("None of them has %1.").arg(name) : Tr::tr("Their %1 is %2.").arg(name, values);
}

/// Samples are often cut down, and so lack attributes that every real ad has.
bool readsWhatWasCut(const Inspection& inspection, const Node& clause) {
    return clause.contains([&](const Node& node) {
        return node.attribute() != nullptr && node.attribute()->presence == Presence::Always &&
               node.attribute()->ad == AdKind::Slot && inspection.samplesOf(node).summary(node.use->name) == nullptr;
    });
}

void checkClauses(Inspection& inspection, AdKind ad, ads::My my, const std::vector<const classad::Ad*>& partners) {
    Samples& samples = inspection.samples(ad);
    const auto count = static_cast<int>(samples.table().size());
    ads::RowSet meetingAll(samples.table().size(), true);
    for (const Node* clause : inspection.root().chain(Operator::And)) {
        const bool readsSamples = clause->contains([&](const Node& node) { return maySeekIn(node, ad); });
        if (!readsSamples || inspection.isFlagged(*clause) || isFleeting(*clause) ||
            readsWhatWasCut(inspection, *clause)) {
            continue;
        }
        ads::RowSet meeting(samples.table().size());
        for (const classad::Ad* partner : partners) {
            meeting |= samples.sweeper().evaluate(*clause->expression, my, partner)->whereTrue();
        }
        if (meeting.empty()) {
            inspection.flag("matches-no-sample", *clause,
                            (ad == AdKind::Slot ? Tr::tr("The %n slot in the project does not meet “%1”. %2<|>None of "
                                                         "the %n slots in the project meets “%1”. %2",
                                                         nullptr, count)
                                                : Tr::tr("The %n job in the project does not meet “%1”. %2<|>None of "
                                                         "the %n jobs in the project meets “%1”. %2",
                                                         nullptr, count))
                                .arg(inspection.excerpt(*clause), whatSamplesHave(inspection, *clause, ad))
                                .trimmed());
            return;
        }
        meetingAll &= meeting;
        if (meetingAll.empty()) {
            inspection.flag("matches-no-sample", *clause,
                            Tr::tr("Some samples meet “%1”, but none of those that meet the clauses before it.")
                                .arg(inspection.excerpt(*clause)));
            return;
        }
    }
}

/// A START that reads both ads is tried on a few slots only, so it is judged only if those are all that differ.
void checkStartOnJobs(Inspection& inspection) {
    Samples& slots = inspection.samples(AdKind::Slot);
    const bool readsSlot = inspection.root().contains([](const Node& node) {
        return node.use &&
               (node.use->meaning ? node.use->meaning->ad == AdKind::Slot : node.use->qualifier != Qualifier::Target);
    });
    const bool isOfOneKind = inspection.subject.statement.file->path().ends_with(".toml") ||
                             inspection.subject.name != inspection.setting.name;
    constexpr ads::RowIndex mostSlots = 16;
    if (isOfOneKind || inspection.samples(AdKind::Job).empty() ||
        (readsSlot && (slots.empty() || slots.table().size() > mostSlots))) {
        return;
    }
    const classad::ClassAd nothing;
    std::vector<ads::Row> rows;
    rows.reserve(mostSlots);
    std::vector<const classad::Ad*> partners{&nothing};
    for (ads::RowIndex row = 0; readsSlot && row < slots.table().size(); ++row) {
        partners.push_back(&rows.emplace_back(slots.table()[row]));
    }
    checkClauses(inspection, AdKind::Job, ads::My::Partner, partners);
}

} // namespace

void checkAgainstSamples(Inspection& inspection) {
    const catalogue::Setting& setting = inspection.setting;
    const submit::Submission* submission = inspection.script.submission();
    if (setting.name == "START") {
        checkStartOnJobs(inspection);
    } else if (inspection.samples(AdKind::Slot).empty()) {
        return;
    } else if (setting.name == "requirements" && !submission->jobs->empty()) {
        const ads::Row job = (*submission->jobs)[0];
        checkClauses(inspection, AdKind::Slot, ads::My::Partner, {&job});
    } else if (setting.name.starts_with("NEGOTIATOR_SLOT_")) {
        checkClauses(inspection, AdKind::Slot, ads::My::Row, {nullptr});
    }
}

} // namespace matchbook::lint
