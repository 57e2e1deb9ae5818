// Names in expressions that no ad in view has, and what each was most likely meant to be.
#include "lint/rules/rules.h"
#include "lint/rules/use_check.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::ValueType;
using classad::Kind;
using classad::Operator;

/// Whether a part of an expression could be text that lost its quotes, such as node-1.example.org.
bool readsAsWord(const Inspection& inspection, const Node& node) {
    const std::string text = inspection.text(node.span());
    const bool isPlain = std::ranges::all_of(
        text, [](char byte) { return isWordCharacter(byte) || byte == '.' || byte == '-' || byte == '/'; });
    return isPlain && !node.contains([](const Node& below) {
        return below.use && (below.use->meaning || below.use->qualifier != Qualifier::None);
    });
}

/// Names like WantedMachine or DESIRED_Site are how sites spell attributes, and seldom values.
bool looksLikeAttribute(std::string_view name) {
    const auto capitals = std::ranges::count_if(name, [](char byte) { return byte != toLower(byte); });
    return capitals >= 2 && std::ranges::any_of(name, [](char byte) { return byte != toUpper(byte); }) &&
           std::ranges::none_of(name, isDigit);
}

class NameCheck : UseCheck {
public:
    NameCheck(Inspection& inspection, const Node& node) : UseCheck(inspection, node) {}

    void run() {
        if (!singleQuoted() && !keyword() && !isStartdPolicy() && !macro() && !label() && !unquotedText() &&
            !misspelling()) {
            constantSetting();
        }
    }

private:
    bool singleQuoted() {
        const std::string written = inspection_.text(node_.span());
        if (!written.starts_with('\'')) {
            return false;
        }
        return flag(
            "single-quoted-string",
            Tr::tr("Single quotes enclose the name of an attribute, so %1 is undefined. A string takes double quotes.")
                .arg(toQString(written)),
            Mend::replace(node_.span(), '"' + written.substr(1, written.size() - 2) + '"'));
    }

    bool keyword() {
        constexpr auto words = std::to_array<std::pair<std::string_view, std::string_view>>({{"null", "undefined"},
                                                                                             {"nil", "undefined"},
                                                                                             {"undef", "undefined"},
                                                                                             {"yes", "true"},
                                                                                             {"on", "true"},
                                                                                             {"no", "false"},
                                                                                             {"off", "false"}});
        static const Speller keywords = [] {
            Speller speller;
            std::ranges::for_each(std::array{"true", "false", "undefined"},
                                  [&](const char* word) { speller.add(word); });
            return speller;
        }();
        const Node* parent = node_.parent;
        if (!isBare() || (comparedString() != nullptr && !equalsIgnoringCase(text_, "null") &&
                          !equalsIgnoringCase(text_, "defined") && !keywords.nearest(text_))) {
            return false;
        }
        if (equalsIgnoringCase(text_, "defined") && parent != nullptr && parent->isEquality()) {
            const bool wantsDefined = parent->is(Operator::Is) || parent->is(Operator::Equal);
            const Span span{inspection_.operatorSpan(*parent).begin, node_.outerSpan.end};
            return flag(
                "not-a-keyword",
                Tr::tr("“defined” is no keyword but a missing attribute, so this test does not mean what it says."),
                parent->children[1] == &node_
                    ? std::optional(Mend::replace(span, wantsDefined ? "isnt undefined" : "is undefined"))
                    : std::nullopt);
        }
        if (equalsIgnoringCase(text_, "time") || equalsIgnoringCase(text_, "now")) {
            return flag("not-a-keyword",
                        Tr::tr("“%1” is no keyword but a missing attribute, so it is undefined. Write %2.")
                            .arg(name_, QStringLiteral("time()")),
                        Mend::replace(node_.span(), "time()"));
        }
        const auto* word =
            std::ranges::find_if(words, [&](const auto& one) { return equalsIgnoringCase(one.first, text_); });
        const auto meant = word != words.end() ? std::optional(std::string(word->second)) : keywords.nearest(text_);
        return meant && flag("not-a-keyword",
                             Tr::tr("“%1” is no keyword but a missing attribute, so it is undefined. Write %2.")
                                 .arg(name_, toQString(*meant)),
                             Mend::replace(node_.span(), *meant));
    }

    /// The startd keeps SUSPEND, PREEMPT and their kin in its own copy of the slot's ad.
    bool isStartdPolicy() const {
        const catalogue::Setting* knob = catalogue::findKnob(text_);
        return setting_.daemon == "STARTD" && knob != nullptr && knob->daemon == "STARTD" && knob->isExpression();
    }

    /// `JobStatus == HELD`, or `PREEMPT = never`.
    bool label() {
        const Node* parent = node_.parent;
        const catalogue::Attribute* other =
            parent != nullptr && parent->isComparison() ? node_.sibling().attribute() : nullptr;
        for (const catalogue::Choice& choice : other != nullptr ? other->choices : std::vector<catalogue::Choice>()) {
            if (equalsIgnoringCase(choice.label, text_)) {
                return flag("not-a-keyword",
                            Tr::tr("“%1” is no keyword but a missing attribute, so it is undefined. Write %2.")
                                .arg(name_, toQString(choice.value)),
                            Mend::replace(node_.span(), choice.value));
            }
        }
        const auto words = splitList("always never none unlimited infinite forever enabled disabled");
        const bool isWord = parent == nullptr && setting_.isExpression() && setting_.my != AdKind::Other &&
                            setting_.type != ValueType::Any && setting_.type != ValueType::String &&
                            std::ranges::count(words, toLower(text_)) > 0;
        return isWord && flag("not-a-keyword", Tr::tr("“%1” is no keyword but a missing attribute, so %2 is undefined.")
                                                   .arg(name_, inspection_.name()));
    }

    bool macro() {
        const Script& script = inspection_.script;
        const Line* own = script.find(text_);
        if (const catalogue::Setting* command =
                script.submission() != nullptr ? catalogue::findSubmitCommand(text_) : nullptr;
            command != nullptr && !command->attribute.empty()) {
            return flag("macro-used-as-attribute",
                        Tr::tr("%1 is a submit command. In an expression, the attribute that it sets is called %2.")
                            .arg(name_, toQString(command->attribute)),
                        Mend::replace(nameSpan(), command->attribute));
        }
        const AdKind sought = use_.qualifier == Qualifier::Target           ? setting_.target
                              : isBare() && setting_.target == AdKind::Slot ? AdKind::Slot
                                                                            : setting_.my;
        const Line* knob = inspection_.vocabulary.configuration().find(text_);
        if (knob != nullptr && knob->setting == nullptr && sought == AdKind::Slot &&
            (!isBare() || isAttributeLike(*knob))) {
            const Location place = inspection_.subject.source.locate(node_.span());
            inspection_.report.add(
                "attribute-not-advertised", place,
                Tr::tr("%1 is only a macro of the configuration, so slots lack it. List it in STARTD_ATTRS.")
                    .arg(name_),
                appendToList(script.view("STARTD"), "STARTD_ATTRS", text_, place));
            inspection_.passOver(node_);
            return true;
        }
        const bool isDefault =
            script.submission() == nullptr && defaults().definition(text_) != nullptr && comparedString() == nullptr;
        const bool isVariable = script.submission() != nullptr && script.hasMacro(text_) &&
                                script.project().config.definition(text_) == nullptr;
        if (!isBare() || (own == nullptr && !isDefault && !isVariable)) {
            return false;
        }
        return flag("macro-used-as-attribute",
                    Tr::tr("%1 is a macro. Without $( ) it is sought in the ads, where it is undefined.").arg(name_),
                    Mend::wrap(Tr::tr("Write $(%1)").arg(name_), node_.span(), "$(", ")"));
    }

    static bool isAttributeLike(const Line& line) {
        const classad::Parsed value = classad::parse(line.statement->value.text());
        return line.name != toUpper(line.name) && value.ok() && value.expression.is(Kind::Literal);
    }

    /// The largest part round the name that could be one word.
    const Node& word() const {
        const Node* widest = &node_;
        while (widest->parent != nullptr && readsAsWord(inspection_, *widest->parent)) {
            widest = widest->parent;
        }
        return *widest;
    }

    /// The string that the word is compared with, or sought beside.
    const Node* comparedString() const {
        const Node& whole = word();
        const Node* parent = whole.parent;
        const Node* other = nullptr;
        if (parent != nullptr && parent->isEquality()) {
            other = &whole.sibling();
        } else if (parent != nullptr && parent->is(Kind::List) && parent->parent != nullptr &&
                   parent->parent->calls("member")) {
            other = parent->parent->children.front();
        } else if (parent != nullptr && parent->function != nullptr && parent->children.size() >= 2 &&
                   parent->function->parameter(1) != nullptr &&
                   parent->function->parameter(1)->type == ValueType::String) {
            other = parent->children[parent->children.front() == &whole ? 1 : 0];
        }
        return other != nullptr && other->is(ValueType::String) && !other->constant ? other : nullptr;
    }

    bool unquotedText() {
        const Node& whole = word();
        const bool isWholeValue =
            whole.parent == nullptr && (setting_.type == ValueType::String ||
                                        (setting_.type == ValueType::Any && !inspection_.subject.attribute.empty()));
        const Node* other = comparedString();
        const bool isItsValue = other != nullptr && other->use &&
                                inspection_.samplesOf(*other).has(other->use->name, classad::Value::string(text_));
        const bool isText = isWholeValue ? !nearest()
                                         : other != nullptr && (isItsValue || &whole != &node_ ||
                                                                (!looksLikeAttribute(text_) && !nearest()));
        if (!isBare() || !isText) {
            return false;
        }
        inspection_.flag("unquoted-string", whole,
                         Tr::tr("Without quotes, “%1” is read as the name of an attribute, and is undefined.")
                             .arg(inspection_.excerpt(whole)),
                         Mend::quote(whole.span()));
        return true;
    }

    std::optional<std::string> nearest() const {
        const auto in = [&](AdKind ad) {
            return setting_.name == "GROUP_SORT_EXPR" || setting_.name == "require_gpus"
                       ? Vocabulary::nearestBuiltIn(AdKind::Other, text_)
                       : inspection_.vocabulary.nearest(ad, text_);
        };
        const auto mine = use_.qualifier == Qualifier::Target ? std::nullopt : in(setting_.my);
        return mine || use_.qualifier == Qualifier::My ? mine : in(setting_.target);
    }

    bool misspelling() {
        if (node_.parent != nullptr && node_.parent->is(Kind::Select) && isBare()) {
            return false;
        }
        const auto meant = nearest();
        return meant && flag("unknown-attribute",
                             Tr::tr("No ad is known to have %1, so it is undefined. Did you mean %2?")
                                 .arg(name_, toQString(*meant)),
                             Mend::replace(nameSpan(), *meant));
    }

    void constantSetting() {
        if (setting_.form == catalogue::Form::Constant) {
            flag("type-mismatch",
                 Tr::tr(
                     "%1 is worked out once, with no ad in view, so “%2” is undefined and HTCondor refuses the value.")
                     .arg(inspection_.name(), name_));
        } else if (setting_.name == "GROUP_SORT_EXPR" && (catalogue::findAttribute(AdKind::Job, text_) != nullptr ||
                                                          catalogue::findAttribute(AdKind::Slot, text_) != nullptr)) {
            flag("wrong-scope",
                 Tr::tr("GROUP_SORT_EXPR sees only a group's name, quota and usage, so %1 is always undefined.")
                     .arg(name_));
        }
    }
};

} // namespace

void checkNames(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (node.use && !node.use->meaning && !inspection.isFlagged(node)) {
            NameCheck(inspection, node).run();
        }
    }
}

} // namespace matchbook::lint
