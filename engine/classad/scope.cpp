#include "classad/scope.h"

#include "classad/parser.h"

namespace matchbook::classad {
namespace {

enum class Reserved : std::uint8_t { No, Self, Parent, Root, Clock, Opposite, Left, Right, InMatch };

/// The hidden ads that HTCondor puts round a match.
struct MatchAds {
    ClassAd root;
    ClassAd aroundLeft;
    ClassAd aroundRight;
    Expression clock = Expression::named(Kind::Call, "time");
    std::vector<Reserved> reservedByKey;

    MatchAds() {
        const auto context = [](const std::string& own, const std::string& other) {
            return parse("[ad = " + own + "; my = " + own + "; other = " + other + "; target = " + other + "]")
                .expression;
        };
        root = ClassAd::fromRecord(parse("[leftRankValue = LEFT.rank; rightRankValue = RIGHT.rank;"
                                         " leftMatchesRight = RIGHT.requirements; rightMatchesLeft = LEFT.requirements;"
                                         " symmetricMatch = RIGHT.requirements && LEFT.requirements]")
                                       .expression);
        root.set("lCtx", context(".LEFT", ".RIGHT"));
        root.set("rCtx", context(".RIGHT", ".LEFT"));
        aroundLeft = ClassAd::fromRecord(*root.find("lCtx"));
        aroundRight = ClassAd::fromRecord(*root.find("rCtx"));
        for (const Attribute& attribute : root.attributes()) {
            reserve(attribute.name, Reserved::InMatch);
        }
        using enum Reserved;
        for (const auto& [name, meaning] : std::initializer_list<std::pair<Name, Reserved>>{{"my", Self},
                                                                                            {"self", Self},
                                                                                            {"parent", Parent},
                                                                                            {"root", Root},
                                                                                            {"toplevel", Root},
                                                                                            {"CurrentTime", Clock},
                                                                                            {"target", Opposite},
                                                                                            {"other", Opposite},
                                                                                            {"left", Left},
                                                                                            {"right", Right},
                                                                                            {"ad", InMatch}}) {
            reserve(name, meaning);
        }
    }

    void reserve(Name name, Reserved meaning) {
        reservedByKey.resize(std::max<std::size_t>(reservedByKey.size(), name.key() + 1));
        reservedByKey[name.key()] = meaning;
    }

    Reserved meaningOf(Name name) const {
        return name.key() < reservedByKey.size() ? reservedByKey[name.key()] : Reserved::No;
    }
};

const MatchAds& matchAds() {
    static const MatchAds ads;
    return ads;
}

/// For a reserved name that `scope` does not set. Nothing if the search goes on outwards.
std::optional<Binding> reservedBinding(const Scope& scope, Reserved meaning) {
    switch (meaning) {
    case Reserved::Self:
        return Binding{nullptr, &scope};
    case Reserved::Parent:
        return Binding{nullptr, scope.parent};
    case Reserved::Root:
        return Binding{nullptr, &scope.root()};
    case Reserved::Clock:
        return Binding{&matchAds().clock, &scope};
    case Reserved::Opposite:
        // The hidden ads lead to the same place, more slowly.
        if (scope.opposite != nullptr && scope.ad != nullptr) {
            return Binding{nullptr, scope.opposite};
        }
        return std::nullopt;
    case Reserved::Left:
    case Reserved::Right:
        if (scope.left != nullptr) {
            return Binding{nullptr, meaning == Reserved::Left ? scope.left : scope.left->opposite};
        }
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

const Expression* Scope::findOwn(Name name) const {
    if (ad != nullptr) {
        return ad->find(name);
    }
    for (const Expression& member : record.children()) {
        if (member.name() == name) {
            return &member[0];
        }
    }
    return nullptr;
}

Binding lookUp(const Scope& start, Name name) {
    for (const Scope* scope = &start; scope != nullptr; scope = scope->parent) {
        if (const Expression* found = scope->findOwn(name)) {
            return {found, scope};
        }
        const Reserved meaning = matchAds().meaningOf(name);
        if (meaning == Reserved::No && scope->ad != nullptr) {
            break; // the hidden ads above a whole ad hold reserved names only
        }
        if (const auto binding = reservedBinding(*scope, meaning)) {
            return *binding;
        }
    }
    return {};
}

Binding lookUpBareName(const Scope& start, Name name) {
    const Binding found = lookUp(start, name);
    return found.scope == nullptr && start.opposite != nullptr ? lookUp(*start.opposite, name) : found;
}

bool isReservedName(Name name) {
    return matchAds().meaningOf(name) != Reserved::No;
}

Mention mentionOf(const Expression& node) {
    if (node.is(Kind::Reference)) {
        return Mention::Bare;
    }
    const Reserved prefix =
        node.is(Kind::Select) && node[0].is(Kind::Reference) ? matchAds().meaningOf(node[0].name()) : Reserved::No;
    return prefix == Reserved::Self ? Mention::My : prefix == Reserved::Opposite ? Mention::Target : Mention::None;
}

Pairing::Pairing(const Ad& my, const Ad* target) : my_{.ad = &my} {
    if (target == nullptr) {
        return;
    }
    const MatchAds& hidden = matchAds();
    root_.ad = &hidden.root;
    root_.left = &my_;
    aroundMy_.ad = &hidden.aroundLeft;
    aroundTarget_.ad = &hidden.aroundRight;
    aroundMy_.parent = aroundTarget_.parent = &root_;
    my_.parent = &aroundMy_;
    my_.opposite = &target_;
    target_.ad = target;
    target_.parent = &aroundTarget_;
    target_.opposite = &my_;
}

} // namespace matchbook::classad
