#include "ui/assist/overlay.h"

#include "text/tr.h"
#include "ui/editor/editor.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace matchbook::ui {
namespace {

constexpr int widestOverlay = 640;

/// An overlay belongs to the window, so that it can reach past the editor's edge. It goes with the editor.
void attachOverlay(QWidget& overlay, const Editor& editor, const QString& name) {
    overlay.setObjectName(name);
    overlay.setFocusPolicy(Qt::NoFocus);
    overlay.hide();
    QObject::connect(&editor, &QObject::destroyed, &overlay, &QObject::deleteLater);
}

void dressOverlay(QWidget& overlay, Editor& editor, int padding) {
    overlay.setParent(editor.window());
    overlay.setStyleSheet(
        QStringLiteral("#%1 { background: %2; color: %3; border: 1px solid %4; border-radius: 4px; padding: %5px; }")
            .arg(overlay.objectName(), colors().surface.name(), colors().text.name(), colors().faint.name(),
                 QString::number(padding)));
    overlay.ensurePolished();
}

/// On the side asked for, unless the window has no room there.
void placeOverlay(QWidget& overlay, Editor& editor, std::uint32_t offset, Qt::Edge side) {
    const QPoint inEditor(static_cast<int>(editor.send(Editor::SCI_POINTXFROMPOSITION, 0, offset)),
                          static_cast<int>(editor.send(Editor::SCI_POINTYFROMPOSITION, 0, offset)));
    const QWidget& window = *editor.window();
    const QPoint anchor = editor.viewport()->mapTo(&window, inEditor);
    const int above = anchor.y() - overlay.height() - 1;
    const int below = anchor.y() + editor.textHeight(0) + 1;
    const bool goesAbove = above >= 0 && (side == Qt::TopEdge || below + overlay.height() > window.height());
    overlay.move(std::max(0, std::min(anchor.x() - 8, window.width() - overlay.width() - 4)),
                 goesAbove ? above : below);
    overlay.show();
    overlay.raise();
}

} // namespace

Chooser::Chooser(Editor& editor) : QTreeWidget(&editor), editor_(editor) {
    attachOverlay(*this, editor, QStringLiteral("chooser"));
    setAccessibleName(Tr::tr("Suggestions"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeWidget::itemClicked, this, &Chooser::chooseCurrent);
}

void Chooser::open(std::uint32_t offset, const std::vector<Item>& items, std::function<void(std::size_t)> choose) {
    constexpr int mostRows = 9;
    constexpr int margins = 24;
    choose_ = std::move(choose);
    if (!isVisible()) {
        dressOverlay(*this, editor_, 2);
    }
    clear();
    const QFont code = codeFont();
    const QFontMetrics codeMetrics(code);
    qsizetype longest = 0;
    qsizetype longestDetail = 0;
    QList<QTreeWidgetItem*> rows;
    for (const Item& item : items) {
        QTreeWidgetItem* row = rows.emplace_back(new QTreeWidgetItem({item.text, item.detail}));
        row->setFont(0, code);
        row->setSizeHint(0, {0, codeMetrics.height() + 6});
        row->setForeground(1, colors().muted);
        longest = std::max(longest, item.text.size());
        longestDetail = std::max(longestDetail, item.detail.size());
    }
    addTopLevelItems(rows);
    setCurrentItem(rows.front());
    const int textWidth =
        std::min(static_cast<int>(longest) * codeMetrics.horizontalAdvance(u'0') + margins, widestOverlay * 2 / 3);
    const int detailWidth =
        static_cast<int>(std::min<qsizetype>(longestDetail, 200)) * fontMetrics().averageCharWidth() + 2 * margins;
    setColumnWidth(0, textWidth);
    resize(std::min(textWidth + detailWidth, widestOverlay),
           std::min(topLevelItemCount(), mostRows) * sizeHintForRow(0) + 2 * frameWidth());
    placeOverlay(*this, editor_, offset, Qt::BottomEdge);
}

bool Chooser::handleKey(const QKeyEvent& event) {
    if (!isVisible() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return false;
    }
    const auto moveBy = [this](int rows) {
        setCurrentItem(topLevelItem(std::clamp(currentIndex().row() + rows, 0, topLevelItemCount() - 1)));
    };
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        moveBy(event.key() == Qt::Key_Up ? -1 : 1);
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        moveBy(event.key() == Qt::Key_PageUp ? -8 : 8);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        chooseCurrent();
        return true;
    default:
        return false;
    }
}

void Chooser::chooseCurrent() {
    hide();
    // The choice may open the list again, with another callback.
    const auto choose = std::move(choose_);
    choose(static_cast<std::size_t>(currentIndex().row()));
}

Tip::Tip(Editor& editor, const QString& name) : QLabel(&editor), editor_(editor) {
    attachOverlay(*this, editor, name);
    setTextFormat(Qt::RichText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Tip::open(std::uint32_t offset, const QString& html, Qt::Edge side) {
    constexpr int widest = 520;
    if (!isVisible()) {
        dressOverlay(*this, editor_, 6);
    }
    setWordWrap(false);
    setText(html);
    const int width = std::min(sizeHint().width(), widest);
    setWordWrap(true);
    resize(width, heightForWidth(width));
    placeOverlay(*this, editor_, offset, side);
}

} // namespace matchbook::ui
