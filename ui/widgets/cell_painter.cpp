#include "ui/widgets/cell_painter.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/table_model.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

namespace matchbook::ui {
namespace {

constexpr int swatchRoom = 16;
constexpr int capsuleMargin = 8;
constexpr int boxMargin = 6;
constexpr int leastBoxWidth = 30;
constexpr int leadingBarWidth = 64;

QFont fontOf(const Cell& cell) {
    QFont font = cell.pill                    ? smallFont()
                 : cell.face == Face::Code    ? codeFont()
                 : cell.face == Face::Section ? sectionFont()
                                              : QApplication::font();
    if (cell.bold || cell.pill) {
        font.setWeight(cell.face == Face::Code ? QFont::Bold : QFont::DemiBold);
    }
    return font;
}

int textWidth(const QFont& font, const QString& text) {
    // No column gets wide enough for more, and shaping long text is slow.
    return text.isEmpty() ? 0 : qCeil(QFontMetricsF(font).horizontalAdvance(text.left(160))) + 1;
}

int suffixWidth(const Cell& cell) {
    return cell.suffix.isEmpty() ? 0 : textWidth(QApplication::font(), cell.suffix) + CellPainter::padding;
}

void drawElided(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text) {
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text.left(400), Qt::ElideRight, area.width()));
}

/// QPainter's own wrapping either cuts off a word that is wider than the line, or breaks every word anywhere.
std::unique_ptr<QTextLayout> wrappedText(const Cell& cell, int cellWidth) {
    auto layout = std::make_unique<QTextLayout>(
        QString(cell.text).replace(u'\t', u' ').replace(u'\n', QChar::LineSeparator), fontOf(cell));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->beginLayout();
    double top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(std::max(1, cellWidth - 2 * CellPainter::padding));
        line.setPosition({0, top});
        top += line.height();
    }
    layout->endLayout();
    return layout;
}

void drawBar(QPainter& painter, const QRectF& area, const std::vector<Segment>& bar) {
    for (const Segment& segment : bar) {
        if (segment.to > segment.from) {
            // A sliver stays visible: three slots of 100,000 may be what matters.
            const double width = std::max(2.0, std::round((segment.to - segment.from) * area.width()) - 1);
            const double left = std::min(std::round(area.left() + segment.from * area.width()), area.right() - width);
            painter.fillRect(QRectF(left, area.top(), width, area.height()), segment.color);
        }
    }
}

void drawCheckBox(QPainter& painter, const QRect& area, bool checked) {
    const QRectF box =
        QRectF(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, area)).translated(0.5, 0.5);
    painter.setPen(checked ? colors().accent.fill : colors().faint);
    painter.setBrush(checked ? colors().accent.fill : colors().surface);
    painter.drawRoundedRect(box, 3, 3);
    if (checked) {
        const QPointF tick[] = {box.topLeft() + QPointF(3.5, 7.5), box.topLeft() + QPointF(6, 10),
                                box.topLeft() + QPointF(10.5, 4.5)};
        painter.setPen(QPen(colors().surface, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(tick, 3);
    }
}

/// Draws the capsule or the box round a text, and returns the room inside it.
QRect drawFrame(QPainter& painter, const QRect& area, Qt::Alignment alignment, const Cell& cell) {
    const int margin = cell.pill ? capsuleMargin : boxMargin;
    const int wanted = std::max(textWidth(painter.font(), cell.text) + 2 * margin, cell.pill ? 0 : leastBoxWidth);
    const QSize size(std::min(wanted, area.width()), painter.fontMetrics().height() + (cell.pill ? 3 : 4));
    const QRect frame = QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, size, area);
    const double radius = cell.pill ? size.height() / 2.0 : 4;
    painter.setPen(cell.pill ? cell.pill->tint : colors().border);
    painter.setBrush(cell.pill ? cell.pill->tint : colors().surface);
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    return frame.adjusted(margin, 0, -margin, 0);
}

void drawWords(QPainter& painter, QRect area, Qt::Alignment alignment, const Cell& cell) {
    if (cell.swatch.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(cell.swatch);
        painter.drawRoundedRect(QRectF(area.left(), area.center().y() - 4, 10, 10), 2, 2);
        area.setLeft(area.left() + swatchRoom);
    }
    if (!cell.bar.empty()) {
        drawBar(painter, QRectF(area.left(), area.center().y() - 4, leadingBarWidth, 10), cell.bar);
        area.setLeft(area.left() + leadingBarWidth + CellPainter::padding);
    }
    painter.setFont(fontOf(cell));
    if (cell.pill || cell.boxed) {
        area = drawFrame(painter, area, alignment, cell);
    }
    // The suffix gives way first, but a count after a long name is still worth seeing.
    const int suffixRoom =
        std::min(suffixWidth(cell), std::max(area.width() / 3, area.width() - textWidth(painter.font(), cell.text)));
    QRect textArea = area.adjusted(0, 0, -suffixRoom, 0);
    painter.setPen(cell.pill ? cell.pill->ink : cell.ink.isValid() ? cell.ink : colors().text);
    drawElided(painter, textArea, alignment, cell.text);
    if (suffixRoom > 0) {
        area.setLeft(area.left() + std::min(textArea.width(), textWidth(painter.font(), cell.text)) +
                     CellPainter::padding);
        painter.setFont(QApplication::font());
        painter.setPen(colors().muted);
        drawElided(painter, area, Qt::AlignLeft, cell.suffix);
    }
}

} // namespace

int CellPainter::rowHeight() {
    return QFontMetrics(QApplication::font()).height() + 9;
}

int CellPainter::widthOf(const Cell& cell) {
    if (cell.isPicture() || cell.checked) {
        return 0;
    }
    int width = textWidth(fontOf(cell), cell.text);
    if (cell.pill || cell.boxed) {
        width = cell.pill ? width + 2 * capsuleMargin : std::max(width + 2 * boxMargin, leastBoxWidth);
    }
    return width + suffixWidth(cell) + (cell.swatch.isValid() ? swatchRoom : 0) +
           (cell.bar.empty() ? 0 : leadingBarWidth + padding) + 2 * padding;
}

QRectF CellPainter::barArea(const QRect& cell) {
    return cell.adjusted(padding, 6, -padding, -6);
}

void CellPainter::setDraggedMark(const QModelIndex& index, double at) {
    dragged_ = index;
    draggedTo_ = at;
}

void CellPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Cell& cell = TableModel::cellAt(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (cell.fill.isValid()) {
        painter->fillRect(option.rect.adjusted(1, 1, -1, -1), cell.fill);
    }
    if (cell.checked) {
        drawCheckBox(*painter, option.rect, *cell.checked);
    } else if (cell.isPicture()) {
        drawBar(*painter, barArea(option.rect), cell.bar);
    } else if (index.column() == wrapped_) {
        const auto text = wrappedText(cell, option.rect.width());
        const int above = (option.rect.height() - qCeil(text->boundingRect().height())) / 2;
        painter->setPen(cell.ink.isValid() ? cell.ink : colors().text);
        text->draw(painter, option.rect.topLeft() + QPoint(padding, above));
    } else {
        const auto alignment =
            Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()) & Qt::AlignHorizontal_Mask;
        drawWords(*painter, option.rect.adjusted(padding, 0, -padding, 0), alignment, cell);
    }
    if (cell.mark) {
        const QRectF area = barArea(option.rect);
        const double at = std::clamp(dragged_ == index ? draggedTo_ : cell.mark->at, 0.0, 1.0);
        painter->fillRect(QRectF(std::round(area.left() + at * area.width()) - 1, area.top() - 4, 3, area.height() + 8),
                          colors().text);
    }
    if (option.state.testFlag(QStyle::State_HasFocus) && (cell.edit || cell.click || cell.mark)) {
        painter->setPen(colors().accent.fill);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    painter->restore();
}

void CellPainter::wrap(int column, int width) {
    wrapped_ = column;
    wrapWidth_ = width;
}

QSize CellPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    if (index.column() != wrapped_) {
        return {0, rowHeight()};
    }
    const int height = qCeil(wrappedText(TableModel::cellAt(index), wrapWidth_)->boundingRect().height());
    return {0, std::max(rowHeight(), height + 9)};
}

QWidget* CellPainter::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                   const QModelIndex& /*index*/) const {
    auto* field = new QLineEdit(parent);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setFont(codeFont());
    return field;
}

bool CellPainter::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                            const QModelIndex& index) {
    if (index.isValid() && index.column() != wrapped_ && TableModel::cellAt(index).toolTip.isEmpty() &&
        widthOf(TableModel::cellAt(index)) > option.rect.width()) {
        const Cell& cell = TableModel::cellAt(index);
        QToolTip::showText(event->globalPos(), plainToolTip(analysis::joinFacts({cell.text, cell.suffix})), view);
        return true;
    }
    return QStyledItemDelegate::helpEvent(event, view, option, index);
}

} // namespace matchbook::ui
