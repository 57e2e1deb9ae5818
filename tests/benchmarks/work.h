#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <iostream>

// What Matchbook and libclassad are both timed on. Each prints lines of name, measure and answer.
namespace benchmark {

constexpr unsigned matchedJobs = 100;
constexpr unsigned pairEvaluations = 200'000;
/// The pairs are the first job with each of this many slots, over and over.
constexpr unsigned pairedSlots = 100;
constexpr const char* constraint = R"(Cpus >= 4 && Memory > 8000 && Disk > 50000000 && State == "Unclaimed")";
constexpr const char* patternConstraint = R"x(regexp("^wn[0-9]*7[.](north|east)", Machine) && Cpus >= 2)x";
constexpr const char* pairExpression = "TARGET.Requirements && (10000000 * My.Rank) - (100000 * Cpus) - Memory < 0";

/// Neither side keeps anything from one evaluation of a pair to the next, so that work can be repeated.
constexpr int pairRuns = 5;

/// `work` returns its answer. The measure is the best of the runs.
template <typename Work>
void measure(const char* name, const Work& work, int runs = 1) {
    auto best = std::chrono::duration<double>::max();
    std::size_t answer = 0;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        answer = work();
        best = std::min<std::chrono::duration<double>>(best, std::chrono::steady_clock::now() - start);
    }
    std::cout << name << ' ' << best.count() << ' ' << answer << '\n';
}

inline void printPeakMemory() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "memory " << usage.ru_maxrss / 1024 << " 0\n";
}

} // namespace benchmark
