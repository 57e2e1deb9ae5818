#pragma once

#include <QStringList>

#include <functional>

class QMenu;
class QWidget;

// Getting tables and pictures out of the window.
namespace matchbook::ui {

using Records = std::vector<QStringList>;

void copyRecords(const Records& records);
QByteArray pngOf(QWidget& widget);
QByteArray svgOf(QWidget& widget);
/// Asks where, then writes what `make` gives and reports any failure. Returns the path, or nothing if it is not saved.
QString saveAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& make);

void addTableExports(QMenu& menu, const QString& title, const std::function<Records()>& records);
void addPictureExports(QMenu& menu, const QString& title, QWidget& widget);

} // namespace matchbook::ui
