#include "ui/assist/assist.h"

#include "text/tr.h"
#include "ui/assist/assistant.h"
#include "ui/shell/actions.h"
#include "ui/workspace/workspace.h"

namespace matchbook::ui {

void installAssist(Workspace& workspace, Actions& actions) {
    const auto equip = [&workspace](Editor* editor) {
        if (editor->language() != Language::Ads && editor->language() != Language::Settings) {
            new Assistant(workspace, *editor);
        }
    };
    std::ranges::for_each(workspace.documents().editors(), equip);
    QObject::connect(&workspace.documents(), &Documents::opened, &workspace, equip);

    const auto current = [&workspace] {
        return workspace.currentEditor() != nullptr ? workspace.currentEditor()->findChild<Assistant*>() : nullptr;
    };
    const auto add = [&](const QString& id, const QString& text, const QKeySequence& shortcut,
                         void (Assistant::*command)()) {
        QAction* action = actions.add(id, text, shortcut, [current, command, &workspace] {
            if (Assistant* assistant = current()) {
                workspace.currentEditor()->setFocus();
                (assistant->*command)();
            }
        });
        QObject::connect(&workspace, &Workspace::currentEditorChanged, action,
                         [action, current] { action->setEnabled(current() != nullptr); });
        return action;
    };
    add("edit.complete", Tr::tr("Co&mplete"), Qt::CTRL | Qt::Key_Space, &Assistant::complete);
    add("edit.quick-fix", Tr::tr("&Quick Fix"), {}, &Assistant::quickFix)
        ->setShortcuts({Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    add("edit.explain", Tr::tr("Exp&lain"), Qt::Key_F1, &Assistant::explain);
    add("edit.go-to-definition", Tr::tr("Go to &Definition"), Qt::Key_F12, &Assistant::goToDefinition);
    add("edit.find-uses", Tr::tr("Find U&ses"), Qt::SHIFT | Qt::Key_F12, &Assistant::findUses);
    add("edit.expand", Tr::tr("S&how Fully Expanded"), Qt::CTRL | Qt::SHIFT | Qt::Key_X, &Assistant::showExpanded);
    add("edit.format", Tr::tr("Lay &Out Long Expressions"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, &Assistant::format);
}

} // namespace matchbook::ui
