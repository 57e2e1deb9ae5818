#pragma once

#include "analysis/live/value_notes.h"

#include <QObject>
#include <QRect>

class QPainter;
class QTextLayout;

namespace matchbook::ui {

class Editor;

/// The boxes under an editor's lines: values, and diagnostics. Scintilla only makes room for them.
class LineNotes : public QObject {
public:
    explicit LineNotes(Editor& editor);

    /// A value that is missing keeps its last text, marked as stale.
    void setValues(const std::vector<analysis::ValueNote>& values);
    void setDiagnostics(const Diagnostics& diagnostics);
    /// What stands under a line, which counts from 0.
    QStringList under(int line) const;
    void paint(QPainter& painter);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Note {
        long line;
        QString text;
        /// Nothing for a value.
        std::optional<Severity> severity{};
        /// The knob that a value is for.
        QString name{};
        bool isStale = false;
        std::optional<Fix> fix{};
    };
    struct Box {
        QRect area;
        QRect fixArea;
        const Note* note;
    };

    long lineAt(std::uint32_t offset) const;
    void makeRoom();
    /// After the width or the size of the text has changed.
    void fitRoom();
    void reserve(long line, std::optional<std::size_t> stack);
    int left() const;
    std::unique_ptr<QTextLayout> layOut(const Note& note) const;
    int rowsFor(const Note& note) const;
    std::string annotationOf(long line) const;
    std::span<const Note* const> stackUnder(long line) const;
    void paintBox(QPainter& painter, const Note& note, const QRect& area);

    Editor& editor_;
    std::vector<Note> values_;
    std::vector<Note> findings_;
    /// A line's annotation holds an index into these, so that notes follow their lines as the text changes.
    std::vector<std::vector<const Note*>> stacks_;
    std::vector<Box> painted_;
    mutable std::map<QString, int> rowsByText_;
    /// False once the text has changed under the fixes' spans.
    bool fixesHold_ = false;
};

} // namespace matchbook::ui
