#pragma once

#include "ui/shell/search_popup.h"

class QStandardItemModel;

namespace matchbook::ui {

class Actions;

/// Finds any action by a few letters of its name.
class CommandPalette : public QObject {
public:
    CommandPalette(QWidget& window, const Actions& actions);

    void open();

private:
    void search(const QString& text);

    QWidget& window_;
    const Actions& actions_;
    QStandardItemModel* model_;
    SearchPopup* popup_;
    std::vector<QAction*> found_;
};

} // namespace matchbook::ui
