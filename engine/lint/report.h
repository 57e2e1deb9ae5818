#pragma once

#include "config/statement.h"
#include "text/tr.h"

#include <map>
#include <set>

namespace matchbook::lint {

/// The diagnostics of one run.
class Report {
public:
    /// The rule's severity comes from the catalogue. A place outside the user's files draws nothing.
    void add(std::string_view rule, const Location& place, QString message, std::optional<Fix> fix = std::nullopt);
    void add(Diagnostic diagnostic);

    /// Notes that what is wrong with a statement has been said, so that nothing that follows from it is.
    void explain(const Location& statement);
    bool isExplained(const Location& place) const;
    bool isExplained(const config::MappedText& text) const;

    bool hasErrorOnLineOf(const Diagnostic& other) const;

    /// In order of file and position.
    Diagnostics take();

private:
    Diagnostics diagnostics_;
    std::set<std::tuple<std::string, int, int, std::string>> seen_;
    std::set<std::pair<std::string, int>> errorLines_;
    /// For each path, the end of each explained statement by its beginning.
    std::map<std::string, std::map<std::uint32_t, std::uint32_t>> explained_;
};

/// A fix with the title "Write TEXT".
Fix rewrite(Span span, std::string_view text);

} // namespace matchbook::lint
