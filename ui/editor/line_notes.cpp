#include "ui/editor/line_notes.h"

#include "text/tr.h"
#include "ui/editor/editor.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>
#include <QToolTip>

#include <numeric>

namespace matchbook::ui {
namespace {

constexpr std::size_t mostNotesPerLine = 3;
constexpr int mostLinesPerNote = 4;
constexpr int notePadding = 8;

/// A line may otherwise break at a blank, and after the `?` of `=?=`.
QString unbreakable(QString text) {
    static const QRegularExpression punctuation(QStringLiteral("([[:punct:]])"));
    return text.replace(u' ', QChar::Nbsp).replace(punctuation, QStringLiteral("\\1\u2060"));
}

} // namespace

LineNotes::LineNotes(Editor& editor) : QObject(&editor), editor_(editor) {
    editor.send(Editor::SCI_ANNOTATIONSETVISIBLE, Editor::ANNOTATION_STANDARD);
    editor.viewport()->installEventFilter(this);
    connect(&editor, &Editor::SCN_ZOOM, this, &LineNotes::fitRoom, Qt::QueuedConnection);
    connect(&editor, &Editor::textChanged, this, [this] { fixesHold_ = false; });
}

long LineNotes::lineAt(std::uint32_t offset) const {
    return editor_.send(Editor::SCI_LINEFROMPOSITION, offset);
}

void LineNotes::setValues(const std::vector<analysis::ValueNote>& values) {
    std::vector<Note> fresh;
    for (const analysis::ValueNote& value : values) {
        const bool isStale = value.text.isEmpty();
        const auto last = isStale ? std::ranges::find(values_, value.name, &Note::name) : values_.end();
        if (!isStale || last != values_.end()) {
            fresh.push_back({.line = lineAt(value.statement.span.end),
                             .text = isStale ? last->text : value.text,
                             .name = value.name,
                             .isStale = isStale});
        }
    }
    values_ = std::move(fresh);
    makeRoom();
}

void LineNotes::setDiagnostics(const Diagnostics& diagnostics) {
    std::vector<Note> fresh;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::Note) {
            fresh.push_back({.line = lineAt(editor_.offsetOf(diagnostic.position)),
                             .text = diagnostic.message,
                             .severity = diagnostic.severity,
                             .fix = diagnostic.fix});
        }
    }
    findings_ = std::move(fresh);
    makeRoom();
    fixesHold_ = true;
}

void LineNotes::makeRoom() {
    painted_.clear();
    stacks_.clear();
    std::map<long, std::size_t> stackByLine;
    for (const auto* notes : {&findings_, &values_}) {
        for (const Note& note : *notes) {
            const auto [entry, isNew] = stackByLine.try_emplace(note.line, stacks_.size());
            auto& stack = isNew ? stacks_.emplace_back() : stacks_[entry->second];
            if (stack.size() < mostNotesPerLine) {
                stack.push_back(&note);
            }
        }
    }
    for (long line = 0, count = editor_.lines(); line < count; ++line) {
        const auto found = stackByLine.find(line);
        reserve(line, found == stackByLine.end() ? std::nullopt : std::optional(found->second));
    }
    editor_.viewport()->update();
}

void LineNotes::fitRoom() {
    rowsByText_.clear();
    for (long line = 0, count = editor_.lines(); line < count; ++line) {
        if (const std::string room = annotationOf(line); !room.empty()) {
            reserve(line, std::stoul(room));
        }
    }
}

void LineNotes::reserve(long line, std::optional<std::size_t> stack) {
    std::string room;
    if (stack) {
        const int rows = std::transform_reduce(stacks_[*stack].begin(), stacks_[*stack].end(), 0, std::plus(),
                                               [this](const Note* note) { return rowsFor(*note); });
        room = std::to_string(*stack) + std::string(static_cast<std::size_t>(rows) - 1, '\n');
    }
    if (room != annotationOf(line)) {
        editor_.SendScintilla(Editor::SCI_ANNOTATIONSETTEXT, static_cast<uintptr_t>(line),
                              stack ? room.c_str() : nullptr);
    }
}

std::string LineNotes::annotationOf(long line) const {
    std::string text(static_cast<std::size_t>(editor_.send(Editor::SCI_ANNOTATIONGETTEXT, line)), '\0');
    if (!text.empty()) {
        editor_.SendScintilla(Editor::SCI_ANNOTATIONGETTEXT, static_cast<unsigned long>(line),
                              static_cast<void*>(text.data()));
    }
    return text;
}

std::span<const LineNotes::Note* const> LineNotes::stackUnder(long line) const {
    const std::string room = annotationOf(line);
    return room.empty() ? std::span<const Note* const>() : stacks_.at(std::stoul(room));
}

QStringList LineNotes::under(int line) const {
    QStringList texts;
    for (const Note* note : stackUnder(line)) {
        texts.append(note->text);
    }
    return texts;
}

void LineNotes::paint(QPainter& painter) {
    painted_.clear();
    painter.setRenderHint(QPainter::Antialiasing);
    const int height = editor_.textHeight(0);
    const QRect view = editor_.viewport()->rect();
    const long firstVisible = editor_.send(Editor::SCI_GETFIRSTVISIBLELINE);
    for (long line = editor_.send(Editor::SCI_DOCLINEFROMVISIBLE, firstVisible); line < editor_.lines(); ++line) {
        const long row = editor_.send(Editor::SCI_VISIBLEFROMDOCLINE, line) + editor_.send(Editor::SCI_WRAPCOUNT, line);
        int top = static_cast<int>(row - firstVisible) * height;
        if (top > view.bottom()) {
            break;
        }
        for (const Note* note : stackUnder(line)) {
            const QRect area(left(), top, view.width() - left(), height * rowsFor(*note));
            painter.fillRect(area, colors().surface);
            paintBox(painter, *note, area.adjusted(0, 1, -notePadding, -1));
            top += area.height();
        }
    }
}

void LineNotes::paintBox(QPainter& painter, const Note& note, const QRect& area) {
    const Tone& tone = note.severity ? colors().of(*note.severity) : note.isStale ? colors().neutral : colors().accent;
    painter.setPen(Qt::NoPen);
    painter.setBrush(tone.tint);
    painter.drawRoundedRect(area, 4, 4);

    const auto layout = layOut(note);
    const QPointF origin(area.left() + notePadding, QRectF(area).center().y() - layout->boundingRect().height() / 2);
    painter.setPen(note.isStale ? colors().muted : tone.ink);
    layout->draw(&painter, origin);
    QRect fixArea;
    if (note.fix) {
        const int start = layout->formats().front().start;
        if (const QTextLine line = layout->lineForTextPosition(start); line.isValid()) {
            fixArea = line.naturalTextRect().adjusted(line.cursorToX(start), 0, 0, 0).translated(origin).toRect();
        }
    }
    painted_.push_back({area, fixArea, &note});
}

int LineNotes::left() const {
    return editor_.marginWidth(0) + editor_.marginWidth(1) + static_cast<int>(editor_.send(Editor::SCI_GETMARGINLEFT));
}

std::unique_ptr<QTextLayout> LineNotes::layOut(const Note& note) const {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() - 0.75 + static_cast<double>(editor_.send(Editor::SCI_GETZOOM)));
    const int width = std::max(100, editor_.viewport()->width() - left() - 3 * notePadding);
    const int mostLines = note.severity ? mostLinesPerNote : 1;
    const QString offer =
        note.fix ? unbreakable(Tr::tr("%1 (Alt+Enter)").arg(analysis::shortened(note.fix->title, 48))) : QString();
    const QString whole = note.isStale ? Tr::tr("Before this edit: %1").arg(note.text) : note.text;
    const QString text =
        QFontMetrics(font).elidedText(whole, Qt::ElideRight, width * std::max(1, mostLines - 1)) + "  ";

    auto layout = std::make_unique<QTextLayout>(text + offer, font);
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);
    layout->setFormats({{static_cast<int>(text.size()), static_cast<int>(offer.size()), strong}});
    layout->beginLayout();
    double top = 0;
    for (QTextLine line; layout->lineCount() < mostLines && (line = layout->createLine()).isValid();
         top += line.height()) {
        line.setLineWidth(width);
        line.setPosition({0, top});
    }
    layout->endLayout();
    return layout;
}

int LineNotes::rowsFor(const Note& note) const {
    if (!note.severity) {
        return 1;
    }
    const auto [known, isNew] = rowsByText_.try_emplace(note.text + (note.fix ? note.fix->title : QString()));
    if (isNew) {
        known->second = qCeil((layOut(note)->boundingRect().height() + 4) / editor_.textHeight(0));
    }
    return known->second;
}

bool LineNotes::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        QMetaObject::invokeMethod(this, &LineNotes::fitRoom, Qt::QueuedConnection);
    }
    const bool asksForTip = event->type() == QEvent::ToolTip;
    if (!asksForTip && event->type() != QEvent::MouseButtonPress) {
        return false;
    }
    const QPoint point = asksForTip ? static_cast<QHelpEvent*>(event)->pos() : static_cast<QMouseEvent*>(event)->pos();
    const auto box = std::ranges::find_if(painted_, [&](const Box& each) { return each.area.contains(point); });
    if (box == painted_.end()) {
        return false;
    }
    if (asksForTip) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(box->note->text), &editor_);
        return true;
    }
    if (fixesHold_ && box->fixArea.contains(point) && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        editor_.applyEdits(box->note->fix->edits);
        return true;
    }
    return false;
}

} // namespace matchbook::ui
