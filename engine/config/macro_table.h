#pragma once

#include "config/config.h"
#include "config/reference.h"
#include "text/strings.h"

#include <deque>
#include <set>

namespace matchbook::config {

/// Far above real use, where the longest values are lists of groups and map files.
constexpr std::size_t maxValueBytes = std::size_t{1} << 20;

/// A step, with what an assignment leaves behind. A knob's references to itself are bound when it is read.
struct Definition : Step {
    /// A stretch of the statement's value that stands for an earlier value, or is dropped.
    struct Binding {
        Span span;
        /// Null for the parts of `$(SELF:fallback)` around a fallback that applies, and for an unset knob.
        const Definition* earlier = nullptr;
        /// A whole reference, as opposed to the parts around a fallback.
        bool isReference = true;
    };

    std::vector<Binding> bindings{};
    /// What `+=` adds to.
    const Definition* appendedTo = nullptr;
    /// HTCondor reads a truth value that agrees with the default as the default is spelt.
    const Definition* speltAs = nullptr;
    /// Of the unexpanded value, and of the work it takes to put it together.
    std::size_t size = 0;
    std::size_t parts = 1;

    /// With the bound references replaced, and all others as written.
    MappedText unexpanded() const;
};

/// The macros that are set at some point of reading.
class MacroTable {
public:
    /// `defaults` is searched last, and must outlive this table.
    explicit MacroTable(Scope scope = {}, const MacroTable* defaults = nullptr);

    const Scope& scope() const { return scope_; }
    const MacroTable* defaults() const { return defaults_; }
    /// Honours the scope's prefixes. Null if nothing is assigned; an empty value is a definition too.
    const Definition* find(std::string_view name) const;
    /// The assignment to just this name, without defaults.
    const Definition* findOwn(std::string_view name) const { return findByKey(toLower(name)); }
    /// The last assignment to each name, in alphabetical order.
    std::vector<const Definition*> definitions() const;
    /// Defaults included, in alphabetical order.
    std::set<std::string, LessIgnoringCase> namesWithPrefix(std::string_view prefix) const;

    /// Keeps a step that assigns nothing.
    const Definition& record(Step step);
    /// Null, and nothing changes, if the value would grow past the limit.
    const Definition* assign(Step step);
    /// Sets a macro that is written in no file.
    void assignBuiltIn(std::string_view name, std::string_view value);

private:
    const Definition* findByKey(const std::string& key) const;
    const Definition* findDefault(const std::string& key) const;
    bool isSelf(std::string_view knob, std::string_view name) const;
    void bindSelfReferences(Definition& definition) const;

    Scope scope_;
    /// In lower case with their dots, the one that wins first.
    std::vector<std::string> prefixes_;
    const MacroTable* defaults_;
    std::deque<Definition> all_;
    std::deque<Statement> builtIn_;
    absl::flat_hash_map<std::string, const Definition*> byLowerCaseName_;
};

/// HTCondor's own, for every subsystem.
const MacroTable& htcondorDefaults();

} // namespace matchbook::config
