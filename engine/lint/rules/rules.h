#pragma once

#include "lint/inspection.h"

// One function for each family of rules. resources/catalogue/rules.toml describes the rules themselves.
namespace matchbook::lint {

// On statements as they are written.
void checkLines(const Script& script, Report& report);
void checkMacroSyntax(const Script& script, Report& report);
void checkUndefinedMacros(const Script& script, Report& report);
void checkSettingNames(const Script& script, Report& report);
void checkOverwriting(const Script& script, Report& report);
void checkPlainValues(const Script& script, Report& report);

// On the configuration as a whole.
void checkLists(const Script& script, Report& report);
void checkGroups(const Script& script, Report& report);
void checkEffects(const Script& script, Report& report);
void checkTransforms(const Script& script, Report& report);
void checkAccounting(const Script& script, Report& report);

// On a submit file as a whole.
void checkSubmitFile(const Script& script, Report& report);

// On one expression. The first three return whether there is any sense in looking further.
bool checkMacrosIn(Inspection& inspection);
bool checkAmount(Inspection& inspection);
bool checkSyntax(Inspection& inspection);
void checkPrecedence(Inspection& inspection);
void checkScopes(Inspection& inspection);
void checkNames(Inspection& inspection);
void checkFunctions(Inspection& inspection);
void checkTypes(Inspection& inspection);
void checkValues(Inspection& inspection);
void checkUnits(Inspection& inspection);
void checkLogic(Inspection& inspection);
void checkResources(Inspection& inspection);
void checkNegotiation(Inspection& inspection);
void checkJobPolicy(Inspection& inspection);
void checkUndefined(Inspection& inspection);
void checkAgainstSamples(Inspection& inspection);

/// For the name of an attribute that is being given to jobs.
void checkNewJobAttribute(const Location& place, Report& report);

struct ListItem {
    std::string name;
    Location place;
    /// The place holds just this name, and not a macro that gives it.
    bool isExact = false;
};

/// None if something is known to be wrong with the list.
std::vector<ListItem> itemsOf(const config::Config& view, std::string_view knob, const Report& report);
/// Adds an item to a list knob, if that is an edit to the file that `place` is in.
std::optional<Fix> appendToList(const config::Config& view, std::string_view knob, std::string_view item,
                                const Location& place);

} // namespace matchbook::lint
