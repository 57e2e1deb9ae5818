#pragma once

#include "assist/cursor.h"
#include "ui/assist/overlay.h"

#include <QPointer>

namespace matchbook::ui {

class Workspace;

/// Brings the engine's assistance to one editor, whose child it is.
class Assistant : public QObject {
    Q_OBJECT

public:
    Assistant(Workspace& workspace, Editor& editor);

    void complete() { showCompletions(true); }
    void explain();
    void quickFix();
    void goToDefinition();
    void findUses();
    void showExpanded();
    void format();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Calls `ask(request)` off the GUI thread, then `show(answer)` unless the user has moved on. An owner's newest
    /// question wins.
    template <typename Ask, typename Show>
    void askAt(QObject* owner, std::uint32_t offset, Ask ask, Show show);
    std::optional<std::uint32_t> offsetAt(QPoint point) const;
    bool handleKey(QKeyEvent& event);
    bool handleMouse(QEvent& event);
    void afterKey(bool typed);
    void showCompletions(bool isAsked);
    void showCallTip();
    void showHover(std::uint32_t offset, bool isAsked);
    void say(const QString& text);
    void hideAll();
    /// Those found in the text as it is now.
    Diagnostics currentDiagnostics() const;

    Workspace& workspace_;
    Editor& editor_;
    // The window may take these with it first.
    QPointer<Chooser> chooser_;
    QPointer<Tip> callTip_;
    QPointer<Tip> hover_;
    QObject tipping_;
    Span hovered_;
    bool isCompleting_ = false;
};

} // namespace matchbook::ui
