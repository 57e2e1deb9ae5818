#pragma once

#include "catalogue/settings.h"
#include "project/project.h"

namespace matchbook::assist {

enum class Content : std::uint8_t { Config, Submit, Expressions };

/// A place in a text that is being edited. The project may be a few keystrokes older than the text.
struct Request {
    SourceFilePtr source;
    Content content;
    std::uint32_t offset;
    const project::Project& project;
    /// The selected ads, if any.
    const classad::Ad* slot = nullptr;
    const classad::Ad* job = nullptr;
    /// Which ad is MY in bare expressions.
    catalogue::AdKind bareMy = catalogue::AdKind::Slot;
};

/// What stands at a place.
enum class Role : std::uint8_t {
    Nothing,
    SettingName, ///< the left side of an assignment
    MacroName,   ///< in `$( )`
    Template,    ///< in a `use` line
    Word,        ///< in a value that is text or a list
    Name,        ///< an attribute or a function in an expression
    String,      ///< between the quotes of a string in an expression
};

struct Cursor {
    Role role = Role::Nothing;
    /// The name or string at the place, which may be empty.
    Span span{};
    /// Null between statements, and for bare expressions.
    const config::Statement* statement = nullptr;
    /// The statement's own entry in the catalogue, or null.
    const catalogue::Setting* setting = nullptr;
    catalogue::AdKind my = catalogue::AdKind::None;
    catalogue::AdKind target = catalogue::AdKind::None;
    /// The kinds of ad that a name here is sought in, in order: one after `MY.` or `TARGET.`, else both.
    std::vector<catalogue::AdKind> ads{};
    bool isQualified = false;
    /// Where the value begins.
    std::uint32_t valueBegin = 0;
    /// Null for bare expressions. It owns the statement.
    config::ParsedFilePtr file{};
};

Cursor cursorAt(const Request& request);
const catalogue::Setting* findSetting(Content content, std::string_view name);

} // namespace matchbook::assist
