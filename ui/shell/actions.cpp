#include "ui/shell/actions.h"

#include "text/tr.h"

#include <QMenu>
#include <QMenuBar>

namespace matchbook::ui {

Actions::Actions(QMenuBar* menuBar) : menuBar_(menuBar) {
    addMenu("file", Tr::tr("&File"));
    addMenu("edit", Tr::tr("&Edit"));
    addMenu("view", Tr::tr("&View"));
    addMenu("pool", Tr::tr("&Pool"));
    addMenu("learn", Tr::tr("&Learn"));
    addMenu("help", Tr::tr("&Help"));
}

QAction* Actions::add(const QString& id, const QString& text, const QKeySequence& shortcut, std::function<void()> run) {
    QAction* action = menuFor(id)->addAction(text);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    // Shortcuts then work even while the menu bar is hidden.
    menuBar_->window()->addAction(action);
    QObject::connect(action, &QAction::triggered, action, std::move(run));
    return actions_.emplace_back(action);
}

QMenu* Actions::addMenu(const QString& id, const QString& title) {
    return menus_[id] = id.contains(u'.') ? menuFor(id)->addMenu(title) : menuBar_->addMenu(title);
}

void Actions::addSeparator(const QString& menuId) {
    menus_.at(menuId)->addSeparator();
}

QAction* Actions::find(const QString& id) const {
    const auto found = std::ranges::find(actions_, id, &QAction::objectName);
    return found == actions_.end() ? nullptr : *found;
}

QMenu* Actions::menuFor(const QString& id) const {
    return menus_.at(id.section(u'.', 0, -2));
}

} // namespace matchbook::ui
