// Usage: bench-window PROJECT [PART]...
// Works the real window, and prints how soon each result is painted and how long the GUI thread is ever busy.
// The parts are typing, views, compare, timeline and long-config; by default, all but the timeline.
// The headline results go to standard output, in seconds, and the details to standard error.

#include "ui/shell/main_window.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QClipboard>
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

QElapsedTimer startedTimer() {
    QElapsedTimer timer;
    timer.start();
    return timer;
}

/// Keeps the longest event of the GUI thread.
class TimedApplication : public QApplication {
public:
    struct Stall {
        double milliseconds = 0;
        /// The time that the thread had a processor, which is less where others compete for it.
        double working = 0;
        std::string what{};
    };

    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        const char* name = receiver->metaObject()->className();
        const int type = event->type();
        bool handled = false;
        watch(name, type, [&] { handled = QApplication::notify(receiver, event); });
        return handled;
    }

    template <typename Work>
    void watch(const char* name, int eventType, const Work& work) {
        if (std::exchange(isWatching_, true)) {
            work();
            return;
        }
        const QElapsedTimer timer = startedTimer();
        const double before = threadMilliseconds();
        work();
        isWatching_ = false;
        longest_.milliseconds = std::max(longest_.milliseconds, millisecondsOf(timer));
        if (const double working = threadMilliseconds() - before; working > longest_.working) {
            longest_.working = working;
            longest_.what = fmt::format("{}, event {}", name, eventType);
        }
    }

    Stall takeLongest() { return std::exchange(longest_, {}); }

private:
    static double threadMilliseconds() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

    Stall longest_;
    bool isWatching_ = false;
};

class WindowBenchmark {
public:
    WindowBenchmark(TimedApplication& application, const QString& folder, const QElapsedTimer& sinceStart)
        : application_(application), timer_(sinceStart) {
        workspace_.open({.folder = QFileInfo(folder).absoluteFilePath().toStdString()});
        window_.show();
        const double usable = waitUntil([&] { return workspace_.snapshot() != nullptr; });
        fmt::print(stderr, "{:<32}{:8.0f} ms\n", "window usable", usable);
        fmt::print("window_usable {}\n", usable / 1000);
        application_.takeLongest();
        report("project read");
        editor_ = workspace_.show(*workspace_.project()->pathFor(project::Role::Config));
    }

    void run(const QStringList& parts) {
        if (parts.contains("typing")) {
            double slowest = 0;
            for (const std::string knob :
                 {"START = ($(START)) && Memory > ", "NEGOTIATOR_PRE_JOB_RANK = Cpus * Disk + "}) {
                append(knob + "1", "first use of " + knob.substr(0, knob.find(' ')).substr(0, 14));
                slowest = std::max(slowest, type("keystroke to counts", window_.findChild<QWidget*>("evaluation")));
            }
            fmt::print("keystroke_p95 {}\n", slowest / 1000);
        }
        if (parts.contains("views")) {
            for (const char* view : {"ads", "problems", "pool", "factors", "quotas", "idle", "checks", "life"}) {
                show(view);
            }
            append("RANK = TARGET.Req", "a name half typed");
            step("completion", [&] { window_.commands().find("edit.complete")->trigger(); });
            step("hover", [&] { window_.commands().find("edit.explain")->trigger(); });
            show("evaluation");
        }
        if (parts.contains("compare")) {
            show("ranks");
            append("START = ($(START)) && TARGET.RequestMemory <= 8192", "an edit to compare");
            show("compare");
            append("NEGOTIATOR_POST_JOB_RANK = Memory", "  after another edit");
        }
        if (parts.contains("timeline")) {
            show("timeline");
            step("  a moment", [&] { workspace_.playback().moveTo(simulation::hour / 2); });
            step("  the next cycle", [&] { workspace_.playback().step(true); });
            step("  leaving", [&] { workspace_.playback().leave(); });
        }
        if (parts.contains("long-config")) {
            show("ranks");
            QApplication::clipboard()->setText(QString::fromStdString(longConfig()));
            step("pasting 5,000 lines", [&] { editor_->paste(); });
            step("opening 5,000 lines", [&] { editor_->load(longConfig()); });
            // The editor wraps the lines in spare moments.
            QTest::qWait(2000);
            step("  to its end", [&] { editor_->send(ui::Editor::SCI_DOCUMENTEND); });
            fmt::print("long_config_keystroke_to_lint_p95 {}\n", type("keystroke to lint", nullptr) / 1000);
        }
        fmt::print("longest_gui_stall {}\n", longestStall_ / 1000);
    }

private:
    static std::string longConfig() {
        std::string text;
        for (int block = 0; block < 1000; ++block) {
            text += fmt::format("# Site {0}\nSITE_{0}_MEMORY = {1}\nSITE_{0}_USERS = \"user{0},other{0}\"\n"
                                "SITE_{0}_FITS = (TARGET.RequestMemory <= $(SITE_{0}_MEMORY) && \\\n"
                                "    stringListMember(TARGET.Owner, $(SITE_{0}_USERS)))\n",
                                block, 1024 + block);
        }
        return text + "RANK = $(SITE_7_FITS) + $(SITE_900_FITS) * 1";
    }

    /// Returns the time since the timer started.
    double waitUntil(const std::function<bool()>& holds) {
        while (!holds()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents(); // the layout
        QApplication::processEvents(); // the repaint
        return millisecondsOf(timer_);
    }

    void report(std::string_view what) {
        const double time = waitUntil([&] { return !workspace_.isBehind() && !workspace_.isBusy(); });
        const TimedApplication::Stall stall = application_.takeLongest();
        longestStall_ = std::max(longestStall_, stall.milliseconds);
        fmt::print(stderr, "{:<32}{:8.0f} ms, longest event {:5.1f} ms, of work {:5.1f} ms ({})\n", what, time,
                   stall.milliseconds, stall.working, stall.what);
    }

    void step(std::string_view what, const std::function<void()>& act) {
        QTest::qWait(50);
        timer_.restart();
        application_.watch("the command", 0, act);
        report(what);
    }

    void show(const char* view) {
        step(view, [&] { window_.showView(view); });
    }

    void append(const std::string& lines, std::string_view what) {
        step(what, [&] {
            editor_->changeTo(std::string(editor_->bytes()) + "\n" + lines);
            editor_->send(ui::Editor::SCI_DOCUMENTEND);
        });
    }

    /// Each stroke is timed until `view` has its result, or without one until lint has. Returns the 95th percentile.
    double type(std::string_view what, const QWidget* view) {
        std::vector<double> times;
        for (int stroke = 0; stroke < 40; ++stroke) {
            bool isHeard = false;
            const QObject watcher;
            timer_.restart();
            stroke % 8 < 4 ? QTest::keyClick(editor_, static_cast<char>('1' + stroke % 9))
                           : QTest::keyClick(editor_, Qt::Key_Backspace);
            QObject::connect(&workspace_,
                             view != nullptr ? &ui::Workspace::projectChanged : &ui::Workspace::diagnosticsChanged,
                             &watcher, [&] { isHeard = true; });
            times.push_back(
                waitUntil([&] { return isHeard && (view == nullptr || !workspace_.fastLane().isAwaitedBy(view)); }));
            QTest::qWait(60);
        }
        std::ranges::sort(times);
        const double slow = times[times.size() * 95 / 100];
        fmt::print(stderr, "  {:<30}{:8.1f} ms median, {:.1f} ms 95th percentile\n", what, times[times.size() / 2],
                   slow);
        timer_.restart();
        report("  the rest, after typing");
        return slow;
    }

    TimedApplication& application_;
    QElapsedTimer timer_;
    ui::Workspace workspace_;
    ui::MainWindow window_{workspace_};
    ui::Editor* editor_ = nullptr;
    double longestStall_ = 0;
};

} // namespace
} // namespace matchbook

int main(int argc, char** argv) {
    const QElapsedTimer sinceStart = matchbook::startedTimer();
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false");
    }
    matchbook::TimedApplication application(argc, argv);
    matchbook::ui::applyTheme(matchbook::ui::ThemeChoice::Light);
    const QStringList parts = QApplication::arguments().mid(2);
    matchbook::WindowBenchmark(application, QApplication::arguments().value(1), sinceStart)
        .run(parts.isEmpty() ? QStringList{"typing", "views", "compare", "long-config"} : parts);
}
