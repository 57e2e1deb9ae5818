#include "support/suite.h"

#include "language/language.h"

namespace matchbook::testing {

std::vector<TestFactory>& testClasses() {
    static std::vector<TestFactory> factories;
    return factories;
}

int runTests() {
    language::use(QLocale::English);
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=500");
    }
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int run = 0;
    int failed = 0;
    for (const TestFactory& make : testClasses()) {
        const auto test = make();
        if (only.isEmpty() || QString(test->metaObject()->className()).section("::", -1) == only) {
            ++run;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    return run > 0 && failed == 0 ? 0 : 1;
}

} // namespace matchbook::testing
