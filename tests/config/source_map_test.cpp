#include "configs.h"

namespace matchbook::config {

class SourceMapTest : public QObject {
    Q_OBJECT
    static Span spanOf(const MappedText& value, std::string_view part) {
        const std::size_t at = value.text().find(part);
        return Span::between(at, at + part.size());
    }

private Q_SLOTS:
    void aRangeLeadsToTheMacroThatHoldsIt() {
        const Config config =
            configOf("START = x && \\\n    $(A) && z\ninclude : more\n", {{"more", "A = (Memroy > $(N))\nN = 42\n"}});
        const MappedText value = config.expand("START").value;
        QCOMPARE(value.text(), "x && (Memroy > 42) && z");
        QCOMPARE(value.locate(spanOf(value, "Memroy")).file->path(), "project/more");
        QCOMPARE(writtenAt(value.locate(spanOf(value, "Memroy > 42"))), "Memroy > $(N)");
        QCOMPARE(writtenAt(value.locate(spanOf(value, "42) && z"))), "$(A) && z");
        QCOMPARE(writtenAt(value.locate(value.whole())), "x && \\\n    $(A) && z");
        QCOMPARE(value.substitutionOf(spanOf(value, "(Memroy > 42)"))->name, "A");
        QCOMPARE(value.substitutionOf(spanOf(value, "42"))->depth, 1);
    }

    void onlyPlainCopiesCanBeEdited() {
        const MappedText value = configOf("N = 1 + 1\nA = ab\\\ncd $INT(N) ef\n").expand("A").value;
        QCOMPARE(writtenAt(value.locateExactly(spanOf(value, "ef")).value()), "ef");
        QVERIFY(!value.locateExactly(spanOf(value, "abcd")));
        QVERIFY(!value.locateExactly(spanOf(value, "2")));
        QCOMPARE(writtenAt(value.locate(spanOf(value, "2"))), "$INT(N)");
    }

    void earlierValuesAndDefaultsKeepTheirPlaces() {
        const MappedText value =
            configOf("START = $(START) && $(X)\nSTART = ($(START)) || b\nX = a\n").expand("START").value;
        QCOMPARE(value.text(), "(True && a) || b");
        QVERIFY(isBuiltIn(value.locate(spanOf(value, "True")).file));
        QCOMPARE(value.locateInUserFiles(spanOf(value, "True")).span, (Span{8, 16}));
        QCOMPARE(writtenAt(value.locate(spanOf(value, "True && a"))), "$(START) && $(X)");
        QCOMPARE(value.substitutionOf(spanOf(value, "a"))->depth, 1);
    }

    void emptyAndComputedReferencesAreKept() {
        const MappedText value = configOf("A = [$(Unset)$($(W)_X)]\nW = G\nG_X = g\n").expand("A").value;
        QCOMPARE(value.substitutions().size(), 2U);
        QCOMPARE(value.substitutions()[0].span, (Span{1, 1}));
        QCOMPARE(writtenAt(value.substitutions()[1].reference), "$($(W)_X)");
    }

    void aPlaceInAFileLeadsIntoTheValue() {
        const Config config = configOf("A = x + $(B) + y\nB = 100\n");
        const SourceFile& file = *config.files().front()->source;
        const MappedText value = config.expand("A").value;
        QCOMPARE(value.find(file, 15), spanOf(value, "y").begin);
        QCOMPARE(value.find(file, 10), spanOf(value, "100").begin);
        QCOMPARE(value.find(file, 0), std::nullopt);
    }

    void statementsKeepTheirParts() {
        const ParsedFilePtr file =
            parseFile(makeSource("f", "  A = x \\\r\n# why \\\r\n y\r\nB @=end\r\n  one\r\n  two\r\n@end\r\nC =\r\n"));
        const auto& statements = file->statements;
        QCOMPARE(writtenAt(statements.at(0).valueLocation()), "x \\\r\n# why \\\r\n y");
        QCOMPARE(statements.at(0).comments.at(0).in(file->source->text()), "# why \\");
        QCOMPARE(writtenAt(statements.at(1).valueLocation()), "one\r\n  two");
        QCOMPARE(statements.at(2).valueSpan.begin, statements.at(2).operatorSpan.end);
    }
};

const bool sourceMapRegistered = testing::registerTest<SourceMapTest>();

} // namespace matchbook::config

#include "source_map_test.moc"
