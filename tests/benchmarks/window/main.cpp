// Usage: bench-window PROJECT
// Types into the real window, and prints how soon the counts follow and how long the GUI thread is ever busy.
// The two results go to standard output, in seconds, and the details to standard error.

#include "ui/shell/main_window.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTest>
#include <QThread>

#include <fmt/format.h>

namespace matchbook {
namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Keeps the time of the longest event.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        longest_ = std::max(longest_, millisecondsOf(timer));
        return handled;
    }

    double takeLongest() { return std::exchange(longest_, 0); }

private:
    double longest_ = 0;
};

/// Returns the time since `timer` started.
double waitUntil(const QElapsedTimer& timer, const std::function<bool()>& holds) {
    while (!holds()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents(); // the repaint
    return millisecondsOf(timer);
}

void measure(TimedApplication& application, const QString& folder) {
    QElapsedTimer timer;
    timer.start();
    ui::applyTheme(ui::ThemeChoice::Light);
    ui::Workspace workspace;
    ui::MainWindow window(workspace);
    double longestStall = 0;
    double slowestTyping = 0;
    const auto isAtRest = [&] { return !workspace.isBehind() && !workspace.isBusy(); };
    const auto report = [&](std::string_view what) {
        const double time = waitUntil(timer, isAtRest);
        const double stall = application.takeLongest();
        longestStall = std::max(longestStall, stall);
        fmt::print(stderr, "{:<28}{:8.0f} ms, longest event {:.1f} ms\n", what, time, stall);
        timer.restart();
    };
    workspace.open({.folder = QFileInfo(folder).absoluteFilePath().toStdString()});
    window.show();
    fmt::print(stderr, "{:<28}{:8.0f} ms\n", "window usable",
               waitUntil(timer, [&] { return workspace.snapshot() != nullptr; }));
    application.takeLongest();
    report("project read");

    ui::Editor& editor = *workspace.show(*workspace.project()->pathFor(project::Role::Config));
    for (const std::string knob : {"START = ($(START)) && Memory > ", "NEGOTIATOR_PRE_JOB_RANK = Cpus * Disk + "}) {
        editor.changeTo(std::string(editor.bytes()) + "\n" + knob + "1");
        editor.send(ui::Editor::SCI_DOCUMENTEND);
        report("first use of " + knob.substr(0, knob.find(' ')).substr(0, 14));
        std::vector<double> times;
        for (int stroke = 0; stroke < 60; ++stroke) {
            bool isRepainted = false;
            const QObject watcher;
            timer.restart();
            stroke % 8 < 4 ? QTest::keyClick(&editor, static_cast<char>('1' + stroke % 9))
                           : QTest::keyClick(&editor, Qt::Key_Backspace);
            QObject::connect(&workspace, &ui::Workspace::projectChanged, &watcher, [&] { isRepainted = true; });
            waitUntil(timer, [&] { return isRepainted; });
            times.push_back(waitUntil(
                timer, [&] { return !workspace.fastLane().isAwaitedBy(window.findChild<QWidget*>("evaluation")); }));
            QTest::qWait(80);
        }
        std::ranges::sort(times);
        fmt::print(stderr, "{:<28}{:8.1f} ms median, {:.1f} ms 95th percentile\n", "  keystroke to counts",
                   times[times.size() / 2], times[times.size() * 95 / 100]);
        slowestTyping = std::max(slowestTyping, times[times.size() * 95 / 100]);
        timer.restart();
        report("  the rest, after typing");
    }
    for (const char* view : {"ads", "idle", "pool", "factors", "quotas"}) {
        window.showView(view);
        report(view);
    }
    fmt::print("keystroke_p95 {}\nlongest_gui_stall {}\n", slowestTyping / 1000, longestStall / 1000);
}

} // namespace
} // namespace matchbook

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    matchbook::TimedApplication application(argc, argv);
    matchbook::measure(application, QApplication::arguments().value(1));
}
