#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace matchbook::cli {

enum class Exit : std::uint8_t { Fine = 0, Findings = 1, UnusableInput = 2 };

struct Option {
    /// "--name" for an option, "NAME" for a positional argument.
    std::string name;
    std::string help;
    /// A bool is a flag; a vector may be given many times.
    std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*> value;
    bool required = false;
    std::vector<std::string> choices{};
};

/// One subcommand of matchbook-cli. `run` may throw InputError, which ends in Exit::UnusableInput.
class Command {
public:
    virtual ~Command() = default;
    virtual std::vector<Option> options() = 0;
    virtual std::vector<std::string> formats() const { return {"text", "json"}; }
    virtual Exit run() = 0;

    // Every command takes these two.
    std::string format = "text";
    std::optional<std::int64_t> now;
};

struct Registration {
    std::string name;
    std::string summary;
    std::unique_ptr<Command> command;
};

std::vector<Registration>& registry();

/// Initialise a constant with this in the command's own file.
template <typename CommandType>
bool registerCommand(std::string name, std::string summary) {
    registry().push_back({std::move(name), std::move(summary), std::make_unique<CommandType>()});
    return true;
}

} // namespace matchbook::cli
