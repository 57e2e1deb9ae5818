#pragma once

#include "text/diagnostic.h"

#include <QMessageBox>

#include <functional>

namespace matchbook::ui {

/// A message box whose text is never read as HTML.
QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons);
void complain(QWidget* parent, const QString& text);
/// Runs `action`, and says so if it throws InputError. True if it did not.
bool attempt(QWidget* parent, const std::function<void()>& action);
/// The file, then the cause.
QString messageOf(const InputError& error);

} // namespace matchbook::ui
