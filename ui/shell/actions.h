#pragma once

#include <QAction>

#include <functional>
#include <map>

class QMenu;
class QMenuBar;

namespace matchbook::ui {

/// Every command of the window, by id. The menus and the command palette both show this one list.
class Actions {
public:
    /// Makes the menus "file", "edit", "view", "pool", "learn" and "help".
    explicit Actions(QMenuBar* menuBar);

    /// An id such as "edit.format" puts the action at the end of the menu that it starts with.
    QAction* add(const QString& id, const QString& text, const QKeySequence& shortcut, std::function<void()> run);
    /// Makes a submenu, so that "view.theme" takes the actions "view.theme.dark" and so on.
    QMenu* addMenu(const QString& id, const QString& title);
    void addSeparator(const QString& menuId);

    /// Null if there is none.
    QAction* find(const QString& id) const;
    const std::vector<QAction*>& all() const { return actions_; }

private:
    QMenu* menuFor(const QString& id) const;

    QMenuBar* menuBar_;
    std::map<QString, QMenu*> menus_;
    std::vector<QAction*> actions_;
};

} // namespace matchbook::ui
