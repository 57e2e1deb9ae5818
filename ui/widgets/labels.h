#pragma once

#include "analysis/common/wording.h"

#include <functional>

class QAction;
class QLabel;
class QLineEdit;
class QPushButton;
class QWidget;

// The small widgets that views are made of, each in the house style.
namespace matchbook::ui {

/// Small capitals over a part of a panel.
QLabel* makeSectionTitle(const QString& text = {});
/// Muted plain text that wraps.
QLabel* makeNote(const QString& text = {});
/// Muted plain text on one line, as beside a control.
QLabel* makeCaption(const QString& text = {});
/// The sentence that a view opens with. Give it `richText`.
QLabel* makeHeadline();
QPushButton* makeButton(const QString& text, std::function<void()> run);
/// It triggers the action, and has its text unless given another.
QPushButton* makeActionButton(QAction* action, const QString& text = {});
QLineEdit* makeField(const char* name, const QString& placeholder);
/// The widgets side by side, from the left. They wrap.
QWidget* makeRow(std::initializer_list<QWidget*> widgets);
/// Hides a label that has nothing to say.
void setOrHide(QLabel* label, const QString& text);

/// For a label: the engine's sentence with its code in a fixed font.
QString richText(const analysis::Html& sentence);
/// Keeps a tooltip from reading users' text as HTML.
QString plainToolTip(const QString& text);
/// Keeps a button or a tab from reading an ampersand as a mnemonic.
QString plainCaption(QString text);

} // namespace matchbook::ui
