#include "config/macro_functions.h"

#include "classad/evaluate.h"
#include "classad/numbers.h"
#include "classad/printer.h"
#include "config/file_parts.h"
#include "text/strings.h"
#include "text/tr.h"

#include <fmt/printf.h>

#include <charconv>
#include <cmath>
#include <random>

namespace matchbook::config {
namespace {

using classad::Value;

std::optional<Value> evaluateText(std::string_view text) {
    const classad::Parsed parsed = classad::parse(text);
    return parsed.ok() ? std::optional(classad::evaluate(parsed.expression)) : std::nullopt;
}

template <typename Number>
std::optional<Number> wholeLiteral(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Unlike HTCondor's lists, these keep their empty items.
std::vector<std::string_view> commaSeparated(std::string_view text) {
    std::vector<std::string_view> items;
    for (std::size_t comma = 0; (comma = text.find(',')) != text.npos; text.remove_prefix(comma + 1)) {
        items.push_back(trim(text.substr(0, comma)));
    }
    items.push_back(trim(text));
    return items;
}

[[noreturn]] void refuseFormat(std::string_view format) {
    throw FunctionFailure{Tr::tr("“%1” is not a format that this function takes.").arg(toQString(format))};
}

template <typename Held>
std::string formatted(std::string_view format, const Held& value) {
    try {
        return fmt::sprintf(format, value);
    } catch (const fmt::format_error&) {
        refuseFormat(format);
    }
}

/// The one conversion of a printf format, such as "d" or "lld", if its letter is among `letters`.
std::string_view checkedConversion(std::string_view format, std::string_view letters) {
    constexpr std::size_t mostDigits = 3;
    std::vector<std::string_view> conversions;
    bool modest = true;
    for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
        const std::size_t size = std::min(format.find_first_not_of("-+ #0123456789.", at + 1), format.size());
        for (const std::string_view digits : splitList(format.substr(at + 1, size - at - 1), "-+ #.")) {
            modest = modest && digits.size() <= mostDigits;
        }
        at = std::min(format.find_first_not_of("hl", size), format.size());
        if (!format.substr(size).starts_with('%')) {
            conversions.push_back(format.substr(size, at + 1 - size));
        }
    }
    if (!modest || conversions.size() != 1 || conversions[0].empty() ||
        letters.find(conversions[0].back()) == letters.npos) {
        refuseFormat(format);
    }
    return conversions[0];
}

class FunctionCall {
public:
    FunctionCall(const Reference& reference, std::string_view text, const FunctionInputs& inputs)
        : inputs_(inputs), body_(reference.body.in(text)), name_(reference.name.in(text)) {
        if (name_.size() < body_.size()) {
            rest_ = body_.substr(name_.size() + 1);
        }
    }

    std::string integer() const {
        const std::int64_t number = integerOf(name_);
        if (!rest_) {
            return std::to_string(number);
        }
        const bool isLong = checkedConversion(*rest_, "diouxXc").starts_with('l');
        return isLong ? formatted(*rest_, number) : formatted(*rest_, static_cast<int>(number));
    }

    std::string real() const {
        const std::string text = valueOrSelf(name_);
        const auto number = config::readReal(text);
        if (!number) {
            throw notANumber(name_, text);
        }
        if (!rest_) {
            return fmt::sprintf("%.16G", *number);
        }
        checkedConversion(*rest_, "eEfFgG");
        const std::string printed = formatted(*rest_, *number);
        return printed.find('.') == printed.npos ? printed + ".0" : printed;
    }

    std::string string() const {
        std::string text = valueOrSelf(name_);
        if (const auto value = evaluateText(text); value && value->isString()) {
            text = value->asString();
        }
        if (!rest_) {
            return text;
        }
        checkedConversion(*rest_, "s");
        return formatted(*rest_, text);
    }

    std::string eval() const {
        std::string text = valueOrSelf(body_);
        if (const auto value = evaluateText(text)) {
            return value->isString() ? std::string(value->asString()) : classad::print(*value, classad::Syntax::New);
        }
        return text.find('$') != text.npos ? text : std::string();
    }

    std::string choice() const {
        if (!rest_) {
            throw FunctionFailure{Tr::tr("$CHOICE needs an index and a list.")};
        }
        const auto list = rest_->find(',') != rest_->npos ? std::string(*rest_) : inputs_.valueOf(trim(*rest_));
        if (!list) {
            throw FunctionFailure{Tr::tr("There is no list called %1.").arg(toQString(trim(*rest_)))};
        }
        const auto items = commaSeparated(*list);
        const std::int64_t index = integerOf(trim(name_));
        if (index < 0 || index >= std::ssize(items)) {
            throw FunctionFailure{Tr::tr("The list has no item %1; its items count from 0.").arg(index)};
        }
        return std::string(items[static_cast<std::size_t>(index)]);
    }

    std::string substr() const {
        if (!rest_) {
            throw FunctionFailure{Tr::tr("$SUBSTR needs a name and a position.")};
        }
        const auto numbers = commaSeparated(*rest_);
        const std::string text = inputs_.valueOf(name_).value_or("");
        const std::int64_t size = std::ssize(text);
        const auto bounded = [&](std::string_view number) { return std::clamp(integerOf(number), -size, size); };
        const std::int64_t start = bounded(numbers[0]);
        const std::int64_t begin = start < 0 ? size + start : start;
        const std::int64_t length = numbers.size() > 1 ? bounded(numbers[1]) : size;
        const std::int64_t count = std::max<std::int64_t>(0, length < 0 ? size - begin + length : length);
        return text.substr(static_cast<std::size_t>(begin), static_cast<std::size_t>(count));
    }

    std::string randomChoice() const {
        const std::string list = rest_ ? std::string(body_) : valueOrSelf(trim(body_));
        if (trim(list).empty()) {
            throw FunctionFailure{Tr::tr("$RANDOM_CHOICE needs a list.")};
        }
        const auto items = commaSeparated(list);
        return std::string(items[draw() % items.size()]);
    }

    std::string randomInteger() const {
        const auto numbers = commaSeparated(body_);
        const auto numberAt = [&](std::size_t index) -> std::int64_t {
            const auto number = index < numbers.size() ? wholeLiteral<std::int32_t>(numbers[index]) : std::nullopt;
            if (!number) {
                throw FunctionFailure{
                    Tr::tr("$RANDOM_INTEGER takes the least and the greatest number, and perhaps a step.")};
            }
            return *number;
        };
        const std::int64_t least = numberAt(0);
        const std::int64_t range = numberAt(1) - least;
        const std::int64_t step = numbers.size() > 2 ? numberAt(2) : 1;
        if (range < 0 || step < 1) {
            throw FunctionFailure{Tr::tr("There is no number to choose from.")};
        }
        return std::to_string(least +
                              static_cast<std::int64_t>(draw() % static_cast<std::uint64_t>(range / step + 1)) * step);
    }

    std::string basename() const {
        std::string name = fileParts(valueOrSelf(name_), "nx");
        if (rest_ && name.ends_with(trim(*rest_))) {
            name.resize(name.size() - trim(*rest_).size());
        }
        return name;
    }

    std::string parts(std::string_view options) const { return fileParts(valueOrSelf(body_), options); }

private:
    static FunctionFailure notANumber(std::string_view name, std::string_view text) {
        if (name.find("$(") != name.npos) {
            return {Tr::tr("This function takes the name of a knob, without $( ), or an expression with no macros.")};
        }
        return {name == text ? Tr::tr("“%1” is neither a knob nor a number.").arg(toQString(name))
                             : Tr::tr("%1 is “%2”, which is not a number.").arg(toQString(name), toQString(text))};
    }

    std::string valueOrSelf(std::string_view name) const { return inputs_.valueOf(name).value_or(std::string(name)); }

    std::int64_t integerOf(std::string_view name) const {
        const std::string text = valueOrSelf(name);
        const auto number = readInteger(text);
        if (!number) {
            throw notANumber(name, text);
        }
        return *number;
    }

    std::uint64_t draw() const {
        std::uint64_t seed = inputs_.randomSeed;
        for (const char byte : body_) {
            seed = seed * 31 + static_cast<unsigned char>(byte);
        }
        return std::mt19937_64(seed)();
    }

    const FunctionInputs& inputs_;
    std::string_view body_;
    std::string_view name_;
    std::optional<std::string_view> rest_;
};

} // namespace

std::string callFunction(const Reference& reference, std::string_view text, const FunctionInputs& inputs) {
    const FunctionCall call(reference, text, inputs);
    switch (reference.function) {
    case MacroFunction::Int:
        return call.integer();
    case MacroFunction::Real:
        return call.real();
    case MacroFunction::String:
        return call.string();
    case MacroFunction::Eval:
        return call.eval();
    case MacroFunction::Choice:
        return call.choice();
    case MacroFunction::Substr:
        return call.substr();
    case MacroFunction::RandomChoice:
        return call.randomChoice();
    case MacroFunction::RandomInteger:
        return call.randomInteger();
    case MacroFunction::Basename:
        return call.basename();
    case MacroFunction::Dirname:
        return call.parts("p");
    default:
        return call.parts(toLower(Span{reference.span.begin + 2, reference.body.begin - 1}.in(text)));
    }
}

std::optional<bool> readBoolean(std::string_view text) {
    const auto value = evaluateText(text);
    return value ? value->truth() : std::nullopt;
}

std::optional<std::int64_t> readInteger(std::string_view text) {
    if (const auto literal = wholeLiteral<std::int64_t>(trim(text))) {
        return literal;
    }
    const Value value = evaluateText(text).value_or(Value());
    if (value.is(classad::Type::Integer)) {
        return value.asInteger();
    }
    const auto number = value.number();
    return number && std::abs(*number) < 0x1p63 ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

std::optional<double> readReal(std::string_view text) {
    text = trim(text);
    const classad::RealPrefix literal = classad::readReal(text);
    return !text.empty() && literal.length == text.size() ? literal.value
                                                          : evaluateText(text).value_or(Value()).number();
}

} // namespace matchbook::config
