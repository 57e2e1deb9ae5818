// Constants that the attribute they are compared with never equals.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <QStringList>

#include <algorithm>

namespace matchbook::lint {
namespace {

using classad::Kind;
using classad::Operator;

/// One value that an attribute is tested for.
struct Probe {
    const Node& attribute;
    classad::Value value;
    /// Where the value is written, without any quotes.
    Span span;
    bool heedsCase;
};

class ValueCheck {
public:
    ValueCheck(Inspection& inspection, Probe probe)
        : inspection_(inspection),
          probe_(std::move(probe)),
          known_(probe_.attribute.attribute()),
          samples_(inspection.samplesOf(probe_.attribute)),
          name_(toQString(probe_.attribute.use->name.text())),
          text_(probe_.value.isString() ? std::string(probe_.value.asString())
                                        : plainNumber(probe_.value.number().value_or(0))) {}

    bool run() {
        if (samples_.has(probe_.attribute.use->name, probe_.value)) {
            return false;
        }
        if (const auto spelling = sameButForCase()) {
            return probe_.heedsCase && *spelling != text_ &&
                   flag("string-case",
                        Tr::tr("This test heeds case, and the value of %1 is spelt “%2”.")
                            .arg(name_, toQString(*spelling)),
                        spelling);
        }
        return outsideChoices() || (probe_.value.isString() && (wrongShape() || wrongGroup() || nearSample()));
    }

private:
    bool flag(std::string_view rule, QString message, const std::optional<std::string>& meant = std::nullopt) {
        inspection_.flag(rule, probe_.span, std::move(message),
                         meant ? std::optional(Mend::replace(probe_.span, *meant)) : std::nullopt);
        inspection_.passOver(probe_.attribute);
        return true;
    }

    template <typename Test>
    std::optional<std::string> findSample(const Test& test) const {
        const ads::Column* column = samples_.table().column(probe_.attribute.use->name);
        for (const classad::Expression& cell :
             column != nullptr ? std::span(column->cells()) : std::span<const classad::Expression>()) {
            if (cell.value().isString() && test(cell.value().asString())) {
                return std::string(cell.value().asString());
            }
        }
        return std::nullopt;
    }

    std::optional<std::string> sameButForCase() const {
        const auto isSame = [&](std::string_view other) { return equalsIgnoringCase(other, text_); };
        if (known_ != nullptr) {
            if (const auto choice = std::ranges::find_if(known_->choices, isSame, &catalogue::Choice::value);
                choice != known_->choices.end()) {
                return choice->value;
            }
        }
        return findSample(isSame);
    }

    bool outsideChoices() {
        if (known_ == nullptr || known_->choices.empty() ||
            probe_.value.isString() != probe_.attribute.is(catalogue::ValueType::String)) {
            return false;
        }
        QStringList shown;
        Speller speller(Speller::Names::Closed);
        speller.addAlias("amd64", "X86_64");
        speller.addAlias("x64", "X86_64");
        for (const catalogue::Choice& choice : known_->choices) {
            shown << toQString(choice.withLabel());
            speller.add(choice.value);
        }
        return flag("impossible-value",
                    Tr::tr("%1 is never “%2”. Its values are %3.")
                        .arg(name_, toQString(text_), shown.join(QStringLiteral(", "))),
                    speller.nearest(text_));
    }

    bool wrongShape() {
        const std::size_t at = text_.find('@');
        const auto domain = known_ != nullptr && !text_.empty() ? known_->domain : catalogue::Domain::Either;
        if (domain == catalogue::Domain::Always && at == std::string::npos) {
            return flag("impossible-value",
                        Tr::tr("%1 always ends in @ and a domain, so it is never “%2”.").arg(name_, toQString(text_)),
                        findSample([&](std::string_view other) { return other.starts_with(text_ + '@'); }));
        }
        if (domain == catalogue::Domain::Never && at != std::string::npos) {
            return flag("impossible-value",
                        Tr::tr("%1 has no @ in it, so it is never “%2”.").arg(name_, toQString(text_)),
                        known_->ad == catalogue::AdKind::Slot ? text_.substr(at + 1) : text_.substr(0, at));
        }
        const bool isName = known_ != nullptr && (known_->domain != catalogue::Domain::Either ||
                                                  known_->name == "Name" || known_->name.starts_with("OpSys"));
        if (isName && text_.find_first_of(known_->name == "OpSysLongName" ? "*" : "*,|") != std::string::npos) {
            return flag("impossible-value", Tr::tr("%1 is compared with this text as a whole. For a pattern use "
                                                   "regexp(), and for a list stringListMember().")
                                                .arg(name_));
        }
        return false;
    }

    bool wrongGroup() {
        const bool hasUser = probe_.attribute.reads("AccountingGroup") && known_->ad == catalogue::AdKind::Job;
        if (!hasUser && !probe_.attribute.reads("AcctGroup") && !probe_.attribute.reads("SubmitterGroup") &&
            !probe_.attribute.reads("RemoteGroup") && inspection_.setting.name != "GROUP_SORT_EXPR") {
            return false;
        }
        const std::vector<std::string>& groups = inspection_.vocabulary.groups();
        const auto listed =
            std::ranges::find_if(groups, [&](const std::string& group) { return equalsIgnoringCase(group, text_); });
        if (listed != groups.end()) {
            return hasUser &&
                   flag("impossible-value",
                        Tr::tr("AccountingGroup ends in the user's name, as in %1.alice. The group alone is AcctGroup.")
                            .arg(toQString(*listed)));
        }
        if (hasUser) {
            return false;
        }
        Speller speller;
        std::ranges::for_each(groups, [&](const std::string& group) { speller.add(group); });
        const auto meant = speller.nearest(text_);
        return meant &&
               flag("unknown-group",
                    Tr::tr("GROUP_NAMES does not list %1. Did you mean %2?").arg(toQString(text_), toQString(*meant)),
                    meant);
    }

    bool nearSample() {
        constexpr std::size_t mostCompared = 500;
        auto meant = findSample([&](std::string_view other) {
            const bool lacksEnd = startsWithIgnoringCase(other, text_ + '.') && !other.ends_with(text_);
            return lacksEnd ||
                   (other.size() > text_.size() && equalsIgnoringCase(other.substr(other.find('@') + 1), text_)) ||
                   equalsIgnoringCase(other, trim(text_));
        });
        if (!meant && text_.size() > 4) {
            Speller speller;
            std::size_t count = 0;
            findSample([&](std::string_view other) {
                speller.add(other);
                return ++count == mostCompared;
            });
            // Among very many names, some are bound to be alike.
            meant = count < mostCompared ? speller.nearest(text_) : std::nullopt;
        }
        return meant && flag("matches-no-sample", Tr::tr("No sample has “%1” as its %2, but one has “%3”.")
                                                      .arg(toQString(text_), name_, toQString(*meant)));
    }

    Inspection& inspection_;
    Probe probe_;
    const catalogue::Attribute* known_;
    Samples& samples_;
    QString name_;
    std::string text_;
};

void probeLiteral(Inspection& inspection, const Node& attribute, const Node& literal, bool heedsCase) {
    if (!literal.is(Kind::Literal) || !(literal.string() || literal.number()) || !attribute.use->meaning) {
        return;
    }
    const std::uint32_t quote = literal.string() ? 1 : 0;
    ValueCheck(inspection,
               {attribute, *literal.constant, {literal.span().begin + quote, literal.span().end - quote}, heedsCase})
        .run();
}

void checkMembership(Inspection& inspection, const Node& call) {
    if (call.calls("member") || call.calls("identicalMember")) {
        for (const Node* item : call[1].is(Kind::List) ? call[1].children : std::vector<const Node*>()) {
            probeLiteral(inspection, call[0], *item, call.calls("identicalMember"));
        }
    } else if ((call.calls("stringListMember") || call.calls("stringListIMember")) && call[1].is(Kind::Literal) &&
               call[1].string() && call[0].use->meaning) {
        const Span inside{call[1].span().begin + 1, call[1].span().end - 1};
        for (const std::string_view item : splitList(inside.in(inspection.text()))) {
            ValueCheck(inspection, {call[0], classad::Value::string(item), inspection.subject.source.spanOf(item),
                                    call.calls("stringListMember")})
                .run();
        }
    }
}

void checkOrdering(Inspection& inspection, const Node& node) {
    const Node& constant = node[node[0].constant ? 0 : 1];
    const catalogue::Attribute* known = constant.sibling().attribute();
    const auto text = constant.string().value_or("");
    if (known != nullptr && known->most && constant.number() > *known->most + (known->choices.empty() ? 1 : 0)) {
        inspection.flag(
            "impossible-value", node,
            Tr::tr("%1 never exceeds %2. %3")
                .arg(toQString(known->name), toQString(plainNumber(*known->most)), known->about.translated()));
    } else if (!text.empty() && isDigit(text.front()) && !node.constant &&
               text.find_first_not_of("0123456789.") == std::string_view::npos) {
        inspection.flag("version-as-text", node,
                        Tr::tr("Strings are ordered letter by letter, so “10.0” comes before “9.0”. Compare versions "
                               "with versionGE() and its kin."));
    }
}

void checkDomains(Inspection& inspection, const Node& node) {
    for (const Node* side : node.children) {
        const catalogue::Attribute* with = side->attribute();
        const catalogue::Attribute* without = side->sibling().attribute();
        if (with != nullptr && without != nullptr && with->domain == catalogue::Domain::Always &&
            without->domain == catalogue::Domain::Never) {
            inspection.flag("impossible-value", node,
                            Tr::tr("%1 ends in @ and a domain but %2 does not, so they are never equal.")
                                .arg(toQString(with->name), toQString(without->name)),
                            Mend::wrap(Tr::tr("Leave out the domain"), side->span(), "splitUserName(", ")[0]"));
        }
    }
}

void checkFoldedCase(Inspection& inspection, const Node& node) {
    for (const Node* side : node.children) {
        const Node& literal = side->sibling();
        const std::string written = inspection.text(literal.span());
        const std::string folded = side->calls("toLower")   ? toLower(written)
                                   : side->calls("toUpper") ? toUpper(written)
                                                            : written;
        if (node.isIdentity() && literal.is(Kind::Literal) && literal.string() && folded != written) {
            inspection.flag(
                "string-case", literal,
                Tr::tr("This test heeds case, and %1 never gives this spelling.").arg(toQString(side->function->name)),
                Mend::replace(literal.span(), folded));
        }
    }
}

} // namespace

void checkValues(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (inspection.isFlagged(node)) {
            continue;
        }
        if (const auto test = asTest(node); test && node.isEquality()) {
            probeLiteral(inspection, *test->attribute, *test->constant, node.isIdentity());
        } else if (node.isEquality()) {
            checkFoldedCase(inspection, node);
            checkDomains(inspection, node);
        } else if (node.isComparison()) {
            checkOrdering(inspection, node);
        } else if (node.function != nullptr && node.children.size() == 2 && node[0].use) {
            checkMembership(inspection, node);
        }
    }
}

} // namespace matchbook::lint
