#include "catalogue/rules.h"

#include "catalogue/entry.h"

namespace matchbook::catalogue {
namespace {

Rule readRule(const Entry& entry) {
    const std::string file = entry.text("file");
    return {.id = entry.name(),
            .family = {entry.text("family")},
            .severity = entry.oneOf<Severity>("severity", {"note", "warning", "error"}),
            .about = {entry.text("about")},
            .file = file.empty() ? "condor_config" : file,
            .bad = entry.text("bad"),
            .good = entry.text("good"),
            .companions = entry.table("with")};
}

const Shelf<Rule>& ruleShelf() {
    static const Shelf<Rule> shelf("rules.toml", readRule, [](const Rule& one) { return one.id; });
    return shelf;
}

} // namespace

const Rule* findRule(std::string_view id) {
    return ruleShelf().find(id);
}

std::span<const Rule> rules() {
    return ruleShelf().items();
}

} // namespace matchbook::catalogue
