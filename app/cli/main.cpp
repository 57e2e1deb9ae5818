#include "cli/command.h"
#include "language/language.h"
#include "text/diagnostic.h"
#include "text/tr.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <iostream>

namespace matchbook::cli {

std::vector<Registration>& registry() {
    // Never freed: commands keep what they loaded, and freeing a large pool cell by cell would only delay the exit.
    static auto* const registrations = new std::vector<Registration>;
    return *registrations;
}

namespace {

void declare(CLI::App& app, const Option& option) {
    CLI::Option* declared = std::visit(
        [&]<typename Stored>(Stored* value) {
            if constexpr (std::is_same_v<Stored, bool>) {
                return app.add_flag(option.name, *value, option.help);
            } else {
                return app.add_option(option.name, *value, option.help);
            }
        },
        option.value);
    declared->required(option.required);
    if (option.name.starts_with('-')) {
        declared->allow_extra_args(false);
    }
    if (!option.choices.empty()) {
        declared->check(CLI::IsMember(option.choices));
    }
}

void declare(CLI::App& app, const Registration& registration, std::string& languageCode) {
    Command& command = *registration.command;
    CLI::App& subcommand = *app.add_subcommand(registration.name, registration.summary);
    for (const Option& option : command.options()) {
        declare(subcommand, option);
    }
    declare(subcommand, {"--format", "How to print the result", &command.format, false, command.formats()});
    subcommand.add_option("--now", command.now, "The clock, in seconds since 1970");
    subcommand.add_option("--language", languageCode,
                          "The language of sentences: " + language::available().join(", ").toStdString());
}

Exit run(int argc, char** argv) {
    CLI::App app("Shows what HTCondor policy will do, and why.", "matchbook-cli");
    app.set_version_flag("--version", MATCHBOOK_VERSION);
    app.require_subcommand(1);
    std::ranges::sort(registry(), {}, &Registration::name);
    std::string languageCode;
    for (const Registration& registration : registry()) {
        declare(app, registration, languageCode);
    }
    std::optional<QCoreApplication> application;
    try {
        app.parse(argc, argv);
        // Scripts read this output, so the system's language has no say. Only translating needs an application object.
        if (!languageCode.empty()) {
            application.emplace(argc, argv);
        }
        language::use(languageCode.empty() ? QLocale(QLocale::English) : language::named(toQString(languageCode)));
        const std::string chosen = app.get_subcommands().front()->get_name();
        return std::ranges::find(registry(), chosen, &Registration::name)->command->run();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Fine : Exit::UnusableInput;
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "matchbook-cli: " << Tr::tr("There is not enough memory for this input.").toStdString() << '\n';
    } catch (const std::system_error& error) {
        std::cerr << "matchbook-cli: " << error.what() << '\n';
    }
    return Exit::UnusableInput;
}

} // namespace
} // namespace matchbook::cli

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const auto status = matchbook::cli::run(argc, argv);
    if (!std::cout.flush()) {
        std::cerr << "matchbook-cli: the output could not be written\n";
        return static_cast<int>(matchbook::cli::Exit::UnusableInput);
    }
    return static_cast<int>(status);
}
