#include "catalogue/settings.h"

#include "catalogue/entry.h"

#include <algorithm>
#include <array>

namespace matchbook::catalogue {
namespace {

Setting readSetting(const Entry& entry) {
    return {.name = entry.name(),
            .form = entry.oneOf<Form>("form", {"text", "list", "constant", "expression", "quantity", "transform"}),
            .type = entry.type(),
            .unit = entry.unit(),
            .my = entry.ad("my"),
            .target = entry.ad("target"),
            .daemon = entry.text("daemon"),
            .attribute = entry.text("attribute"),
            .isRank = entry.flag("rank"),
            .choices = entry.choices(),
            .least = entry.number("least"),
            .most = entry.number("most"),
            .suspectBelow = entry.number("suspectBelow"),
            .mistakenAs = entry.list("mistakenAs"),
            .isObsolete = entry.flag("obsolete"),
            .isStillRead = entry.flag("stillRead"),
            .successor = entry.text("successor"),
            .about = {entry.text("about")}};
}

bool fitsBrackets(std::string_view brackets, std::string_view member) {
    if (brackets == "<N>") {
        return std::ranges::all_of(member, isDigit);
    }
    const auto words = wordsFor(brackets);
    return words.empty() ||
           std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringCase(word, member); });
}

std::optional<std::string_view> matchFamily(std::string_view pattern, std::string_view name) {
    const std::size_t open = pattern.find('<');
    if (open == std::string_view::npos) {
        return equalsIgnoringCase(pattern, name) ? std::optional(std::string_view()) : std::nullopt;
    }
    if (!startsWithIgnoringCase(name, pattern.substr(0, open))) {
        return std::nullopt;
    }
    const std::size_t close = pattern.find('>') + 1;
    const std::string_view rest = pattern.substr(close);
    const bool restIsPlain = rest.find('<') == std::string_view::npos;
    const std::size_t firstEnd = restIsPlain && name.size() > open + rest.size() ? name.size() - rest.size() : open + 1;
    for (std::size_t end = firstEnd; end <= (restIsPlain ? std::min(firstEnd, name.size()) : name.size()); ++end) {
        const std::string_view member = name.substr(open, end - open);
        if (matchFamily(rest, name.substr(end)) && fitsBrackets(pattern.substr(open, close - open), member)) {
            return member;
        }
    }
    return std::nullopt;
}

class SettingShelf {
public:
    explicit SettingShelf(std::string_view file)
        : shelf_(file, readSetting, [](const Setting& one) { return one.name; }) {
        for (const Setting& setting : shelf_.items()) {
            if (setting.isFamily()) {
                const std::string name = toLower(setting.name);
                families_.push_back({&setting, name.substr(0, name.find('<')), name.substr(name.rfind('>') + 1)});
            }
        }
        // The family that spells out most of a name is the one that it belongs to.
        std::ranges::stable_sort(families_, std::greater(),
                                 [](const Family& one) { return one.setting->instance("").size(); });
    }

    std::span<const Setting> items() const { return shelf_.items(); }
    const Setting* findExactly(std::string_view name) const { return shelf_.find(name); }
    const Setting* find(std::string_view name) const {
        if (const Setting* exact = shelf_.find(name)) {
            return exact;
        }
        const std::string lower = toLower(name);
        const auto family = std::ranges::find_if(families_, [&](const Family& one) {
            return lower.starts_with(one.head) && lower.ends_with(one.tail) && one.setting->memberIn(name);
        });
        return family == families_.end() ? nullptr : family->setting;
    }

private:
    /// What stands before and after the brackets, in lower case, rules most names out at once.
    struct Family {
        const Setting* setting;
        std::string head;
        std::string tail;
    };

    Shelf<Setting> shelf_;
    std::vector<Family> families_;
};

const SettingShelf& knobShelf() {
    static const SettingShelf shelf("knobs.toml");
    return shelf;
}

const SettingShelf& commandShelf() {
    static const SettingShelf shelf("submit_commands.toml");
    return shelf;
}

/// What follows `SLOT2_` or `SLOT_TYPE_2_`.
std::optional<std::string_view> afterSlotPrefix(std::string_view name) {
    for (const std::string_view prefix : {"SLOT_TYPE_", "SLOT"}) {
        const std::size_t end = name.find_first_not_of("0123456789", prefix.size());
        if (startsWithIgnoringCase(name, prefix) && end != std::string_view::npos && end > prefix.size() &&
            name[end] == '_') {
            return name.substr(end + 1);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string_view> Setting::memberIn(std::string_view instance) const {
    return isFamily() ? matchFamily(name, instance) : std::nullopt;
}

std::string Setting::instance(std::string_view member) const {
    return isFamily() ? name.substr(0, name.find('<')) + std::string(member) + name.substr(name.find('>') + 1) : name;
}

std::span<const std::string_view> wordsFor(std::string_view brackets) {
    static constexpr auto daemons = std::to_array<std::string_view>(
        {"MASTER", "COLLECTOR", "NEGOTIATOR", "SCHEDD",   "SHADOW",      "STARTD",     "STARTER",
         "SUBMIT", "TOOL",      "DEFRAG",     "GANGLIAD", "GRIDMANAGER", "JOB_ROUTER", "SHARED_PORT",
         "CREDD",  "KBDD",      "ROOSTER",    "HAD",      "REPLICATION", "DAGMAN",     "PROCD"});
    static constexpr auto levels = std::to_array<std::string_view>(
        {"DEFAULT", "CLIENT", "READ", "WRITE", "ADMINISTRATOR", "CONFIG", "DAEMON", "NEGOTIATOR", "OWNER",
         "ADVERTISE_MASTER", "ADVERTISE_SCHEDD", "ADVERTISE_STARTD"});
    if (brackets == "<daemon>") {
        return daemons;
    }
    return brackets == "<level>" ? levels : std::span<const std::string_view>();
}

const Setting* findKnob(std::string_view name) {
    // The search takes time for each dot, and for each way to divide the name among a family's brackets.
    constexpr std::size_t longestName = 1000;
    if (name.size() > longestName) {
        return nullptr;
    }
    // A dot ends a prefix, unless it is part of a name such as a subgroup's.
    const Setting* whole = knobShelf().find(name);
    const std::size_t dot = name.find('.');
    if (dot != std::string_view::npos && (whole == nullptr || whole->name.starts_with('<'))) {
        return findKnob(name.substr(dot + 1));
    }
    const auto unprefixed = afterSlotPrefix(name);
    return whole == nullptr && unprefixed ? knobShelf().find(*unprefixed) : whole;
}

const Setting* findSubmitCommand(std::string_view name) {
    if (startsWithIgnoringCase(name, "MY.")) {
        return commandShelf().findExactly("+<name>");
    }
    if (const Setting* found = commandShelf().find(name)) {
        return found;
    }
    // condor_submit also takes a command under the name of its attribute.
    const auto all = commandShelf().items();
    const auto alias = std::ranges::find_if(
        all, [&](const Setting& one) { return !name.empty() && equalsIgnoringCase(one.attribute, name); });
    return alias == all.end() ? nullptr : &*alias;
}

std::span<const Setting> knobs() {
    return knobShelf().items();
}

std::span<const Setting> submitCommands() {
    return commandShelf().items();
}

} // namespace matchbook::catalogue
