// Assignments to names that HTCondor does not read.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::Setting;

struct Spellers {
    Speller all{Speller::Names::Open};
    /// Parts are compared only with the settings that the catalogue describes, for the others are legion.
    Speller described{Speller::Names::Open};

    void add(const Setting& setting, std::string_view name) {
        if (setting.isObsolete || name.find('<') != std::string_view::npos) {
            return;
        }
        all.add(name);
        if (!setting.about.english.empty()) {
            described.add(name);
        }
        std::ranges::for_each(setting.mistakenAs, [&](const std::string& alias) { all.addAlias(alias, name); });
    }
};

std::string_view firstBrackets(std::string_view family) {
    const std::size_t open = family.find('<');
    return open == std::string_view::npos ? "" : family.substr(open, family.find('>') + 1 - open);
}

Spellers spellersFor(std::span<const Setting> settings) {
    Spellers spellers;
    for (const Setting& setting : settings) {
        spellers.add(setting, setting.name);
        for (const std::string_view word : catalogue::wordsFor(firstBrackets(setting.name))) {
            spellers.add(setting, setting.instance(word));
        }
    }
    return spellers;
}

const Spellers& knobSpellers() {
    static const Spellers spellers = [] {
        Spellers made = spellersFor(catalogue::knobs());
        std::ranges::for_each(defaults().defaultNames(), [&](const std::string& name) { made.all.add(name); });
        return made;
    }();
    return spellers;
}

const Spellers& commandSpellers() {
    static const Spellers spellers = spellersFor(catalogue::submitCommands());
    return spellers;
}

/// The members of families that this configuration would have: those of its own groups, rules and slot types.
Spellers familySpellers(const Script& script) {
    constexpr std::size_t mostMembers = 200;
    Spellers spellers;
    for (const Setting& setting : catalogue::knobs()) {
        const std::string_view brackets = firstBrackets(setting.name);
        std::vector<std::string> members;
        if (brackets == "<N>") {
            members = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
        } else if (brackets == "<group>" || (brackets == "<name>" && !setting.name.starts_with('<'))) {
            const std::string list =
                brackets == "<group>" ? "GROUP_NAMES" : setting.name.substr(0, setting.name.find('<')) + "NAMES";
            members = script.view(setting.daemon).list(list);
        }
        for (const std::string& member : std::span(members).first(std::min(members.size(), mostMembers))) {
            spellers.add(setting, setting.instance(member));
        }
    }
    return spellers;
}

Span bareNameSpan(const Line& line) {
    const Span whole = line.statement->nameSpan;
    return line.name == line.statement->name ? Span::between(whole.end - line.bareName().size(), whole.end) : whole;
}

/// Not where the name is computed, or where the right one is set as well.
std::optional<Fix> renaming(const Script& script, const Line& line, const std::string& meant) {
    const bool isSafe = line.statement->name.find('$') == std::string::npos && script.find(meant) == nullptr &&
                        line.statement->value.text().find("$(" + line.name + ')') == std::string::npos;
    return isSafe ? std::optional(rewrite(bareNameSpan(line), meant)) : std::nullopt;
}

bool looksAdvertisable(const Line& line) {
    const classad::Parsed value = classad::parse(line.statement->value.text());
    const bool isLiteral = value.ok() && value.expression.is(classad::Kind::Literal);
    const bool isSpeltAsAttribute = (line.name != toUpper(line.name) && line.name != toLower(line.name)) ||
                                    startsWithIgnoringCase(line.name, "HAS_");
    return isLiteral && !value.expression.value().isNumber() && isSpeltAsAttribute &&
           line.name.find('.') == std::string::npos;
}

class KnobNames {
public:
    KnobNames(const Script& script, Report& report) : script_(script), report_(report) {}

    void check(const Line& line) {
        const std::string_view name = line.bareName();
        if (line.setting != nullptr || isKnown(name) || isKnown(line.name) || belongsToOwnDaemon(name)) {
            return;
        }
        const Location place = line.statement->nameLocation();
        const Setting* command = catalogue::findSubmitCommand(name);
        if (const auto meant = nearest(name)) {
            report_.add("unknown-knob", place,
                        Tr::tr("HTCondor reads no knob called %1, so this has no effect. Did you mean %2?")
                            .arg(toQString(name), toQString(*meant)),
                        renaming(script_, line, *meant));
        } else if (command != nullptr && !command->isFamily() && !command->attribute.empty()) {
            report_.add("unknown-knob", place,
                        Tr::tr("%1 is a submit command, and has no effect in the configuration.").arg(toQString(name)));
        } else if (looksAdvertisable(line) && !script_.isIncomplete()) {
            report_.add("attribute-not-advertised", place,
                        Tr::tr("Nothing uses %1. It becomes an attribute of the slots only if STARTD_ATTRS lists it.")
                            .arg(toQString(name)),
                        appendToList(script_.view("STARTD"), "STARTD_ATTRS", name, place));
        } else {
            report_.add("unused-macro", place,
                        Tr::tr("No file here uses %1, and it is no knob that Matchbook knows.").arg(toQString(name)));
        }
    }

private:
    bool isKnown(std::string_view name) const {
        return script_.isUsed(name) || script_.isReadInExpression(name) || defaults().definition(name) != nullptr;
    }

    /// As NEGOTIATOR_GPU_ARGS does, where DAEMON_LIST has NEGOTIATOR_GPU.
    bool belongsToOwnDaemon(std::string_view name) {
        if (!daemons_) {
            daemons_ = script_.project().config.list("DAEMON_LIST");
        }
        return std::ranges::any_of(*daemons_, [&](const std::string& daemon) {
            return defaults().definition(daemon) == nullptr && startsWithIgnoringCase(name, daemon + '_');
        });
    }

    std::optional<std::string> nearest(std::string_view name) {
        if (!families_) {
            families_ = familySpellers(script_);
        }
        // A concurrency limit can have any name, so only its shape tells.
        for (const std::string_view prefix : {"CONCURRENCY_LIMIT_", "CONCURRENCY_LIMITS_"}) {
            if (startsWithIgnoringCase(name, prefix) && !knobSpellers().all.nearest(name)) {
                return std::string(name.substr(prefix.size())) + "_LIMIT";
            }
        }
        if (toUpper(name).ends_with("_LIMITS") && !knobSpellers().all.nearest(name)) {
            return std::string(name.substr(0, name.size() - 1));
        }
        auto meant = knobSpellers().all.nearest(name);
        meant = meant ? meant : families_->all.nearest(name);
        meant = meant ? meant : knobSpellers().described.nearestByParts(name);
        return meant ? meant : families_->described.nearestByParts(name);
    }

    const Script& script_;
    Report& report_;
    std::optional<Spellers> families_;
    std::optional<std::vector<std::string>> daemons_;
};

void checkOwnAttribute(const Script& script, const Line& line, Report& report) {
    const std::string_view name = std::string_view(line.name).substr(line.name.starts_with('+') ? 1 : 3);
    const Setting* command = catalogue::findSubmitCommand(name);
    const Location place = line.statement->nameLocation();
    if (catalogue::findAttribute(AdKind::Job, name) != nullptr) {
        return;
    }
    if (command != nullptr && !command->isFamily() && name.find('_') != std::string_view::npos) {
        report.add("unknown-submit-command", place,
                   Tr::tr("With this prefix, %1 is only an attribute that nothing reads, not the submit command.")
                       .arg(toQString(name)),
                   command->isExpression() ? renaming(script, line, command->name) : std::nullopt);
    } else if (!script.isReadInExpression(name)) {
        checkNewJobAttribute({place.file, Span::between(place.span.end - name.size(), place.span.end)}, report);
    }
}

void checkCommand(const Script& script, const Line& line, Report& report) {
    const submit::Command* held = script.submission()->command(line.name);
    const bool isResource = line.is("request_<resource>");
    if ((line.setting != nullptr && !isResource) || script.isUsed(line.name) ||
        (!isResource && (held == nullptr || held->used))) {
        return;
    }
    const Location place = line.statement->nameLocation();
    const QString name = toQString(line.name);
    auto meant = commandSpellers().all.nearest(line.name);
    if (isResource) {
        if (meant && script.project().slots->column(std::string_view(line.name).substr(8)) == nullptr) {
            report.add("unknown-submit-command", place,
                       Tr::tr("%1 is not a submit command, so the job does not get what it asks for. Did you mean %2?")
                           .arg(name, toQString(*meant)),
                       renaming(script, line, *meant));
            report.explain(line.statement->location);
        }
        return;
    }
    meant = meant ? meant : commandSpellers().described.nearestByParts(line.name);
    const bool isAttribute = catalogue::findAttribute(AdKind::Job, line.name) != nullptr || looksAdvertisable(line);
    if (isAttribute && (!meant || line.statement->value.text().starts_with('"'))) {
        report.add(
            "unknown-submit-command", place,
            Tr::tr(
                "%1 is not a submit command, and nothing uses it. An attribute of the job needs a + before its name.")
                .arg(name),
            looksAdvertisable(line) ? std::optional(rewrite(place.span, '+' + line.name)) : std::nullopt);
    } else if (meant) {
        report.add(
            "unknown-submit-command", place,
            Tr::tr("%1 is not a submit command, and nothing uses it. Did you mean %2?").arg(name, toQString(*meant)),
            renaming(script, line, *meant));
    } else if (!script.isReadInExpression(line.name)) {
        report.add("unknown-submit-command", place,
                   Tr::tr("%1 is not a submit command, and nothing uses it.").arg(name));
    }
}

} // namespace

void checkNewJobAttribute(const Location& place, Report& report) {
    const std::string_view name = place.span.in(place.file->text());
    const auto meant = catalogue::findAttribute(AdKind::Job, name) == nullptr
                           ? Vocabulary::nearestBuiltIn(AdKind::Job, name)
                           : std::nullopt;
    // Words such as Status are often written for HTCondor's attributes, but are fine names for one's own.
    if (meant && std::abs(std::ssize(*meant) - std::ssize(name)) <= 2 &&
        toLower(meant->front()) == toLower(name.front())) {
        report.add("unknown-attribute", place,
                   Tr::tr("HTCondor does nothing with an attribute called %1. Did you mean %2?")
                       .arg(toQString(name), toQString(*meant)),
                   rewrite(place.span, *meant));
    }
}

void checkSettingNames(const Script& script, Report& report) {
    KnobNames knobs(script, report);
    for (const Line& line : script.lines()) {
        if (!line.isAssignment() || report.isExplained(line.statement->location)) {
            continue;
        }
        if (line.setting != nullptr && line.setting->isObsolete) {
            const std::string& successor = line.setting->successor;
            report.add(line.setting->isStillRead ? "deprecated-feature" : "obsolete-feature",
                       line.statement->nameLocation(),
                       (line.setting->isStillRead ? Tr::tr("HTCondor warns that %1 is obsolete, and may ignore it. %2")
                                                  : Tr::tr("HTCondor no longer reads %1. %2"))
                           .arg(toQString(line.name), line.setting->about.translated()),
                       successor.empty() ? std::nullopt : renaming(script, line, successor));
        } else if (script.submission() == nullptr) {
            knobs.check(line);
        } else if (line.is("+<name>")) {
            checkOwnAttribute(script, line, report);
        } else {
            checkCommand(script, line, report);
        }
    }
}

} // namespace matchbook::lint
