#pragma once

#include "lint/report.h"
#include "lint/subject.h"
#include "lint/tree.h"

namespace matchbook::lint {

/// A quick fix in terms of the expanded text. It is offered only if it can be carried back to the source.
struct Mend {
    struct Change {
        Span span;
        std::string before{};
        /// Nothing keeps the text, macros and all.
        std::optional<std::string> replacement{};
        std::string after{};
        /// If the span is all of a macro's value, the `$(NAME)` is changed and not its definition.
        bool sparesDefinition = false;
    };

    QString title;
    std::vector<Change> changes;

    /// Titled "Write TEXT".
    static Mend replace(Span span, const std::string& text);
    static Mend wrap(QString title, Span span, std::string before, std::string after);
    static Mend parenthesise(Span span);
    static Mend quote(Span span);
    /// Turns a string into the text that it holds.
    static Mend unquote(Span span);
};

/// One subject, as the rules see it.
class Inspection {
public:
    Inspection(const Subject& subject, const Script& script, const Vocabulary& vocabulary, Report& report);
    Inspection(const Inspection&) = delete;
    Inspection& operator=(const Inspection&) = delete;

    const Subject& subject;
    const catalogue::Setting& setting;
    const Script& script;
    const Vocabulary& vocabulary;
    Report& report;
    const classad::Parsed parsed;
    const std::deque<Node> nodes;

    const Node& root() const { return nodes.front(); }
    QString name() const { return isBare() ? Tr::tr("the expression") : toQString(subject.name); }
    /// It is an expression being tried out, and the value of no setting.
    bool isBare() const { return subject.name.empty(); }
    /// Whether the node's value is used as true or false.
    bool isCondition(const Node& node) const;
    /// What the node's value is compared with or stands for.
    Measure expectedMeasure(const Node& node) const;
    /// The ads of the kind that a known attribute belongs to.
    Samples& samplesOf(const Node& node) const;
    Samples& samples(catalogue::AdKind kind) const { return vocabulary.evidence().of(kind); }

    std::string_view text() const { return subject.source.text(); }
    std::string text(Span span) const { return std::string(span.in(text())); }
    bool hasMacroIn(Span span) const;
    /// Short enough for a message.
    QString excerpt(Span span) const;
    QString excerpt(const Node& node) const { return excerpt(node.span()); }
    /// Where a binary operator is written.
    Span operatorSpan(const Node& node) const;
    /// Where an attribute's name is written: without `MY.` or `TARGET.`, but with any single quotes.
    Span nameSpan(const Node& attribute) const;
    /// Exchanges two parts as they were typed. Nothing if they are not written in the same value.
    std::optional<Mend> exchange(QString title, Span first, Span second) const;

    void flag(std::string_view rule, Span span, QString message, const std::optional<Mend>& mend = std::nullopt);
    /// Also keeps later rules from speaking of the node, of what is in it, and of the operation that it is part of.
    void flag(std::string_view rule, const Node& node, QString message, const std::optional<Mend>& mend = std::nullopt);
    /// For a mistake that was reported elsewhere than at the node.
    void passOver(const Node& node);
    bool isFlagged(const Node& node) const { return flagged_.contains(&node); }
    /// Whether no warning or error has been given.
    bool isClean() const { return isClean_; }

private:
    std::optional<Fix> carryBack(const Mend& mend, const Location& shownAt) const;

    absl::flat_hash_set<const Node*> flagged_;
    bool isClean_ = true;
};

/// As a person writes it: no exponent, and no trailing zeros.
std::string plainNumber(double number);

} // namespace matchbook::lint
