#include "ui/shell/edit_commands.h"

#include "text/tr.h"
#include "ui/editor/find_bar.h"
#include "ui/shell/actions.h"
#include "ui/workspace/large_file.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QKeyEvent>

namespace matchbook::ui {
namespace {

/// The clipboard's commands mean whichever field, table or editor has the focus.
void pressInFocus(Qt::Key key) {
    if (QWidget* focus = QApplication::focusWidget()) {
        QKeyEvent press(QEvent::KeyPress, key, Qt::ControlModifier);
        QApplication::sendEvent(focus, &press);
    }
}

} // namespace

void addEditActions(Actions& actions, Workspace& workspace, FindBar& findBar) {
    actions.add("edit.undo", Tr::tr("&Undo"), QKeySequence::Undo, [&workspace] {
        LargeFile* large = workspace.documents().lastEditedLargeFile();
        large != nullptr && large->canUndo() ? large->undo() : workspace.currentEditor()->undo();
    });
    actions.add("edit.redo", Tr::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [&workspace] {
        LargeFile* large = workspace.documents().lastEditedLargeFile();
        large != nullptr ? large->redo() : workspace.currentEditor()->redo();
    });
    actions.addSeparator("edit");
    const std::tuple<const char*, QString, Qt::Key> clipboardCommands[] = {{"edit.cut", Tr::tr("Cu&t"), Qt::Key_X},
                                                                           {"edit.copy", Tr::tr("&Copy"), Qt::Key_C},
                                                                           {"edit.paste", Tr::tr("&Paste"), Qt::Key_V}};
    for (const auto& [id, text, key] : clipboardCommands) {
        // The keys themselves go straight to the widget.
        actions.add(id, text, Qt::CTRL | key, [pressed = key] { pressInFocus(pressed); })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    actions.addSeparator("edit");
    actions.add("edit.find", Tr::tr("&Find…"), QKeySequence::Find, [&findBar] { findBar.open(false); });
    actions.add("edit.find-next", Tr::tr("Find &Next"), Qt::Key_F3,
                [&findBar] { findBar.find(FindBar::Direction::Next); });
    actions.add("edit.find-previous", Tr::tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3,
                [&findBar] { findBar.find(FindBar::Direction::Previous); });
    actions.add("edit.replace", Tr::tr("R&eplace…"), Qt::CTRL | Qt::Key_H, [&findBar] { findBar.open(true); });
    actions.addSeparator("edit");
}

} // namespace matchbook::ui
