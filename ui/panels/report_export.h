#pragma once

#include <QString>

class QWidget;

namespace matchbook::ui {

class BaselineChoice;
class Workspace;

/// Writes a report on the text as it stands, off the GUI thread: as PDF if the path ends in .pdf, and else as HTML.
void exportReport(QWidget& window, Workspace& workspace, const BaselineChoice& choice, const QString& path);

} // namespace matchbook::ui
