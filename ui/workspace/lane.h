#pragma once

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <functional>
#include <optional>
#include <thread>

namespace matchbook::ui {

void discardHeld(std::shared_ptr<void> held);

/// Lets go of values on another thread, since freeing a large result takes longer than a frame.
template <typename... Values>
void discard(Values... values) {
    discardHeld(std::make_shared<std::tuple<Values...>>(std::move(values)...));
}

/// A thread that does one job at a time, in the order asked. Each owner's newest request wins.
class Lane : public QObject {
    Q_OBJECT

public:
    Lane();
    ~Lane() override;

    /// Calls `work(stop)` on the lane, then `done(result)` on the GUI thread. Neither finishes if the job is
    /// cancelled, or the owner asks again or is destroyed. `work` must own what it reads, and may throw Cancelled.
    template <typename Work, typename Done>
    void run(QObject* owner, Work work, Done done) {
        enqueue(owner, [work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Delivery {
            // Whoever lets go of a large result last would otherwise copy it on the GUI thread.
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return [done, result] { done(std::move(*result)); };
        });
    }

    void cancel(const QObject* owner);
    void cancelAll();
    /// Some job has yet to deliver.
    bool isBusy() const { return !open_.empty(); }
    bool isAwaitedBy(const QObject* owner) const;

Q_SIGNALS:
    void busyChanged();
    /// A job threw something other than Cancelled.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const std::stop_token&)>;
    struct Ticket {
        QPointer<QObject> owner;
        std::stop_source stop;
    };

    void enqueue(QObject* owner, Task task);
    void serve(const std::stop_token& quit);
    Q_INVOKABLE void deliverNext();
    void cancelWhere(const std::function<bool(const Ticket&)>& test);

    /// Only the GUI thread touches these.
    std::vector<Ticket> open_;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::pair<Task, std::stop_token>> queue_;
    /// Results pass under our own lock and not in Qt's events, whose lock ThreadSanitizer cannot see.
    std::deque<std::pair<Delivery, std::stop_token>> finished_;
    std::jthread thread_;
};

} // namespace matchbook::ui
