#include "ads/reader.h"
#include "classad/evaluator.h"
#include "classad/printer.h"
#include "classad/trace.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/project_options.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace matchbook::cli {
namespace {

using classad::ClassAd;
using classad::Syntax;
using classad::TraceNode;

ClassAd adFromText(const std::string& origin, const std::string& text) {
    const auto source = makeSource(origin, text);
    const classad::Expression record = parseOrThrow(source, Syntax::New);
    if (!record.is(classad::Kind::Record)) {
        throw InputError(origin, Tr::tr("An ad is written in brackets, like [Cpus = 4; Memory = 8192]."));
    }
    return ClassAd::fromRecord(record);
}

/// An ad in brackets, or the first ad of a file.
ClassAd adFromArgument(const std::string& option, const std::string& argument) {
    if (trim(argument).starts_with('[')) {
        return adFromText(option, argument);
    }
    const ads::Dump dump = ads::readDump(argument);
    reportOrThrow(dump.diagnostics);
    if (dump.table->empty()) {
        throw InputError(argument, Tr::tr("This file holds no ad."));
    }
    return ClassAd::copyOf((*dump.table)[0]);
}

std::string_view sideName(classad::Side side) {
    return side == classad::Side::My ? "MY" : side == classad::Side::Target ? "TARGET" : "nested";
}

void writeTrace(JsonWriter& json, const TraceNode& node) {
    json.beginObject().member("expression", print(node.expression)).member("taken", node.value.has_value());
    if (node.value) {
        writeTypedValue(json, *node.value);
    }
    if (node.foundIn) {
        json.member("from", sideName(*node.foundIn));
    }
    json.member("origin", node.isOrigin).key("children").beginArray();
    for (const TraceNode& child : node.children) {
        writeTrace(json, child);
    }
    json.endArray().endObject();
}

void printTrace(const TraceNode& node, std::size_t depth) {
    if (node.expression.is(classad::Kind::Parentheses)) {
        printTrace(node.children.front(), depth);
        return;
    }
    if (node.expression.is(classad::Kind::Literal) && depth > 0 && !node.isOrigin) {
        return;
    }
    std::cout << std::string(2 * depth, ' ') << trim(print(node.expression)) << "  ->  "
              << (node.value ? print(*node.value) : Tr::tr("not taken").toStdString());
    if (node.foundIn) {
        std::cout << "  " << Tr::tr("(from the %1 ad)").arg(toQString(sideName(*node.foundIn))).toStdString();
    }
    if (node.isOrigin) {
        std::cout << "  "
                  << (node.closesCycle ? Tr::tr("(refers to itself)") : Tr::tr("(it begins here)")).toStdString();
    }
    std::cout << '\n';
    for (const TraceNode& child : node.value ? std::span(node.children) : std::span<const TraceNode>()) {
        printTrace(child, depth + 1);
    }
}

void answerQuestion(JsonWriter& json, const std::string& line, const classad::Environment& environment) {
    const QJsonObject question = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
    const auto field = [&](const char* key) { return question[key].toString().toStdString(); };
    if (!question["expr"].isString()) {
        throw InputError("-", Tr::tr("Each line must be a JSON object with the key \"expr\"."));
    }
    const ClassAd my = question.contains("my") ? adFromText("my", field("my")) : ClassAd();
    const auto target =
        question.contains("target") ? std::optional(adFromText("target", field("target"))) : std::nullopt;
    const classad::Parsed parsed = classad::parse(field("expr"), field("syntax") == "old" ? Syntax::Old : Syntax::New);
    if (parsed.ok()) {
        writeTypedValue(json, evaluate(parsed.expression, my, target ? &*target : nullptr, environment));
    } else {
        json.member("type", "parse-error").member("message", parsed.errors.front().message.toStdString());
    }
}

/// Every line gets an answer, so that a bad one does not shift those after it.
Exit answerBatch(const classad::Environment& environment) {
    Exit status = Exit::Fine;
    int number = 0;
    for (std::string line; std::getline(std::cin, line);) {
        line.erase(0, ++number == 1 && line.starts_with(utf8Mark) ? utf8Mark.size() : 0);
        if (trim(line).empty()) {
            continue;
        }
        JsonWriter json;
        try {
            answerQuestion(json.beginObject(), line, environment);
        } catch (const InputError& error) {
            const std::string message = error.diagnostic().message.toStdString();
            json.member("type", "bad-input").member("message", message);
            std::cerr << "-:" << number << ":1: " << message << '\n';
            status = Exit::UnusableInput;
        }
        std::cout << json.endObject().text() << '\n';
    }
    return status;
}

class Eval final : public Command {
public:
    std::vector<Option> options() override {
        return {{"EXPR", "The expression", &expression_},
                {"--my", "The MY ad, in brackets or as a file", &my_},
                {"--target", "The TARGET ad, in brackets or as a file", &target_},
                {"--trace", "Show the value of every subexpression", &trace_},
                {"--batch", "Answer JSON Lines of expr, my, target and syntax from standard input", &batch_},
                {"--config", "A configuration that supplies user maps", &config_}};
    }

    Exit run() override {
        const classad::Environment environment = environmentFor(now, config_);
        if (batch_) {
            return answerBatch(environment);
        }
        const classad::Expression expression = classad::parseOrThrow(makeSource("EXPR", expression_));
        const ClassAd my = my_ ? adFromArgument("--my", *my_) : ClassAd();
        const auto target = target_ ? std::optional(adFromArgument("--target", *target_)) : std::nullopt;
        const TraceNode traced = trace(expression, my, target ? &*target : nullptr, environment);
        if (traced.passedLimit) {
            std::cerr << "EXPR:1:1: "
                      << Tr::tr("This is error because it passes the limit of %L1 steps, or of %2 MB for a string.")
                             .arg(classad::Evaluator::maxSteps)
                             .arg(classad::Evaluator::maxStringBytes >> 20U)
                             .toStdString()
                      << '\n';
        }
        if (format == "json") {
            JsonWriter json;
            writeTypedValue(json.beginObject(), *traced.value);
            if (trace_) {
                writeTrace(json.key("trace"), traced);
            }
            std::cout << json.endObject().text() << '\n';
        } else if (trace_) {
            printTrace(traced, 0);
        } else {
            std::cout << print(*traced.value) << '\n';
        }
        return Exit::Fine;
    }

private:
    std::string expression_;
    std::optional<std::string> my_;
    std::optional<std::string> target_;
    std::optional<std::string> config_;
    bool trace_ = false;
    bool batch_ = false;
};

const bool evalRegistered = registerCommand<Eval>("eval", "Evaluate a ClassAd expression");

} // namespace
} // namespace matchbook::cli
