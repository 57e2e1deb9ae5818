#pragma once

#include <QLocale>

class QWidget;

namespace matchbook::ui {

class Actions;

/// What `QApplication::exec` returns when the window has closed so as to be made anew in another language.
constexpr int languageChanged = 100;

/// The choice that was last made in the menu, or else the system's.
QLocale chosenLanguage();

/// Who made the translation in use, for the About box.
QString translationCredit();

/// View > Language.
void addLanguageMenu(Actions& actions, QWidget& window);

} // namespace matchbook::ui
