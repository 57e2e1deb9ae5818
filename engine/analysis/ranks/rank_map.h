#pragma once

#include "analysis/live/bench.h"

namespace matchbook::analysis {

/// Where each of the commonest shapes of job would go first, among the machines or the commonest kinds of machine.
struct RankMap {
    struct Cell {
        /// The job's best slot there, if it has one.
        std::optional<ads::RowIndex> slot{};
        /// Among the columns. It counts from 1, and is the same for those that tie.
        int place = 0;
        bool isUndefined = false;
    };
    struct Shape {
        ads::RowIndex firstJob = 0;
        ads::RowIndex jobs = 0;
        QString label{};
        bool isSelected = false;
        std::vector<Cell> cells{};
    };

    std::vector<MachineSet> columns{};
    std::vector<Shape> shapes{};
};

RankMap mapRanks(Bench& bench, const Selection& selection);

} // namespace matchbook::analysis
