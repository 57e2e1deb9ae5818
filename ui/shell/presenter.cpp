#include "ui/shell/presenter.h"

#include "text/tr.h"
#include "ui/theme/theme.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolTip>

namespace matchbook::ui {
namespace {

/// The largest type that leaves a panel as much room as it has in the smallest window.
double textScaleFor(const QSize& screen) {
    constexpr QSizeF room(940, 500);
    return std::max(1.25, std::min(screen.width() / room.width(), screen.height() / room.height()));
}

} // namespace

void Presenter::start(QWidget* area, bool fillsScreen) {
    QMainWindow& window = *areas_.window;
    columnsBefore_ = areas_.columns->saveState();
    rowsBefore_ = areas_.rows->saveState();
    stateBefore_ = window.windowState();
    bars_ = {window.menuBar(), window.statusBar()};
    std::ranges::copy(window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly), std::back_inserter(bars_));
    std::ranges::for_each(bars_, &QWidget::hide);
    areas_.columns->addWidget(areas_.rows->widget(1));
    shown_ = areas_.rows;
    bringForward(area);
    setTextScale(textScaleFor(fillsScreen ? window.screen()->size() : window.size()));
    if (fillsScreen) {
        window.setWindowState(stateBefore_ | Qt::WindowFullScreen);
        QToolTip::showText(window.screen()->geometry().center(),
                           Tr::tr("F11 ends the presentation. Ctrl or Alt with a digit chooses the panel."), nullptr,
                           {}, 3000);
    }
}

void Presenter::stop() {
    QMainWindow& window = *areas_.window;
    shown_ = nullptr;
    setTextScale(1);
    areas_.rows->addWidget(areas_.columns->widget(areas_.columns->count() - 1));
    for (QWidget* hidden :
         bars_ + QWidgetList{areas_.columns->widget(0), areas_.columns->widget(2), areas_.rows->widget(1)}) {
        hidden->show();
    }
    window.setWindowState(stateBefore_);
    areas_.columns->restoreState(columnsBefore_);
    areas_.rows->restoreState(rowsBefore_);
}

void Presenter::bringForward(QWidget* area) {
    if (!isOn() || std::exchange(shown_, area) == area) {
        return;
    }
    QSplitter& columns = *areas_.columns;
    for (int index = 0; index < columns.count(); ++index) {
        columns.widget(index)->setVisible(columns.widget(index) == areas_.rows);
    }
    area->show();
    QList<int> widths(columns.count(), 5500);
    widths[columns.indexOf(areas_.rows)] = 4500;
    columns.setSizes(widths);
}

} // namespace matchbook::ui
