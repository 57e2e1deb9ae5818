#pragma once

#include "ui/editor/language.h"
#include "ui/editor/scintilla.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QTextLayout>
#include <QTimer>

#include <string>

namespace matchbook::ui {

class Editor;

/// The colours of text, in the present theme.
KSyntaxHighlighting::Theme syntaxTheme();

/// The colours that an editor would give to some lines: for each line, stretches of its characters.
std::vector<QList<QTextLayout::FormatRange>> colorLines(const QStringList& lines, Language language);

/// Colours an editor by one of our KSyntaxHighlighting definitions. Scintilla's styles are the theme's text styles.
class Lexer : public QsciLexerCustom, private KSyntaxHighlighting::AbstractHighlighter {
public:
    Lexer(Editor& editor, Language language);

    const char* language() const override { return "Matchbook"; }
    QString description(int /*style*/) const override { return {}; }
    /// Which keeps `<` and `>`, and brackets in strings and comments, from being matched.
    int braceStyle() const override { return KSyntaxHighlighting::Theme::Normal; }
    void styleText(int start, int end) override;

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

    Editor& editor_;
    /// The state at the start of each line that has been styled.
    std::vector<KSyntaxHighlighting::State> states_;
    std::string lineStyles_;
    /// A long stretch is styled a part at a time, up to here.
    int wantedEnd_ = 0;
    QTimer nextPart_;
};

} // namespace matchbook::ui
