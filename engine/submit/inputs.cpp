#include "submit/inputs.h"

#include "config/macro_functions.h"
#include "config/macro_table.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace matchbook::submit {
namespace {

config::MappedText writtenValue(const config::Config& config, const std::string& name) {
    const config::Definition* definition = config.macros().find(name);
    return definition != nullptr ? definition->unexpanded() : config::MappedText();
}

} // namespace

std::optional<std::string> Inputs::answer(const config::Config& config, const Question& question) {
    const config::Config view = config.as({question.asked <= Asked::IfSet ? "SUBMIT" : "SCHEDD"});
    switch (question.asked) {
    case Asked::IfSet:
        return view.sets(question.name) ? view.text(question.name) : std::nullopt;
    case Asked::Unexpanded:
        return writtenValue(view, question.name).text();
    case Asked::NamesWithPrefix:
        return fmt::to_string(fmt::join(view.macros().namesWithPrefix(question.name), " "));
    default:
        return view.text(question.name);
    }
}

const std::optional<std::string>& Inputs::read(const Question& question) {
    const auto [entry, isNew] = answers_.try_emplace(question);
    if (isNew) {
        entry->second = answer(config_, question);
    }
    return entry->second;
}

bool Inputs::flag(const std::string& name, bool otherwise) {
    const auto& text = knob(name);
    return text ? config::readBoolean(*text).value_or(otherwise) : otherwise;
}

config::MappedText Inputs::unexpanded(const std::string& name) {
    read({Asked::Unexpanded, name});
    return writtenValue(config_.as({"SCHEDD"}), name);
}

Location Inputs::placeOf(const std::string& name) const {
    const config::Step* step = config_.as({"SCHEDD"}).definition(name);
    return step != nullptr ? step->shownAt() : Location{};
}

SourceFilePtr Inputs::file(const std::string& path) {
    return read_.emplace_back(files_.read(path));
}

bool Inputs::stillHold(const config::Config& config, const Files& files) const {
    try {
        return repeatable_ &&
               std::ranges::all_of(answers_,
                                   [&](const auto& one) { return answer(config, one.first) == one.second; }) &&
               std::ranges::all_of(read_,
                                   [&](const auto& one) { return files.read(one->path())->text() == one->text(); });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace matchbook::submit
