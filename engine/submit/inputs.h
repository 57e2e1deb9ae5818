#pragma once

#include "config/config.h"

#include <map>

namespace matchbook::submit {

/// Reads knobs and files for one submission and notes what they held, so that a large one need not be made again
/// when something else has changed.
class Inputs {
public:
    Inputs(const config::Config& config, Files files) : config_(config), files_(std::move(files)) {}

    /// As condor_submit reads it.
    const std::optional<std::string>& knob(const std::string& name) { return read({Asked::OfSubmit, name}); }
    /// Nothing for a default.
    const std::optional<std::string>& siteKnob(const std::string& name) { return read({Asked::IfSet, name}); }
    const std::optional<std::string>& scheddKnob(const std::string& name) { return read({Asked::OfSchedd, name}); }
    /// The schedd's knobs that begin with `prefix`, separated by blanks.
    const std::string& scheddKnobNames(const std::string& prefix) { return *read({Asked::NamesWithPrefix, prefix}); }
    bool flag(const std::string& name, bool otherwise);
    /// A schedd's knob with its macros as written. Empty if it is not set.
    config::MappedText unexpanded(const std::string& name);
    /// Where a schedd's knob is set.
    Location placeOf(const std::string& name) const;
    const Files& files() const { return files_; }
    /// Throws InputError.
    SourceFilePtr file(const std::string& path);
    /// For what cannot be noted, such as the names in a folder.
    void markUnrepeatable() { repeatable_ = false; }

    bool stillHold(const config::Config& config, const Files& files) const;

private:
    enum class Asked : std::uint8_t { OfSubmit, IfSet, OfSchedd, Unexpanded, NamesWithPrefix };
    struct Question {
        Asked asked;
        std::string name;
        auto operator<=>(const Question&) const = default;
    };
    static std::optional<std::string> answer(const config::Config& config, const Question& question);
    const std::optional<std::string>& read(const Question& question);

    config::Config config_;
    Files files_;
    std::map<Question, std::optional<std::string>> answers_;
    std::vector<SourceFilePtr> read_;
    bool repeatable_ = true;
};

} // namespace matchbook::submit
