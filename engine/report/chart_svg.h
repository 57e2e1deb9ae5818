#pragma once

#include "analysis/timeline/chart.h"

#include <QRectF>

namespace matchbook::report {

/// As SVG writes them. By default, those for paper.
struct ChartStyle {
    QString text = "#1d2330";
    QString muted = "#626b7d";
    QString grid = "#e8eaef";
    QString surface = "#ffffff";
    /// Indexed by `Series::color`.
    QStringList series{"#3b78d8", "#e08a2c", "#2a9d74", "#b5599c", "#5bb8e0",
                       "#8a6a3c", "#6b55c4", "#c9b92e", "#b9bfca", "#1d2330"};
    QString fontFamily = "sans-serif";
    double fontPixels = 12;
    bool hasLegend = true;
};

struct ChartPicture {
    QByteArray svg;
    /// Time runs from its left edge to its right.
    QRectF plot;
};

/// The window shows the same picture as the report.
ChartPicture drawChart(const analysis::Chart& chart, QSizeF size, const ChartStyle& style = {});

} // namespace matchbook::report
