#pragma once

#include "analysis/common/wording.h"

#include <QSize>

namespace matchbook::report {

using analysis::Html;

/// Builds an HTML file that fetches and runs nothing, and that both browsers and Qt's rich text can lay out.
/// Whatever is not called `Html` is plain text, and stays so.
class Page {
public:
    void heading(const QString& text);
    void subheading(const QString& text);
    /// `style` is "lead", "note" or empty.
    void paragraph(const Html& text, const char* style = "");
    /// The first row has the headings, and without others there is no table. Columns from `firstNumber` on go right.
    void table(const std::vector<QStringList>& rows, qsizetype firstNumber = 99);
    void richTable(const std::vector<QList<Html>>& rows, qsizetype firstNumber = 99);
    void listing(const Html& lines);
    void picture(const QByteArray& svg, QSize size, const QString& description);

    QString finish(const QString& title) const;

private:
    Html body_;
};

/// `style` is "good", "caution", "bad" or "note", or a class of `highlightedLines`.
Html styled(const QString& text, const char* style);

} // namespace matchbook::report
