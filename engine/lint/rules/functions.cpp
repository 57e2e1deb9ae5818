// Calls: the function's name, its arguments, and patterns.
#include "classad/pattern.h"
#include "classad/signature.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::ValueType;
using classad::Kind;

Span functionNameSpan(const Node& call) {
    return Span::between(call.span().begin, call.span().begin + call.expression->name().text().size());
}

void flagUnknownFunction(Inspection& inspection, const Node& call) {
    static const Speller speller = [] {
        Speller made;
        for (const catalogue::Function& function : catalogue::functions()) {
            made.add(function.name);
        }
        for (const auto& [alias, name] : {std::pair{"if", "ifThenElse"},
                                          {"ifElse", "ifThenElse"},
                                          {"now", "time"},
                                          {"len", "size"},
                                          {"length", "size"},
                                          {"strlen", "size"},
                                          {"concat", "strcat"},
                                          {"float", "real"},
                                          {"str", "string"},
                                          {"lower", "toLower"},
                                          {"upper", "toUpper"}}) {
            made.addAlias(alias, name);
        }
        return made;
    }();
    const QString name = toQString(call.expression->name().text());
    if (equalsIgnoringCase(call.expression->name().text(), "not")) {
        inspection.flag("invalid-operator", call,
                        Tr::tr("ClassAds have no operator %1. Write %2.").arg(name, QStringLiteral("!")),
                        Mend::replace(functionNameSpan(call), "!"));
    } else if (equalsIgnoringCase(call.expression->name().text(), "isDefined")) {
        inspection.flag("unknown-function", call,
                        Tr::tr("There is no function %1, so this is error. Did you mean %2?")
                            .arg(name, QStringLiteral("!isUndefined")),
                        Mend::replace(functionNameSpan(call), "!isUndefined"));
    } else if (const auto meant = speller.nearest(call.expression->name().text())) {
        inspection.flag(
            "unknown-function", call,
            Tr::tr("There is no function %1, so this is error. Did you mean %2?").arg(name, toQString(*meant)),
            Mend::replace(functionNameSpan(call), *meant));
    } else if (!inspection.script.project().config.text("CLASSAD_USER_LIBS")) {
        inspection.flag("unknown-function", call, Tr::tr("There is no function %1, so this is error.").arg(name));
    }
}

bool checkArgumentCount(Inspection& inspection, const Node& call) {
    const classad::Signature* signature = classad::findSignature(call.expression->name());
    const std::size_t count = call.children.size();
    const bool fits = signature != nullptr ? signature->leastArguments <= count && count <= signature->mostArguments
                                           : count == call.function->parameters.size();
    if (fits) {
        return true;
    }
    const bool wantsList =
        count > 1 && call.function->parameters.size() == 1 && call.function->parameters[0].type == ValueType::List;
    inspection.flag("wrong-argument-count", call,
                    Tr::tr("With %n argument this is always error. The function is %1.<|>With %n arguments this is "
                           "always error. The function is %1.",
                           nullptr, static_cast<int>(count))
                        .arg(toQString(call.function->signature())),
                    wantsList
                        ? std::optional(Mend::wrap(Tr::tr("Make them a list"),
                                                   {call[0].outerSpan.begin, call[count - 1].outerSpan.end}, "{", "}"))
                        : std::nullopt);
    return false;
}

bool takesPattern(const Node& call) {
    return !call.function->parameters.empty() && call.function->parameters.front().name == "pattern";
}

bool checkOrder(Inspection& inspection, const Node& call) {
    if (call.children.size() < 2) {
        return true;
    }
    const auto isListOfWords = [](const Node& node) {
        return node.string() && node.string()->find_first_of(", ") != std::string_view::npos;
    };
    const bool isListFirst = ((call.calls("stringListMember") || call.calls("stringListIMember")) &&
                              isListOfWords(call[0]) && call.children.size() == 2 && !isListOfWords(call[1])) ||
                             ((call.calls("member") || call.calls("identicalMember")) && call[0].is(ValueType::List) &&
                              !call[1].is(ValueType::List));
    const bool isPatternSecond =
        takesPattern(call) && !call[0].constant && call[1].string() &&
        ((call[0].contains([](const Node& node) { return node.attribute() != nullptr; }) && !isListOfWords(call[1])) ||
         call[1].string()->find_first_of("^$*[") != std::string_view::npos);
    if (!isListFirst && !isPatternSecond) {
        return true;
    }
    inspection.flag(
        "swapped-arguments", call,
        Tr::tr("The first two arguments look swapped. The function is %1.").arg(toQString(call.function->signature())),
        inspection.exchange(Tr::tr("Swap the arguments"), call[0].outerSpan, call[1].outerSpan));
    return false;
}

void checkArgumentTypes(Inspection& inspection, const Node& call) {
    for (std::size_t index = 0; index < call.children.size(); ++index) {
        const catalogue::Parameter* parameter = call.function->parameter(index);
        const Node& argument = call[index];
        if (parameter == nullptr || parameter->type == ValueType::Any || argument.is(ValueType::Any) ||
            argument.is(parameter->type) || (countsAsNumber(parameter->type) && countsAsNumber(argument.type)) ||
            call.isChoice()) {
            continue;
        }
        std::optional<Mend> mend;
        if (call.calls("member") && argument.is(ValueType::String)) {
            mend = Mend::replace(functionNameSpan(call), "stringListIMember");
        } else if (call.calls("stringListMember") && index == 1 && argument.is(ValueType::List)) {
            mend = Mend::replace(functionNameSpan(call), "member");
        }
        inspection.flag(
            "type-mismatch", call,
            Tr::tr("The argument “%1” of %2 must be of type %3, but “%4” is of type %5, so the call is error.")
                .arg(toQString(parameter->name), toQString(call.function->name), displayName(parameter->type),
                     inspection.excerpt(argument), displayName(argument.type)),
            mend);
        return;
    }
}

std::string patternForWildcards(std::string_view wildcards) {
    std::string pattern = "^";
    for (const char byte : wildcards) {
        pattern += byte == '*' ? ".*" : byte == '.' ? "\\." : std::string(1, byte);
    }
    pattern += '$';
    const std::size_t begin = pattern.starts_with("^.*") ? 3 : 0;
    return pattern.substr(begin, pattern.size() - begin - (pattern.ends_with(".*$") && pattern.size() > 4 ? 3 : 0));
}

void checkPattern(Inspection& inspection, const Node& pattern) {
    const std::string_view text = *pattern.string();
    const bool isShellStyle = text.find('*') != std::string_view::npos && text.find(".*") == std::string_view::npos &&
                              text.find_first_of("^$[]\\+()|?{") == std::string_view::npos;
    const auto mend = isShellStyle ? std::optional(Mend::replace(pattern.span(), '"' + patternForWildcards(text) + '"'))
                                   : std::nullopt;
    const std::size_t doubled = text.find("\\\\");
    if (const std::string error = classad::Pattern(text).error(); !error.empty()) {
        inspection.flag("invalid-regexp", pattern,
                        Tr::tr("This pattern does not compile (%1), so the call is error.").arg(toQString(error)),
                        mend);
    } else if (isShellStyle) {
        inspection.flag(
            "suspect-pattern", pattern,
            Tr::tr("In a pattern, * repeats the character before it, even zero times. Any text is written .*"), mend);
    } else if (doubled != std::string_view::npos && text.substr(doubled + 2).find_first_of(".dws") == 0 &&
               pattern.is(Kind::Literal)) {
        const QString single =
            toQString(inspection.text(pattern.span())).replace(QStringLiteral("\\\\"), QStringLiteral("\\"));
        inspection.flag(
            "suspect-pattern", pattern,
            Tr::tr("Strings in these files keep every backslash, so this pattern looks for a real one. Write it once."),
            Mend::replace(pattern.span(), single.toStdString()));
    }
}

void checkPatternOptions(Inspection& inspection, const Node& call) {
    const Node& last = *call.children.back();
    const bool isOptions =
        call.function->parameter(call.children.size() - 1)->name == "options" && !call.calls("stringList_regexpMember");
    if (isOptions && last.string() && last.string()->find('I') != std::string_view::npos) {
        inspection.flag("suspect-pattern", last,
                        Tr::tr("Options count only in lower case, so this pattern still heeds case."),
                        Mend::replace(last.span(), toLower(inspection.text(last.span()))));
    }
}

void checkListItems(Inspection& inspection, const Node& call) {
    const auto isOtherType = [&](const Node* item) {
        return item->constant && item->is(ValueType::String) != call[0].is(ValueType::String);
    };
    if (call.calls("member") && !call[0].is(ValueType::Any) && call[1].is(Kind::List) && !call[1].children.empty() &&
        std::ranges::all_of(call[1].children, isOtherType)) {
        inspection.flag("type-mismatch", call,
                        Tr::tr("“%1” is of type %2 and no item of the list is, so it is never a member.")
                            .arg(inspection.excerpt(call[0]), displayName(call[0].type)));
    }
    if (!call.calls("stringListMember") && !call.calls("stringListIMember")) {
        return;
    }
    if (call.children.size() == 3 && std::ranges::any_of(call[2].string().value_or(""), isLetter)) {
        inspection.flag("wrong-separator", call[2],
                        Tr::tr("The third argument gives the characters that divide the list, not another item. Put "
                               "all items in one string."));
    } else if (call.children.size() == 2 &&
               call[1].string().value_or("").find_first_of(";|") != std::string_view::npos) {
        inspection.flag(
            "wrong-separator", call[1],
            Tr::tr("Only commas and blanks divide this list, unless a third argument names other characters."));
    }
}

void checkCall(Inspection& inspection, const Node& call) {
    const std::string& daemon = call.function->daemon;
    if (!daemon.empty() && !inspection.isBare() && inspection.setting.daemon != daemon &&
        inspection.setting.target == catalogue::AdKind::None) {
        inspection.flag("unknown-function", call,
                        Tr::tr("Only the %1 has the function %2, so here it is error.")
                            .arg(toQString(toLower(daemon)), toQString(call.function->name)));
        return;
    }
    if (!checkArgumentCount(inspection, call) || !checkOrder(inspection, call)) {
        return;
    }
    checkArgumentTypes(inspection, call);
    checkListItems(inspection, call);
    if (takesPattern(call) && call[0].string() && !inspection.isFlagged(call)) {
        checkPattern(inspection, call[0]);
        checkPatternOptions(inspection, call);
    }
    const bool ordersText = call.calls("strcmp") || call.calls("stricmp") || call.calls("versioncmp");
    if (ordersText && inspection.isCondition(call) &&
        !(call.parent != nullptr && call.parent->is(classad::Operator::Not))) {
        inspection.flag("inverted-test", call,
                        Tr::tr("%1 gives 0 for equal texts, and 0 counts as false, so this holds when they differ.")
                            .arg(toQString(call.function->name)),
                        Mend::wrap(Tr::tr("Test for equality"), call.span(), "", " == 0"));
    }
    if (call.calls("isUndefined") && call[0].string() && call[0].is(Kind::Literal) &&
        inspection.subject.source.substitutionOf(call[0].span()) == nullptr) {
        inspection.flag("quoted-expression", call[0],
                        Tr::tr("This tests a string, which is never undefined, and not the attribute of that name."),
                        Mend::unquote(call[0].span()));
    }
}

} // namespace

void checkFunctions(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (node.is(Kind::Call) && node.function == nullptr) {
            flagUnknownFunction(inspection, node);
        } else if (node.function != nullptr && !inspection.isFlagged(node)) {
            checkCall(inspection, node);
        }
    }
}

} // namespace matchbook::lint
