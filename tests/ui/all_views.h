#pragma once

#include "ui/widgets/result_view.h"
#include "window_driver.h"

namespace matchbook::testing {

/// The name of every panel and tab that the window has.
inline QStringList viewsOf(WindowDriver& driver) {
    QStringList names;
    for (const QWidgetList widgets = driver.window().findChildren<QWidget*>(); QWidget * widget : widgets) {
        if (dynamic_cast<ui::ResultView*>(widget) != nullptr) {
            names.append(widget->objectName());
        }
    }
    names.sort(); // showing a view changes its place among its siblings
    return names;
}

} // namespace matchbook::testing
