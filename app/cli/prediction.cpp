#include "cli/prediction.h"

#include "negotiator/explain.h"
#include "pool/attributes.h"

#include <iostream>

namespace matchbook::cli {
namespace {

std::string placedMessage(const Diagnostic& diagnostic) {
    return diagnostic.path.empty() ? diagnostic.message.toStdString() : describe(diagnostic);
}

} // namespace

void writeReason(JsonWriter& json, const negotiator::Reason& reason) {
    json.beginObject()
        .member("reason", idOf(reason.stop))
        .member("explanation", explain(reason).toStdString())
        .endObject();
}

void writeCaveats(JsonWriter& json, const std::optional<Diagnostic>& error, const Diagnostics& unmodelled) {
    json.member("negotiator_error", error ? std::optional(placedMessage(*error)) : std::nullopt);
    json.key("unmodelled").beginArray();
    for (const Diagnostic& note : unmodelled) {
        json.value(placedMessage(note));
    }
    json.endArray();
}

void printCaveats(const std::optional<Diagnostic>& error, const Diagnostics& unmodelled) {
    if (error) {
        std::cout << placedMessage(*error) << "\n\n";
    }
    for (const Diagnostic& note : unmodelled) {
        std::cout << placedMessage(note) << "\n\n";
    }
}

MachineCounts machinesIn(const ads::Table& slots) {
    MachineCounts counts;
    if (const ads::Column* machines = slots.column(pool::attribute::machine)) {
        for (const classad::Expression& machine : machines->cells()) {
            if (machine.value().isString()) {
                counts.try_emplace(std::string(machine.value().asString()));
            }
        }
    }
    return counts;
}

void writeRunningPerMachine(JsonWriter& json, const MachineCounts& counts) {
    json.key("running_per_machine").beginObject();
    for (const auto& [machine, bySubmitter] : counts) {
        json.key(machine).beginObject();
        for (const auto& [submitter, count] : bySubmitter) {
            json.member(submitter, count);
        }
        json.endObject();
    }
    json.endObject();
}

} // namespace matchbook::cli
