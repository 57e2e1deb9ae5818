#pragma once

#include "catalogue/terms.h"

#include <optional>
#include <span>
#include <string_view>

namespace matchbook::catalogue {

/// Which ads have an attribute.
enum class Presence : std::uint8_t {
    Always,
    Optional,      ///< depends on the machine, or on what the job asked for
    Claimed,       ///< slots that someone holds
    Partitionable, ///< partitionable slots
    Dynamic,       ///< dynamic slots
    Started,       ///< jobs that have run
    Exited,        ///< jobs that ended by themselves
    Signalled,     ///< jobs that a signal ended
    Held,          ///< jobs on hold
    Negotiation,   ///< the negotiator's own copies of the ads
};

/// Whether a string ends in `@` and a domain.
enum class Domain : std::uint8_t { Either, Always, Never };

struct Attribute {
    std::string name;
    AdKind ad = AdKind::Slot;
    ValueType type = ValueType::Any;
    Unit unit = Unit::None;
    Presence presence = Presence::Always;
    /// If any are listed, it takes no other value.
    std::vector<Choice> choices{};
    std::optional<double> most{};
    Domain domain = Domain::Either;
    /// For a timestamp: it may lie ahead.
    bool isFuture = false;
    /// Names that people write for it, and that are too different to pass for misspellings.
    std::vector<std::string> mistakenAs{};
    /// Empty for an attribute that is known by name and type alone.
    Prose about{};
};

/// Ignores case. Null for a name that HTCondor does not itself put in such ads.
const Attribute* findAttribute(AdKind ad, std::string_view name);
std::span<const Attribute> attributes();

} // namespace matchbook::catalogue
