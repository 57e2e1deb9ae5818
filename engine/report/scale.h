#pragma once

#include <vector>

namespace matchbook::report {

/// An axis, with ticks at round values.
struct Scale {
    double least = 0;
    double most = 1;
    bool isLogarithmic = false;
    std::vector<double> ticks{};

    /// From 0 to 1.
    double fractionOf(double value) const;
};

/// From zero to `most`, with no more than so many intervals.
Scale amountScale(double most, double intervals);
/// The same for seconds, at round minutes, hours and days.
Scale timeScale(double most, double intervals);
/// Whole powers of ten round a range of positive numbers.
Scale powerScale(double least, double most);

} // namespace matchbook::report
