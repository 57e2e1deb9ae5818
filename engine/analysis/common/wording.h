#pragma once

#include "classad/value.h"
#include "text/diagnostic.h"

#include <QStringList>

namespace matchbook::analysis {

/// A sentence with `<b>` and `<code>` marks. Users' text enters one only through `escaped`, `strong` or `code`.
using Html = QString;

Html escaped(const QString& text);
Html strong(const QString& text);
Html code(const QString& text);

/// In the reader's locale, with whole numbers in full.
QString formatNumber(double number);
/// What `formatNumber` writes, or nothing.
std::optional<double> readNumber(QString text);
/// For a name that someone typed. Throws InputError, which names `origin`.
void requireAttributeName(std::string_view name, const std::string& origin = {});
/// For amounts that need no more than one decimal, such as shares of a pool.
QString formatRounded(double number);
/// As `formatNumber`, with a sign even if it is positive.
QString formatChange(double number);
/// "85%"
QString formatPercent(double fraction);
/// "1st", counting from 1.
QString formatPlace(int place);
QString formatMegabytes(double megabytes);
/// "1d 2h": the two largest units, as they are typed.
QString formatDuration(std::int64_t seconds);
QString nameOf(Severity severity);
/// Numbers as `formatNumber` has them, and anything else as HTCondor prints it, cut to a readable length.
QString formatValue(const classad::Value& value);
/// Facts side by side, as in "3.0 · alice · 1 CPU". Empty ones are left out.
QString joinFacts(QStringList facts);
/// Whole sentences, one after the other. Empty ones are left out.
Html joinSentences(QStringList sentences);
/// "alice, bob and 3 more"
QString listNames(QStringList names, qsizetype most = 3);
/// The headline of every view when the negotiator would not run.
Html describeExit(const Diagnostic& cause);
/// Cuts a text that is longer than `limit`, and ends it with an ellipsis.
QString shortened(QString text, qsizetype limit);

} // namespace matchbook::analysis
