#pragma once

#include "analysis/live/distribution.h"
#include "text/diagnostic.h"

#include <QColor>
#include <QFont>

namespace matchbook::ui {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// One meaning in three strengths: for bars, for backgrounds, and for text on such a background.
struct Tone {
    QColor fill;
    QColor tint;
    QColor ink;
};

struct Colors {
    bool isDark;
    QColor surface;
    /// Toolbars, tab strips and the status bar.
    QColor chrome;
    QColor sidebar;
    QColor border;
    QColor text;
    QColor muted;
    QColor faint;
    /// The empty part of a bar.
    QColor track;
    Tone accent;
    Tone good;
    Tone neutral;
    Tone caution;
    Tone bad;
    /// For submitters and groups, distinct also to colour-blind readers.
    std::array<QColor, 8> series;

    const Tone& of(analysis::Outcome outcome) const;
    const Tone& of(Severity severity) const;
    /// Grey past the end of the series, for "others".
    QColor seriesAt(std::size_t index) const { return index < series.size() ? series[index] : neutral.fill; }
};

const Colors& colors();
/// Sets the application's style, palette and font. Widgets learn of it by QEvent::PaletteChange.
void applyTheme(ThemeChoice choice);

/// Call it once a window is built: under a style sheet, each change of parent would style a whole subtree anew.
void applyStyleSheet();

/// Makes all text so many times its usual size, in the widgets that exist too. Results must then be shown again.
void setTextScale(double scale);
double textScale();

QFont codeFont();
/// For headings of tables and sections.
QFont smallFont();
QFont sectionFont();
QColor blend(const QColor& from, const QColor& to, double fraction);

} // namespace matchbook::ui
