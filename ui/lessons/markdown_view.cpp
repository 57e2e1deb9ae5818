#include "ui/lessons/markdown_view.h"

#include "ui/editor/lexer.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QEvent>
#include <QMimeData>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace matchbook::ui {
namespace {

/// Keeps a line from breaking inside `$(`.
constexpr QChar wordJoiner(0x2060);

void formatRange(QTextDocument& document, int position, int length, const QTextCharFormat& format) {
    QTextCursor cursor(&document);
    cursor.setPosition(position);
    cursor.setPosition(position + length, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(format);
}

QTextCharFormat codeFormat() {
    QTextCharFormat format;
    format.setFont(codeFont());
    return format;
}

bool isCodeBlock(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleParagraph(QTextDocument& document, const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
    const bool isInTable = QTextCursor(block).currentTable() != nullptr;
    format.setTopMargin(block == document.begin() || isInTable ? 0 : block.textList() != nullptr ? 3 : 8);
    format.setBottomMargin(0);
    QTextCursor(block).setBlockFormat(format);
    for (const QList<QTextLayout::FormatRange> ranges = block.textFormats(); const auto& range : ranges) {
        QTextCharFormat changed;
        if (range.format.fontFixedPitch() || range.format.hasProperty(QTextFormat::FontFamilies)) {
            changed = codeFormat();
            changed.setBackground(colors().chrome);
        }
        if (range.format.isAnchor()) {
            changed.setForeground(colors().accent.ink);
            changed.setFontUnderline(true);
        }
        formatRange(document, block.position() + range.start, range.length, changed);
    }
}

/// Each line of code is a block. Returns the one after the last.
QTextBlock styleCode(QTextDocument& document, const QTextBlock& first) {
    static const std::map<QString, Language> languages{{"config", Language::Config},
                                                       {"submit", Language::Submit},
                                                       {"classad", Language::Expressions},
                                                       {"toml", Language::Settings}};
    const QString language = first.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage);
    QStringList lines;
    for (QTextBlock block = first; isCodeBlock(block); block = block.next()) {
        lines << block.text();
    }
    auto colored = languages.contains(language) ? colorLines(lines, languages.at(language))
                                                : std::vector<QList<QTextLayout::FormatRange>>();
    colored.resize(static_cast<std::size_t>(lines.size()));
    const int hanging = QFontMetrics(codeFont()).averageCharWidth() * 3;
    QTextBlock block = first;
    for (const auto& ranges : colored) {
        const QString mark = language == "diff" ? block.text().left(1) : QString();
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        format.setLeftMargin(hanging);
        format.setTextIndent(-hanging);
        format.setBackground(mark == "+" ? colors().good.tint : mark == "-" ? colors().bad.tint : colors().chrome);
        format.setTopMargin(block == first && block != document.begin() ? 8 : 0);
        format.setBottomMargin(0);
        QTextCursor(block).setBlockFormat(format);
        formatRange(document, block.position(), block.length() - 1, codeFormat());
        for (const auto& range : ranges) {
            formatRange(document, block.position() + range.start, range.length, range.format);
        }
        block = block.next();
    }
    return block;
}

} // namespace

MarkdownView::MarkdownView(const char* name) {
    setObjectName(name);
    setOpenLinks(false);
    setFrameStyle(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    document()->setIndentWidth(20);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 2); });
}

void MarkdownView::display(const QString& markdown, const QString& folder) {
    folder_ = folder;
    setVisible(!markdown.isEmpty());
    if (std::exchange(markdown_, markdown) != markdown) {
        layOut();
    }
}

void MarkdownView::layOut() {
    QTextDocument& text = *document();
    text.setMarkdown(markdown_, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor edit(&text);
    edit.beginEditBlock();
    for (QTextBlock block = text.begin(); block.isValid();) {
        if (isCodeBlock(block)) {
            block = styleCode(text, block);
        } else {
            styleParagraph(text, block);
            block = block.next();
        }
    }
    for (QTextCursor found = text.find("$("); !found.isNull(); found = text.find("$(", found)) {
        found.setPosition(found.selectionStart() + 1);
        found.insertText(wordJoiner);
    }
    edit.endEditBlock();
    moveCursor(QTextCursor::Start);
}

QVariant MarkdownView::loadResource(int /*type*/, const QUrl& name) {
    const QString path = QFileInfo(QDir(folder_), name.path()).canonicalFilePath();
    const bool isInside = name.isRelative() && !folder_.isEmpty() && path.startsWith(folder_ + u'/');
    QImage picture = isInside && QFileInfo(path).isFile() ? QImage(path) : QImage();
    if (picture.isNull()) {
        // For no picture at all, Qt would open the name by itself.
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    return picture.width() > width() ? picture.scaledToWidth(width(), Qt::SmoothTransformation) : picture;
}

QMimeData* MarkdownView::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    data->setText(textCursor().selection().toPlainText().remove(wordJoiner));
    return data;
}

void MarkdownView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        layOut();
    }
}

} // namespace matchbook::ui
