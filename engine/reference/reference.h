#pragma once

#include "classad/evaluate.h"

#include <QString>

#include <variant>

// What a reader can look up about the ClassAd language. No value is stored: the evaluator gives them all.
namespace matchbook::reference {

struct Entry {
    /// "=?=" or "regexp".
    std::string name;
    /// "a =?= b" or "regexp(pattern, text, [options])".
    std::string form;
    QString about;
    std::vector<std::string> examples;
    /// Values to try for `a`, and for `b` if the form has one. Empty where a table would teach nothing.
    std::vector<std::string> operands{};
    /// Other words that find it.
    std::string aliases{};
};

/// Operators and special words, then functions by name. In the reader's language.
std::vector<Entry> allEntries();
/// Those that have each word of the query in their name or description. The best fit comes first.
std::vector<Entry> search(const QString& query);

/// A row for each operand as `a`, with a value for each operand as `b`, or with one value if there is no `b`.
std::vector<std::vector<classad::Value>> truthTable(const Entry& entry);

/// The value of what a reader has typed, or why it does not parse.
std::variant<classad::Value, QString> tryOut(std::string_view expression, const classad::Ad& my,
                                             const classad::Ad& target, const classad::Environment& environment);

} // namespace matchbook::reference
