#pragma once

#include "project/project.h"
#include "ui/workspace/lane.h"

namespace matchbook::ui {

/// The result of some long work on a project, which is done when first asked for and kept until the project changes.
template <typename Result>
class Derived {
public:
    using Ptr = std::shared_ptr<const Result>;

    /// `arrived` is called on the GUI thread when there is a new result.
    Derived(Lane& lane, std::function<void()> arrived) : lane_(lane), arrived_(std::move(arrived)) {}

    /// Null until it is known. `work(stop)` gives a `Ptr`.
    template <typename Work>
    Ptr get(const project::ProjectPtr& project, Work work) {
        if (project == known_) {
            return result_;
        }
        if (std::exchange(asked_, project) != project || !lane_.isAwaitedBy(&owner_)) {
            lane_.run(&owner_, std::move(work), [this](Ptr result) {
                discard(std::exchange(result_, std::move(result)), std::exchange(known_, std::exchange(asked_, {})));
                arrived_();
            });
        }
        return nullptr;
    }

    /// Stops work on any other project.
    void onlyFor(const project::ProjectPtr& project) {
        if (asked_ && asked_ != project) {
            asked_.reset();
            lane_.cancel(&owner_);
        }
    }

    void forget() {
        onlyFor(nullptr);
        discard(std::exchange(result_, {}), std::exchange(known_, {}));
    }

private:
    Lane& lane_;
    std::function<void()> arrived_;
    QObject owner_;
    project::ProjectPtr asked_;
    project::ProjectPtr known_;
    Ptr result_;
};

} // namespace matchbook::ui
