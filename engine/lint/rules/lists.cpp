// Lists of names, and the knobs that they should name.
#include "config/edits.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using NameSet = std::set<std::string_view, LessIgnoringCase>;

/// Whatever follows an underscore in a name such as SLOT1_Name or SLOT_TYPE_1_Name.
NameSet namesSetForSomeSlots(const Script& script) {
    NameSet names;
    for (const Line& line : script.lines()) {
        const std::string_view name = startsWithIgnoringCase(line.name, "SLOT") ? line.name : std::string_view();
        for (std::size_t at = name.find('_'); at != std::string_view::npos; at = name.find('_', at + 1)) {
            names.insert(name.substr(at + 1));
        }
    }
    return names;
}

void checkAdvertised(const Script& script, std::string_view daemon, std::string_view list, Report& report) {
    const bool isForSlots = daemon == "STARTD";
    const NameSet setForSomeSlots = namesSetForSomeSlots(script);
    std::vector<std::pair<Location, QString>> unset;
    for (const ListItem& item : itemsOf(script.view(daemon), list, report)) {
        const std::string name = item.name.substr(item.name.starts_with('+') ? 1 : 0);
        const Line* line = script.find(name);
        const catalogue::Attribute* builtIn =
            isForSlots ? catalogue::findAttribute(catalogue::AdKind::Slot, name) : nullptr;
        if (line != nullptr && builtIn != nullptr && builtIn->presence == catalogue::Presence::Always &&
            (line->setting == nullptr || line->setting->attribute.empty())) {
            report.add("name-collision", line->statement->nameLocation(),
                       Tr::tr("Every slot has an attribute %1 of HTCondor's own, and yours competes with it. Give "
                              "yours another name.")
                           .arg(toQString(builtIn->name)));
        }
        const bool isOnSomeSlots =
            setForSomeSlots.contains(name) || script.project().importedSlots->column(name) != nullptr;
        if (script.hasMacro(name) || script.isIncomplete() || (isForSlots && isOnSomeSlots)) {
            continue;
        }
        const QString message = Tr::tr("%1 lists %2, but no file here sets it, so the attribute is missing.")
                                    .arg(toQString(list), toQString(name));
        if (!std::ranges::all_of(name, isWordCharacter)) {
            report.add("advertised-but-undefined", item.place,
                       Tr::tr("%1 takes only names. Give each its value on a line of its own.").arg(toQString(list)));
        } else if (const auto meant = script.nearestMacro(name)) {
            report.add("advertised-but-undefined", item.place,
                       Tr::tr("%1 Did you mean %2?").arg(message, toQString(*meant)),
                       item.isExact ? std::optional(rewrite(item.place.span, *meant)) : std::nullopt);
        } else {
            unset.emplace_back(item.place, message);
        }
    }
    // One missing name is a slip. Several show that each machine sets them in a file of its own.
    for (const auto& [place, message] : unset) {
        report.add(unset.size() == 1 ? "advertised-but-undefined" : "unset-macro", place, message);
    }
}

/// Knobs of a family such as `JOB_TRANSFORM_<name>`, which count only if `list` has their name.
void checkNamedRules(const Script& script, const catalogue::Setting& family, const std::string& list, Report& report) {
    const config::Config& view = script.view(family.daemon);
    const std::vector<ListItem> listed = itemsOf(view, list, report);
    const Line* listLine = script.find(list);
    if (listLine != nullptr && report.isExplained(listLine->statement->location)) {
        return;
    }
    Speller unlisted(Speller::Names::Closed);
    Speller undefined(Speller::Names::Closed);
    NameSet names;
    for (const ListItem& item : listed) {
        names.insert(item.name);
        if (!script.hasMacro(family.instance(item.name))) {
            undefined.add(item.name);
        }
    }
    for (const Line& line : script.lines()) {
        const auto member = line.setting == &family ? family.memberIn(line.bareName()) : std::nullopt;
        if (!member || names.contains(*member)) {
            continue;
        }
        unlisted.add(*member);
        if (!undefined.nearest(*member)) {
            const Location place = line.statement->nameLocation();
            report.add("rule-not-listed", place,
                       Tr::tr("%1 has no effect, because %2 does not list %3.")
                           .arg(toQString(line.name), toQString(list), toQString(*member)),
                       appendToList(view, list, *member, place));
        }
    }
    for (const ListItem& item : listed) {
        if (!script.hasMacro(family.instance(item.name)) && !script.isIncomplete()) {
            const auto meant = unlisted.nearest(item.name);
            report.add("listed-but-undefined", item.place,
                       Tr::tr("%1 lists %2, but no file here sets %3.")
                           .arg(toQString(list), toQString(item.name), toQString(family.instance(item.name))),
                       meant && item.isExact ? std::optional(rewrite(item.place.span, *meant)) : std::nullopt);
        }
    }
}

void checkDaemonList(const Script& script, Report& report) {
    const std::vector<ListItem> daemons = itemsOf(script.project().config, "DAEMON_LIST", report);
    Speller known;
    std::ranges::for_each(catalogue::wordsFor("<daemon>"), [&](std::string_view daemon) { known.add(daemon); });
    for (const ListItem& daemon : daemons) {
        if (!script.hasMacro(daemon.name) && !script.isIncomplete()) {
            const auto meant = known.nearest(daemon.name);
            report.add("listed-but-undefined", daemon.place,
                       Tr::tr("%1 is no daemon of HTCondor's, and no file here gives a program for it.")
                           .arg(toQString(daemon.name)),
                       meant && daemon.isExact ? std::optional(rewrite(daemon.place.span, *meant)) : std::nullopt);
        }
    }
}

} // namespace

std::vector<ListItem> itemsOf(const config::Config& view, std::string_view knob, const Report& report) {
    const config::MappedText list = view.expand(knob).value;
    std::vector<ListItem> items;
    for (const std::string_view item :
         report.isExplained(list) ? std::vector<std::string_view>() : splitList(list.text())) {
        const auto exact = list.locateExactly(list.spanOf(item));
        items.push_back({std::string(item), exact ? *exact : list.locate(list.spanOf(item)), exact.has_value()});
    }
    return items;
}

std::optional<Fix> appendToList(const config::Config& view, std::string_view knob, std::string_view item,
                                const Location& place) {
    if (config::isBuiltIn(place.file)) {
        return std::nullopt;
    }
    const QString title = Tr::tr("Add %1 to %2").arg(toQString(item), toQString(knob));
    if (const config::Step* step = view.definition(knob);
        step != nullptr && step->statement->location.file == place.file) {
        return Fix{title, config::addToList(view, knob, item, place.file->path()).edits};
    }
    // Other files may add to the list too, so the new line keeps what they put there.
    const auto file = std::ranges::find(view.files(), place.file, &config::ParsedFile::source);
    const config::Statement* statement = file != view.files().end() ? (*file)->statementAt(place.span.begin) : nullptr;
    if (statement == nullptr) {
        return std::nullopt;
    }
    const std::uint32_t end = place.file->lineSpan(place.file->lineColumn(statement->location.span.end).line).end;
    const std::string list(knob);
    return Fix{
        title,
        {{{end, end}, std::string(lineEnding(place.file->text())) + list + " = $(" + list + ") " + std::string(item)}}};
}

void checkLists(const Script& script, Report& report) {
    checkAdvertised(script, "STARTD", "STARTD_ATTRS", report);
    checkAdvertised(script, "SUBMIT", "SUBMIT_ATTRS", report);
    for (const catalogue::Setting& family : catalogue::knobs()) {
        if (!family.name.ends_with("_<name>")) {
            continue;
        }
        const std::string list = family.instance("NAMES");
        const catalogue::Setting* listing = catalogue::findKnob(list);
        if (listing != &family && listing != nullptr && family.daemon == "SCHEDD") {
            checkNamedRules(script, family, list, report);
        }
    }
    checkNamedRules(script, *catalogue::findKnob("STARTD_CRON_x_EXECUTABLE"), "STARTD_CRON_JOBLIST", report);
    checkDaemonList(script, report);
}

} // namespace matchbook::lint
