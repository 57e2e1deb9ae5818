#pragma once

#include <QLocale>
#include <QStringList>

/// The language of sentences, and of the numbers and dates in them. Policy text has none, nor have the keys and
/// number fields of JSON and CSV.
namespace matchbook::language {

/// "en", then the code of each translation.
QStringList available();

/// The first of the user's languages that Matchbook speaks, with its country; or else English.
QLocale ofSystem();

/// The locale of a code such as "de" or "fr_CH". Throws InputError if there is none.
QLocale named(const QString& code);

/// Sets the default `QLocale`, and the translation if there is one. Call it at the start, before other threads, and
/// after making the application object, which any language but English needs.
void use(const QLocale& locale);

} // namespace matchbook::language
