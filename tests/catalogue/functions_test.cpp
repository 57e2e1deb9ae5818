#include "catalogue/functions.h"
#include "classad/evaluate.h"
#include "classad/printer.h"
#include "classad/signature.h"
#include "support/suite.h"

namespace matchbook::catalogue {

class FunctionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyFunctionIsDescribed() {
        for (const classad::Signature& signature : classad::allSignatures()) {
            const Function* function = findFunction(signature.name.text());
            QVERIFY2(function != nullptr && !function->about.english.empty(), signature.name.text().data());
        }
        QCOMPARE(functions().size(), classad::allSignatures().size() + 3);
    }

    void everyExampleHasItsValue() {
        for (const Function& function : functions()) {
            if (function.daemon.empty()) {
                const classad::Value value = classad::evaluate(classad::parse(function.example).expression);
                QVERIFY2(classad::print(value) == function.exampleValue, function.example.c_str());
            }
        }
    }
};

const bool functionsTestRegistered = testing::registerTest<FunctionsTest>();

} // namespace matchbook::catalogue

#include "functions_test.moc"
