#include "config/edits.h"

#include "text/strings.h"

#include <algorithm>

namespace matchbook::config {
namespace {

const Step* ownDefinition(const Config& config, std::string_view knob) {
    const Step* step = config.definition(knob);
    return step != nullptr && step->origin == Origin::File ? step : nullptr;
}

/// The whole lines that a statement stands on, with the last one's ending.
Span linesOf(const Location& place) {
    const std::string_view text = place.file->text();
    const std::size_t end = text.find('\n', place.span.end);
    return Span::between(text.substr(0, place.span.begin).rfind('\n') + 1, end == text.npos ? text.size() : end + 1);
}

FileEdit insertLine(const SourceFile& file, std::uint32_t at, const std::string& line) {
    const std::string_view before = std::string_view(file.text()).substr(0, at);
    const std::string ending(lineEnding(file.text()));
    std::string opening = before.empty() || before.ends_with('\n') ? "" : ending;
    // A blank line keeps a trailing backslash from swallowing the new line.
    opening += trim(before).ends_with('\\') ? ending : "";
    return {file.path(), {{{at, at}, opening + line + ending}}};
}

/// The last assignment outside any conditional among those whose names begin most like `knob`.
const Step* closestRelative(const Config& config, std::string_view knob) {
    const std::size_t firstWord = knob.find('_');
    std::size_t best = firstWord == knob.npos ? knob.size() : firstWord + 1;
    const Step* relative = nullptr;
    int depth = 0;
    for (const Step* step : config.steps()) {
        depth += static_cast<int>(step->statement->kind == StatementKind::If) -
                 static_cast<int>(step->statement->kind == StatementKind::Endif);
        const auto shared = static_cast<std::size_t>(
            std::ranges::mismatch(knob, step->knob,
                                  [](char left, char right) { return toLower(left) == toLower(right); })
                .in1 -
            knob.begin());
        if (depth == 0 && step->origin == Origin::File && shared >= best) {
            best = shared;
            relative = step;
        }
    }
    return relative;
}

FileEdit addAssignment(const Config& config, std::string_view knob, std::string_view value,
                       const std::string& fallbackPath) {
    const std::string line = std::string(knob) + " = " + std::string(value);
    // A line must follow any template that sets the knob.
    const Step* holding = config.definition(knob);
    const Statement* after = holding != nullptr ? holding->usedAt : nullptr;
    if (const Step* relative = after == nullptr ? closestRelative(config, knob) : nullptr) {
        after = relative->statement;
    }
    if (after != nullptr) {
        return insertLine(*after->location.file, linesOf(after->location).end, line);
    }
    if (config.files().empty()) {
        return {fallbackPath, {{{}, line + '\n'}}};
    }
    const SourceFile& file = *config.files().front()->source;
    return insertLine(file, static_cast<std::uint32_t>(file.text().size()), line);
}

} // namespace

FileEdit setKnob(const Config& config, std::string_view knob, std::string_view value, const std::string& fallbackPath) {
    const Step* step = ownDefinition(config, knob);
    if (step == nullptr) {
        return addAssignment(config, knob, value, fallbackPath);
    }
    const Statement& statement = *step->statement;
    const bool keepsOperator = !statement.value.empty() && !statement.appendsWith;
    return {statement.location.file->path(),
            {keepsOperator
                 ? TextEdit{statement.valueSpan, std::string(value)}
                 : TextEdit{{statement.operatorSpan.begin, statement.location.span.end}, "= " + std::string(value)}}};
}

FileEdit addToList(const Config& config, std::string_view knob, std::string_view item,
                   const std::string& fallbackPath) {
    const Step* step = ownDefinition(config, knob);
    if (step == nullptr || step->statement->value.empty()) {
        const std::string earlier = config.text(knob) ? "$(" + std::string(knob) + "), " : "";
        return setKnob(config, knob, earlier + std::string(item), fallbackPath);
    }
    const Statement& statement = *step->statement;
    const std::string& written = statement.value.text();
    const bool usesBlanks = written.find(',') == written.npos && written.find(' ') != written.npos;
    const std::uint32_t end = statement.valueSpan.end;
    return {statement.location.file->path(), {{{end, end}, (usesBlanks ? " " : ", ") + std::string(item)}}};
}

FileEdit removeKnob(const Config& config, std::string_view knob) {
    const Step* step = ownDefinition(config, knob);
    if (step == nullptr) {
        return {};
    }
    const Location& place = step->statement->location;
    return {place.file->path(), {{linesOf(place), ""}}};
}

} // namespace matchbook::config
