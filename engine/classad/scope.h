#pragma once

#include "classad/ad.h"

namespace matchbook::classad {

/// An ad as names see it: with the ad around it and, during a match, the ad opposite.
struct Scope {
    /// One of these two holds the attributes.
    const Ad* ad = nullptr;
    Expression record{};
    const Scope* parent = nullptr;
    /// Where a bare name is sought last.
    const Scope* opposite = nullptr;
    /// Only in the hidden ad above a match: its LEFT and RIGHT.
    const Scope* left = nullptr;

    const Expression* findOwn(Name name) const;
    const Scope& root() const { return parent != nullptr ? parent->root() : *this; }
};

/// What a name stands for: an expression in `scope`, or without one that ad itself. Nothing without a scope.
struct Binding {
    const Expression* expression = nullptr;
    const Scope* scope = nullptr;
};

/// Searches `start` and the ads around it.
Binding lookUp(const Scope& start, Name name);
/// As `lookUp`, then the opposite ad.
Binding lookUpBareName(const Scope& start, Name name);
/// Whether the language gives `name` a meaning where no ad sets it, as with TARGET and CurrentTime.
bool isReservedName(Name name);

/// How a node names an attribute of a whole ad: `x`, `MY.x` or `TARGET.x`. The name is the node's.
enum class Mention : std::uint8_t { None, Bare, My, Target };
Mention mentionOf(const Expression& node);

/// The scopes of two ads being matched, or of one alone.
class Pairing {
public:
    Pairing(const Ad& my, const Ad* target);
    Pairing(const Pairing&) = delete;
    Pairing& operator=(const Pairing&) = delete;

    const Scope& my() const { return my_; }

private:
    Scope my_;
    Scope target_;
    Scope aroundMy_;
    Scope aroundTarget_;
    Scope root_;
};

} // namespace matchbook::classad
