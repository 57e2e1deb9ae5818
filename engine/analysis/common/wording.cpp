#include "analysis/common/wording.h"

#include "classad/printer.h"
#include "simulation/time/durations.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace matchbook::analysis {

namespace {

constexpr QChar narrowSpace(u'\u202f');

/// A point never groups digits: beside policy text it would be read as a decimal point.
QString withoutGroupingPoints(QString number) {
    return QLocale().groupSeparator() == "." ? number.replace(u'.', narrowSpace) : number;
}

} // namespace

Html escaped(const QString& text) {
    return text.toHtmlEscaped();
}

Html strong(const QString& text) {
    return "<b>" + escaped(text) + "</b>";
}

Html code(const QString& text) {
    return "<code>" + escaped(text) + "</code>";
}

QString formatNumber(double number) {
    const double size = std::abs(number);
    if (size < 1e15 && (number == std::trunc(number) || size >= 1e5)) {
        return withoutGroupingPoints(QLocale().toString(std::llround(number)));
    }
    return withoutGroupingPoints(QLocale().toString(number, 'g', 6));
}

std::optional<double> readNumber(QString text) {
    QLocale locale;
    if (locale.groupSeparator() == ".") {
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
    }
    bool isNumber = false;
    const double number = locale.toDouble(text.remove(narrowSpace).trimmed(), &isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

void requireAttributeName(std::string_view name, const std::string& origin) {
    if (name.empty() || isDigit(name.front()) || !std::ranges::all_of(name, isWordCharacter)) {
        throw InputError(origin, Tr::tr("An attribute's name has only letters, digits and underscores."));
    }
}

QString formatRounded(double number) {
    const double scale = std::abs(number) < 1 ? 100 : 10;
    return formatNumber(std::round(number * scale) / scale);
}

QString formatChange(double number) {
    return number > 0 ? QLocale().positiveSign() + formatNumber(number) : formatNumber(number);
}

QString formatPercent(double fraction) {
    return Tr::tr("%1%").arg(formatRounded(fraction * 100));
}

QString formatPlace(int place) {
    const int last = place % 100 / 10 == 1 ? 0 : place % 10;
    const QString form = last == 1   ? Tr::tr("%1st", "ordinal")
                         : last == 2 ? Tr::tr("%1nd", "ordinal")
                         : last == 3 ? Tr::tr("%1rd", "ordinal")
                                     : Tr::tr("%1th", "ordinal");
    return form.arg(place);
}

QString formatMegabytes(double megabytes) {
    return megabytes >= 10240 || (megabytes >= 2048 && std::fmod(megabytes, 1024) == 0)
               ? Tr::tr("%1 GB").arg(formatRounded(megabytes / 1024))
               : Tr::tr("%1 MB").arg(formatRounded(megabytes));
}

QString formatDuration(std::int64_t seconds) {
    return toQString(simulation::durationText(seconds, 2));
}

QString nameOf(Severity severity) {
    return severity == Severity::Error     ? Tr::tr("error")
           : severity == Severity::Warning ? Tr::tr("warning")
                                           : Tr::tr("note");
}

QString formatValue(const classad::Value& value) {
    if (value.is(classad::Type::Integer)) {
        return withoutGroupingPoints(QLocale().toString(static_cast<qlonglong>(value.asInteger())));
    }
    if (value.is(classad::Type::Real) && std::isfinite(value.asReal())) {
        return formatNumber(value.asReal());
    }
    return shortened(toQString(classad::print(value)), 200);
}

QString joinFacts(QStringList facts) {
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

Html joinSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString listNames(QStringList names, qsizetype most) {
    if (const auto more = static_cast<int>(names.size() - most); more > 1) {
        names.resize(most);
        names.append(Tr::tr("%Ln more", nullptr, more));
    }
    return QLocale().createSeparatedList(names);
}

Html describeExit(const Diagnostic& cause) {
    return joinSentences({Tr::tr("<b>No job is matched.</b>"), escaped(cause.message)});
}

QString shortened(QString text, qsizetype limit) {
    return text.size() <= limit ? std::move(text) : text.left(limit - 1).trimmed() + u'…';
}

} // namespace matchbook::analysis
