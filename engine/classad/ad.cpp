#include "classad/ad.h"

namespace matchbook::classad {

Expression Ad::toRecord() const {
    std::vector<Expression> members;
    for (const Attribute& attribute : attributes()) {
        members.push_back(Expression::named(Kind::Member, attribute.name, {*attribute.expression}));
    }
    return Expression::node(Kind::Record, std::move(members));
}

ClassAd ClassAd::over(const Ad& base) {
    ClassAd result;
    result.base_ = &base;
    return result;
}

ClassAd ClassAd::copyOf(const Ad& other) {
    ClassAd result;
    for (const Attribute& attribute : other.attributes()) {
        result.set(attribute.name, *attribute.expression);
    }
    return result;
}

ClassAd ClassAd::fromRecord(const Expression& record) {
    ClassAd result;
    for (const Expression& member : record.children()) {
        result.set(member.name(), member[0]);
    }
    return result;
}

const Expression* ClassAd::find(Name name) const {
    const auto found = mayHave_[name.key() % mayHave_.size()] ? indexByKey_.find(name.key()) : indexByKey_.end();
    if (found == indexByKey_.end()) {
        return base_ != nullptr ? base_->find(name) : nullptr;
    }
    const auto& expression = entries_[found->second].expression;
    return expression ? &*expression : nullptr;
}

std::vector<Attribute> ClassAd::attributes() const {
    std::vector<Attribute> result = base_ != nullptr ? base_->attributes() : std::vector<Attribute>();
    std::erase_if(result, [&](const Attribute& inherited) { return indexByKey_.contains(inherited.name.key()); });
    for (const Entry& own : entries_) {
        if (own.expression) {
            result.push_back({own.name, &*own.expression});
        }
    }
    return result;
}

std::vector<Attribute> ClassAd::changes() const {
    std::vector<Attribute> result;
    result.reserve(entries_.size());
    for (const Entry& own : entries_) {
        result.push_back({own.name, own.expression ? &*own.expression : nullptr});
    }
    return result;
}

void ClassAd::set(Name name, Expression expression) {
    entry(name).expression = std::move(expression);
}

void ClassAd::remove(Name name) {
    entry(name).expression.reset();
}

void ClassAd::reserve(std::size_t changes) {
    entries_.reserve(changes);
    indexByKey_.reserve(changes);
}

ClassAd::Entry& ClassAd::entry(Name name) {
    mayHave_.set(name.key() % mayHave_.size());
    const auto [place, isNew] = indexByKey_.try_emplace(name.key(), static_cast<std::uint32_t>(entries_.size()));
    return isNew ? entries_.emplace_back(Entry{name, std::nullopt}) : entries_[place->second];
}

} // namespace matchbook::classad
