#pragma once

#include "ui/theme/theme.h"

#include <QStringList>

#include <functional>

// What a view hands to a ResultTable. The same data gives the picture, the tooltips and the CSV.
namespace matchbook::ui {

/// A stretch of a bar, in fractions of its cell's width.
struct Segment {
    double from;
    double to;
    QColor color;
};

/// A tick across a bar, which can be dragged if there is a `move`.
struct Mark {
    double at;
    std::function<void(double)> move{};
    /// What moving it there would set.
    std::function<QString(double)> describe{};
};

enum class Face : std::uint8_t { Text, Code, Section };

struct Cell {
    QString text{};
    Face face = Face::Text;
    bool bold = false;
    /// The theme's text colour unless set.
    QColor ink{};
    /// Muted words after the text.
    QString suffix{};
    QColor swatch{};
    /// Puts the text in a capsule.
    std::optional<Tone> pill{};
    QColor fill{};
    /// It takes the whole cell, unless there is text to follow it.
    std::vector<Segment> bar{};
    std::optional<Mark> mark{};
    /// Drawn as a check box in place of the text.
    std::optional<bool> checked{};
    QString toolTip{};
    /// Comes before the row's.
    std::function<void()> click{};
    /// Lets the user type in the cell.
    std::function<void(const QString&)> edit{};
    /// Drawn as a field, to invite that.
    bool boxed = false;

    bool isPicture() const { return (!bar.empty() || mark) && text.isEmpty(); }
};

struct TableRow {
    std::vector<Cell> cells{};
    /// Tells the row from its siblings from one result to the next. By default, its place among them.
    QString key{};
    std::vector<TableRow> children{};
    /// Until the user says otherwise.
    bool expanded = true;
    /// It is the selected job, slot or submitter.
    bool highlighted = false;
    /// The first cell takes the whole width.
    bool spans = false;
    QString toolTip{};
    std::function<void()> click{};
    /// On a double click. Enter does this, or else `click`.
    std::function<void()> activate{};
};

enum class Sizing : std::uint8_t {
    Fit,     ///< as wide as its content
    Elastic, ///< as wide as its content, if there is room
    Fill,    ///< shares what is left
    Wrap,    ///< the same, and its text takes as many lines as it needs
};

struct TableColumn {
    QString title{};
    Sizing sizing = Sizing::Fit;
    /// Unless it fits its content, the part of the table's width that it claims before others grow.
    double share = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// Where room is short, these go first, from the right.
    bool optional = false;
    QString toolTip{};
};

struct TableData {
    std::vector<TableColumn> columns{};
    std::vector<TableRow> rows{};
};

Cell numberCell(const QString& text);
Cell mutedCell(const QString& text, Face face = Face::Text);
Cell fieldCell(const QString& text, std::function<void(const QString&)> edit, const QString& toolTip = {});
/// True, false, undefined and error each in their colour; anything else as code.
Cell valueCell(const classad::Value& value);
/// A bar of the outcomes, if any are truth values, and then the counts in words.
Cell spreadCell(const analysis::Distribution& distribution);
TableColumn numberColumn(const QString& title, bool optional = false, const QString& toolTip = {});

/// Numbers lose their locale.
QString toCsv(const std::vector<QStringList>& records);
/// The headings, then all rows, folded ones too.
std::vector<QStringList> recordsOf(const TableData& table);

} // namespace matchbook::ui
