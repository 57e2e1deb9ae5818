#include "classad/value.h"

#include "classad/expression.h"

#include <absl/hash/hash.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace matchbook::classad {

struct Value::Lazy : Shared {
    Expression expression;
    const Scope* scope = nullptr;
};

std::string_view typeName(Type type) {
    static constexpr std::array names{"undefined", "error",   "boolean", "integer", "real",
                                      "reltime",   "abstime", "string",  "list",    "classad"};
    return names.at(static_cast<std::size_t>(type));
}

Value Value::string(std::string_view text) {
    Value result(Type::String, 0);
    result.payload_.shared = new (::operator new(sizeof(Shared) + text.size())) Shared;
    result.payload_.shared->size = static_cast<std::uint32_t>(text.size());
    std::ranges::copy(text, reinterpret_cast<char*>(result.payload_.shared + 1));
    return result;
}

Value Value::list(const std::vector<Value>& items) {
    std::vector<Expression> literals;
    literals.reserve(items.size());
    for (const Value& item : items) {
        // A relative time loses its fraction on the way into a list.
        literals.push_back(Expression::literal(item.is(Type::RelTime) ? relTime(std::trunc(item.asReal())) : item));
    }
    return lazy(Type::List, Expression::node(Kind::List, std::move(literals)), nullptr, true);
}

Value Value::lazy(Type type, Expression expression, const Scope* scope, bool computed) {
    Value result(type, 0, computed ? 1 : 0);
    result.payload_.shared = new Lazy{{}, std::move(expression), scope};
    return result;
}

const Expression& Value::asExpression() const {
    return static_cast<const Lazy*>(payload_.shared)->expression;
}

const Scope* Value::scope() const {
    return static_cast<const Lazy*>(payload_.shared)->scope;
}

void Value::release() const {
    if (payload_.shared->users.fetch_sub(1, std::memory_order_acq_rel) != 1) {
        return;
    }
    if (isString()) {
        ::operator delete(payload_.shared);
    } else {
        delete static_cast<Lazy*>(payload_.shared);
    }
}

bool Value::hasSameContent(const Value& other) const {
    return isString() ? asString() == other.asString() : asExpression() == other.asExpression();
}

std::size_t Value::contentHash() const {
    return isString() ? std::hash<std::string_view>()(asString()) : absl::Hash<Expression>()(asExpression());
}

} // namespace matchbook::classad
