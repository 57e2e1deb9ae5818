#pragma once

#include "catalogue/attributes.h"
#include "lint/evidence.h"
#include "lint/script.h"

namespace matchbook::lint {

/// What is known of an attribute in one kind of ad.
struct Meaning {
    catalogue::AdKind ad = catalogue::AdKind::None;
    /// Null for an attribute of the site's own.
    const catalogue::Attribute* attribute = nullptr;
    catalogue::ValueType type = catalogue::ValueType::Any;

    catalogue::Presence presence() const {
        return attribute != nullptr ? attribute->presence : catalogue::Presence::Always;
    }
};

/// The attributes that a project knows of: from the catalogue, from its samples, and from what its files declare.
class Vocabulary {
public:
    Vocabulary(const Script& configuration, Evidence& evidence);

    std::optional<Meaning> find(catalogue::AdKind ad, classad::Name name) const;
    /// Leaves out `Other` ads, of which too little is known.
    std::optional<std::string> nearest(catalogue::AdKind ad, std::string_view word) const;
    /// Among HTCondor's own attributes only.
    static std::optional<std::string> nearestBuiltIn(catalogue::AdKind ad, std::string_view word);

    const Script& configuration() const { return *configuration_; }
    Evidence& evidence() const { return *evidence_; }
    /// As GROUP_NAMES lists them for the negotiator.
    const std::vector<std::string>& groups() const { return groups_; }

private:
    void declare(catalogue::AdKind ad, std::string_view name, catalogue::ValueType type = catalogue::ValueType::Any);
    void declareFrom(const config::Config& view);
    void declareFrom(const Line& line);

    const Script* configuration_;
    Evidence* evidence_;
    std::vector<std::string> groups_;
    absl::flat_hash_map<std::pair<catalogue::AdKind, classad::Name>, catalogue::ValueType> declared_;
    std::map<catalogue::AdKind, Speller> spellers_;
};

} // namespace matchbook::lint
