#pragma once

#include <QTest>

#include <functional>
#include <memory>
#include <vector>

namespace matchbook::testing {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

std::vector<TestFactory>& testClasses();

/// Initialise a constant with this after each test class.
template <typename TestClass>
bool registerTest() {
    testClasses().emplace_back([] { return std::make_unique<TestClass>(); });
    return true;
}

/// Runs every class, or the one that the first argument names. Needs an application object.
/// The library's `main` calls it; a folder that needs widgets brings its own.
int runTests();

} // namespace matchbook::testing
