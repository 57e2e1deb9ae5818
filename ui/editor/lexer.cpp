#include "ui/editor/lexer.h"

#include "text/tr.h"
#include "ui/editor/editor.h"
#include "ui/theme/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>

namespace matchbook::ui {
namespace {

KSyntaxHighlighting::Repository& syntaxRepository() {
    static const auto repository = [] {
        auto made = std::make_unique<KSyntaxHighlighting::Repository>();
        made->addCustomSearchPath(QStringLiteral(":")); // :/syntax and :/themes
        return made;
    }();
    return *repository;
}

KSyntaxHighlighting::Definition definitionOf(Language language, const std::string& path) {
    const KSyntaxHighlighting::Repository& repository = syntaxRepository();
    if (language == Language::Config) {
        return repository.definitionForName(QStringLiteral("HTCondor Configuration"));
    }
    if (language == Language::Submit) {
        return repository.definitionForName(QStringLiteral("HTCondor Submit"));
    }
    const auto byName = repository.definitionForFileName(toQString(path));
    // ".ads" is also the suffix of Ada's specifications.
    return byName.isValid() && !path.ends_with(".ads") ? byName
                                                       : repository.definitionForName(QStringLiteral("ClassAd"));
}

class LineColorer : public KSyntaxHighlighting::AbstractHighlighter {
public:
    QList<QTextLayout::FormatRange> color(const QString& line) {
        state_ = highlightLine(line, state_);
        return std::exchange(ranges_, {});
    }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        QTextCharFormat colored;
        colored.setForeground(format.textColor(syntaxTheme()));
        ranges_.append({offset, length, colored});
    }

    KSyntaxHighlighting::State state_;
    QList<QTextLayout::FormatRange> ranges_;
};

} // namespace

std::vector<QList<QTextLayout::FormatRange>> colorLines(const QStringList& lines, Language language) {
    LineColorer colorer;
    colorer.setDefinition(definitionOf(language, language == Language::Settings ? "matchbook.toml" : ""));
    std::vector<QList<QTextLayout::FormatRange>> colored;
    std::ranges::transform(lines, std::back_inserter(colored),
                           [&](const QString& line) { return colorer.color(line); });
    return colored;
}

KSyntaxHighlighting::Theme syntaxTheme() {
    return syntaxRepository().theme(colors().isDark ? QStringLiteral("Matchbook Dark")
                                                    : QStringLiteral("Matchbook Light"));
}

Lexer::Lexer(Editor& editor, Language language) : QsciLexerCustom(&editor), editor_(editor), states_(1) {
    setDefinition(definitionOf(language, editor.path()));
    nextPart_.setSingleShot(true);
    connect(&nextPart_, &QTimer::timeout, this, [this] {
        if (const auto styled = static_cast<int>(editor_.send(Editor::SCI_GETENDSTYLED)); styled < wantedEnd_) {
            styleText(styled, wantedEnd_);
        }
    });
}

void Lexer::styleText(int start, int end) {
    constexpr long linesInAPart = 300;
    const long first = std::min(editor_.send(Editor::SCI_LINEFROMPOSITION, start), std::ssize(states_) - 1);
    const long wanted = editor_.send(Editor::SCI_LINEFROMPOSITION, end);
    const long last = std::min(wanted, first + linesInAPart);
    if (last < wanted) {
        wantedEnd_ = std::max(end, nextPart_.isActive() ? wantedEnd_ : 0);
        nextPart_.start(0);
    }
    states_.resize(static_cast<std::size_t>(first) + 1);
    editor_.send(Editor::SCI_STARTSTYLING, editor_.send(Editor::SCI_POSITIONFROMLINE, first));
    for (long line = first; line <= last; ++line) {
        const long begin = editor_.send(Editor::SCI_POSITIONFROMLINE, line);
        const long length = editor_.send(Editor::SCI_GETLINEENDPOSITION, line) - begin;
        lineStyles_.assign(static_cast<std::size_t>(editor_.send(Editor::SCI_LINELENGTH, line)), '\0');
        // As Latin-1, each byte is one character, and the grammars look only at ASCII.
        const QString text = QString::fromLatin1(editor_.bytes().data() + begin, length);
        states_.push_back(highlightLine(text, states_.back()));
        editor_.SendScintilla(Editor::SCI_SETSTYLINGEX, lineStyles_.size(), lineStyles_.c_str());
    }
}

void Lexer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    using Theme = KSyntaxHighlighting::Theme;
    for (int at = offset; at < offset + length; ++at) {
        // Operators alternate between two styles of one colour, so that no font joins `=!=` into a ligature.
        const bool alternates = format.textStyle() == Theme::Operator && at % 2 == 1;
        lineStyles_[static_cast<std::size_t>(at)] = static_cast<char>(alternates ? Theme::Others : format.textStyle());
    }
}

} // namespace matchbook::ui
