#include "pool/knobs.h"

#include "text/tr.h"

namespace matchbook::pool {

Knobs::Knobs(const config::Config& config, std::string subsystem) : config_(config.as({std::move(subsystem)})) {}

Location Knobs::locationOf(const std::string& knob) const {
    const config::Step* step = config_.definition(knob);
    return step != nullptr ? step->shownAt() : Location{};
}

void Knobs::refuse(const std::string& knob, QString message) const {
    throw DaemonExits(diagnose(locationOf(knob), Severity::Error, "daemon-exits", std::move(message)));
}

std::optional<std::string> Knobs::text(const std::string& knob) const {
    auto value = config_.text(knob);
    if (!value && config_.definition(knob) != nullptr) {
        if (auto fault = config_.expand(knob).fault) {
            throw DaemonExits(std::move(*fault));
        }
    }
    return value;
}

bool Knobs::flag(const std::string& knob, bool unset) const {
    const auto value = config_.boolean(knob);
    if (!value && text(knob)) {
        refuse(knob, Tr::tr("HTCondor exits, because %1 is neither true nor false.").arg(toQString(knob)));
    }
    return value.value_or(unset);
}

std::optional<double> Knobs::number(const std::string& knob, double least, double most) const {
    const auto value = config_.real(knob);
    if (!value && text(knob)) {
        refuse(knob, Tr::tr("HTCondor exits, because %1 is not a number.").arg(toQString(knob)));
    }
    if (value && *value < least) {
        refuse(knob, Tr::tr("HTCondor exits, because %1 is below %2.").arg(toQString(knob), QString::number(least)));
    }
    if (value && *value > most) {
        refuse(knob, Tr::tr("HTCondor exits, because %1 is above %2.").arg(toQString(knob), QString::number(most)));
    }
    return value;
}

std::optional<classad::Expression> Knobs::expression(const std::string& knob) const {
    const auto source = text(knob);
    if (!source) {
        return std::nullopt;
    }
    classad::Parsed parsed = classad::parse(*source);
    if (!parsed.ok()) {
        refuse(knob, Tr::tr("HTCondor exits, because %1 does not parse. %2")
                         .arg(toQString(knob), parsed.errors.front().message));
    }
    return std::move(parsed.expression);
}

} // namespace matchbook::pool
