#include "language/language.h"

#include "text/diagnostic.h"
#include "text/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <clocale>
#include <memory>

namespace matchbook::language {
namespace {

constexpr const char* ownFolder = ":/translations";

void install(const QString& file, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (translator->load(file, folder)) {
        QCoreApplication::installTranslator(translator.release());
    }
}

} // namespace

QStringList available() {
    QStringList codes{"en"};
    for (const QFileInfoList files = QDir(ownFolder).entryInfoList(); const QFileInfo& file : files) {
        codes.append(file.baseName().section(u'_', 1));
    }
    return codes;
}

QLocale ofSystem() {
    for (const QStringList wishes = QLocale::system().uiLanguages(); const QString& wish : wishes) {
        if (const QLocale locale(wish); available().contains(QLocale::languageToCode(locale.language()))) {
            return locale;
        }
    }
    return {QLocale::English};
}

QLocale named(const QString& code) {
    if (const QLocale locale(code); locale.language() != QLocale::C) {
        return locale;
    }
    throw InputError(code.toStdString(),
                     Tr::tr("There is no such language. Choose from: %1.").arg(available().join(", ")));
}

void use(const QLocale& locale) {
    // Qt has handed the user's locale to the C library, whose printf would then write 0,5 into policy.
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault(locale);
    const QCoreApplication* application = QCoreApplication::instance();
    if (application == nullptr) {
        return;
    }
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (const QString code = QLocale::languageToCode(locale.language()); available().indexOf(code) > 0) {
        install("matchbook_" + code, ownFolder);
        for (const char* library : {"qtbase_", "qscintilla_"}) {
            install(library + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
    }
}

} // namespace matchbook::language
