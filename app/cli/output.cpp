#include "cli/output.h"

#include "classad/printer.h"
#include "cli/project_options.h"

#include <cmath>
#include <ctime>
#include <random>

namespace matchbook::cli {

void writeTypedValue(JsonWriter& json, const classad::Value& value) {
    using classad::Type;
    json.member("type", typeName(value.type()));
    switch (value.type()) {
    case Type::Undefined:
    case Type::Error:
        break;
    case Type::Boolean:
        json.member("value", value.asBoolean());
        break;
    case Type::Integer:
        json.member("value", value.asInteger());
        break;
    case Type::Real:
        if (const double real = value.asReal(); std::isfinite(real)) {
            json.member("value", real);
        } else {
            json.member("value", std::isnan(real) ? "nan" : real > 0 ? "inf" : "-inf");
        }
        break;
    case Type::String:
        json.member("value", value.asString());
        break;
    default:
        json.member("value", print(value, classad::Syntax::New));
    }
}

classad::Environment environmentFor(std::optional<std::int64_t> now, const std::optional<std::string>& configPath) {
    // A given clock makes the whole result repeatable.
    classad::Environment environment{.now = now.value_or(std::time(nullptr)),
                                     .randomSeed = now ? 0 : std::random_device()()};
    if (configPath) {
        const auto config = config::Config::read(std::vector{*configPath});
        reportOrThrow(config.diagnostics());
        environment.userMaps = config.userMaps();
    }
    return environment;
}

} // namespace matchbook::cli
