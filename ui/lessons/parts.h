#pragma once

#include <QString>

#include <functional>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;
class QWidget;

// Widgets that lessons and recipes share.
namespace matchbook::ui {

/// A wide button whose texts wrap. In the title, `backquotes` mark code.
QPushButton* makeCard(const QString& title, const QString& detail, std::function<void()> run);
/// A tick, or an empty ring, before a name in which `backquotes` mark code; and a muted explanation under it.
QWidget* makeGoalRow(bool isMet, const QString& name, const QString& explanation);
/// Plain text on a tint. The roles are "success" and "caution".
QLabel* makeCallout(const char* name, const char* role);

/// A column without margins, for rows that `clearColumn` deletes again.
QVBoxLayout* addColumn(QVBoxLayout& parent);
void clearColumn(QVBoxLayout& column);

struct ScrollingPage {
    QScrollArea* area;
    QVBoxLayout* body;
};
ScrollingPage makeScrollingPage();

} // namespace matchbook::ui
