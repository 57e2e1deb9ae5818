#include "config/statement.h"

#include "config/interpreter.h"
#include "config/line_reader.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "text/tr.h"

#include <algorithm>
#include <array>

namespace matchbook::config {
namespace {

constexpr std::array<std::pair<std::string_view, StatementKind>, 4> conditionals{{{"if", StatementKind::If},
                                                                                  {"elif", StatementKind::Elif},
                                                                                  {"else", StatementKind::Else},
                                                                                  {"endif", StatementKind::Endif}}};
constexpr std::array<std::pair<std::string_view, StatementKind>, 4> directives{{{"use", StatementKind::Use},
                                                                                {"include", StatementKind::Include},
                                                                                {"error", StatementKind::Error},
                                                                                {"warning", StatementKind::Warning}}};

template <typename Keywords>
std::optional<StatementKind> keywordKind(const Keywords& keywords, std::string_view word) {
    const auto found =
        std::ranges::find_if(keywords, [&](const auto& one) { return equalsIgnoringCase(one.first, word); });
    return found == keywords.end() ? std::nullopt : std::optional(found->second);
}

std::size_t skipBlanks(std::string_view text, std::size_t from) {
    return std::min(text.find_first_not_of(whiteSpace, from), text.size());
}

/// The length of the operator that `text` starts with: `=`, `:`, `@=`, `+=`, `+,=`, `+&&=` and so on. 0 for none.
std::size_t operatorLength(std::string_view text) {
    if (text.starts_with('=') || text.starts_with(':')) {
        return 1;
    }
    if (text.starts_with("@=")) {
        return 2;
    }
    const std::size_t end = text.find_first_not_of(",;&|*", 1);
    return text.starts_with('+') && end <= 3 && text[end] == '=' ? end + 1 : 0;
}

class StatementParser {
public:
    StatementParser(const MappedText& input, Dialect dialect) : input_(input), dialect_(dialect), lines_(input) {}

    std::vector<Statement> parseAll() {
        std::vector<Statement> statements;
        if (refuseWholeFile()) {
            return {statement_};
        }
        // The interpreter tells of the limit, at the first statement past it.
        for (std::optional<LogicalLine> line; statements.size() <= Interpreter::maxSteps && (line = lines_.next());) {
            line_ = std::move(*line);
            statement_ = {.location = input_.locate(line_.extent)};
            keepComments(line_);
            parseLine();
            checkIndent(line_);
            statements.push_back(std::move(statement_));
        }
        return statements;
    }

private:
    std::string_view text() const { return line_.text.text(); }

    bool refuseWholeFile() {
        const std::string_view all = input_.text();
        const auto refuseWithFix = [&](QString message, QString title, std::string mended) {
            statement_ = {.location = input_.locate({})};
            refuse({}, std::move(message),
                   Fix{std::move(title), {{input_.locate(input_.whole()).span, std::move(mended)}}});
        };
        if (isWide(all)) {
            refuseWithFix(Tr::tr("The file is in UTF-16, which HTCondor cannot read."), Tr::tr("Convert it to UTF-8"),
                          toUtf8(input_.text()));
        } else if (all.find('\n') == all.npos && std::ranges::count(all, '\r') > 1) {
            std::string mended(all);
            std::ranges::replace(mended, '\r', '\n');
            refuseWithFix(Tr::tr("The lines end in carriage returns alone, so HTCondor reads them as one."),
                          Tr::tr("Use Unix line endings"), std::move(mended));
        }
        return statement_.fault != nullptr;
    }

    void keepComments(const LogicalLine& line) {
        for (const Span comment : line.comments) {
            statement_.comments.push_back(input_.locate(comment).span);
        }
    }

    void setName(std::size_t begin, std::size_t end) {
        statement_.name = text().substr(begin, end - begin);
        statement_.nameSpan = line_.text.locate(Span::between(begin, end)).span;
    }

    void setValue(std::size_t from) {
        statement_.value = line_.text.slice(Span::between(skipBlanks(text(), from), text().size()));
        statement_.valueSpan = statement_.value.locate(statement_.value.whole()).span;
    }

    void refuse(Span place, QString message, std::optional<Fix> fix = std::nullopt) {
        Diagnostic fault = diagnose(input_.locate(place), Severity::Error, "config-syntax", std::move(message));
        fault.fix = std::move(fix);
        statement_.kind = StatementKind::Invalid;
        statement_.fault = std::make_shared<const Diagnostic>(std::move(fault));
    }

    void checkIndent(const LogicalLine& line) {
        if (line.keepsIndent && !statement_.fault) {
            const StatementKind kind = statement_.kind;
            const std::uint32_t end = input_.locate(line.extent).span.end;
            refuse(
                line.extent, Tr::tr("HTCondor cannot read an indented last line unless a line break follows it."),
                Fix{Tr::tr("End the file with a line break"), {{{end, end}, std::string(lineEnding(input_.text()))}}});
            statement_.kind = kind;
        }
    }

    void parseLine() {
        if (text().empty() || text().starts_with('#')) {
            parseComment();
        } else if (text().starts_with(utf8Mark)) {
            const Span mark{line_.extent.begin, line_.extent.begin + 3};
            refuse(mark, Tr::tr("The file starts with a byte-order mark, which HTCondor refuses."),
                   Fix{Tr::tr("Remove the byte-order mark"), {{input_.locate(mark).span, ""}}});
        } else if (!parseConditional()) {
            parseWithOperator();
        }
    }

    void parseComment() {
        statement_.kind = StatementKind::Comment;
        if (equalsIgnoringCase(text(), "#opt:oldcomment") || equalsIgnoringCase(text(), "#opt:newcomment")) {
            lines_.oldComments = equalsIgnoringCase(text(), "#opt:oldcomment");
        }
        strict_ = strict_ || equalsIgnoringCase(text(), "#opt:strict");
    }

    bool parseConditional() {
        const std::size_t begin = text().starts_with(':') ? 1 : 0;
        const std::size_t end = std::min(text().find_first_of(whiteSpace), text().size());
        const auto kind = keywordKind(conditionals, text().substr(begin, end - begin));
        if (kind) {
            statement_.kind = *kind;
            setName(begin, end);
            setValue(end);
        }
        return kind.has_value();
    }

    void parseWithOperator() {
        const std::size_t nameEnd = std::min(text().find_first_of(" \t\r\f\v=:"), text().size());
        setName(0, nameEnd);
        const std::size_t next = skipBlanks(text(), nameEnd);
        const auto directive =
            keywordKind(directives, text().substr(0, nameEnd).substr(text().starts_with('@') ? 1 : 0));
        // In the configuration, any words between the name and the operator are passed over.
        const bool passOver = dialect_ == Dialect::Config || directive;
        const std::size_t at = passOver ? std::min(text().find_first_of("=:@+", next), text().size()) : next;
        const std::string_view op = text().substr(at, operatorLength(text().substr(at)));
        const bool isColon = op == ":";
        if (op.empty() || (isColon && !directive && dialect_ != Dialect::Config)) {
            parseWithoutOperator(nameEnd);
            return;
        }
        statement_.kind = isColon && directive ? *directive : StatementKind::Assignment;
        statement_.operatorSpan = line_.text.locate(line_.text.spanOf(op)).span;
        setValue(at + op.size());
        if (statement_.kind != StatementKind::Assignment) {
            setName(next, next + trim(text().substr(next, at - next)).size());
        } else if (op == "@=") {
            parseBlock();
        } else if (op.starts_with('+')) {
            const std::string between(op.substr(1, op.size() - 2));
            statement_.appendsWith = between.empty() ? " " : between.size() == 1 ? between : ' ' + between + ' ';
        } else if (isColon && strict_) {
            refuse(line_.lastLine, Tr::tr("Under #opt:strict, HTCondor refuses “:” in an assignment."),
                   Fix{Tr::tr("Use “=”"), {{statement_.operatorSpan, "="}}});
        }
    }

    void parseWithoutOperator(std::size_t nameEnd) {
        if (dialect_ != Dialect::Config) {
            statement_.kind = StatementKind::Command;
            setValue(nameEnd);
            if (isQueue(statement_) && std::ranges::count(text(), '(') > std::ranges::count(text(), ')')) {
                parseItemLines();
            }
        } else if (text().starts_with('[') && nameEnd == text().size()) {
            statement_.kind = StatementKind::Comment;
        } else {
            refuse(line_.lastLine, Tr::tr("This line is not of the form NAME = value. If it belongs to the line "
                                          "before it, that line needs a backslash at its end."));
        }
    }

    /// Adds lines to the value until one satisfies `isLast`. Without such a line, nothing is consumed.
    template <typename IsLast>
    std::optional<LogicalLine> gatherLines(MappedText& value, const IsLast& isLast) {
        if (ranOut_ > maxUnendedBlocks) {
            return std::nullopt;
        }
        LineReader ahead = lines_;
        while (auto line = ahead.next()) {
            if (line->text.text().starts_with('#')) {
                statement_.comments.push_back(input_.locate(line->extent).span);
                continue;
            }
            keepComments(*line);
            if (isLast(line->text.text())) {
                lines_.skipTo(ahead);
                checkIndent(*line);
                statement_.location.span.end = input_.locate(line->extent).span.end;
                return line;
            }
            if (!value.empty()) {
                const Location& last = value.pieces().back().source;
                value.append(MappedText("\n", {last.file, {last.span.end, last.span.end}}));
            }
            value.append(line->text);
        }
        ++ranOut_;
        statement_.comments.clear();
        return std::nullopt;
    }

    void parseBlock() {
        const std::string ending = '@' + statement_.value.text();
        statement_.operatorSpan.end = std::max(statement_.operatorSpan.end, statement_.valueSpan.end);
        statement_.isBlock = true;
        MappedText value;
        if (!gatherLines(value, [&](const std::string& line) { return line == ending; })) {
            refuse(lines_.finalLine(),
                   Tr::tr("The block that %1 begins on line %2 never ends. Its last line must be %3.")
                       .arg(toQString(statement_.name), QString::number(firstLine()), toQString(ending)));
            return;
        }
        const Span after{statement_.operatorSpan.end, statement_.operatorSpan.end};
        statement_.value = value.empty() ? MappedText("", {statement_.location.file, after}) : std::move(value);
        statement_.valueSpan = statement_.value.locate(statement_.value.whole()).span;
    }

    /// The items of `queue ... from (`, which run to a line that starts with `)`.
    void parseItemLines() {
        MappedText value = statement_.value;
        const auto last = gatherLines(value, [](const std::string& line) { return line.starts_with(')'); });
        if (!last) {
            refuse(line_.lastLine, Tr::tr("This list of items never ends. Its last line must be “)”."));
            return;
        }
        value.append(MappedText("\n)", input_.locate(last->extent)));
        statement_.value = std::move(value);
        statement_.valueSpan.end = statement_.location.span.end;
    }

    int firstLine() const {
        const Location& place = statement_.location;
        return place.file ? place.file->lineColumn(place.span.begin).line : 1;
    }

    /// Each block without an end is read to the end of the file, so their number has to be bounded.
    static constexpr int maxUnendedBlocks = 20;

    const MappedText& input_;
    Dialect dialect_;
    LineReader lines_;
    LogicalLine line_;
    Statement statement_;
    bool strict_ = false;
    int ranOut_ = 0;
};

} // namespace

bool isQueue(const Statement& statement) {
    return statement.kind == StatementKind::Command &&
           (equalsIgnoringCase(statement.name, "queue") || equalsIgnoringCase(statement.name, "iterate"));
}

const Statement* ParsedFile::statementAt(std::uint32_t offset) const {
    const auto found =
        std::ranges::partition_point(statements, [&](const Statement& one) { return one.location.span.end < offset; });
    return found != statements.end() && found->location.span.begin <= offset ? &*found : nullptr;
}

ParsedFilePtr parseFile(SourceFilePtr source, Dialect dialect) {
    const Span all = Span::between(0, source->text().size());
    return parseLines(MappedText({std::move(source), all}), dialect);
}

ParsedFilePtr parseLines(const MappedText& lines, Dialect dialect) {
    return std::make_shared<const ParsedFile>(
        ParsedFile{lines.locate({}).file, StatementParser(lines, dialect).parseAll()});
}

} // namespace matchbook::config
