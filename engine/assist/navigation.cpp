#include "assist/navigation.h"

#include "text/strings.h"

#include <algorithm>
#include <ranges>

namespace matchbook::assist {
namespace {

using config::Statement;

bool namesSomething(const Cursor& cursor) {
    return cursor.span.size() > 0 && cursor.role != Role::Nothing && cursor.role != Role::String &&
           cursor.role != Role::Template;
}

bool assigns(const Statement& statement, std::string_view name) {
    const std::string_view own = statement.name;
    const std::size_t prefix = own.starts_with('+') ? 1 : startsWithIgnoringCase(own, "MY.") ? 3 : 0;
    return statement.kind == config::StatementKind::Assignment &&
           (equalsIgnoringCase(own, name) || equalsIgnoringCase(own.substr(prefix), name));
}

/// The files that share macros with the request's, with its own as it stands now.
std::vector<config::ParsedFilePtr> relatedFiles(const Request& request, const Cursor& cursor) {
    const submit::Submission* submission = submissionOf(request);
    std::vector<config::ParsedFilePtr> files;
    if (request.content != Content::Submit || submission != nullptr) {
        files = submission != nullptr ? submission->files : request.project.config.files();
    }
    const auto own =
        std::ranges::find(files, request.source->path(), [](const auto& file) { return file->source->path(); });
    if (cursor.file) {
        (own != files.end() ? *own : files.emplace_back()) = cursor.file;
    }
    return files;
}

const config::Step* stepOf(const Request& request, const Cursor& cursor) {
    const std::string_view name = cursor.span.in(request.source->text());
    const config::Step* step = request.project.config.definition(name);
    for (const char* daemon : {"STARTD", "SCHEDD", "NEGOTIATOR"}) {
        step = step != nullptr ? step : request.project.config.definition(daemon + ('.' + std::string(name)));
    }
    if (cursor.statement == nullptr || !equalsIgnoringCase(cursor.statement->name, name)) {
        return step;
    }
    const auto isThisOne = [&](const config::Step* one) {
        const Location& place = one->statement->location;
        return place.file && place.file->path() == request.source->path() &&
               place.span.begin == cursor.statement->location.span.begin;
    };
    while (step != nullptr && !isThisOne(step)) {
        step = step->previous;
    }
    return step != nullptr ? step->previous : nullptr;
}

void addOccurrences(const Statement& statement, std::string_view name, std::vector<Location>& found) {
    const std::string text = toLower(statement.location.span.in(statement.location.file->text()));
    const std::string wanted = toLower(name);
    const std::uint32_t begin = statement.location.span.begin;
    std::ptrdiff_t quotes = 0;
    std::size_t counted = 0;
    for (std::size_t at = text.find(wanted); at != std::string::npos; at = text.find(wanted, at + 1)) {
        const std::size_t end = at + wanted.size();
        const Span span = Span::between(begin + at, begin + end);
        const bool isWord =
            (at == 0 || !isWordCharacter(text[at - 1])) && (end == text.size() || !isWordCharacter(text[end]));
        quotes += std::ranges::count(Span::between(counted, at).in(text), '"');
        counted = at;
        const bool isInString = quotes % 2 == 1 && !(at > 0 && text[at - 1] == '(');
        if (isWord && !isInString &&
            std::ranges::none_of(statement.comments, [&](Span comment) { return comment.contains(span.begin); })) {
            found.push_back({statement.location.file, span});
        }
    }
}

} // namespace

const submit::Submission* submissionOf(const Request& request) {
    const auto& all = request.project.submissions;
    const auto found =
        std::ranges::find_if(all, [&](const auto& one) { return one->path() == request.source->path(); });
    return request.content == Content::Submit && found != all.end() ? found->get() : nullptr;
}

const Statement* definitionOf(const Request& request, const Cursor& cursor) {
    if (!namesSomething(cursor)) {
        return nullptr;
    }
    const std::string_view name = cursor.span.in(request.source->text());
    if (request.content != Content::Submit) {
        const config::Step* step = stepOf(request, cursor);
        return step != nullptr ? step->statement : nullptr;
    }
    const bool wantsEarlier = cursor.statement != nullptr && assigns(*cursor.statement, name);
    for (const config::ParsedFilePtr& file : relatedFiles(request, cursor)) {
        for (const Statement& statement : std::views::reverse(file->statements)) {
            const bool setsVariable = config::isQueue(statement) && cursor.role == Role::MacroName &&
                                      std::ranges::count(splitList(toLower(statement.value.text())), toLower(name)) > 0;
            const bool isLater = wantsEarlier && file == cursor.file && &statement >= cursor.statement;
            if (setsVariable || (assigns(statement, name) && !isLater)) {
                return &statement;
            }
        }
    }
    const config::Step* advertised = cursor.role == Role::Name ? request.project.config.definition(name) : nullptr;
    return advertised != nullptr ? advertised->statement : nullptr;
}

std::optional<Location> findDefinition(const Request& request) {
    const Cursor cursor = cursorAt(request);
    const Statement* statement = definitionOf(request, cursor);
    if (statement == nullptr) {
        return std::nullopt;
    }
    if (!config::isBuiltIn(statement->location.file)) {
        return statement->nameLocation();
    }
    const config::Step* step = stepOf(request, cursor);
    return step != nullptr && !config::isBuiltIn(step->shownAt().file) ? std::optional(step->shownAt()) : std::nullopt;
}

std::vector<Location> findUses(const Request& request) {
    const Cursor cursor = cursorAt(request);
    std::string_view name = cursor.span.in(request.source->text());
    name.remove_prefix(name.starts_with('+') ? 1 : 0);
    std::vector<Location> found;
    if (!namesSomething(cursor) || name.empty()) {
        return found;
    }
    for (const config::ParsedFilePtr& file : relatedFiles(request, cursor)) {
        for (const Statement& statement : file->statements) {
            if (statement.kind != config::StatementKind::Comment) {
                addOccurrences(statement, name, found);
            }
        }
    }
    return found;
}

} // namespace matchbook::assist
