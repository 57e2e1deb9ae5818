#include "classad/printer.h"
#include "reference/reference.h"
#include "support/suite.h"

namespace matchbook::reference {

class ReferenceTest : public QObject {
    Q_OBJECT

    static QString tableOf(const char* name) {
        QStringList rows;
        for (const auto& values : truthTable(search(name).at(0))) {
            QString& row = rows.emplace_back();
            for (const classad::Value& value : values) {
                row += QLatin1Char(classad::print(value).front());
            }
        }
        return rows.join(u' ');
    }

private Q_SLOTS:
    void everyEntryIsFoundByItsName() {
        for (const Entry& entry : allEntries()) {
            QCOMPARE(search(QString::fromStdString(entry.name)).at(0).name, entry.name);
            for (const std::string& example : entry.examples) {
                QVERIFY2(tryOut(example, classad::ClassAd(), classad::ClassAd(), {}).index() == 0, example.c_str());
            }
        }
    }

    void findsByOtherWords() {
        QCOMPARE(search("isnt").at(0).name, "=!=");
        QCOMPARE(search(" OR ").at(0).name, "||");
        QCOMPARE(search("remainder division").at(0).name, "%");
        QVERIFY(search("zebra").empty());
    }

    void tablesComeFromTheEvaluator() {
        QCOMPARE(tableOf("&&"), "tfue ffff ufue eeee");
        QCOMPARE(tableOf("=?="), "tfff ftff fftf ffft");
        QCOMPARE(tableOf("!"), "f t u e");
        QCOMPARE(tableOf("strcat"), "");
    }
};

const bool referenceRegistered = testing::registerTest<ReferenceTest>();

} // namespace matchbook::reference

#include "reference_test.moc"
