#include "assist/format.h"

#include "catalogue/settings.h"
#include "classad/lexer.h"
#include "config/reference.h"
#include "text/strings.h"

#include <algorithm>
#include <map>
#include <set>

namespace matchbook::assist {
namespace {

using classad::Expression;
using classad::Kind;

/// A value on one line, with no more than one blank between tokens.
struct Flat {
    std::string text;
    /// Its spans hold for `text`, in which each macro counts as a name.
    Expression tree;
};

/// Chooses the blank before each token. Wherever a line may break, it does not depend on what was written.
class Spacing {
public:
    std::string_view before(classad::TokenKind kind, bool hadBlank) {
        using enum classad::TokenKind;
        const bool isCloser = kind == CloseParenthesis || kind == CloseBrace || kind == CloseBracket;
        const bool isInfix = (kind == Operator && afterOperand_) || kind == Question || kind == Colon;
        const bool hasBlank = !afterOpener_ && !isCloser && kind != Comma && (isInfix || afterInfix_ || hadBlank);
        afterOpener_ = kind == OpenParenthesis || kind == OpenBrace || kind == OpenBracket;
        afterInfix_ = isInfix || kind == Comma;
        afterOperand_ = isCloser || kind == Literal || kind == Name;
        return hasBlank ? " " : "";
    }

private:
    bool afterOpener_ = true;
    bool afterInfix_ = false;
    bool afterOperand_ = false;
};

std::optional<Flat> flatten(std::string_view value) {
    std::string masked(value);
    for (const config::Reference& reference : config::findReferences(value)) {
        masked.replace(reference.span.begin, reference.span.size(), reference.span.size(), '_');
    }
    std::string text;
    std::string maskedText;
    classad::Lexer lexer(masked, classad::Syntax::Old);
    Spacing spacing;
    std::uint32_t end = 0;
    for (classad::Token token = lexer.next();; token = lexer.next()) {
        const bool isEnd = token.kind == classad::TokenKind::End;
        const std::string_view gap = Span::between(end, isEnd ? value.size() : token.span.begin).in(value);
        if (token.error || !trim(gap).empty()) {
            return std::nullopt;
        }
        if (isEnd) {
            break;
        }
        const std::string_view blank = spacing.before(token.kind, !gap.empty());
        text.append(blank).append(token.span.in(value));
        maskedText.append(blank).append(token.span.in(masked));
        end = token.span.end;
    }
    classad::Parsed parsed = classad::parse(maskedText);
    return parsed.ok() && !parsed.dropped ? std::optional(Flat{std::move(text), std::move(parsed.expression)})
                                          : std::nullopt;
}

/// Decides before which tokens a line begins, and in which column.
class Layout {
public:
    Layout(const Flat& flat, std::size_t column) : text_(flat.text), breaks_{{0, column}} { place(flat.tree, 0); }

    std::string render(std::string_view lineBreak) const {
        std::string result;
        for (auto line = breaks_.begin(); line != breaks_.end(); ++line) {
            const std::size_t end = std::next(line) != breaks_.end() ? std::next(line)->first : text_.size();
            if (line != breaks_.begin()) {
                result.append(lineBreak).append(line->second, ' ');
            }
            result += trim(text_.substr(line->first, end - line->first));
        }
        return result;
    }

private:
    std::size_t columnOf(std::uint32_t offset) const {
        const auto& [begin, column] = *std::prev(breaks_.upper_bound(offset));
        return column + offset - begin;
    }

    /// `trailing` is what has to follow on the same line.
    bool fits(std::uint32_t end, std::size_t trailing) const {
        constexpr std::size_t backslash = 2;
        return columnOf(end - 1) + 1 + trailing + backslash <= formatWidth;
    }

    static void addOperands(const Expression& node, int level, std::vector<const Expression*>& operands) {
        if (node.is(Kind::Binary) && precedence(node.op()) == level) {
            addOperands(node[0], level, operands);
            operands.push_back(&node[1]);
        } else {
            operands.push_back(&node);
        }
    }

    /// With `fills`, a part stays on the line before it if there is room.
    void placeParts(const std::vector<const Expression*>& parts, std::size_t column, std::size_t trailing, bool fills,
                    bool isOr = false) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Span span = parts[index]->span();
            const std::size_t after = index + 1 < parts.size() ? parts[index + 1]->span().begin - span.end : trailing;
            if (index > 0 && !(fills && fits(span.end, after))) {
                breaks_[span.begin] = column;
            }
            // A broken && inside || hangs, so that its operands do not read as alternatives.
            const bool hangs = parts[index]->is(Kind::Binary) && parts[index]->op() == classad::Operator::And && isOr;
            place(*parts[index], after, hangs ? 4 : 0);
        }
    }

    void placeArguments(const Expression& node, std::size_t trailing) {
        constexpr std::size_t furthestAlignment = formatWidth / 2;
        std::vector<const Expression*> parts;
        for (const Expression& child : node.children()) {
            parts.push_back(&child);
        }
        const std::size_t closing = node.span().end - parts.back()->span().end;
        // A ladder of ifThenElse keeps to one column, a rung a line.
        const bool isLadder =
            node.is(Kind::Call) && parts.size() == 3 && parts[2]->is(Kind::Call) && parts[2]->name() == node.name();
        const std::size_t own = columnOf(node.span().begin);
        std::size_t column = columnOf(parts.front()->span().begin);
        if (column > furthestAlignment) {
            column = std::prev(breaks_.upper_bound(node.span().begin))->second + 4;
            breaks_[parts.front()->span().begin] = column;
        }
        if (isLadder) {
            placeParts({parts[0], parts[1]}, column, 1, fits(parts[1]->span().end, 1));
            breaks_[parts[2]->span().begin] = own;
            place(*parts[2], 0);
        } else {
            placeParts(parts, column, trailing + closing,
                       std::ranges::all_of(parts, [](const Expression* part) { return part->height() <= 2; }));
        }
    }

    void place(const Expression& node, std::size_t trailing, std::size_t hanging = 0) {
        if (node.children().empty() || fits(node.span().end, trailing)) {
            return;
        }
        const std::size_t column = columnOf(node.span().begin);
        if (node.is(Kind::Binary)) {
            std::vector<const Expression*> operands;
            addOperands(node, precedence(node.op()), operands);
            const bool isList =
                node.op() <= classad::Operator::And || precedence(node.op()) == precedence(classad::Operator::Add);
            if (isList || columnOf(node[1].span().begin) > formatWidth / 2) {
                placeParts(operands, column + hanging, trailing, !isList, node.op() == classad::Operator::Or);
            } else {
                place(node[1], trailing);
            }
        } else if (node.is(Kind::Conditional)) {
            placeParts({&node[0], &node[1], &node[2]}, column + 2, trailing, false);
        } else if (node.is(Kind::Call) || node.is(Kind::List)) {
            placeArguments(node, trailing);
        } else if (!node.is(Kind::Record)) {
            place(node[0], trailing + node.span().end - node[0].span().end);
        }
    }

    std::string_view text_;
    /// The column of each line by the offset at which it begins.
    std::map<std::uint32_t, std::size_t> breaks_;
};

const catalogue::Setting* settingOf(const config::Statement& statement, config::Dialect dialect) {
    return dialect == config::Dialect::Submit ? catalogue::findSubmitCommand(statement.name)
                                              : catalogue::findKnob(statement.name);
}

/// The macros whose blanks count, because they end up in a string or in plain text.
std::set<std::string_view, LessIgnoringCase> usedAsText(const config::ParsedFile& file, config::Dialect dialect) {
    std::map<std::string_view, std::vector<std::string_view>, LessIgnoringCase> macrosIn;
    std::vector<std::string_view> reached;
    for (const config::Statement& statement : file.statements) {
        const std::string_view text = statement.value.text();
        const std::vector<config::Reference> references = config::findReferences(text);
        const catalogue::Setting* setting = references.empty() ? nullptr : settingOf(statement, dialect);
        std::ptrdiff_t quotes = 0;
        std::uint32_t counted = 0;
        for (const config::Reference& reference : references) {
            quotes += std::ranges::count(Span{counted, reference.span.begin}.in(text), '"');
            counted = reference.span.begin;
            const bool isText = (setting != nullptr && setting->form == catalogue::Form::Text) ||
                                reference.function != config::MacroFunction::None || quotes % 2 == 1;
            (isText ? reached : macrosIn[statement.name]).push_back(reference.name.in(text));
        }
    }
    std::set<std::string_view, LessIgnoringCase> names;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (const std::string_view name = reached[index]; names.insert(name).second) {
            std::ranges::copy(macrosIn[name], std::back_inserter(reached));
        }
    }
    return names;
}

bool isExpression(const config::Statement& statement, config::Dialect dialect, const Expression& tree) {
    const catalogue::Setting* setting = settingOf(statement, dialect);
    if (setting != nullptr && !setting->isFamily()) {
        return setting->form == catalogue::Form::Expression || setting->form == catalogue::Form::Quantity;
    }
    // A path also parses, as a division.
    const Expression& inner = tree.withoutParentheses();
    return inner.is(Kind::Call) || inner.is(Kind::Conditional) || tree.is(Kind::Parentheses) ||
           (inner.is(Kind::Binary) &&
            (inner.op() <= classad::Operator::GreaterOrEqual || inner.op() == classad::Operator::Add));
}

} // namespace

std::vector<TextEdit> format(const SourceFilePtr& source, config::Dialect dialect) {
    constexpr std::size_t furthestStart = 36;
    const config::ParsedFilePtr file = config::parseFile(source, dialect);
    const auto untouchable = usedAsText(*file, dialect);
    const std::string lineBreak = " \\" + std::string(lineEnding(source->text()));
    std::vector<TextEdit> edits;
    for (const config::Statement& statement : file->statements) {
        if (statement.kind != config::StatementKind::Assignment || statement.isBlock || statement.appendsWith ||
            !statement.comments.empty() || untouchable.contains(statement.name)) {
            continue;
        }
        const auto start = static_cast<std::size_t>(source->lineColumn(statement.operatorSpan.end).column);
        const auto flat =
            start + statement.value.text().size() > formatWidth ? flatten(statement.value.text()) : std::nullopt;
        if (!flat || !isExpression(statement, dialect, flat->tree)) {
            continue;
        }
        const std::size_t column =
            start <= furthestStart
                ? start
                : static_cast<std::size_t>(source->lineColumn(statement.location.span.begin).column) + 3;
        const TextEdit edit{{statement.operatorSpan.end, statement.valueSpan.end},
                            (start <= furthestStart ? " " : lineBreak + std::string(column, ' ')) +
                                Layout(*flat, column).render(lineBreak)};
        if (edit.span.in(source->text()) != edit.replacement) {
            edits.push_back(edit);
        }
    }
    return edits;
}

std::string layOut(std::string_view expression) {
    const auto flat = expression.size() > formatWidth ? flatten(expression) : std::nullopt;
    return flat ? Layout(*flat, 0).render("\n") : std::string(expression);
}

} // namespace matchbook::assist
