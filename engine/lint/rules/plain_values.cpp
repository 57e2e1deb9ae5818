// Settings that HTCondor reads as text, not as expressions.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <QStringList>

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::Form;
using catalogue::Setting;

/// In these, double quotes belong to the syntax or are taken off.
bool takesQuotes(const Setting& setting) {
    return setting.about.english.empty() || setting.name == "arguments" || setting.name == "environment" ||
           setting.name == "shell" || setting.name == "batch_name" || setting.name == "docker_image" ||
           setting.name.starts_with("transfer_") || setting.name.starts_with("CLASSAD_USER_MAPDATA") ||
           setting.name.starts_with("MACHINE_RESOURCE_INVENTORY");
}

bool checkQuotes(const Line& line, Report& report) {
    const config::MappedText& value = line.statement->value;
    const std::string& text = value.text();
    const bool isQuoted =
        text.size() > 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
    if (!isQuoted || takesQuotes(*line.setting)) {
        return false;
    }
    Fix fix{Tr::tr("Remove the quotes"), {}};
    for (std::size_t at = 0; at != std::string::npos; at = text.find(text.front(), at + 1)) {
        fix.edits.push_back({value.locate(Span::between(at, at + 1)).span, ""});
    }
    report.add("quoted-plain-value", line.statement->valueLocation(),
               Tr::tr("%1 is plain text, so the quotes become part of its value.").arg(toQString(line.name)), fix);
    return true;
}

bool checkChoice(const Line& line, Report& report) {
    const std::string& text = line.statement->value.text();
    const auto& choices = line.setting->choices;
    if (choices.empty() || text.empty() || text.find('$') != std::string::npos ||
        std::ranges::any_of(choices, [&](const auto& choice) { return equalsIgnoringCase(choice.value, text); })) {
        return false;
    }
    const Location place = line.statement->valueLocation();
    for (const auto& [gone, successor] :
         {std::pair{"standard", "vanilla"}, {"mpi", "parallel"}, {"pvm", "parallel"}, {"globus", "grid"}}) {
        if (line.is("universe") && equalsIgnoringCase(text, gone)) {
            report.add("obsolete-feature", place,
                       Tr::tr("The %1 universe has been removed. Its successor is %2.")
                           .arg(toQString(gone), toQString(successor)),
                       successor == std::string_view("vanilla") ? std::optional(rewrite(place.span, successor))
                                                                : std::nullopt);
            return true;
        }
    }
    QStringList shown;
    Speller speller(Speller::Names::Closed);
    for (const catalogue::Choice& choice : choices) {
        shown << toQString(choice.value);
        speller.add(choice.value);
    }
    const auto meant = speller.nearest(text);
    report.add("invalid-choice", place,
               Tr::tr("%1 must be one of %2.").arg(toQString(line.name), shown.join(QStringLiteral(", "))),
               meant ? std::optional(rewrite(place.span, *meant)) : std::nullopt);
    return true;
}

/// The whole machine's share that an amount such as 25% or 1/4 stands for, or 0.
double shareOf(std::string_view amount) {
    const std::size_t slash = amount.find('/');
    const double number = toQString(amount.substr(0, amount.find_first_of("%/"))).toDouble();
    const double parts = amount.ends_with('%')             ? 100
                         : slash != std::string_view::npos ? toQString(amount.substr(slash + 1)).toDouble()
                                                           : 0;
    return parts > 0 ? number / parts : 0;
}

void checkSlotShares(const Script& script, Report& report) {
    const config::Config& view = script.view("STARTD");
    std::map<char, double> totalByInitial;
    for (const Line& line : script.lines()) {
        if (!line.is("SLOT_TYPE_<N>") || script.find(line.bareName()) != &line || !script.project().kinds.empty()) {
            continue;
        }
        const std::string name(line.bareName());
        const auto count = static_cast<double>(view.integer("NUM_SLOTS_" + name.substr(5)).value_or(0));
        const std::string text = view.boolean(name + "_BACKFILL") == true ? "" : view.text(name).value_or("");
        for (const std::string_view part : splitList(text, ",\n")) {
            const std::size_t equals = part.find('=');
            const std::string_view resource = equals == std::string_view::npos ? "all" : trim(part.substr(0, equals));
            const char initial = resource.empty() ? ' ' : toLower(resource.front());
            totalByInitial[initial] += count * shareOf(trim(part.substr(equals + 1)));
            if (totalByInitial[initial] > 1.0001) {
                report.add(
                    "slot-types-oversubscribed", line.statement->valueLocation(),
                    Tr::tr("With these, the slots' shares of “%1” add up to %2%, and the startd cannot make them all.")
                        .arg(toQString(resource), toQString(plainNumber(totalByInitial[initial] * 100))));
            }
        }
    }
}

} // namespace

void checkPlainValues(const Script& script, Report& report) {
    for (const Line& line : script.lines()) {
        const bool isPlain =
            line.setting != nullptr && (line.setting->form == Form::Text || line.setting->form == Form::List);
        if (isPlain && !line.setting->isObsolete && !report.isExplained(line.statement->location) &&
            (checkQuotes(line, report) || checkChoice(line, report))) {
            report.explain(line.statement->location);
        }
    }
    checkSlotShares(script, report);
}

} // namespace matchbook::lint
