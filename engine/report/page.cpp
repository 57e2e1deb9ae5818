#include "report/page.h"

#include <QLocale>

namespace matchbook::report {
namespace {

using analysis::escaped;

constexpr const char* pageStyle = R"(
body { font-family: Inter, sans-serif; font-size: 10pt; color: #1d2330; background: #ffffff; }
h1 { font-size: 20pt; margin-bottom: 4px; }
h2 { font-size: 14pt; margin-top: 28px; margin-bottom: 6px; break-after: avoid; }
h3 { font-size: 10pt; margin-top: 16px; margin-bottom: 4px; break-after: avoid; }
p { margin-top: 6px; margin-bottom: 6px; }
table { border-collapse: collapse; margin-top: 6px; margin-bottom: 10px; }
th, td { padding: 3px 12px 3px 0; border-bottom: 1px solid #dcdfe5; vertical-align: top; overflow-wrap: break-word; }
th { color: #626b7d; font-weight: 500; }
pre, code { font-family: 'DejaVu Sans Mono', monospace; font-size: 8.5pt; overflow-wrap: anywhere; }
pre { white-space: pre-wrap; background-color: #f3f4f7; padding: 8px; }
img { max-width: 100%; height: auto; }
.chart { margin-top: 14px; }
.lead { font-size: 11.5pt; }
.note, .comment { color: #626b7d; }
.good { color: #17633f; font-weight: 600; white-space: pre; }
.caution { color: #7a5200; font-weight: 600; white-space: pre; }
.bad { color: #9f2319; font-weight: 600; white-space: pre; }
.name { color: #7a35b0; }
.keyword { color: #2a4f8f; font-weight: 600; }
.macro { color: #0b7a75; }
.string { color: #17633f; }
.literal { color: #b4500f; }
)";

} // namespace

Html styled(const QString& text, const char* style) {
    return QStringLiteral("<span class=\"%1\">%2</span>").arg(QLatin1String(style), escaped(text));
}

void Page::heading(const QString& text) {
    body_ += "<h2>" + escaped(text) + "</h2>\n";
}

void Page::subheading(const QString& text) {
    body_ += "<h3>" + escaped(text) + "</h3>\n";
}

void Page::paragraph(const Html& text, const char* style) {
    if (!text.isEmpty()) {
        body_ += QStringLiteral("<p class=\"%1\">%2</p>\n").arg(QLatin1String(style), text);
    }
}

void Page::table(const std::vector<QStringList>& rows, qsizetype firstNumber) {
    std::vector<QList<Html>> rich = rows;
    for (QList<Html>& row : rich) {
        std::ranges::transform(row, row.begin(), escaped);
    }
    richTable(rich, firstNumber);
}

void Page::richTable(const std::vector<QList<Html>>& rows, qsizetype firstNumber) {
    if (rows.size() < 2) {
        return;
    }
    body_ += "<table width=\"100%\">\n";
    for (const QList<Html>& row : rows) {
        const bool isHeading = &row == &rows.front();
        body_ += isHeading ? "<thead><tr>" : "<tr>";
        for (qsizetype column = 0; column < row.size(); ++column) {
            body_ += QStringLiteral("<%1 align=\"%2\">%3</%1>")
                         .arg(QLatin1String(isHeading ? "th" : "td"),
                              QLatin1String(column < firstNumber ? "left" : "right"), row[column]);
        }
        body_ += isHeading ? "</tr></thead>\n" : "</tr>\n";
    }
    body_ += "</table>\n";
}

void Page::listing(const Html& lines) {
    body_ += "<pre>" + lines + "</pre>\n";
}

void Page::picture(const QByteArray& svg, QSize size, const QString& description) {
    body_ +=
        QStringLiteral(
            "<p class=\"chart\"><img src=\"data:image/svg+xml;base64,%1\" width=\"%2\" height=\"%3\" alt=\"%4\"></p>\n")
            .arg(QString::fromLatin1(svg.toBase64()), QString::number(size.width()), QString::number(size.height()),
                 escaped(description));
}

QString Page::finish(const QString& title) const {
    // The second style is for browsers only: Qt, which would also stretch pictures by the line height, skips it.
    return QStringLiteral(R"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>%2</title><style>%3</style>
<style>:is(main) { max-width: 56em; margin: 2em auto; padding: 0 1em; line-height: 1.45; overflow-wrap: anywhere; }</style>
</head>
<body><main><h1>%2</h1>
%4</main></body></html>
)")
        .arg(QLocale().bcp47Name(), escaped(title), QLatin1String(pageStyle), body_);
}

} // namespace matchbook::report
