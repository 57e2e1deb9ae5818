#include "classad/printer.h"

#include "classad/escapes.h"
#include "classad/lexer.h"
#include "classad/times.h"
#include "text/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace matchbook::classad {
namespace {

class Printer {
public:
    Printer(std::string& out, Syntax syntax, bool spread = false) : out_(out), syntax_(syntax), spread_(spread) {}

    void value(const Value& value) {
        switch (value.type()) {
        case Type::Undefined:
        case Type::Error:
            out_ += typeName(value.type());
            break;
        case Type::Boolean:
            out_ += value.asBoolean() ? "true" : "false";
            break;
        case Type::Integer:
            out_ += fmt::format_int(value.asInteger()).c_str();
            break;
        case Type::Real:
            real(value.asReal());
            break;
        case Type::RelTime:
            out_ += "relTime(\"" + relTimeText(value.asReal()) + "\")";
            break;
        case Type::AbsTime:
            out_ += "absTime(\"" + absTimeText(value.asAbsTime()) + "\")";
            break;
        case Type::String:
            quoted(value.asString(), '"');
            break;
        case Type::List:
        case Type::Ad:
            expression(value.asExpression());
            break;
        }
    }

    void expression(const Expression& node) {
        switch (node.kind()) {
        case Kind::Literal:
            value(node.value());
            break;
        case Kind::RootReference:
            out_ += '.';
            [[fallthrough]];
        case Kind::Reference:
            name(node.name());
            break;
        case Kind::Select:
            around("", node[0], ".");
            out_ += node.name().text(); // HTCondor leaves out the quotes here
            break;
        case Kind::Subscript:
            expression(node[0]);
            around("[", node[1], "]");
            break;
        case Kind::Parentheses:
            around("(", node[0], ")");
            break;
        case Kind::Unary:
            out_ += ' ';
            around(symbol(node.op()), node[0], "");
            break;
        case Kind::Binary:
            around("", node[0], " ");
            out_ += spelling(node.op());
            around(" ", node[1], "");
            break;
        case Kind::Conditional:
            expression(node[0]);
            around(" ? ", node[1], " : ");
            expression(node[2]);
            break;
        case Kind::Call:
            call(node);
            break;
        case Kind::List:
        case Kind::Record:
            members(node);
            break;
        case Kind::Member:
            name(node.name());
            around(" = ", node[0], "");
            break;
        case Kind::Invalid:
            out_ += "error";
            break;
        }
    }

private:
    std::string_view spelling(Operator op) const {
        if (syntax_ == Syntax::New && (op == Operator::Is || op == Operator::IsNot)) {
            return op == Operator::Is ? "is" : "isnt";
        }
        return symbol(op);
    }

    void around(std::string_view before, const Expression& node, std::string_view after) {
        out_ += before;
        expression(node);
        out_ += after;
    }

    void real(double number) {
        if (!std::isfinite(number)) {
            out_ += std::isnan(number) ? "real(\"NaN\")" : number > 0 ? "real(\"INF\")" : "real(\"-INF\")";
        } else if (number != 0 && syntax_ == Syntax::New) {
            out_ += fmt::format("{:.15E}", number);
        } else {
            const std::string digits = fmt::format("{:.16G}", number);
            out_.append(digits).append(digits.find_first_of(".E") == std::string::npos ? ".0" : "");
        }
    }

    void quoted(std::string_view text, char quote) {
        out_ += quote;
        if (syntax_ == Syntax::New) {
            appendEscaped(out_, text, quote);
        } else {
            for (const char byte : text) {
                out_.append(byte == quote ? "\\" : "") += byte;
            }
        }
        out_ += quote;
    }

    void name(Name name) {
        // HTCondor also quotes "parent", which once was a keyword.
        if (isPlainName(name.text()) && !equalsIgnoringCase(name.text(), "parent")) {
            out_ += name.text();
        } else {
            quoted(name.text(), '\'');
        }
    }

    void call(const Expression& node) {
        out_.append(node.name().text()) += '(';
        for (const Expression& argument : node.children()) {
            around(&argument == node.children().data() ? "" : ",", argument, "");
        }
        out_ += ')';
    }

    void members(const Expression& node) {
        const bool isRecord = node.is(Kind::Record);
        const auto ordered = inPrintedOrder(node);
        const std::size_t step = isRecord ? 4 : 3;
        const auto newLine = [&] { return "\n" + std::string(indent_, ' '); };
        indent_ += step;
        out_.append(spread_ ? newLine() : "").append(isRecord ? "[" : "{").append(spread_ ? "" : " ");
        indent_ += step;
        for (const Expression* member : ordered) {
            out_ += member == ordered.front() ? "" : isRecord ? "; " : ",";
            around(spread_ ? newLine() : "", *member, "");
        }
        indent_ -= step;
        out_.append(spread_ ? newLine() : " ").append(isRecord ? "]" : "}");
        indent_ -= step;
    }

    std::string& out_;
    Syntax syntax_;
    bool spread_;
    std::size_t indent_ = 0;
};

} // namespace

std::vector<const Expression*> inPrintedOrder(const Expression& listOrRecord) {
    std::vector<const Expression*> members;
    for (const Expression& member : listOrRecord.children()) {
        members.push_back(&member);
    }
    if (listOrRecord.is(Kind::Record)) {
        std::ranges::sort(members, [](const Expression* left, const Expression* right) {
            const std::string_view one = left->name().text();
            const std::string_view other = right->name().text();
            return one.size() != other.size() ? one.size() < other.size() : compareIgnoringCase(one, other) < 0;
        });
    }
    return members;
}

std::string print(const Expression& expression, Syntax syntax) {
    std::string out;
    Printer(out, syntax).expression(expression);
    return out;
}

std::string print(const Value& value, Syntax syntax) {
    std::string out;
    Printer(out, syntax).value(value);
    return out;
}

std::string printSpread(const Expression& expression) {
    std::string out;
    Printer(out, Syntax::New, true).expression(expression);
    return out;
}

} // namespace matchbook::classad
