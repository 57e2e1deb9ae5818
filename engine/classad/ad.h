#pragma once

#include "classad/expression.h"

#include <absl/container/flat_hash_map.h>

#include <bitset>

namespace matchbook::classad {

struct Attribute {
    Name name;
    const Expression* expression;
};

/// Anything that has attributes: a ClassAd of its own, or a row of a table.
class Ad {
public:
    virtual ~Ad() = default;

    /// Null if the ad lacks the attribute.
    virtual const Expression* find(Name name) const = 0;
    virtual std::vector<Attribute> attributes() const = 0;

    bool has(Name name) const { return find(name) != nullptr; }
    /// A copy of the ad as a `[ ... ]` expression.
    Expression toRecord() const;
};

/// An ad that can be changed. With a base, it is a layer of changes over an ad that must outlive it.
class ClassAd final : public Ad {
public:
    ClassAd() = default;
    static ClassAd over(const Ad& base);
    static ClassAd copyOf(const Ad& other);
    static ClassAd fromRecord(const Expression& record);

    const Expression* find(Name name) const override;
    /// In the order first set.
    std::vector<Attribute> attributes() const override;

    /// What differs from the base, with null for what was removed.
    std::vector<Attribute> changes() const;

    void set(Name name, Expression expression);
    void set(Name name, Value value) { set(name, Expression::literal(std::move(value))); }
    void remove(Name name);
    void reserve(std::size_t changes);

private:
    struct Entry {
        Name name;
        /// Nothing where the attribute was removed.
        std::optional<Expression> expression;
    };
    Entry& entry(Name name);

    const Ad* base_ = nullptr;
    /// By the low bits of the keys. Most names that are sought in a layer are not in it, and this spares them the map.
    std::bitset<256> mayHave_;
    std::vector<Entry> entries_;
    absl::flat_hash_map<std::uint32_t, std::uint32_t> indexByKey_;
};

} // namespace matchbook::classad
