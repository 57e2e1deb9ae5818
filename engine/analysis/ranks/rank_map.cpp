#include "analysis/ranks/rank_map.h"

#include "analysis/common/ad_labels.h"
#include "analysis/common/wording.h"

namespace matchbook::analysis {
namespace {

constexpr std::size_t mostMapColumns = 5;
constexpr std::size_t mostMapShapes = 6;

std::vector<RankMap::Shape> commonestShapes(const ads::Table& jobs, ads::RowIndex selected) {
    constexpr std::array names{"RequestCpus", "RequestMemory", "RequestGPUs", "Requirements", "Rank", "Owner"};
    std::array<const ads::Column*, names.size()> columns{};
    std::ranges::transform(names, columns.begin(), [&](const char* name) { return jobs.column(name); });

    absl::flat_hash_map<std::array<ads::Code, names.size()>, std::size_t> indexByCodes;
    std::vector<RankMap::Shape> shapes;
    for (ads::RowIndex job = 0; job < jobs.size(); ++job) {
        std::array<ads::Code, names.size()> codes{};
        std::ranges::transform(columns, codes.begin(), [&](const ads::Column* column) {
            return column != nullptr ? column->code(job) : ads::Column::absent;
        });
        const auto [entry, isNew] = indexByCodes.try_emplace(codes, shapes.size());
        RankMap::Shape& shape = isNew ? shapes.emplace_back(RankMap::Shape{.firstJob = job}) : shapes[entry->second];
        ++shape.jobs;
        shape.isSelected = shape.isSelected || job == selected;
    }
    std::ranges::stable_sort(shapes, std::greater(),
                             [](const auto& shape) { return std::pair(shape.isSelected, shape.jobs); });
    shapes.resize(std::min(shapes.size(), mostMapShapes));
    std::ranges::sort(shapes, {}, &RankMap::Shape::firstJob);
    for (RankMap::Shape& shape : shapes) {
        shape.label = joinFacts({jobLabel(jobs[shape.firstJob]), describeRequest(jobs[shape.firstJob])});
    }
    return shapes;
}

std::vector<RankMap::Cell> placesOf(const std::vector<std::optional<negotiator::Candidate>>& best, bool hasPreJobRank) {
    std::vector<RankMap::Cell> cells;
    for (const auto& own : best) {
        const auto beats = [&](const std::optional<negotiator::Candidate>& other) {
            return other && ranksAbove(*other, *own) && decidingKey(*other, *own) != negotiator::Key::Name;
        };
        cells.push_back(own ? RankMap::Cell{own->slot, static_cast<int>(std::ranges::count_if(best, beats)) + 1,
                                            hasPreJobRank && own->preJobRank == negotiator::Candidate::noRank}
                            : RankMap::Cell());
    }
    return cells;
}

} // namespace

RankMap mapRanks(Bench& bench, const Selection& selection) {
    const negotiator::Preview* preview = bench.preview();
    if (preview == nullptr) {
        return {};
    }
    const Machines& machines = bench.machines();
    const bool byMachine = machines.each.size() <= mostMapColumns && bench.project().kinds.size() < 2;
    const ads::Table& jobs = *bench.project().jobs;
    RankMap map{.columns = byMachine ? machines.each : machines.kinds, .shapes = commonestShapes(jobs, selection.job)};
    map.columns.resize(std::min(map.columns.size(), mostMapColumns));
    for (RankMap::Shape& shape : map.shapes) {
        std::vector<std::optional<negotiator::Candidate>> best(map.columns.size());
        for (const negotiator::Candidate& candidate : preview->candidates(jobs[shape.firstJob])) {
            const std::uint32_t machine = machines.machineOfSlot[candidate.slot];
            const std::uint32_t column = byMachine ? machine : machines.kindOfMachine[machine];
            if (column < best.size() && (!best[column] || ranksAbove(candidate, *best[column]))) {
                best[column] = candidate;
            }
        }
        shape.cells = placesOf(best, preview->settings().preJobRank.has_value());
    }
    return map;
}

} // namespace matchbook::analysis
