#include "ui/shell/language_menu.h"

#include "language/language.h"
#include "text/tr.h"
#include "ui/shell/actions.h"

#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace matchbook::ui {
namespace {

constexpr const char* languageKey = "language";

/// Empty for the system's language.
QString keptLanguageCode() {
    const QString code = QSettings().value(languageKey).toString();
    return language::available().contains(code) ? code : QString();
}

/// In the language itself, so that its speakers find it whatever the window shows.
QString languageCaption(const QString& code) {
    if (code.isEmpty()) {
        return Tr::tr("As the System");
    }
    if (code == "en") {
        return QStringLiteral("English");
    }
    const QString name = QLocale(code).nativeLanguageName();
    return Tr::tr("%1 (model-translated)").arg(name.left(1).toUpper() + name.mid(1));
}

/// Nothing changes if the user will not close the window, as with edits that are not saved.
void switchLanguage(const QString& code, QWidget& window) {
    QApplication::setQuitOnLastWindowClosed(false);
    const bool hasClosed = window.close();
    QApplication::setQuitOnLastWindowClosed(true);
    if (hasClosed) {
        QSettings().setValue(languageKey, code);
        QApplication::exit(languageChanged);
    }
}

} // namespace

QLocale chosenLanguage() {
    const QString code = keptLanguageCode();
    const QLocale system = language::ofSystem();
    // The system's locale knows the country too, and with it how numbers are written.
    return code.isEmpty() || QLocale(code).language() == system.language() ? system : QLocale(code);
}

QString translationCredit() {
    return Tr::tr("German and French are model-translated.", "say who made this translation");
}

void addLanguageMenu(Actions& actions, QWidget& window) {
    actions.addMenu("view.language", Tr::tr("&Language"));
    // `--language` may have overruled the kept choice.
    const QString current =
        QLocale() == chosenLanguage() ? keptLanguageCode() : QLocale::languageToCode(QLocale().language());
    for (const QStringList codes = QStringList{QString()} + language::available(); const QString& code : codes) {
        const QString id = "view.language." + (code.isEmpty() ? "system" : code);
        QAction* action = actions.add(id, languageCaption(code), {}, [&actions, &window, id, code, current] {
            actions.find(id)->setChecked(code == current);
            if (code != current) {
                switchLanguage(code, window);
            }
        });
        action->setCheckable(true);
        action->setChecked(code == current);
    }
}

} // namespace matchbook::ui
