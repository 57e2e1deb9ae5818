#include "ui/workspace/lane.h"

#include "text/cancel.h"

#include <future>

namespace matchbook::ui {

// Not on a QThreadPool, whose locks ThreadSanitizer cannot see. Each task waits for the one before, and exit for the
// last.
void discardHeld(std::shared_ptr<void> held) {
    thread_local std::future<void> last;
    last = std::async(std::launch::async, [earlier = std::move(last), held = std::move(held)]() mutable {
        held.reset();
        earlier = {};
    });
}

Lane::Lane() : thread_([this](const std::stop_token& quit) { serve(quit); }) {}

Lane::~Lane() {
    blockSignals(true);
    cancelAll();
}

void Lane::enqueue(QObject* owner, Task task) {
    open_.emplace_back().owner = owner;
    const std::stop_source stop = open_.back().stop;
    cancelWhere([&](const Ticket& ticket) { return ticket.owner == owner && ticket.stop != stop; });
    {
        const std::lock_guard lock(mutex_);
        queue_.emplace_back(std::move(task), stop.get_token());
    }
    wake_.notify_one();
}

void Lane::cancel(const QObject* owner) {
    cancelWhere([&](const Ticket& ticket) { return ticket.owner == owner; });
}

bool Lane::isAwaitedBy(const QObject* owner) const {
    return std::ranges::any_of(open_, [&](const Ticket& ticket) { return ticket.owner == owner; });
}

void Lane::cancelAll() {
    cancelWhere([](const Ticket&) { return true; });
}

void Lane::cancelWhere(const std::function<bool(const Ticket&)>& test) {
    for (const Ticket& ticket : open_) {
        if (test(ticket)) {
            ticket.stop.request_stop();
        }
    }
    std::erase_if(open_, [](const Ticket& ticket) { return ticket.stop.stop_requested(); });
    Q_EMIT busyChanged();
}

void Lane::serve(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, quit, [this] { return !queue_.empty(); })) {
        auto [task, stop] = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        Delivery delivery;
        try {
            throwIfCancelled(stop);
            delivery = task(stop);
        } catch (const Cancelled&) {
            delivery = [] {};
        } catch (const std::exception& error) {
            delivery = [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
        task = nullptr;
        lock.lock();
        finished_.emplace_back(std::move(delivery), stop);
        QMetaObject::invokeMethod(this, "deliverNext", Qt::QueuedConnection);
    }
}

void Lane::deliverNext() {
    std::unique_lock lock(mutex_);
    const auto [delivery, job] = std::move(finished_.front());
    finished_.pop_front();
    lock.unlock();
    const auto ticket = std::ranges::find(open_, job, [](const Ticket& each) { return each.stop.get_token(); });
    if (ticket == open_.end()) {
        return;
    }
    const bool isWanted = !ticket->owner.isNull();
    open_.erase(ticket);
    if (isWanted) {
        delivery();
    }
    Q_EMIT busyChanged();
}

} // namespace matchbook::ui
