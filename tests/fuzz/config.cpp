#include "config/config.h"

#include "target.h"

void matchbook::fuzz::tryInput(std::string_view input) {
    const auto config = config::Config::read(makeSource("condor_config", std::string(input)));
    requireUsable(config.diagnostics());
    requireUsable(config.expansionFaults());
    for (const std::string& knob : config.names()) {
        config.expression(knob);
        config.integer(knob);
    }
    config.userMaps();
}
