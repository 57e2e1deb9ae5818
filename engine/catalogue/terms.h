#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

// The words in which the catalogues describe things. Their content is in resources/catalogue.
namespace matchbook::catalogue {

enum class AdKind : std::uint8_t {
    None,
    Slot,
    Job,
    Other, ///< a submitter's, a group's, a device's or a daemon's own ad
};

enum class ValueType : std::uint8_t { Any, Boolean, Integer, Real, String, List, Ad };

/// Arithmetic takes a boolean for 0 or 1.
constexpr bool countsAsNumber(ValueType type) {
    return type == ValueType::Boolean || type == ValueType::Integer || type == ValueType::Real;
}

enum class Unit : std::uint8_t { None, Seconds, Minutes, Timestamp, Bytes, KiB, MiB };

/// A value that something can take, as it is written without quotes.
struct Choice {
    std::string value;
    /// What a number stands for, as HTCondor names it.
    std::string label{};

    /// As in "2 (Running)".
    std::string withLabel() const { return label.empty() ? value : value + " (" + label + ')'; }
};

/// English from a catalogue.
struct Prose {
    std::string english;

    QString translated() const;
};

/// For people. Empty for `Any` and `None`.
QString displayName(ValueType type);
QString displayName(Unit unit);
QString displayName(AdKind kind);

} // namespace matchbook::catalogue
