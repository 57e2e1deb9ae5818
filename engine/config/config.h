#pragma once

#include "classad/evaluate.h"
#include "classad/parser.h"
#include "config/statement.h"
#include "text/files.h"

namespace matchbook::config {

class MacroTable;

/// Who reads the configuration. It decides which prefixed knobs, defaults and branches hold.
struct Scope {
    std::string subsystem = "TOOL";
    std::string localName{};

    auto operator<=>(const Scope&) const = default;
};

enum class Origin : std::uint8_t { Default, Template, File };

/// One statement as it was met in reading.
struct Step {
    const Statement* statement = nullptr;
    /// False in a branch not taken.
    bool active = true;
    /// For an active assignment: its name with macros expanded, and any prefix.
    std::string knob{};
    Origin origin = Origin::File;
    /// For a statement of a template: the `use` line in the user's files, if there is one.
    const Statement* usedAt = nullptr;
    /// The assignment to the same name that this one replaces.
    const Step* previous = nullptr;
    /// The value holds the knob's earlier value, as in `START = $(START) && x`.
    bool extends = false;

    /// The place to show a person: the statement, or the `use` line that brought it in.
    const Location& shownAt() const { return (usedAt != nullptr ? usedAt : statement)->location; }
};

struct Expansion {
    MappedText value{};
    /// Set where HTCondor would hang or exit. The value is then empty.
    std::optional<Diagnostic> fault{};
};

/// A value read as a ClassAd expression. The tree's spans are offsets into `source`.
struct KnobExpression {
    MappedText source;
    classad::Parsed parsed;
};

struct ReadOptions {
    Scope scope{};
    /// Where relative paths start, and where absolute ones are sought first. By default, the first file's folder.
    std::optional<std::string> folder{};
    Files files{};
};

/// HTCondor's configuration as one daemon sees it. Immutable, cheap to copy and safe to read from any thread.
/// Names ignore case. Pointers into it live as long as any copy does.
class Config {
public:
    /// HTCondor's defaults alone.
    Config();
    /// Never throws: whatever can be read is kept, and the rest is in `diagnostics`.
    static Config read(const std::vector<std::string>& paths, ReadOptions options = {});
    static Config read(SourceFilePtr source, ReadOptions options = {});

    /// The same files as another daemon reads them. Remembered, so it is cheap to ask again.
    Config as(const Scope& scope) const;
    using TextByKnob = std::vector<std::pair<std::string, std::string>>;
    /// With further lines, which may be null, read after all the others; and with other text in place of some defaults.
    Config with(ParsedFilePtr lines, const TextByKnob& defaults = {}) const;

    const Scope& scope() const;

    /// The expanded value. Nothing if the knob is unset, empty or cannot be expanded.
    std::optional<std::string> text(std::string_view knob) const;
    std::vector<std::string> list(std::string_view knob) const;
    // As the daemons read them: a literal, or else an expression, evaluated with no ads.
    // Nothing where `text` gives nothing, and for a value of the wrong type, on which a daemon exits.
    std::optional<bool> boolean(std::string_view knob) const;
    std::optional<std::int64_t> integer(std::string_view knob) const;
    std::optional<double> real(std::string_view knob) const;
    /// Nothing where `text` gives nothing. It may hold syntax errors.
    std::optional<KnobExpression> expression(std::string_view knob) const;

    Expansion expand(std::string_view knob) const;
    /// What the knob would be if this were the last assignment to it.
    Expansion expand(const Step& assignment) const;
    /// Any text, such as a statement's value or a line typed to try it out.
    Expansion expandText(const MappedText& text) const;

    /// The assignment that holds in this scope, which may be a prefixed one or a default. Null if there is none.
    const Step* definition(std::string_view knob) const;
    /// By the user's files or a template that they use, if only to nothing.
    bool sets(std::string_view knob) const;
    /// Every name that the files and their templates assign, with its prefix, in alphabetical order.
    std::vector<std::string> names() const;
    /// Every name that has a default in this scope, in alphabetical order.
    std::vector<std::string> defaultNames() const;

    /// The user's files, in the order first read.
    const std::vector<ParsedFilePtr>& files() const;
    /// The statements of all files and templates in the order read, with comments and branches not taken.
    const std::vector<const Step*>& steps() const;
    /// Null for a statement that is not one of `files`.
    const Step* stepOf(const Statement& statement) const;
    /// From reading. An Error is something that HTCondor refuses to start with.
    const Diagnostics& diagnostics() const;
    /// One for each cycle, failing function and oversized value among the knobs that the files set.
    Diagnostics expansionFaults() const;

    /// From `CLASSAD_USER_MAP_NAMES`. Never null.
    std::shared_ptr<const classad::UserMaps> userMaps() const;

    /// For the languages that build on this one.
    const MacroTable& macros() const;

    struct State;

private:
    explicit Config(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

} // namespace matchbook::config
