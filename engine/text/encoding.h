#pragma once

#include <string>
#include <string_view>

// PowerShell saves a command's output as UTF-16, with a byte-order mark. Nothing is guessed without one.
namespace matchbook {

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

/// The bytes start with the mark of UTF-16 or UTF-32.
bool isWide(std::string_view bytes);
/// Wide text loses its mark. Any other bytes stay as they are.
std::string toUtf8(std::string bytes);

bool isWideFile(const std::string& path);
/// A whole file of any size, through `toUtf8`. Throws InputError.
std::string readAsUtf8(const std::string& path);
/// As `saveFile`, but a file that is wide stays so.
void saveInOwnEncoding(const std::string& path, std::string_view utf8);

} // namespace matchbook
