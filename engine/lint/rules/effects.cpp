// Knobs that another knob makes pointless.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

enum class Needs : std::uint8_t { NotFalse, AValue };

/// `<>` in a condition stands for the member of the knob's family.
struct Dependency {
    std::string_view knob;
    std::string_view condition;
    Needs needs;
};

constexpr auto dependencies = std::to_array<Dependency>({
    {"SUSPEND", "WANT_SUSPEND", Needs::NotFalse},
    {"KILL", "WANT_VACATE", Needs::NotFalse},
    {"WANT_HOLD", "PREEMPT", Needs::NotFalse},
    {"WANT_HOLD_REASON", "WANT_HOLD", Needs::AValue},
    {"WANT_HOLD_SUBCODE", "WANT_HOLD", Needs::AValue},
    {"PREEMPTION_REQUIREMENTS", "NEGOTIATOR_CONSIDER_PREEMPTION", Needs::NotFalse},
    {"PREEMPTION_RANK", "NEGOTIATOR_CONSIDER_PREEMPTION", Needs::NotFalse},
    {"ALLOW_PSLOT_PREEMPTION", "NEGOTIATOR_CONSIDER_PREEMPTION", Needs::NotFalse},
    {"NEGOTIATOR_CONSIDER_EARLY_PREEMPTION", "NEGOTIATOR_CONSIDER_PREEMPTION", Needs::NotFalse},
    {"REMOTE_PRIO_FACTOR", "ACCOUNTANT_LOCAL_DOMAIN", Needs::AValue},
    {"SLOT_WEIGHT", "NEGOTIATOR_USE_SLOT_WEIGHTS", Needs::NotFalse},
    {"GROUP_SORT_EXPR", "GROUP_NAMES", Needs::AValue},

    {"SYSTEM_PERIODIC_HOLD_REASON", "SYSTEM_PERIODIC_HOLD", Needs::AValue},
    {"SYSTEM_PERIODIC_HOLD_SUBCODE", "SYSTEM_PERIODIC_HOLD", Needs::AValue},
    {"SYSTEM_PERIODIC_HOLD_<name>_REASON", "SYSTEM_PERIODIC_HOLD_<>", Needs::AValue},
    {"SYSTEM_PERIODIC_REMOVE_REASON", "SYSTEM_PERIODIC_REMOVE", Needs::AValue},
    {"SYSTEM_PERIODIC_REMOVE_<name>_REASON", "SYSTEM_PERIODIC_REMOVE_<>", Needs::AValue},
    {"SUBMIT_REQUIREMENT_<name>_REASON", "SUBMIT_REQUIREMENT_<>", Needs::AValue},
    {"SUBMIT_REQUIREMENT_<name>_IS_WARNING", "SUBMIT_REQUIREMENT_<>", Needs::AValue},
    {"START_BACKFILL", "ENABLE_BACKFILL", Needs::NotFalse},
});

/// Nothing if the knob is unset, or depends on ads.
std::optional<bool> constantTruth(const config::Config& view, std::string_view knob) {
    constexpr std::size_t longestConstant = 100;
    const std::string text = view.text(knob).value_or("undefined");
    const classad::Parsed parsed = classad::parse(text.size() <= longestConstant ? text : "undefined");
    const classad::Expression& value = parsed.expression.withoutParentheses();
    return parsed.ok() && value.is(classad::Kind::Literal) ? value.value().truth() : std::nullopt;
}

class EffectCheck {
public:
    EffectCheck(const Script& script, const Line& line, Report& report)
        : script_(script),
          line_(line),
          view_(script.view(line.setting->daemon)),
          report_(report),
          name_(toQString(line.name)) {}

    void run() {
        if (wrongDaemon() || missingSlotType() || smallFactor() || constantTruth(view_, line_.bareName()) == false ||
            !view_.text(line_.bareName())) {
            return;
        }
        for (const Dependency& dependency : dependencies) {
            if (line_.is(dependency.knob) && isUnmet(dependency)) {
                return;
            }
        }
        checkStartd();
        checkNegotiator();
    }

private:
    void flag(QString message, std::optional<Fix> fix = std::nullopt) {
        report_.add("ineffective-setting", line_.statement->nameLocation(), std::move(message), std::move(fix));
    }

    bool wrongDaemon() {
        const std::string prefix = toUpper(line_.name.substr(0, line_.name.size() - line_.bareName().size()));
        const auto isDaemon = [](std::string_view name) {
            return name == "STARTD" || name == "SCHEDD" || name == "NEGOTIATOR" || name == "COLLECTOR";
        };
        const std::string& reader = line_.setting->daemon;
        const bool isWrong = !prefix.empty() && isDaemon(prefix.substr(0, prefix.size() - 1)) && isDaemon(reader) &&
                             prefix != reader + '.' && !line_.is("SLOT_WEIGHT");
        if (isWrong) {
            const Span span = line_.statement->nameSpan;
            flag(Tr::tr("%1 has no effect, because only the %2 reads %3.")
                     .arg(name_, toQString(toLower(reader)), toQString(line_.bareName())),
                 line_.statement->name == line_.name
                     ? std::optional(rewrite(Span::between(span.begin, span.begin + prefix.size() - 1), reader))
                     : std::nullopt);
        }
        return isWrong;
    }

    bool missingSlotType() {
        const std::string_view name = line_.bareName();
        const std::string_view prefix = "SLOT_TYPE_";
        const std::string count =
            "NUM_SLOTS_TYPE_" +
            std::string(name.substr(0, name.find('_', prefix.size())).substr(std::min(prefix.size(), name.size())));
        const bool isMissing = startsWithIgnoringCase(name, prefix) && !script_.hasMacro(count) &&
                               !script_.isIncomplete() && !count.ends_with("_0");
        if (isMissing) {
            flag(Tr::tr("%1 has no effect unless %2 is set too.").arg(name_, toQString(count)));
        }
        return isMissing;
    }

    bool smallFactor() {
        const auto factor =
            line_.setting->name.find("PRIO_FACTOR") != std::string::npos ? view_.real(line_.bareName()) : std::nullopt;
        if (factor >= 0 && factor < 1) {
            flag(Tr::tr("A factor below 1 is stored as 1. To favour someone more, raise the others' factors."));
        }
        return factor >= 0 && factor < 1;
    }

    /// Changes the line that sets a switch, or adds one before this statement.
    std::optional<Fix> switchOn(const std::string& knob) const {
        const Location& own = line_.statement->location;
        const QString title = Tr::tr("Set %1 to true").arg(toQString(knob));
        if (const Line* other = script_.find(knob)) {
            return other->statement->location.file == own.file
                       ? std::optional(Fix{title, {{other->statement->valueSpan, "true"}}})
                       : std::nullopt;
        }
        return Fix{title,
                   {{{own.span.begin, own.span.begin}, knob + " = true" + std::string(lineEnding(own.file->text()))}}};
    }

    bool isUnmet(const Dependency& dependency) {
        std::string condition(dependency.condition);
        if (const std::size_t at = condition.find("<>"); at != std::string::npos) {
            condition.replace(at, 2, line_.setting->memberIn(line_.bareName()).value_or(""));
        }
        const auto lacksIt = [&](const config::Config& view) { return !view.text(condition); };
        if (dependency.needs == Needs::AValue) {
            const bool isMissing = std::ranges::all_of(script_.views(), lacksIt) &&
                                   script_.find(condition) == nullptr && !script_.isIncomplete();
            if (isMissing) {
                flag(Tr::tr("%1 has no effect unless %2 is set too.").arg(name_, toQString(condition)));
            }
            return isMissing;
        }
        const bool isOff = std::ranges::all_of(script_.views(),
                                               [&](const config::Config& view) {
                                                   return !constantTruth(view, condition).value_or(true);
                                               }) &&
                           !script_.hasMacro(condition + "_VANILLA");
        const bool needsMoreThanTrue =
            condition == "PREEMPT" || (line_.is("SUSPEND") && constantTruth(view_, "CONTINUE") == true);
        if (isOff) {
            flag(Tr::tr("%1 has no effect while %2 is false.").arg(name_, toQString(condition)),
                 needsMoreThanTrue ? std::nullopt : switchOn(condition));
        }
        return isOff;
    }

    bool anyLine(std::string_view setting) const {
        return std::ranges::any_of(script_.lines(), [&](const Line& other) { return other.is(setting); });
    }

    void checkStartd() {
        if (line_.is("PREEMPT") && constantTruth(view_, "WANT_SUSPEND") == true &&
            constantTruth(view_, "SUSPEND") == false) {
            flag(Tr::tr("PREEMPT has no effect: while WANT_SUSPEND is true only a suspended job is asked, and SUSPEND "
                        "is false."));
        } else if (line_.is("SUSPEND") && !constantTruth(view_, "SUSPEND") &&
                   (constantTruth(view_, "CONTINUE") == true || view_.text("CONTINUE") == view_.text("SUSPEND"))) {
            flag(Tr::tr("A suspended job goes on again at once, because CONTINUE is true whenever SUSPEND is. Set "
                        "CONTINUE to the opposite condition."));
        } else if (line_.is("NUM_SLOTS") && view_.integer("NUM_SLOTS") > 1 && anyLine("NUM_SLOTS_TYPE_<N>")) {
            flag(Tr::tr("NUM_SLOTS has no effect where slot types are counted with NUM_SLOTS_TYPE."));
        } else if (line_.is("CONSUMPTION_<resource>") && !anyLine("CONSUMPTION_POLICY")) {
            flag(Tr::tr("%1 has no effect while %2 is false.").arg(name_, QStringLiteral("CONSUMPTION_POLICY")),
                 switchOn("CONSUMPTION_POLICY"));
        } else if (line_.is("MAXJOBRETIREMENTTIME") && view_.integer(line_.bareName()) &&
                   view_.integer(line_.bareName()) <= view_.integer("MachineMaxVacateTime")) {
            report_.add("retirement-within-vacate-time", line_.statement->valueLocation(),
                        Tr::tr("An eviction begins MachineMaxVacateTime (%L1 s) before retirement ends, so a "
                               "retirement this short delays nothing.")
                            .arg(*view_.integer("MachineMaxVacateTime")));
        } else if ((line_.is("DEFRAG_REQUIREMENTS") || line_.is("DEFRAG_INTERVAL")) &&
                   view_.real("DEFRAG_DRAINING_MACHINES_PER_HOUR") == 0 &&
                   script_.find("DEFRAG_DRAINING_MACHINES_PER_HOUR") == nullptr && view_.sets("DAEMON_LIST")) {
            flag(Tr::tr("%1 has no effect unless %2 is set too.")
                     .arg(name_, QStringLiteral("DEFRAG_DRAINING_MACHINES_PER_HOUR")));
        }
    }

    bool slotsHaveRanks() const {
        const ads::Column* ranks = script_.project().slots->column("Rank");
        const auto isComputed = [](const classad::Expression& cell) { return !cell.is(classad::Kind::Literal); };
        return script_.hasMacro("RANK") || (ranks != nullptr && std::ranges::any_of(ranks->cells(), isComputed));
    }

    void checkNegotiator() {
        if (line_.is("PREEMPTION_RANK") && constantTruth(view_, "PREEMPTION_REQUIREMENTS") == false &&
            !slotsHaveRanks()) {
            flag(Tr::tr("PREEMPTION_RANK has no effect: PREEMPTION_REQUIREMENTS is false and no slot has a RANK, so "
                        "there is never a victim to choose."));
        } else if (line_.is("ACCOUNTANT_LOCAL_DOMAIN") &&
                   view_.text(line_.bareName())->find_first_of("@*, ") != std::string::npos) {
            report_.add("impossible-value", line_.statement->valueLocation(),
                        Tr::tr("A submitter's domain is compared with this text as a whole, and never equals it, so "
                               "everyone counts as remote."));
        } else if ((line_.is("REMOTE_PRIO_FACTOR") || line_.is("NICE_USER_PRIO_FACTOR")) &&
                   view_.real(line_.bareName()) && view_.real(line_.bareName()) < view_.real("DEFAULT_PRIO_FACTOR")) {
            report_.add("inverted-priority", line_.statement->valueLocation(),
                        Tr::tr("A lower factor is better, and %1 is below DEFAULT_PRIO_FACTOR (%2), so these users get "
                               "more than the others.")
                            .arg(name_, toQString(plainNumber(*view_.real("DEFAULT_PRIO_FACTOR")))));
        }
    }

    const Script& script_;
    const Line& line_;
    const config::Config& view_;
    Report& report_;
    QString name_;
};

} // namespace

void checkEffects(const Script& script, Report& report) {
    for (const Line& line : script.lines()) {
        const bool holds =
            line.setting != nullptr && (script.find(line.bareName()) == &line || line.bareName() != line.name);
        if (holds && !line.setting->about.english.empty() && !report.isExplained(line.statement->location)) {
            EffectCheck(script, line, report).run();
        }
    }
}

} // namespace matchbook::lint
