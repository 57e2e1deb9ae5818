#pragma once

#include "config/expander.h"
#include "config/file_finder.h"

namespace matchbook::config {

/// What has come of reading so far.
struct Reading {
    MacroTable macros;
    std::vector<const Step*> steps{};
    std::vector<ParsedFilePtr> files{};
    std::vector<ParsedFilePtr> templates{};
    Diagnostics diagnostics{};
    /// The macros that conditions, includes and commands have needed.
    std::vector<const Definition*> consulted{};
};

/// Carries out statements: assignments, conditionals, includes and templates. After an error it goes on.
class Interpreter {
public:
    /// HTCondor's own limit.
    static constexpr int maxIncludeDepth = 20;
    static constexpr std::size_t maxSteps = 1'000'000;

    /// What submit files and transforms add to the language.
    struct Hooks {
        Expander::Variables variables{};
        std::function<void(const Statement&)> command{};
        /// The text of a template that is not built in.
        std::function<std::optional<std::string>(std::string_view category, std::string_view name)> findTemplate{};
        /// For a condition that is an expression.
        std::function<bool(std::string_view)> isTrue{};
    };

    /// Without a finder, nothing can be included.
    Interpreter(Reading& reading, FileFinder* finder, Dialect dialect, Hooks hooks)
        : reading_(reading), finder_(finder), dialect_(dialect), hooks_(std::move(hooks)) {}

    void run(const ParsedFilePtr& file);
    /// False if there is no such template. `usedAt` may be null.
    bool runTemplate(std::string_view category, std::string_view name, std::string_view arguments,
                     const Statement* usedAt);
    /// Reads a file named at `place`, or says why it is left out.
    void include(std::string_view written, const Location& place, bool required);
    /// Says so if it is missing or outside the project.
    std::optional<FileFinder::Found> find(std::string_view written, const Location& place, bool required);
    /// Nothing more is carried out.
    void stop() { stopped_ = true; }

    /// Nothing, and a diagnostic, if it cannot be expanded.
    std::optional<std::string> expand(const MappedText& text);
    std::optional<bool> decide(std::string_view condition);
    Diagnostic& report(const Location& place, Severity severity, const char* rule, QString message);

private:
    struct Branch {
        const Statement* opening;
        bool active;
        /// No later branch can be taken.
        bool settled;
        bool hadElse = false;
    };

    void runStatements(const ParsedFile& file);
    void branch(const Statement& statement, std::vector<Branch>& open);
    bool holds(const Statement& conditional);
    void carryOut(const Statement& statement);
    void assign(const Statement& statement);
    void use(const Statement& statement);
    void includeFrom(const Statement& statement);
    std::optional<std::string> expandedName(const Statement& statement);
    Step stepFor(const Statement& statement, bool active) const;
    Diagnostic& refuse(const Statement& statement, Span part, const char* rule, QString message);

    Reading& reading_;
    FileFinder* finder_;
    Dialect dialect_;
    Hooks hooks_;
    std::vector<const ParsedFile*> open_;
    int templateDepth_ = 0;
    const Statement* usedAt_ = nullptr;
    bool stopped_ = false;
};

} // namespace matchbook::config
