#include "language/language.h"
#include "project/examples.h"
#include "text/tr.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/baseline_choice.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <iostream>

namespace matchbook {
namespace {

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(Tr::tr("An editor that shows what HTCondor policy will do."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("paths", Tr::tr("A project's folder, or single files."), "[PROJECT | FILE...]");
    QStringList examples;
    for (const project::Example& example : project::examples()) {
        examples.append(toQString(example.name));
    }
    parser.addOptions({
        {"example", Tr::tr("Opens a built-in example: %1.").arg(examples.join(", ")), "NAME"},
        {"panel",
         Tr::tr("Shows a view: %1.")
             .arg("ranks, quotas, factors, pool, timeline, compare, life, reference, evaluation, idle, problems, ads, "
                  "checks"),
         "NAME"},
        {"lesson", Tr::tr("Opens a built-in lesson, or a lesson's folder."), "NAME"},
        {"present", Tr::tr("Starts in presenter mode.")},
        {"baseline", Tr::tr("A project or configuration for the Compare panel."), "PATH"},
        {"theme", Tr::tr("The colours: %1.").arg("light, dark"), "THEME"},
        {"language", Tr::tr("The language: %1.").arg(language::available().join(", ")), "CODE"},
        {"size", Tr::tr("The window's size, such as 1280x720."), "WxH"},
        {"now", Tr::tr("The clock, in seconds since 1970."), "EPOCH"},
        {"screenshot", Tr::tr("Waits for the results, saves the window as a picture and exits."), "OUT.png"},
    });
}

void require(bool holds, const QCommandLineParser& parser, const QString& option) {
    if (!holds) {
        throw InputError("--" + option.toStdString(),
                         Tr::tr("“%1” is not possible here; see --help.").arg(parser.value(option)));
    }
}

void arrange(ui::MainWindow& window, const QCommandLineParser& parser) {
    if (parser.isSet("theme")) {
        require(parser.value("theme") == "light" || parser.value("theme") == "dark", parser, "theme");
        window.setTheme(parser.value("theme") == "dark" ? ui::ThemeChoice::Dark : ui::ThemeChoice::Light);
    }
    for (const QStringList panels = parser.values("panel"); const QString& panel : panels) {
        require(window.showView(panel), parser, "panel");
    }
    if (parser.isSet("size")) {
        const QSize size(parser.value("size").section(u'x', 0, 0).toInt(),
                         parser.value("size").section(u'x', 1).toInt());
        require(!size.isEmpty() && size.width() <= 16384 && size.height() <= 16384, parser, "size");
        window.resize(size);
    }
}

void openProject(ui::MainWindow& window, ui::Workspace& workspace, const QCommandLineParser& parser) {
    std::vector<std::string> paths;
    for (const QStringList arguments = parser.positionalArguments(); const QString& path : arguments) {
        if (!QFileInfo::exists(path)) {
            throw InputError(path.toStdString(), Tr::tr("There is no such file or folder."));
        }
        paths.push_back(QFileInfo(path).canonicalFilePath().toStdString());
    }
    if (parser.isSet("example") || (paths.empty() && parser.isSet("screenshot"))) {
        window.projects().openExample(parser.isSet("example") ? parser.value("example").toStdString()
                                                              : project::examples().front().name);
    } else if (parser.isSet("screenshot")) {
        workspace.open(project::sourcesOf(paths)); // a picture leaves no trace among the recent projects
    } else if (paths.empty()) {
        window.projects().openLast();
    } else {
        window.projects().open(parser.positionalArguments());
    }
    if (parser.isSet("now")) {
        bool isNumber = false;
        project::Sources sources = workspace.sources();
        sources.now = parser.value("now").toLongLong(&isNumber);
        require(isNumber, parser, "now");
        workspace.setSources(std::move(sources));
    }
    if (parser.isSet("baseline")) {
        window.findChild<ui::BaselineChoice*>()->useFolder(QFileInfo(parser.value("baseline")).absoluteFilePath());
    }
}

void takeScreenshot(ui::MainWindow& window, ui::Workspace& workspace, const QString& path) {
    QObject::disconnect(&workspace, &ui::Workspace::failed, &window, nullptr);
    QString failure;
    QObject::connect(&workspace, &ui::Workspace::failed, &window, [&](const QString& message) { failure = message; });
    // The editor wraps its lines, and layouts settle, in the moments after the last result.
    for (QDeadlineTimer quiet(150); !quiet.hasExpired();) {
        QEventLoop pause;
        QTimer::singleShot(10, &pause, &QEventLoop::quit);
        pause.exec();
        if (workspace.isBusy()) {
            quiet.setRemainingTime(150);
        }
    }
    if (!failure.isEmpty() || !window.grab().save(path)) {
        throw InputError(path.toStdString(), failure.isEmpty() ? Tr::tr("The picture cannot be written.") : failure);
    }
}

/// What a window has of its user's from earlier runs. A picture is made without.
void restore(ui::MainWindow& window) {
    window.restoreLayout();
    window.projects().recoverFrom(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
}

/// Leaves in `sources` what was open at the end.
int showUntilClosed(ui::MainWindow& window, const ui::Workspace& workspace, project::Sources& sources) {
    window.show();
    const int status = QApplication::exec();
    sources = workspace.sources();
    return status;
}

int showFirst(const QCommandLineParser& parser, project::Sources& sources) {
    ui::Workspace workspace;
    ui::MainWindow window(workspace);
    if (!parser.isSet("screenshot")) {
        restore(window);
    }
    arrange(window, parser);
    openProject(window, workspace, parser);
    if (parser.isSet("lesson")) {
        window.openLesson(parser.value("lesson").toStdString());
    }
    window.setPresenting(parser.isSet("present"), !parser.isSet("screenshot") && !parser.isSet("size"));
    if (!parser.isSet("screenshot")) {
        return showUntilClosed(window, workspace, sources);
    }
    window.show();
    takeScreenshot(window, workspace, parser.value("screenshot"));
    return 0;
}

/// Each widget has its texts from when it was made, so another language takes a new window on the same project.
int showAgain(project::Sources& sources) {
    language::use(ui::chosenLanguage());
    ui::Workspace workspace;
    ui::MainWindow window(workspace);
    restore(window);
    workspace.open(sources);
    return showUntilClosed(window, workspace, sources);
}

int run(int argc, char** argv) {
    const bool hasDisplay = qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY");
    const auto needsNoDisplay = [](std::string_view argument) {
        return argument.starts_with("--screenshot") || argument.starts_with("--help") || argument == "-h" ||
               argument == "--version" || argument == "-v";
    };
    if (!hasDisplay && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM") &&
        std::any_of(argv, argv + argc, needsNoDisplay)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // it warns of each thing that only a display can do
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Matchbook");
    QApplication::setApplicationName("matchbook");
    QApplication::setApplicationVersion(MATCHBOOK_VERSION);
    language::use(ui::chosenLanguage());
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(QApplication::arguments())) {
        throw InputError("matchbook", parser.errorText());
    }
    parser.process(application);
    if (parser.isSet("language")) {
        language::use(language::named(parser.value("language")));
    }

    ui::applyTheme(ui::ThemeChoice::System);
    project::Sources sources;
    int status = showFirst(parser, sources);
    while (status == ui::languageChanged) {
        status = showAgain(sources);
    }
    return status;
}

} // namespace
} // namespace matchbook

int main(int argc, char** argv) {
    try {
        return matchbook::run(argc, argv);
    } catch (const matchbook::InputError& error) {
        const matchbook::Diagnostic& cause = error.diagnostic();
        std::cerr << cause.path << ": " << cause.message.toStdString() << '\n';
        return 2;
    }
}
