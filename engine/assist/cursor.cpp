#include "assist/cursor.h"

#include "config/reference.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::assist {
namespace {

using catalogue::AdKind;
using catalogue::Form;

Span wordAround(std::string_view text, std::uint32_t offset, std::string_view alsoInWord) {
    const auto isInWord = [&](char byte) {
        return isWordCharacter(byte) || alsoInWord.find(byte) != std::string_view::npos;
    };
    Span word{offset, offset};
    while (word.begin > 0 && isInWord(text[word.begin - 1])) {
        --word.begin;
    }
    while (word.end < text.size() && isInWord(text[word.end])) {
        ++word.end;
    }
    return word;
}

/// Whether a text ends in `$(`, `$INT(` or the like.
bool opensMacro(std::string_view before) {
    if (!before.ends_with('(')) {
        return false;
    }
    const auto end = static_cast<std::uint32_t>(before.size() - 1);
    const std::string_view head = before.substr(0, wordAround(before.substr(0, end), end, "").begin);
    return head.ends_with('$') && !head.ends_with("$$") && !before.ends_with("$ENV(");
}

/// A macro of the site's own is read in the way of the setting that it ends up in.
const catalogue::Setting* settingThatUses(const Request& request, const config::ParsedFile& file,
                                          std::string_view name) {
    constexpr int mostSteps = 6;
    for (int step = 0; step < mostSteps; ++step) {
        const auto user = std::ranges::find_if(file.statements, [&](const config::Statement& one) {
            return !equalsIgnoringCase(one.name, name) && config::refersTo(one.value.text(), name);
        });
        if (user == file.statements.end()) {
            break;
        }
        if (const catalogue::Setting* setting = findSetting(request.content, name = user->name)) {
            return setting;
        }
    }
    return nullptr;
}

void readExpressionPlace(Cursor& cursor, std::string_view text, std::uint32_t offset) {
    std::optional<std::uint32_t> stringBegin;
    for (std::uint32_t at = cursor.valueBegin; at < offset; ++at) {
        if (text[at] == '"' && !(stringBegin && text[at - 1] == '\\')) {
            stringBegin = stringBegin ? std::nullopt : std::optional(at + 1);
        }
    }
    if (stringBegin) {
        const std::size_t end = text.find_first_of("\"\r\n", offset);
        cursor.role = Role::String;
        cursor.span = Span::between(*stringBegin, end != std::string_view::npos && text[end] == '"' ? end : offset);
        cursor.ads = {cursor.my, cursor.target};
        return;
    }
    cursor.span = wordAround(text, offset, "");
    cursor.role = cursor.span.size() > 0 && isDigit(text[cursor.span.begin]) ? Role::Nothing : Role::Name;
    cursor.isQualified = cursor.span.begin > 0 && text[cursor.span.begin - 1] == '.';
    if (!cursor.isQualified) {
        cursor.ads = {cursor.my, cursor.target};
        return;
    }
    const std::string qualifier = toLower(wordAround(text, cursor.span.begin - 1, "").in(text));
    if (qualifier == "my" || qualifier == "target") {
        cursor.ads = {qualifier == "my" ? cursor.my : cursor.target};
    }
}

bool readMacroPlace(Cursor& cursor, std::string_view text, std::uint32_t offset) {
    const Span word = wordAround(text, offset, ".");
    if (!opensMacro(text.substr(0, word.begin))) {
        return false;
    }
    cursor.role = Role::MacroName;
    cursor.span = word;
    return true;
}

void readValuePlace(Cursor& cursor, const Request& request) {
    const std::string& text = request.source->text();
    cursor.setting = findSetting(request.content, cursor.statement->name);
    cursor.valueBegin = cursor.statement->operatorSpan.end;
    const catalogue::Setting* reader =
        cursor.setting != nullptr ? cursor.setting : settingThatUses(request, *cursor.file, cursor.statement->name);
    const bool isSubmit = request.content == Content::Submit;
    cursor.my = reader != nullptr ? reader->my : isSubmit ? AdKind::Job : AdKind::Slot;
    cursor.target = reader != nullptr ? reader->target : isSubmit ? AdKind::Slot : AdKind::Job;
    if (readMacroPlace(cursor, text, request.offset)) {
        return;
    }
    if (reader != nullptr && (reader->form == Form::Text || reader->form == Form::List)) {
        cursor.role = Role::Word;
        cursor.span = wordAround(text, request.offset, ".");
    } else {
        readExpressionPlace(cursor, text, request.offset);
    }
}

/// Blanks that are typed at the end of a value are not yet part of its statement.
const config::Statement* statementNear(const config::ParsedFile& file, std::uint32_t offset) {
    const std::string_view before = std::string_view(file.source->text()).substr(0, offset);
    const std::size_t last = before.find_last_not_of(whiteSpace);
    const config::Statement* statement = file.statementAt(offset);
    if (statement != nullptr || last == std::string_view::npos) {
        return statement;
    }
    const auto lineBreaks = std::ranges::count(before.substr(last), '\n');
    const bool isContinued = before[last] == '\\';
    return lineBreaks <= (isContinued ? 1 : 0) ? file.statementAt(static_cast<std::uint32_t>(last)) : nullptr;
}

} // namespace

const catalogue::Setting* findSetting(Content content, std::string_view name) {
    return content == Content::Submit ? catalogue::findSubmitCommand(name) : catalogue::findKnob(name);
}

Cursor cursorAt(const Request& request) {
    using config::StatementKind;
    const std::string& text = request.source->text();
    const std::uint32_t offset = request.offset;
    Cursor cursor;
    if (request.content == Content::Expressions) {
        cursor.my = request.bareMy;
        cursor.target = request.bareMy == AdKind::Job ? AdKind::Slot : AdKind::Job;
        const Span line = request.source->lineSpan(request.source->lineColumn(offset).line);
        cursor.valueBegin = line.begin;
        if (!trim(line.in(text)).starts_with('#') && !readMacroPlace(cursor, text, offset)) {
            readExpressionPlace(cursor, text, offset);
        }
        return cursor;
    }
    cursor.file = config::parseFile(request.source, request.content == Content::Submit ? config::Dialect::Submit
                                                                                       : config::Dialect::Config);
    const config::Statement* statement = cursor.statement = statementNear(*cursor.file, offset);
    const StatementKind kind = statement != nullptr ? statement->kind : StatementKind::Invalid;
    const Span word = wordAround(text, offset, ".+");
    if (kind == StatementKind::Assignment && offset >= statement->operatorSpan.end) {
        readValuePlace(cursor, request);
    } else if (kind == StatementKind::Comment || readMacroPlace(cursor, text, offset)) {
        return cursor;
    } else if (statement == nullptr || word.begin == statement->location.span.begin) {
        cursor.role = Role::SettingName;
        cursor.span = word;
        cursor.setting = findSetting(request.content, word.in(text));
    } else if (startsWithIgnoringCase(statement->location.span.in(text), "use ")) {
        cursor.role = Role::Template;
        cursor.span = wordAround(text, offset, "");
    } else if (kind == StatementKind::If || kind == StatementKind::Elif) {
        cursor.role = Role::Word;
        cursor.span = word;
    }
    return cursor;
}

} // namespace matchbook::assist
