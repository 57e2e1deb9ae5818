#include "catalogue/functions.h"

#include "catalogue/entry.h"

namespace matchbook::catalogue {
namespace {

Parameter readParameter(std::string_view written) {
    const std::vector<std::string_view> parts = splitList(written, ":");
    const std::string_view name = parts.front();
    return {.name = std::string(name.substr(0, name.find_first_of("?."))),
            .type = Entry::typeNamed(parts.size() > 1 ? parts[1] : ""),
            .isOptional = name.find('?') != std::string_view::npos,
            .repeats = name.ends_with("...")};
}

Function readFunction(const Entry& entry) {
    Function function{.name = entry.name(),
                      .result = entry.type(),
                      .daemon = entry.text("daemon"),
                      .example = entry.text("example"),
                      .exampleValue = entry.text("value"),
                      .about = {entry.text("about")}};
    const std::string parameters = entry.text("parameters");
    for (const std::string_view parameter : splitList(parameters, ",")) {
        function.parameters.push_back(readParameter(parameter));
    }
    return function;
}

const Shelf<Function>& functionShelf() {
    static const Shelf<Function> shelf("functions.toml", readFunction, [](const Function& one) { return one.name; });
    return shelf;
}

} // namespace

std::string Function::signature() const {
    std::string text = name + '(';
    for (const Parameter& one : parameters) {
        const std::string shown = one.name + (one.repeats ? "..." : "");
        text += text.ends_with('(') ? "" : ", ";
        text += one.isOptional ? '[' + shown + ']' : shown;
    }
    return text + ')';
}

const Parameter* Function::parameter(std::size_t index) const {
    if (index < parameters.size()) {
        return &parameters[index];
    }
    return !parameters.empty() && parameters.back().repeats ? &parameters.back() : nullptr;
}

const Function* findFunction(std::string_view name) {
    return functionShelf().find(name);
}

std::span<const Function> functions() {
    return functionShelf().items();
}

} // namespace matchbook::catalogue
