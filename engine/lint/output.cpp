#include "lint/output.h"

#include "catalogue/rules.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <QDir>
#include <QUrl>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace matchbook::lint {
namespace {

/// The line and the marks under it. Of a very long line, only the part round the place is shown.
std::string quoteSource(const Diagnostic& diagnostic) {
    constexpr qsizetype mostBefore = 100;
    constexpr qsizetype mostAfter = 160;
    const SourceFile& file = *diagnostic.location.file;
    const Span line = file.lineSpan(diagnostic.position.line);
    const std::uint32_t begin = std::clamp(diagnostic.location.span.begin, line.begin, line.end);
    const std::uint32_t end = std::clamp(diagnostic.location.span.end, begin, line.end);
    const auto shown = [&](Span span) {
        QString text = toQString(span.in(file.text()));
        // Control characters in a stranger's file must not reach the terminal.
        std::ranges::replace_if(text, [](QChar one) { return one.category() == QChar::Other_Control; }, u' ');
        return text;
    };
    const QString before = shown({line.begin, begin}).right(mostBefore);
    const qsizetype marked = std::clamp<qsizetype>(shown({begin, end}).size(), 1, mostAfter);
    return fmt::format("{:5} | {}\n      | {}^{}\n", diagnostic.position.line,
                       (before + shown({begin, line.end}).left(mostAfter)).toStdString(),
                       std::string(before.size(), ' '), std::string(marked - 1, '~'));
}

void writeRange(JsonWriter& json, const SourceFile& file, Span span, std::span<const std::string_view, 4> keys) {
    const LineColumn begin = file.lineColumn(span.begin);
    const LineColumn end = file.lineColumn(span.end);
    json.member(keys[0], begin.line)
        .member(keys[1], begin.column)
        .member(keys[2], end.line)
        .member(keys[3], end.column);
}

constexpr std::array<std::string_view, 4> jsonRange{"line", "column", "end_line", "end_column"};
constexpr std::array<std::string_view, 4> sarifRange{"startLine", "startColumn", "endLine", "endColumn"};

void writeSarifText(JsonWriter& json, std::string_view key, const QString& text) {
    json.key(key).beginObject().member("text", text.toStdString()).endObject();
}

void writeSarifArtifact(JsonWriter& json, const std::string& path) {
    const QString clean = QDir::cleanPath(toQString(path));
    const QByteArray uri =
        QDir::isAbsolutePath(clean) ? QUrl::fromLocalFile(clean).toEncoded() : QUrl::toPercentEncoding(clean, "/");
    json.key("artifactLocation").beginObject().member("uri", uri.toStdString()).endObject();
}

void writeSarifResult(JsonWriter& json, const Diagnostic& diagnostic) {
    const SourceFilePtr& file = diagnostic.location.file;
    json.beginObject().member("ruleId", diagnostic.rule).member("level", severityName(diagnostic.severity));
    writeSarifText(json, "message", diagnostic.message);
    json.key("locations").beginArray().beginObject().key("physicalLocation").beginObject();
    writeSarifArtifact(json, diagnostic.path);
    json.key("region").beginObject();
    if (file) {
        writeRange(json, *file, diagnostic.location.span, sarifRange);
    } else {
        json.member(sarifRange[0], diagnostic.position.line).member(sarifRange[1], diagnostic.position.column);
    }
    json.endObject().endObject().endObject().endArray();
    if (diagnostic.fix && file) {
        json.key("fixes").beginArray().beginObject();
        writeSarifText(json, "description", diagnostic.fix->title);
        json.key("artifactChanges").beginArray().beginObject();
        writeSarifArtifact(json, diagnostic.path);
        json.key("replacements").beginArray();
        for (const TextEdit& edit : diagnostic.fix->edits) {
            writeRange(json.beginObject().key("deletedRegion").beginObject(), *file, edit.span, sarifRange);
            writeSarifText(json.endObject(), "insertedContent", toQString(edit.replacement));
            json.endObject();
        }
        json.endArray().endObject().endArray().endObject().endArray();
    }
    json.endObject();
}

} // namespace

std::string_view severityName(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

std::string toText(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& one : diagnostics) {
        QString message = one.message;
        message.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
        text += fmt::format("{}:{}:{}: {}: {} [{}]\n", one.path, one.position.line, one.position.column,
                            severityName(one.severity), message.toStdString(), one.rule);
        if (one.location.file) {
            text += quoteSource(one);
        }
        if (one.fix) {
            text += "      = " + Tr::tr("Fix: %1").arg(one.fix->title).toStdString() + '\n';
        }
    }
    return text;
}

std::string toJson(const Diagnostics& diagnostics) {
    JsonWriter json;
    json.beginObject().key("diagnostics").beginArray();
    for (const Diagnostic& one : diagnostics) {
        json.beginObject().member("file", one.path);
        if (one.location.file) {
            writeRange(json, *one.location.file, one.location.span, jsonRange);
        } else {
            json.member("line", one.position.line).member("column", one.position.column);
        }
        json.member("severity", severityName(one.severity))
            .member("rule", one.rule)
            .member("message", one.message.toStdString());
        if (one.fix && one.location.file) {
            json.key("fix").beginObject().member("title", one.fix->title.toStdString()).key("edits").beginArray();
            for (const TextEdit& edit : one.fix->edits) {
                writeRange(json.beginObject(), *one.location.file, edit.span, jsonRange);
                json.member("text", edit.replacement).endObject();
            }
            json.endArray().endObject();
        }
        json.endObject();
    }
    return json.endArray().endObject().text() + '\n';
}

std::string toSarif(const Diagnostics& diagnostics, std::string_view version) {
    JsonWriter json;
    json.beginObject().member("version", "2.1.0").key("runs").beginArray().beginObject();
    json.key("tool").beginObject().key("driver").beginObject().member("name", "Matchbook").member("version", version);
    json.key("rules").beginArray();
    std::set<std::string_view> described;
    for (const Diagnostic& one : diagnostics) {
        if (const catalogue::Rule* rule = catalogue::findRule(one.rule);
            rule != nullptr && described.insert(one.rule).second) {
            writeSarifText(json.beginObject().member("id", rule->id), "fullDescription", rule->about.translated());
            json.key("defaultConfiguration")
                .beginObject()
                .member("level", severityName(rule->severity))
                .endObject()
                .endObject();
        }
    }
    json.endArray().endObject().endObject().member("columnKind", "unicodeCodePoints").key("results").beginArray();
    for (const Diagnostic& one : diagnostics) {
        writeSarifResult(json, one);
    }
    return json.endArray().endObject().endArray().endObject().text() + '\n';
}

} // namespace matchbook::lint
