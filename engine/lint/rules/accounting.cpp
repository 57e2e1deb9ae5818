// Limits and factors that the pool, as the project shows it, does not honour.
#include "lint/rules/rules.h"
#include "pool/accountant.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

bool usesLeftovers(const Script& script) {
    return script.project().slots->column("PartitionableSlot") != nullptr &&
           script.view("SCHEDD").boolean("CLAIM_PARTITIONABLE_LEFTOVERS").value_or(true);
}

std::string submitterIn(const project::Project& project, ads::RowIndex row) {
    const classad::Value name = classad::evaluateAttribute("Name", (*project.userprio)[row], nullptr, {});
    return name.isString() ? std::string(name.asString()) : std::string();
}

void flagSubmitter(const project::Project& project, ads::RowIndex row, std::string_view name, std::string_view rule,
                   QString message, Report& report) {
    const auto& entries = project.settings.submitters;
    const auto entry = std::ranges::find_if(
        entries, [&](const auto& one) { return one.ceiling && project.settings.qualified(one.name) == name; });
    if (entry != entries.end()) {
        report.add(rule, entry->location, std::move(message));
    } else if (row < project.importedUserprio->size()) {
        report.add({.path = project.pathFor(project::Role::Userprio).value_or(""),
                    .position = {project.importedUserprio->origin(row).line, 1},
                    .severity = Severity::Warning,
                    .rule = std::string(rule),
                    .message = std::move(message)});
    }
}

void checkCeilings(const Script& script, Report& report) {
    const project::Project& project = script.project();
    const ads::Column* ceilings = project.userprio->column("Ceiling");
    for (ads::RowIndex row = 0; ceilings != nullptr && row < project.userprio->size(); ++row) {
        const classad::Expression* ceiling = ceilings->at(row);
        if (ceiling != nullptr && ceiling->value().number() > 0) {
            const std::string name = submitterIn(project, row);
            flagSubmitter(
                project, row, name, "ceiling-bypassed",
                Tr::tr("The ceiling of %1 can be exceeded, because the schedd fills partitionable slots from leftovers "
                       "without asking. Set CLAIM_PARTITIONABLE_LEFTOVERS to false, or use a concurrency limit.")
                    .arg(toQString(name)),
                report);
        }
    }
}

void checkStoredFactors(const Script& script, Report& report) {
    const project::Project& project = script.project();
    const auto isFactor = [](const Line& line) {
        return line.setting != nullptr && line.setting->name.find("PRIO_FACTOR") != std::string::npos;
    };
    if (project.importedUserprio->empty() || std::ranges::none_of(script.lines(), isFactor)) {
        return;
    }
    const pool::Accountant accountant(pool::Knobs(project.config, "NEGOTIATOR"), *project.userprio,
                                      project.environment.now);
    std::map<std::string, std::vector<const pool::Account*>> passedOver;
    for (ads::RowIndex row = 0; row < project.userprio->size(); ++row) {
        const pool::Account* account = accountant.find(submitterIn(project, row));
        if (account != nullptr && account->factor.source == pool::FactorSource::Stored &&
            account->factor.value != account->factorByKnobs.value) {
            passedOver[account->factorByKnobs.from].push_back(account);
        }
    }
    for (const auto& [knob, accounts] : passedOver) {
        if (const Line* line = script.find(knob)) {
            report.add("stored-factor-wins", line->statement->nameLocation(),
                       Tr::tr("%1 counts only for newcomers. %n known submitter keeps a stored factor: %2 has %3. "
                              "Change it with condor_userprio -setfactor.<|>"
                              "%1 counts only for newcomers. %n known submitters keep their stored factors: %2, for "
                              "one, has %3. Change them with condor_userprio -setfactor.",
                              nullptr, static_cast<int>(accounts.size()))
                           .arg(toQString(line->name), toQString(accounts.front()->name),
                                toQString(plainNumber(accounts.front()->factor.value))));
        }
    }
}

} // namespace

void checkAccounting(const Script& script, Report& report) {
    if (usesLeftovers(script)) {
        checkCeilings(script, report);
        // Where every group may exceed its quota anyway, nobody takes quotas for limits.
        const Line* groups = script.find("GROUP_NAMES");
        if (groups != nullptr && script.view("NEGOTIATOR").boolean("GROUP_ACCEPT_SURPLUS") != true) {
            report.add("quota-bypassed", groups->statement->nameLocation(),
                       Tr::tr("Groups can exceed their quotas, because the schedd fills partitionable slots from "
                              "leftovers without asking."));
        }
    }
    try {
        checkStoredFactors(script, report);
    } catch (const pool::DaemonExits& exit) {
        if (!report.isExplained(exit.diagnostic().location)) {
            report.add(exit.diagnostic());
        }
    }
}

} // namespace matchbook::lint
