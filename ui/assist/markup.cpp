#include "ui/assist/markup.h"

#include "catalogue/rules.h"
#include "text/tr.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>

namespace matchbook::ui {
namespace {

QString inCodeFont(const QString& html) {
    return QStringLiteral("<span style=\"font-family: '%1'\">%2</span>").arg(codeFont().family(), html);
}

QString inColor(const QColor& color, const QString& html) {
    return QStringLiteral("<span style=\"color: %1\">%2</span>").arg(color.name(), html);
}

QString paragraph(const QString& html) {
    return html.isEmpty() ? html : QStringLiteral("<p style=\"margin: 2px 0\">%1</p>").arg(html);
}

} // namespace

QString markupOf(const assist::Hover& hover) {
    QString rows;
    for (const assist::Hover::Fact& fact : hover.facts) {
        const QString text = fact.text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
        rows += QStringLiteral("<tr><td style=\"padding-right: 12px; white-space: nowrap\">%1</td><td>%2</td></tr>")
                    .arg(inColor(colors().muted, fact.label.toHtmlEscaped()), fact.isCode ? inCodeFont(text) : text);
    }
    return paragraph(inCodeFont("<b>" + hover.title.toHtmlEscaped() + "</b>")) +
           paragraph(hover.about.toHtmlEscaped()) +
           (rows.isEmpty()
                ? rows
                : "<table cellspacing=\"0\" cellpadding=\"1\" style=\"margin-top: 3px\">" + rows + "</table>");
}

QString markupOf(const assist::CallTip& tip) {
    QString signature = toQString(tip.function->signature());
    if (tip.parameter != nullptr) {
        const QString name = toQString(tip.parameter->name);
        signature.replace(QRegularExpression("(?<=[(\\[ ])" + name + "\\b"),
                          inColor(colors().accent.ink, "<b>" + name + "</b>"));
    }
    return paragraph(inCodeFont(signature)) +
           paragraph(inColor(colors().muted, tip.function->about.translated().toHtmlEscaped()));
}

QString markupOf(const Diagnostic& diagnostic) {
    static const QRegularExpression backticks(QStringLiteral("`([^`]*)`"));
    const catalogue::Rule* rule = catalogue::findRule(diagnostic.rule);
    const QString about =
        rule != nullptr ? rule->about.translated().toHtmlEscaped().replace(backticks, inCodeFont(QStringLiteral("\\1")))
                        : QString();
    return paragraph(inColor(colors().of(diagnostic.severity).ink, diagnostic.message.toHtmlEscaped())) +
           paragraph(inColor(colors().muted, "<b>" + toQString(diagnostic.rule).toHtmlEscaped() + "</b> " + about));
}

} // namespace matchbook::ui
