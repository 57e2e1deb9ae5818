#pragma once

#include "ads/table.h"
#include "classad/evaluate.h"
#include "config/config.h"

namespace matchbook::pool {

using ads::RowIndex;

/// Everything that decides where jobs go. No table is null.
struct Pool {
    /// In any scope: each daemon takes its own view.
    config::Config config{};
    ads::TablePtr slots = std::make_shared<const ads::Table>();
    ads::TablePtr jobs = std::make_shared<const ads::Table>();
    /// In the attributes of `condor_userprio -long`.
    ads::TablePtr userprio = std::make_shared<const ads::Table>();
    classad::Environment environment{};

    /// Slots whose startd reads more than `config`.
    struct OwnConfig {
        RowIndex firstRow;
        RowIndex rowCount;
        config::Config config;
    };
    std::vector<OwnConfig> ownConfigs{};

    /// What the slot's startd reads.
    const config::Config& configOf(RowIndex slot) const {
        for (const OwnConfig& own : ownConfigs) {
            if (own.firstRow <= slot && slot - own.firstRow < own.rowCount) {
                return own.config;
            }
        }
        return config;
    }
};

} // namespace matchbook::pool
