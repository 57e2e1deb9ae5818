#include "analysis/compare/tables.h"

#include "analysis/common/ad_labels.h"
#include "analysis/common/wording.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

template <typename Entry, typename RowOf>
TextTable textTableOf(const QStringList& headings, const std::vector<Entry>& entries, std::size_t mostRows,
                      const RowOf& rowOf) {
    TextTable table{headings};
    std::ranges::transform(std::span(entries).first(std::min(entries.size(), mostRows)), std::back_inserter(table),
                           rowOf);
    if (entries.size() > mostRows) {
        table.push_back({Tr::tr("%Ln more", nullptr, static_cast<int>(entries.size() - mostRows))});
        table.back().resize(headings.size());
    }
    return table;
}

/// The count comes first, since a narrow column cuts off the end.
QString namesOfRows(const SomeRows& rows, const project::Project& project, bool areJobs) {
    QStringList names;
    for (const ads::RowIndex row : rows.first) {
        names << (areJobs ? jobLabel((*project.jobs)[row]) : slotLabel((*project.slots)[row]));
    }
    if (rows.count > rows.first.size()) {
        names << QStringLiteral("…");
    }
    const auto count = static_cast<int>(rows.count);
    return count <= 1 ? names.value(0)
                      : (areJobs ? Tr::tr("%Ln job: %1<|>%Ln jobs: %1", nullptr, count)
                                 : Tr::tr("%Ln slot: %1<|>%Ln slots: %1", nullptr, count))
                            .arg(names.join(", "));
}

} // namespace

TextTable coresTable(const Comparison& comparison, std::size_t mostRows) {
    return textTableOf({Tr::tr("Submitter"), Tr::tr("Cores before"), Tr::tr("After"), Tr::tr("Change", "noun")},
                       comparison.cores, mostRows, [](const CoreChange& change) {
                           return QStringList{toQString(change.submitter), formatNumber(change.before),
                                              formatNumber(change.after), formatChange(change.after - change.before)};
                       });
}

TextTable matchesTable(const Comparison& comparison, const project::Project& after, std::size_t mostRows) {
    return textTableOf({Tr::tr("Jobs"), Tr::tr("Start matching"), Tr::tr("Stop matching")}, comparison.matches,
                       mostRows, [&](const MatchChange& change) {
                           return QStringList{namesOfRows(change.jobs, after, true),
                                              namesOfRows(change.gained, after, false),
                                              namesOfRows(change.lost, after, false)};
                       });
}

TextTable movesTable(const Comparison& comparison, const project::Project& after, std::size_t mostRows) {
    const auto place = [](const std::string& machine) {
        return machine.empty() ? Tr::tr("waits") : toQString(machine);
    };
    return textTableOf({Tr::tr("Job"), Tr::tr("Before"), Tr::tr("After")}, comparison.moves, mostRows,
                       [&](const JobMove& move) {
                           return QStringList{jobLabel((*after.jobs)[move.job]), place(move.before), place(move.after)};
                       });
}

QString knobLabel(const KnobChange& change) {
    return change.reader.empty() ? toQString(change.knob)
                                 : Tr::tr("%1, for %2").arg(toQString(change.knob), toQString(change.reader));
}

QString knobValue(const std::optional<std::string>& value) {
    return value ? toQString(*value).simplified() : Tr::tr("(not set)");
}

} // namespace matchbook::analysis
