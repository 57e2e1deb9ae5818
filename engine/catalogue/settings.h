#pragma once

#include "catalogue/terms.h"

#include <optional>
#include <span>
#include <string_view>

namespace matchbook::catalogue {

/// How HTCondor reads a setting's text.
enum class Form : std::uint8_t {
    Text,       ///< as it stands, quotes included
    List,       ///< words divided by commas or blanks
    Constant,   ///< a number or a boolean, which may be computed but sees no ad
    Expression, ///< a ClassAd expression that is evaluated against ads
    Quantity,   ///< a number with an optional size suffix, or else an expression
    Transform,  ///< the statements of a job transform
};

/// A configuration knob or a submit command.
struct Setting {
    /// In a family such as `GROUP_QUOTA_<group>` the brackets stand for any name, but see `wordsFor`; `<N>` is a
    /// number.
    std::string name;
    Form form = Form::Text;
    ValueType type = ValueType::Any;
    Unit unit = Unit::None;
    AdKind my = AdKind::None;
    AdKind target = AdKind::None;
    /// The subsystem that reads it, such as "STARTD". Empty if several do.
    std::string daemon{};
    /// The attribute of MY that it becomes, if any.
    std::string attribute{};
    /// The number orders candidates, so only differences matter.
    bool isRank = false;
    /// If any are listed, nothing else is accepted.
    std::vector<Choice> choices{};
    std::optional<double> least{};
    std::optional<double> most{};
    /// A bare number under this was most likely meant in a larger unit.
    std::optional<double> suspectBelow{};
    /// Names that people write for it, and that are too different to pass for misspellings.
    std::vector<std::string> mistakenAs{};
    /// Its `about` then says what to do instead.
    bool isObsolete = false;
    /// It is obsolete, but has some effect yet.
    bool isStillRead = false;
    /// A setting that takes the same value and does the obsolete one's job.
    std::string successor{};
    /// Empty for a setting that is known by name alone.
    Prose about{};

    bool isExpression() const { return form == Form::Expression; }
    bool isFamily() const { return name.find('<') != std::string::npos; }
    /// What `instance` has in place of the first brackets, if it belongs to this family.
    std::optional<std::string_view> memberIn(std::string_view instance) const;
    /// The family's name with `member` in place of the first brackets.
    std::string instance(std::string_view member) const;
};

/// Ignores case and a prefix such as `STARTD.` or `SLOT_TYPE_1_`. Null for a name that the catalogue lacks.
const Setting* findKnob(std::string_view name);
/// Also answers for `+Name` and `MY.Name`, which are expressions in the job.
const Setting* findSubmitCommand(std::string_view name);

/// The words that `<daemon>` and `<level>` stand for. Empty for other brackets.
std::span<const std::string_view> wordsFor(std::string_view brackets);

std::span<const Setting> knobs();
std::span<const Setting> submitCommands();

} // namespace matchbook::catalogue
