#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QWidget>

namespace matchbook::ui {
namespace {

const Colors lightColors{.isDark = false,
                         .surface = 0xffffff,
                         .chrome = 0xf3f4f7,
                         .sidebar = 0xfafbfc,
                         .border = 0xdcdfe5,
                         .text = 0x1d2330,
                         .muted = 0x626b7d,
                         .faint = 0x959ca9,
                         .track = 0xe8eaef,
                         .accent = {0x3b78d8, 0xe8effb, 0x2a4f8f},
                         .good = {0x2a9d74, 0xdcf3e5, 0x17633f},
                         .neutral = {0xb9bfca, 0xe8eaef, 0x4b5363},
                         .caution = {0xe9ae3c, 0xfdf1d6, 0x7a5200},
                         .bad = {0xd1453b, 0xfce4e1, 0x9f2319},
                         .series = {0x3b78d8, 0xe08a2c, 0x2a9d74, 0xb5599c, 0x5bb8e0, 0x8a6a3c, 0x6b55c4, 0xc9b92e}};

const Colors darkColors{.isDark = true,
                        .surface = 0x1b1e25,
                        .chrome = 0x242832,
                        .sidebar = 0x1f222a,
                        .border = 0x373d4a,
                        .text = 0xe3e6ec,
                        .muted = 0x9da5b4,
                        .faint = 0x6f7787,
                        .track = 0x303541,
                        .accent = {0x5b93ea, 0x243550, 0xaac7f5},
                        .good = {0x3bb388, 0x1c3d31, 0x8fe0bd},
                        .neutral = {0x5f6777, 0x323744, 0xc0c6d2},
                        .caution = {0xdca640, 0x42361b, 0xf3cf85},
                        .bad = {0xe8685e, 0x482624, 0xf6aca5},
                        .series = {0x5b93ea, 0xe79a45, 0x3bb388, 0xcb74b3, 0x7ccbec, 0xa8875a, 0x9180e0, 0xd3c54a}};

const Colors* currentColors = &lightColors;
double currentTextScale = 1;

QPalette paletteOf(const Colors& theme) {
    QPalette palette(theme.chrome, theme.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.sidebar);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::Highlight, blend(theme.surface, theme.accent.fill, 0.28));
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Link, theme.accent.ink);
    return palette;
}

QString styleSheetOf(const Colors& theme) {
    QFile file(QStringLiteral(":/themes/widgets.qss"));
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> variables[] = {{"@surface", theme.surface},
                                                        {"@chrome", theme.chrome},
                                                        {"@sidebar", theme.sidebar},
                                                        {"@border", theme.border},
                                                        {"@text", theme.text},
                                                        {"@muted", theme.muted},
                                                        {"@faint", theme.faint},
                                                        {"@track", theme.track},
                                                        {"@accentTint", theme.accent.tint},
                                                        {"@accent", theme.accent.fill},
                                                        {"@cautionTint", theme.caution.tint},
                                                        {"@cautionInk", theme.caution.ink},
                                                        {"@badInk", theme.bad.ink},
                                                        {"@goodTint", theme.good.tint},
                                                        {"@goodInk", theme.good.ink},
                                                        {"@handle", theme.neutral.fill}};
    for (const auto& [name, color] : variables) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet.replace(QLatin1String("@tabHeight"), QString::number(qRound(20 * currentTextScale)) + "px");
}

} // namespace

const Tone& Colors::of(analysis::Outcome outcome) const {
    switch (outcome) {
    case analysis::Outcome::True:
        return good;
    case analysis::Outcome::False:
        return neutral;
    case analysis::Outcome::Undefined:
        return caution;
    case analysis::Outcome::Error:
        return bad;
    default:
        return accent;
    }
}

const Tone& Colors::of(Severity severity) const {
    return severity == Severity::Error ? bad : severity == Severity::Warning ? caution : neutral;
}

const Colors& colors() {
    return *currentColors;
}

void applyTheme(ThemeChoice choice) {
    // Qt 6.4 tells of a dark desktop only through the palette that it starts with.
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const bool isDark = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    currentColors = isDark ? &darkColors : &lightColors;

    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStringLiteral("Fusion"));
        QFont font = QApplication::font();
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(colors()));
    if (!qApp->styleSheet().isEmpty()) {
        applyStyleSheet();
    }
}

void applyStyleSheet() {
    if (const QString sheet = styleSheetOf(colors()); sheet != qApp->styleSheet()) {
        qApp->setStyleSheet(sheet);
    }
}

void setTextScale(double scale) {
    const double change = scale / std::exchange(currentTextScale, scale);
    const auto scaled = [change](QFont font) {
        font.setPointSizeF(font.pointSizeF() * change);
        return font;
    };
    std::vector<std::pair<QWidget*, QFont>> ownFonts;
    for (const QWidgetList widgets = QApplication::allWidgets(); QWidget * widget : widgets) {
        if (widget->testAttribute(Qt::WA_SetFont)) {
            ownFonts.emplace_back(widget, scaled(widget->font()));
        }
    }
    QApplication::setFont(scaled(QApplication::font()));
    // Under a style sheet, widgets take the application's font only when the sheet is set.
    qApp->setStyleSheet(styleSheetOf(colors()));
    for (const auto& [widget, font] : ownFonts) {
        // Qt's style sheets remember a widget's first font, and put it back whenever the widget is styled again.
        widget->setProperty("_q_styleSheetWidgetFont", {});
        widget->setFont(font);
    }
}

double textScale() {
    return currentTextScale;
}

QFont codeFont() {
    static const QString family = QFontDatabase::hasFamily(QStringLiteral("JetBrains Mono"))
                                      ? QStringLiteral("JetBrains Mono")
                                      : QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    QFont font(family);
    font.setStyleStrategy(QFont::PreferNoShaping); // no ligatures: `=!=` stays three characters
    font.setPointSizeF(QApplication::font().pointSizeF() - 0.75 * currentTextScale);
    return font;
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() - 0.75 * currentTextScale);
    font.setWeight(QFont::Medium);
    return font;
}

QFont sectionFont() {
    QFont font = smallFont();
    font.setPointSizeF(font.pointSizeF() - 0.75 * currentTextScale);
    font.setWeight(QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.4);
    return font;
}

QColor blend(const QColor& from, const QColor& to, double fraction) {
    const auto mix = [&](int first, int second) { return qRound(first + (second - first) * fraction); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace matchbook::ui
