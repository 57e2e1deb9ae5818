#include "text/parallel.h"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace matchbook {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work, bool worthThreads) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (worthThreads && helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (auto& helper : helpers) {
        helper.get();
    }
}

} // namespace matchbook
