#pragma once

#include "lessons/outline.h"

#include <QByteArray>

#include <map>

namespace matchbook::lessons {

/// A project's files by their paths inside it. Copies share their bytes.
using Texts = std::map<std::string, QByteArray>;

/// A relative path that stays inside its folder.
bool staysInside(std::string_view path);

/// Throws InputError for a symbolic link, which could lead anywhere, and past 1,000 files or 64 MB.
Texts readTexts(const std::string& folder);
/// Throws InputError.
void writeTexts(const Texts& texts, const std::string& folder);

/// The file that a "diff FILE" block changes.
std::string fileOf(const Block& diff);
/// The lines with "-" or with a blank must stand together, once, in the file. With only "+" lines, these go at its end.
/// Throws InputError.
void applyDiff(const Block& diff, Texts& texts);

} // namespace matchbook::lessons
