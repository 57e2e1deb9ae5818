// Where statements begin and end: comments, continuation lines, blocks, and characters pasted from documents.
#include "catalogue/rules.h"
#include "lint/rules/rules.h"
#include "lint/silence.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

using config::Statement;
using config::StatementKind;

/// Calls `visit` with each offset of the value that is outside double quotes, until it returns true.
template <typename Visit>
bool anyOutsideQuotes(std::string_view text, const Visit& visit) {
    bool inQuotes = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && (at == 0 || text[at - 1] != '\\')) {
            inQuotes = !inQuotes;
        } else if (!inQuotes && visit(at)) {
            return true;
        }
    }
    return false;
}

class LineCheck {
public:
    LineCheck(const Line& line, const Script& script, Report& report)
        : line_(line),
          statement_(*line.statement),
          file_(*statement_.location.file),
          value_(statement_.value.text()),
          script_(script),
          report_(report) {}

    void run() {
        if (unterminatedBlock() || (line_.isAssignment() && !statement_.isBlock &&
                                    (commentInContinuation() || trailingComment() || missingContinuation() ||
                                     strayContinuation() || misreadOperator() || typographicCharacter()))) {
            report_.explain(statement_.location);
        }
    }

private:
    Location at(Span span) const { return {statement_.location.file, span}; }
    QString name() const { return toQString(statement_.name); }
    LineColumn positionOf(std::uint32_t offset) const { return file_.lineColumn(offset); }

    Fix moveAbove(Span removed, std::string_view comment) const {
        const std::uint32_t begin = statement_.location.span.begin;
        return {Tr::tr("Move the comment above"),
                {{{begin, begin}, std::string(comment) + std::string(lineEnding(file_.text()))}, {removed, ""}}};
    }

    bool unterminatedBlock() {
        if (!statement_.isBlock || !statement_.fault) {
            return false;
        }
        // The block is taken to be the lines that are indented further than its first.
        const LineColumn first = positionOf(statement_.location.span.begin);
        int last = first.line;
        while (last < file_.lineCount()) {
            const std::size_t indent = file_.lineSpan(last + 1).in(file_.text()).find_first_not_of(" \t");
            if (indent == std::string_view::npos || std::cmp_less(indent, first.column)) {
                break;
            }
            const Span span = file_.lineSpan(++last);
            report_.explain(at(span));
        }
        const std::string ending = '@' + std::string(trim(statement_.operatorSpan.in(file_.text()).substr(2)));
        const std::uint32_t end = file_.lineSpan(last).end;
        const bool isMistyped =
            last < file_.lineCount() && trim(file_.lineSpan(last + 1).in(file_.text())).starts_with('@');
        const Fix fix = isMistyped ? rewrite(file_.lineSpan(last + 1), ending)
                                   : Fix{Tr::tr("Add %1").arg(toQString(ending)),
                                         {{{end, end}, std::string(lineEnding(file_.text())) + ending}}};
        report_.add("unterminated-block", at(statement_.operatorSpan),
                    Tr::tr("The value of %1 never ends, so HTCondor refuses the file. Its last line must be %2.")
                        .arg(name(), toQString(ending)),
                    last > first.line ? std::optional(fix) : std::nullopt);
        report_.explain(statement_.fault->location);
        report_.explain(at(isMistyped ? file_.lineSpan(last + 1) : statement_.location.span));
        return true;
    }

    bool commentInContinuation() {
        if (statement_.comments.empty() || statement_.comments.back().in(file_.text()).ends_with('\\')) {
            return false;
        }
        const Span comment = statement_.comments.back();
        report_.add("comment-in-continuation", at(comment),
                    Tr::tr("This comment ends the value of %1, and the lines after it are not part of it. End the "
                           "comment with a backslash, or move it out.")
                        .arg(name()),
                    Fix{Tr::tr("Add a backslash"), {{{comment.end, comment.end}, " \\"}}});
        explainFollowers();
        return true;
    }

    bool trailingComment() {
        return anyOutsideQuotes(value_, [&](std::size_t offset) {
            if (value_[offset] != '#' || (offset > 0 && !isSpace(value_[offset - 1])) ||
                (offset == 0 && line_.setting == nullptr && !value_.starts_with("# ")) || line_.is("shell")) {
                return false;
            }
            const std::uint32_t begin = statement_.value.locate(Span::between(offset, offset + 1)).span.begin;
            const Span physical = file_.lineSpan(positionOf(begin).line);
            const std::string_view comment = trim(Span{begin, physical.end}.in(file_.text()));
            const auto kept = file_.text().find_last_not_of(" \t", begin - 1) + 1;
            report_.add(
                "trailing-comment", at({begin, physical.end}),
                Tr::tr("A comment must have a line to itself. Here it becomes part of the value of %1.").arg(name()),
                comment.ends_with('\\') ? std::nullopt
                                        : std::optional(moveAbove(Span::between(kept, physical.end), comment)));
            if (file_.text()[kept - 1] == '\\') {
                explainFollowers();
            }
            return true;
        });
    }

    /// Whether `next` reads as the rest of a value that ends in `before`.
    bool continues(const Statement& previous, const Statement& next) const {
        const std::string_view before = trim(previous.location.span.in(file_.text()));
        const std::string_view after = next.location.span.in(file_.text());
        const bool isIndented =
            positionOf(next.location.span.begin).column > positionOf(statement_.location.span.begin).column;
        const bool isLeftOpen = before.ends_with("&&") || before.ends_with("||") ||
                                std::string_view("+,(?:={").find(before.back()) != std::string_view::npos;
        const bool opensWithOperator =
            std::string_view("&|+-*/?:,()!\"$").find(after.front()) != std::string_view::npos;
        if (next.kind == StatementKind::Assignment) {
            const bool isComparison = next.value.text().starts_with('=') || next.value.text().starts_with("?=") ||
                                      next.value.text().starts_with("!=");
            const bool hasPlainName = next.nameSpan.end + 1 >= next.operatorSpan.begin ||
                                      trim(Span{next.nameSpan.end, next.operatorSpan.begin}.in(file_.text())).empty();
            const bool isDangling = before.ends_with("&&") || before.ends_with("||");
            const bool isOdd = isComparison || !hasPlainName ||
                               (opensWithOperator && !after.starts_with('+') && !after.starts_with('$'));
            return (isOdd && (isLeftOpen || isIndented || opensWithOperator)) || (isDangling && isIndented);
        }
        const bool isNoStatement = (next.kind == StatementKind::Invalid && !next.isBlock) ||
                                   (next.kind == StatementKind::Command && !config::isQueue(next));
        return isNoStatement && (isLeftOpen || isIndented || opensWithOperator);
    }

    /// The statements after this one that were meant to be part of it.
    std::vector<const Statement*> followers() const {
        std::vector<const Statement*> found;
        for (const Statement& next : line_.following) {
            if (!continues(found.empty() ? statement_ : *found.back(), next)) {
                break;
            }
            found.push_back(&next);
        }
        return found;
    }

    void explainFollowers() {
        std::ranges::for_each(followers(), [&](const Statement* one) { report_.explain(one->location); });
    }

    bool missingContinuation() {
        const std::vector<const Statement*> rest = followers();
        if (rest.empty()) {
            return false;
        }
        Fix fix{Tr::tr("Continue the line"), {}};
        const Statement* previous = &statement_;
        for (const Statement* next : rest) {
            const std::uint32_t end = previous->location.span.end;
            const std::uint32_t nextLine = file_.lineSpan(positionOf(next->location.span.begin).line).begin;
            const bool hasBackslash = file_.text()[end - 1] == '\\' || file_.text()[end] == '\\';
            const bool isAdjacent = positionOf(nextLine).line == positionOf(end).line + 1;
            if (!hasBackslash) {
                fix.edits.push_back({{end, end}, " \\"});
            }
            if (!isAdjacent) {
                fix.edits.push_back({{file_.lineSpan(positionOf(end).line + 1).begin, nextLine}, ""});
            }
            previous = next;
        }
        explainFollowers();
        const std::uint32_t end = statement_.location.span.end;
        report_.add("missing-continuation", at({end - 1, end}),
                    Tr::tr("The value of %1 ends here, and HTCondor reads line %2 as a statement of its own. Only a "
                           "backslash joins a line to the very next.")
                        .arg(name(), QString::number(positionOf(rest.front()->location.span.begin).line)),
                    fix);
        return true;
    }

    bool strayContinuation() {
        const auto& pieces = statement_.value.pieces();
        for (std::size_t index = 1; index < pieces.size(); ++index) {
            const std::string_view text = pieces[index].span.in(value_);
            const std::size_t equals = text.find('=');
            const std::string_view word = trim(text.substr(0, equals));
            const bool assigns = equals != std::string_view::npos && text.substr(equals + 1).find_first_of("=?!") != 0;
            const bool isSetting = script_.submission() != nullptr
                                       ? catalogue::findSubmitCommand(word) != nullptr
                                       : isKnob(word) && !line_.name.starts_with("SLOT_TYPE");
            const bool isQueue =
                script_.submission() != nullptr && equalsIgnoringCase(text.substr(0, text.find(' ')), "queue");
            if (isQueue || (assigns && isSetting && value_.find('[') == std::string_view::npos)) {
                const std::uint32_t backslash = pieces[index - 1].source.span.end;
                const auto kept = file_.text().find_last_not_of(" \t", backslash - 1) + 1;
                report_.add(
                    "stray-continuation", at({backslash, backslash + 1}),
                    Tr::tr("This backslash makes the next line part of %1, so that line does nothing of its own.")
                        .arg(name()),
                    Fix{Tr::tr("Remove the backslash"), {{Span::between(kept, backslash + 1), ""}}});
                return true;
            }
        }
        return false;
    }

    bool isKnob(std::string_view word) const {
        const bool isWord = !word.empty() && word.find_first_of(" \t(\"") == std::string_view::npos;
        return isWord && (catalogue::findKnob(word) != nullptr || script_.isReferenced(word) || script_.isUsed(word));
    }

    bool misreadOperator() {
        const Span between{statement_.nameSpan.end, statement_.operatorSpan.begin};
        if (between.begin < between.end && !trim(between.in(file_.text())).empty() &&
            !between.in(file_.text()).ends_with('\\')) {
            report_.add("name-with-blank", at({statement_.nameSpan.begin, between.end}),
                        Tr::tr("A name ends at the first blank, so this sets %1 and ignores “%2”.")
                            .arg(name(), toQString(trim(between.in(file_.text())))));
            return true;
        }
        if (value_.starts_with('=') && statement_.valueSpan.begin == statement_.operatorSpan.end) {
            const Span both{statement_.operatorSpan.begin, statement_.operatorSpan.end + 1};
            report_.add(
                "invalid-operator", at(both),
                Tr::tr("A setting takes a single =. The second character becomes part of the value of %1.").arg(name()),
                rewrite(both, "="));
            return true;
        }
        return false;
    }

    bool typographicCharacter() {
        constexpr auto lookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({{"“", "\""},
                                                                                                  {"”", "\""},
                                                                                                  {"„", "\""},
                                                                                                  {"‘", "'"},
                                                                                                  {"’", "'"},
                                                                                                  {"\u00A0", " "},
                                                                                                  {"\u200B", ""},
                                                                                                  {"–", "-"},
                                                                                                  {"−", "-"}});
        if (std::ranges::all_of(value_, [](unsigned char byte) { return byte < 0x80; })) {
            return false;
        }
        Fix fix{Tr::tr("Use plain characters"), {}};
        anyOutsideQuotes(value_, [&](std::size_t offset) {
            for (const auto& [odd, plain] : lookalikes) {
                // Within a word, or between blanks, these are just punctuation.
                const bool isProse = offset > 0 && ((odd == "’" && isLetter(value_[offset - 1]) && fix.edits.empty()) ||
                                                    (odd == "–" && line_.is("batch_name")));
                if (value_[offset] == odd.front() && value_.substr(offset).starts_with(odd) && !isProse) {
                    fix.edits.push_back(
                        {statement_.value.locate(Span::between(offset, offset + odd.size())).span, std::string(plain)});
                }
            }
            return false;
        });
        if (!fix.edits.empty()) {
            report_.add("typographic-character", at(fix.edits.front().span),
                        Tr::tr("The value of %1 has a typographic character, as text pasted from a document does. "
                               "HTCondor does not take it for the plain one.")
                            .arg(name()),
                        fix);
        }
        return !fix.edits.empty();
    }

    const Line& line_;
    const Statement& statement_;
    const SourceFile& file_;
    std::string_view value_;
    const Script& script_;
    Report& report_;
};

void checkSilencingComment(const Statement& comment, Report& report) {
    const std::string& text = comment.location.file->text();
    for (const std::string_view rule : silencedRules(comment.location.span.in(text))) {
        if (catalogue::findRule(rule) == nullptr) {
            const auto begin = static_cast<std::size_t>(rule.data() - text.data());
            report.add("unknown-rule", {comment.location.file, Span::between(begin, begin + rule.size())},
                       Tr::tr("There is no rule called %1, so this silences nothing.").arg(toQString(rule)));
        }
    }
}

} // namespace

void checkLines(const Script& script, Report& report) {
    for (const Line& line : script.lines()) {
        if (!report.isExplained(line.statement->location)) {
            LineCheck(line, script, report).run();
        }
    }
    for (const config::ParsedFilePtr& file : script.files()) {
        for (const Statement& statement : file->statements) {
            if (statement.kind == StatementKind::Comment) {
                checkSilencingComment(statement, report);
            }
        }
    }
}

} // namespace matchbook::lint
