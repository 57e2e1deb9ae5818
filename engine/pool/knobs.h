#pragma once

#include "config/config.h"

#include <limits>

namespace matchbook::pool {

/// A setting on which the daemon that reads it would exit or hang.
class DaemonExits : public InputError {
public:
    using InputError::InputError;
};

/// The configuration as one daemon reads it. Each reader throws DaemonExits where that daemon would exit.
class Knobs {
public:
    Knobs(const config::Config& config, std::string subsystem);

    const config::Config& config() const { return config_; }
    bool flag(const std::string& knob, bool unset) const;
    std::optional<double> number(const std::string& knob, double least = std::numeric_limits<double>::lowest(),
                                 double most = std::numeric_limits<double>::max()) const;
    std::optional<classad::Expression> expression(const std::string& knob) const;
    [[noreturn]] void refuse(const std::string& knob, QString message) const;
    Location locationOf(const std::string& knob) const;

private:
    std::optional<std::string> text(const std::string& knob) const;

    config::Config config_;
};

} // namespace matchbook::pool
