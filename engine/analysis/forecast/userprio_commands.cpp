#include "analysis/forecast/userprio_commands.h"

#include "analysis/common/shell.h"
#include "pool/accountant.h"
#include "pool/attributes.h"
#include "project/settings_edits.h"
#include "text/tr.h"

#include <QLocale>

namespace matchbook::analysis {
namespace {

QString plainNumber(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

/// Everyone in the queue or on record, with the factor that the real pool has stored.
std::map<std::string, std::optional<double>> storedFactors(const project::Project& project,
                                                           const Submitters& submitters) {
    std::map<std::string, std::optional<double>> factors;
    for (const SubmitterJobs& submitter : submitters.all()) {
        factors[submitter.name] = std::nullopt;
    }
    for (ads::RowIndex row = 0; row < project.importedUserprio->size(); ++row) {
        const ads::Row record = (*project.importedUserprio)[row];
        if (const std::string name = pool::textOf(record, pool::attribute::name); name.find('@') != std::string::npos) {
            factors[name] = pool::numberOf(record, "PriorityFactor");
        }
    }
    return factors;
}

/// The index of the rule that sets a submitter's factor.
std::optional<std::size_t> ruleFor(const project::Settings& settings, const std::string& name) {
    const auto rule = std::ranges::find_if(settings.factorRules, [&](const auto& each) { return each.matches(name); });
    if (rule == settings.factorRules.end() || project::submitterSettings(settings, name).factor) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(rule - settings.factorRules.begin());
}

/// A pattern of the shell's `case` in which only `*` and `?` are special.
QString casePattern(const std::string& pattern) {
    QString result;
    QString literal;
    const auto flush = [&] { result += literal.isEmpty() ? QString() : shellWord(std::exchange(literal, {})); };
    for (const QChar character : toQString(pattern)) {
        if (character == u'*' || character == u'?') {
            flush();
            result += character;
        } else {
            literal += character;
        }
    }
    flush();
    return result.isEmpty() ? shellWord({}) : result;
}

} // namespace

std::vector<RuleEffect> ruleEffects(const project::Project& project, const Submitters& submitters) {
    std::vector<RuleEffect> effects;
    effects.reserve(project.settings.factorRules.size());
    for (const project::FactorRule& rule : project.settings.factorRules) {
        effects.push_back({rule});
    }
    std::optional<pool::Accountant> newcomers;
    try {
        newcomers.emplace(pool::Knobs(project.config, "NEGOTIATOR"), ads::Table(), project.environment.now);
    } catch (const pool::DaemonExits&) {
        return effects;
    }
    for (const auto& [name, stored] : storedFactors(project, submitters)) {
        if (const auto index = ruleFor(project.settings, name)) {
            RuleEffect& effect = effects[*index];
            effect.catches.append(submitters.labelOf(name));
            if (stored && *stored != effect.rule.factor && *stored != newcomers->account(name).factorByKnobs.value) {
                effect.overwrites.append(Tr::tr("%1 (%2)").arg(submitters.labelOf(name), formatNumber(*stored)));
            }
        }
    }
    return effects;
}

QStringList userprioCommands(const project::Project& project, const Submitters& submitters) {
    const project::Settings& settings = project.settings;
    QStringList commands;
    const auto add = [&](const char* option, const std::string& name, std::optional<double> value) {
        if (value) {
            commands.append(shellCommand({"condor_userprio", option, toQString(name), plainNumber(*value)}));
        }
    };
    for (const project::SubmitterSettings& submitter : settings.submitters) {
        const std::string name = settings.qualified(submitter.name);
        add("-setfactor", name, submitter.factor);
        add("-setceiling", name, submitter.ceiling);
        add("-setfloor", name, submitter.floor);
    }
    for (const auto& [name, stored] : storedFactors(project, submitters)) {
        if (const auto index = ruleFor(settings, name)) {
            add("-setfactor", name, settings.factorRules[*index].factor);
        }
    }
    return commands;
}

QString factorScript(const project::Settings& settings) {
    QString cases;
    const auto add = [&](const QString& pattern, double factor) {
        cases += QStringLiteral("        (%1) factor=%2 ;;\n").arg(pattern, plainNumber(factor));
    };
    for (const project::SubmitterSettings& submitter : settings.submitters) {
        if (submitter.factor) {
            add(shellWord(toQString(settings.qualified(submitter.name))), *submitter.factor);
        }
    }
    for (const project::FactorRule& rule : settings.factorRules) {
        add(casePattern(rule.pattern), rule.factor);
    }
    return QStringLiteral(R"sh(#!/bin/sh
# Sets priority factors by pattern; the first pattern that fits wins. Run it from cron, as an administrator of the pool.
set -eu

# The table that condor_userprio prints leaves the group out of a submitter's name; -long does not.
records=$(condor_userprio -allusers -long)
printf '%s\n' "$records" | sed -n 's/^Name = "\(.*@.*\)"$/\1/p' | while IFS= read -r name; do
    case $name in
%1        (*) continue ;;
    esac
    condor_userprio -setfactor "$name" "$factor" </dev/null >/dev/null
done
)sh")
        .arg(cases);
}

} // namespace matchbook::analysis
