#pragma once

#include "analysis/forecast/factors.h"

// What an admin runs so that the real pool has the factors, floors and ceilings of matchbook.toml.
namespace matchbook::analysis {

std::vector<RuleEffect> ruleEffects(const project::Project& project, const Submitters& submitters);
/// For every submitter that the project knows of.
QStringList userprioCommands(const project::Project& project, const Submitters& submitters);
/// For cron: applies the rules to whomever the pool knows when it runs. Factors set by hand here come first.
QString factorScript(const project::Settings& settings);

} // namespace matchbook::analysis
