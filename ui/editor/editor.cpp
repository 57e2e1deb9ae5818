#include "ui/editor/editor.h"

#include "text/strings.h"
#include "text/tr.h"
#include "ui/editor/lexer.h"
#include "ui/editor/line_notes.h"
#include "ui/theme/theme.h"

#include <QEvent>
#include <QPainter>

namespace matchbook::ui {
namespace {

constexpr int skippedIndicator = 7;
constexpr int pointerIndicator = 11;
constexpr std::array severities{Severity::Note, Severity::Warning, Severity::Error};

int indicatorOf(Severity severity) {
    return 8 + static_cast<int>(severity);
}

int markerOf(Severity severity) {
    return static_cast<int>(severity);
}

/// Each severity has its own shape, for those who cannot tell the colours apart.
QImage markerImage(Severity severity, int size) {
    QImage image(size, size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().of(severity).fill);
    painter.scale(size, size);
    if (severity == Severity::Warning) {
        painter.drawPolygon(QPolygonF({{0.5, 0.08}, {0.98, 0.9}, {0.02, 0.9}}));
    } else {
        const double radius = severity == Severity::Error ? 0.42 : 0.24;
        painter.drawEllipse(QPointF(0.5, 0.5), radius, radius);
    }
    return image;
}

bool continuesCharacter(std::string_view text, std::size_t offset) {
    return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
}

} // namespace

Editor::Editor(std::string path, Language language, QWidget* parent)
    : QsciScintilla(parent), path_(std::move(path)), language_(language) {
    setAccessibleName(Tr::tr("Text of %1").arg(toQString(path_)));
    setUtf8(true);
    setLexer(new Lexer(*this, language));
    notes_ = new LineNotes(*this);

    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setExtraAscent(2);
    setExtraDescent(2);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setFrameStyle(NoFrame);
    setViewportMargins(2, 6, 0, 0);
    viewport()->setAcceptDrops(false); // a dropped file is the window's to open
    setAcceptDrops(false);

    setMarginType(0, SymbolMargin);
    setMarginMarkerMask(0, 0b111);
    setMarginType(1, NumberMargin);
    setMarginMarkerMask(1, 0);
    send(SCI_SETMARGINLEFT, 0, 10);
    send(SCI_SETMARGINRIGHT, 0, 8);
    // Scintilla would take these keys from the window's actions.
    for (const auto key : {Qt::Key_T, Qt::Key_L, Qt::Key_U, Qt::Key_Slash}) {
        if (QsciCommand* command = standardCommands()->boundTo((Qt::CTRL | key).toCombined())) {
            command->setKey(0);
        }
    }

    applyTheme();
    connect(this, &Editor::linesChanged, this, &Editor::fitMargin);
    connect(this, &Editor::SCN_ZOOM, this, &Editor::fitMargin);
    connect(this, &Editor::SCN_MODIFIED, this, [this](int, int change, const char*, int length) {
        if ((change & SC_MOD_BEFOREINSERT) != 0) {
            prepareToInsert(length);
        }
    });
    connect(this, &Editor::textChanged, this, [this] { clearIndicator(pointerIndicator); }, Qt::QueuedConnection);
}

std::string_view Editor::bytes() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

void Editor::load(std::string_view bytes) {
    send(SCI_CLEARALL);
    SendScintilla(SCI_APPENDTEXT, bytes.size(), bytes.data());
    setEolMode(lineEnding(bytes) == "\n" ? EolUnix : EolWindows);
    send(SCI_EMPTYUNDOBUFFER);
    send(SCI_SETSAVEPOINT);
}

void Editor::applyEdits(std::vector<TextEdit> edits) {
    const auto size = static_cast<std::uint32_t>(length());
    if (std::ranges::all_of(edits, [&](const TextEdit& edit) { return edit.span.end <= size; })) {
        changeTo(matchbook::applyEdits(bytes(), std::move(edits)));
    }
}

Span Editor::changeTo(std::string_view bytes) {
    const std::string_view old = this->bytes();
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(old, bytes).in1 - old.begin());
    std::size_t begin = head;
    while (begin > 0 && (continuesCharacter(old, begin) || old[begin - 1] == '\r')) {
        --begin;
    }
    const auto oldRest = old.substr(begin);
    const auto newRest = bytes.substr(begin);
    auto tail = static_cast<std::size_t>(
        std::mismatch(oldRest.rbegin(), oldRest.rend(), newRest.rbegin(), newRest.rend()).first - oldRest.rbegin());
    while (tail > 0 && continuesCharacter(old, old.size() - tail)) {
        --tail;
    }
    const auto replacement = newRest.substr(0, newRest.size() - tail);
    if (old != bytes) {
        send(SCI_SETTARGETRANGE, static_cast<long>(begin), static_cast<long>(old.size() - tail));
        SendScintilla(SCI_REPLACETARGET, replacement.size(), std::string(replacement).c_str());
    }
    return Span::between(begin, begin + replacement.size());
}

std::uint32_t Editor::caret() const {
    return static_cast<std::uint32_t>(send(SCI_GETCURRENTPOS));
}

void Editor::goTo(Span span) {
    send(SCI_GOTOPOS, span.begin);
    pointAt(span);
}

void Editor::pointAt(Span span) {
    // After the removal that an edit just made may have queued.
    QMetaObject::invokeMethod(
        this,
        [this, span] {
            clearIndicator(pointerIndicator);
            mark(pointerIndicator, span);
            send(SCI_SCROLLRANGE, span.end, span.begin);
        },
        Qt::QueuedConnection);
}

std::uint32_t Editor::offsetOf(LineColumn position) const {
    const long line = std::clamp(position.line, 1, lines()) - 1;
    const long start = send(SCI_POSITIONFROMLINE, line);
    const long offset = send(SCI_POSITIONRELATIVE, start, position.column - 1);
    return static_cast<std::uint32_t>(std::clamp(offset, start, send(SCI_GETLINEENDPOSITION, line)));
}

void Editor::setDiagnostics(Diagnostics diagnostics) {
    diagnostics_ = std::move(diagnostics);
    for (const Severity severity : severities) {
        clearIndicator(indicatorOf(severity));
        markerDeleteAll(markerOf(severity));
    }
    for (const Diagnostic& diagnostic : diagnostics_) {
        const std::uint32_t start = offsetOf(diagnostic.position);
        Span span = diagnostic.location.file ? diagnostic.location.span : Span{start, start};
        if (span.size() == 0) {
            // Something is missing here: the character beside the gap stands for it.
            const bool endsLine = span.begin == send(SCI_GETLINEENDPOSITION, diagnostic.position.line - 1);
            const auto beside = send(endsLine ? SCI_POSITIONBEFORE : SCI_POSITIONAFTER, span.begin);
            (endsLine ? span.begin : span.end) = static_cast<std::uint32_t>(beside);
        }
        mark(indicatorOf(diagnostic.severity), span);
        send(SCI_MARKERADD, diagnostic.position.line - 1, markerOf(diagnostic.severity));
    }
    notes_->setDiagnostics(diagnostics_);
}

void Editor::setSkipped(const std::vector<Span>& spans) {
    clearIndicator(skippedIndicator);
    for (const Span span : spans) {
        mark(skippedIndicator, span);
    }
}

void Editor::clearIndicator(int indicator) {
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
}

void Editor::mark(int indicator, Span span) const {
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORFILLRANGE, span.begin, span.size());
}

void Editor::applyTheme() {
    using Theme = KSyntaxHighlighting::Theme;
    const Theme theme = syntaxTheme();
    const QColor paper = theme.editorColor(Theme::BackgroundColor);
    const QFont font = codeFont();
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, font.family().toUtf8().constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, std::lround(font.pointSizeF() * 100));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, paper);
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, QColor(theme.textColor(Theme::Normal)));
    send(SCI_STYLECLEARALL);
    for (unsigned long style = Theme::Normal; style <= Theme::Error; ++style) {
        if (const QRgb color = theme.textColor(static_cast<Theme::TextStyle>(style)); color != 0) {
            SendScintilla(SCI_STYLESETFORE, style, QColor(color));
        }
    }

    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(theme.editorColor(Theme::LineNumbers));
    setCaretForegroundColor(colors().text);
    setCaretLineBackgroundColor(theme.editorColor(Theme::CurrentLine));
    setSelectionBackgroundColor(theme.editorColor(Theme::TextSelection));
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(theme.editorColor(Theme::BracketMatching));
    setMatchedBraceForegroundColor(colors().text);
    setUnmatchedBraceBackgroundColor(colors().bad.tint);
    setUnmatchedBraceForegroundColor(colors().bad.ink);

    for (const Severity severity : severities) {
        const QColor color = colors().of(severity).fill;
        indicatorDefine(severity == Severity::Note ? DotsIndicator : SquigglePixmapIndicator, indicatorOf(severity));
        setIndicatorForegroundColor(color, indicatorOf(severity));
        markerDefine(markerImage(severity, textHeight(0) * 3 / 5), markerOf(severity));
    }
    indicatorDefine(TextColorIndicator, skippedIndicator);
    setIndicatorForegroundColor(colors().faint, skippedIndicator);
    QColor pointer = colors().accent.fill;
    pointer.setAlpha(55);
    indicatorDefine(RoundBoxIndicator, pointerIndicator);
    setIndicatorForegroundColor(pointer, pointerIndicator);
    fitMargin();
}

// While annotations show, Scintilla lays out every new line at once. Otherwise it does so when it has time.
void Editor::prepareToInsert(int length) {
    constexpr int quickToLayOut = 2000;
    const long annotations = send(SCI_ANNOTATIONGETVISIBLE);
    if (length > quickToLayOut && annotations != ANNOTATION_HIDDEN) {
        const auto showWithoutScrolling = [this](long style) {
            const long top = send(SCI_DOCLINEFROMVISIBLE, firstVisibleLine());
            const long rowsAbove = firstVisibleLine() - send(SCI_VISIBLEFROMDOCLINE, top);
            send(SCI_ANNOTATIONSETVISIBLE, style);
            send(SCI_SETFIRSTVISIBLELINE, send(SCI_VISIBLEFROMDOCLINE, top) + rowsAbove);
        };
        showWithoutScrolling(ANNOTATION_HIDDEN);
        QMetaObject::invokeMethod(this, [=] { showWithoutScrolling(annotations); }, Qt::QueuedConnection);
    }
}

void Editor::fitMargin() {
    setMarginWidth(0, QStringLiteral("00"));
    setMarginWidth(1, QString(std::max(QString::number(lines()).size(), qsizetype{2}), u'0') + u'0');
}

bool Editor::event(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) && lexer() != nullptr) {
        applyTheme();
    }
    return QsciScintilla::event(event);
}

void Editor::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    QPainter painter(viewport());
    notes_->paint(painter);
}

} // namespace matchbook::ui
