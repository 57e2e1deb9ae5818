#include "ads/formats/dialect.h"
#include "classad/printer.h"
#include "text/json_writer.h"
#include "text/tr.h"

#include <simdjson.h>

#include <cmath>

namespace matchbook::ads {
namespace {

using classad::Expression;
using classad::Kind;
using classad::Type;
using classad::Value;

// JSON has no expressions, so HTCondor writes them as marked strings.
constexpr std::string_view expressionStart = "/Expr(";
constexpr std::string_view expressionEnd = ")/";

Expression fromJson(simdjson::dom::element element) {
    using Json = simdjson::dom::element_type;
    std::vector<Expression> members;
    switch (element.type()) {
    case Json::ARRAY:
        for (const simdjson::dom::element item : simdjson::dom::array(element)) {
            members.push_back(fromJson(item));
        }
        return Expression::node(Kind::List, std::move(members));
    case Json::OBJECT:
        for (const auto [key, value] : simdjson::dom::object(element)) {
            members.push_back(Expression::named(Kind::Member, key, {fromJson(value)}));
        }
        return Expression::node(Kind::Record, std::move(members));
    case Json::INT64:
        return Expression::literal(Value::integer(std::int64_t(element)));
    case Json::UINT64:
    case Json::DOUBLE:
        return Expression::literal(Value::real(double(element)));
    case Json::BOOL:
        return Expression::literal(Value::boolean(bool(element)));
    case Json::STRING: {
        const auto text = std::string_view(element);
        if (text.starts_with(expressionStart) && text.ends_with(expressionEnd)) {
            return readExpression(
                text.substr(expressionStart.size(), text.size() - expressionStart.size() - expressionEnd.size()),
                classad::Syntax::New);
        }
        return Expression::literal(Value::string(text));
    }
    default:
        return {};
    }
}

class JsonDialect final : public Dialect {
public:
    explicit JsonDialect(bool oneAdALine) : oneAdALine_(oneAdALine) {}

    Piece next(std::string_view text, bool inAd, bool isLast) const override {
        return nextBracketed(text, inAd, isLast, "{}", ',', ':');
    }

    classad::Name readName(std::string_view text) override {
        const Expression name = readValue(text);
        if (!name.value().isString()) {
            throw BadValue{0, Tr::tr("An attribute name is needed here.")};
        }
        return name.value().asString();
    }

    Expression readValue(std::string_view text) override {
        simdjson::dom::element element;
        if (const auto error = parser_.parse(text.data(), text.size()).get(element)) {
            throw BadValue{0, Tr::tr("This is not valid JSON: %1").arg(toQString(simdjson::error_message(error)))};
        }
        return fromJson(element);
    }

    void writeMember(std::string& out, classad::Name name, const Expression& value) const override {
        out += newLine(1);
        write(out, Expression::named(Kind::Member, name, {value}), 1);
    }

    Punctuation punctuation() const override {
        return oneAdALine_ ? Punctuation{"", "{", ",", "}\n", "", ""}
                           : Punctuation{"[\n", "{", ",", "\n}\n", ",\n", "]\n"};
    }

private:
    std::string newLine(std::size_t depth) const { return oneAdALine_ ? "" : std::string("\n").append(2 * depth, ' '); }

    void write(std::string& out, const Expression& node, std::size_t depth) const {
        const Value& value = node.value();
        if (node.is(Kind::Member)) {
            appendJsonString(out, node.name().text());
            write(out += ": ", node[0], depth);
        } else if (node.is(Kind::List) || node.is(Kind::Record)) {
            out += node.is(Kind::List) ? '[' : '{';
            const char* separator = "";
            for (const Expression* member : inPrintedOrder(node)) {
                write(out.append(std::exchange(separator, ",")).append(newLine(depth + 1)), *member, depth + 1);
            }
            out.append(newLine(depth)) += node.is(Kind::List) ? ']' : '}';
        } else if (value.isString() && !value.asString().starts_with(expressionStart)) {
            appendJsonString(out, value.asString());
        } else if (node.is(Kind::Literal) && value.isUndefined()) {
            out += "null";
        } else if (value.number() && std::isfinite(*value.number())) {
            out += print(value, classad::Syntax::Old);
        } else {
            std::string quoted;
            appendJsonString(quoted, print(node, classad::Syntax::New));
            out.append("\"\\/Expr(").append(quoted, 1, quoted.size() - 2).append(")\\/\"");
        }
    }

    bool oneAdALine_;
    simdjson::dom::parser parser_;
};

} // namespace

std::unique_ptr<Dialect> makeJsonDialect(bool oneAdALine) {
    return std::make_unique<JsonDialect>(oneAdALine);
}

} // namespace matchbook::ads
