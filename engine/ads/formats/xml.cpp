#include "ads/formats/dialect.h"
#include "classad/escapes.h"
#include "classad/numbers.h"
#include "classad/printer.h"
#include "classad/times.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QXmlStreamReader>

#include <cmath>

namespace matchbook::ads {
namespace {

using classad::Expression;
using classad::Kind;
using classad::Syntax;
using classad::Value;

constexpr int maxXmlDepth = 160;

/// The value of an element that holds only text.
Expression fromXmlText(std::string_view tag, std::string_view text) {
    if (tag == "s") {
        // Inside the XML, strings have the new syntax's escapes too.
        return Expression::literal(Value::string(classad::unescape(text).value_or(std::string(text))));
    }
    if (tag == "i" || tag == "e") {
        return readExpression(trim(text), Syntax::New);
    }
    if (const auto real = classad::readReal(text); tag == "r" && real.length > 0) {
        return Expression::literal(Value::real(real.value));
    }
    if (tag == "un" || tag == "er") {
        return Expression::literal(tag == "un" ? Value::undefined() : Value::error());
    }
    if (const auto moment = tag == "at" ? classad::readAbsTime(text) : std::nullopt) {
        return Expression::literal(Value::absTime(*moment));
    }
    if (const auto seconds = tag == "rt" ? classad::readRelTime(text) : std::nullopt) {
        return Expression::literal(Value::relTime(*seconds));
    }
    throw BadValue{0, Tr::tr("This <%1> element is not a ClassAd value.").arg(toQString(tag))};
}

Expression fromXml(QXmlStreamReader& xml, int depth) {
    const std::string tag = xml.name().toString().toStdString();
    const std::string detail = xml.attributes().value(tag == "b" ? "v" : "n").toString().toStdString();
    if (tag != "l" && tag != "c" && tag != "a") {
        const std::string text = xml.readElementText().toStdString();
        return tag == "b" ? Expression::literal(Value::boolean(detail == "t")) : fromXmlText(tag, text);
    }
    std::vector<Expression> members;
    while (xml.readNextStartElement()) {
        if (depth == maxXmlDepth) {
            throw BadValue{0, Tr::tr("Elements are nested here past the limit of %1 levels.").arg(maxXmlDepth)};
        }
        if ((xml.name() == u"a") != (tag == "c")) {
            throw BadValue{0, Tr::tr("This <%1> element is not a ClassAd value.").arg(xml.name())};
        }
        members.push_back(fromXml(xml, depth + 1));
    }
    if (tag == "a") {
        members.resize(1);
        return Expression::named(Kind::Member, detail, std::move(members));
    }
    return Expression::node(tag == "l" ? Kind::List : Kind::Record, std::move(members));
}

std::string xmlEscaped(std::string_view text, bool inAttribute = false) {
    const QString escaped = toQString(text).toHtmlEscaped();
    return (inAttribute ? escaped : QString(escaped).replace("&quot;", "\"")).toStdString();
}

void writeXml(std::string& out, const Expression& node, std::size_t depth) {
    const auto element = [&](const std::string& tag, std::string_view text) {
        out += '<' + tag + '>' + xmlEscaped(text) + "</" + tag + '>';
    };
    const Value& value = node.value();
    if (node.is(Kind::Member)) {
        out.append(4 * depth, ' ').append("<a n=\"").append(xmlEscaped(node.name().text(), true)).append("\">");
        writeXml(out, node[0], depth);
        out += "</a>\n";
    } else if (node.is(Kind::List) || node.is(Kind::Record)) {
        out += node.is(Kind::List) ? "<l>" : "<c>\n";
        for (const Expression* member : inPrintedOrder(node)) {
            writeXml(out, *member, node.is(Kind::List) ? depth : depth + 1);
        }
        out += node.is(Kind::List) ? "</l>" : std::string(4 * depth, ' ') + "</c>";
    } else if (value.isString()) {
        std::string escaped;
        classad::appendEscaped(escaped, value.asString(), '\\');
        element("s", escaped);
    } else if (value.isNumber() && std::isfinite(*value.number())) {
        element(value.is(classad::Type::Real) ? "r" : "i", print(value, Syntax::New));
    } else if (value.is(classad::Type::Boolean)) {
        out += value.asBoolean() ? "<b v=\"t\"/>" : "<b v=\"f\"/>";
    } else if (node.is(Kind::Literal) && (value.isUndefined() || value.isError())) {
        out += value.isUndefined() ? "<un/>" : "<er/>";
    } else if (value.is(classad::Type::AbsTime)) {
        element("at", classad::absTimeText(value.asAbsTime()));
    } else {
        element("e", print(node, Syntax::New));
    }
}

/// `text` holds an `<a` at `start`. Nested ads have their own, and any other `<` in the data is escaped.
Piece xmlMember(std::string_view text, std::size_t start) {
    int depth = 0;
    for (auto at = start; at != std::string_view::npos; at = text.find('<', at + 1)) {
        const std::string_view tag = text.substr(at, 4);
        depth += tag.starts_with("<a ") ? 1 : tag == "</a>" ? -1 : 0;
        if (depth == 0) {
            const auto valueStart = std::min(text.find('>', start) + 1, at);
            return {Piece::Is::Member, at + tag.size(), text.substr(start, valueStart - start),
                    trim(text.substr(valueStart, at - valueStart))};
        }
    }
    return {};
}

class XmlDialect final : public Dialect {
public:
    Piece next(std::string_view text, bool inAd, bool isLast) const override {
        const auto start = text.find_first_not_of(whiteSpace);
        if (start == std::string_view::npos || (start > 0 && (!inAd || text[start] != '<'))) {
            return {Piece::Is::Filler, std::min(start, text.size())};
        }
        if (text[start] != '<') {
            return restOfLine(text, isBanner(text) ? Piece::Is::Filler : Piece::Is::Junk, isLast);
        }
        const auto close = text.find('>', start);
        if (close == std::string_view::npos) {
            return {};
        }
        const std::string_view tag = text.substr(start, close + 1 - start);
        if (inAd && tag.starts_with("<a ")) {
            return xmlMember(text, start);
        }
        if (tag == (inAd ? "</c>" : "<c>")) {
            return {inAd ? Piece::Is::AdEnd : Piece::Is::AdStart, close + 1};
        }
        const bool isFraming = tag[1] == '?' || tag[1] == '!' || tag.ends_with("classads>");
        return {isFraming ? Piece::Is::Filler : Piece::Is::Junk, close + 1};
    }

    classad::Name readName(std::string_view text) override { return readValue(std::string(text) + "</a>").name(); }

    Expression readValue(std::string_view text) override {
        // Setting up a reader for each number would take most of the time.
        if (text.size() > 7 && text.find_first_of("sire") == 1 && text[2] == '>' &&
            text.find_first_of("<&", 1) == text.size() - 4 && text[1] == text[text.size() - 2]) {
            return fromXmlText(text.substr(1, 1), text.substr(3, text.size() - 7));
        }
        QXmlStreamReader xml(toQString(text));
        Expression value = xml.readNextStartElement() ? fromXml(xml, 0) : Expression();
        if (xml.hasError()) {
            throw BadValue{0, Tr::tr("This is not valid XML: %1").arg(xml.errorString())};
        }
        return value;
    }

    void writeMember(std::string& out, classad::Name name, const Expression& value) const override {
        writeXml(out, Expression::named(Kind::Member, name, {value}), 1);
    }

    Punctuation punctuation() const override {
        return {"<?xml version=\"1.0\"?>\n<!DOCTYPE classads SYSTEM \"classads.dtd\">\n<classads>\n",
                "<c>\n",
                "",
                "</c>\n\n",
                "",
                "</classads>\n"};
    }
};

} // namespace

std::unique_ptr<Dialect> makeXmlDialect() {
    return std::make_unique<XmlDialect>();
}

} // namespace matchbook::ads
