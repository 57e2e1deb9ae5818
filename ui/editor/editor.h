#pragma once

#include "text/diagnostic.h"
#include "ui/editor/language.h"
#include "ui/editor/scintilla.h"

namespace matchbook::ui {

class LineNotes;

/// The text of one file. Positions are offsets into its bytes, which are kept exactly as they were read.
class Editor : public QsciScintilla {
    Q_OBJECT

public:
    Editor(std::string path, Language language, QWidget* parent = nullptr);

    const std::string& path() const { return path_; }
    Language language() const { return language_; }
    /// Valid until the next edit.
    std::string_view bytes() const;
    /// Starts afresh: unmodified, and with nothing to undo.
    void load(std::string_view bytes);
    /// One step to undo. The spans refer to the text as it is now; if one reaches past its end, nothing changes.
    void applyEdits(std::vector<TextEdit> edits);
    /// One step to undo, which touches only the part that differs. Returns that part.
    Span changeTo(std::string_view bytes);

    std::uint32_t caret() const;
    /// Moves the caret to the start of a span, and marks the span.
    void goTo(Span span);
    /// Marks a span and scrolls to it, leaving the caret alone.
    void pointAt(Span span);
    /// `line` and `column` count from 1.
    std::uint32_t offsetOf(LineColumn position) const;

    /// This file's, with spans that held for the text when they were found.
    const Diagnostics& diagnostics() const { return diagnostics_; }
    void setDiagnostics(Diagnostics diagnostics);
    /// Fades the statements in branches that are not taken.
    void setSkipped(const std::vector<Span>& spans);
    LineNotes& notes() { return *notes_; }

    /// `SendScintilla` for messages that take plain numbers, without its ambiguous overloads.
    long send(unsigned int message, long first = 0, long second = 0) const {
        return SendScintilla(message, static_cast<unsigned long>(first), second);
    }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void applyTheme();
    void prepareToInsert(int length);
    void fitMargin();
    void clearIndicator(int indicator);
    void mark(int indicator, Span span) const;

    std::string path_;
    Language language_;
    Diagnostics diagnostics_;
    LineNotes* notes_;
};

} // namespace matchbook::ui
