#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace matchbook::classad {

class Expression;
struct Scope;

enum class Type : std::uint8_t { Undefined, Error, Boolean, Integer, Real, RelTime, AbsTime, String, List, Ad };

/// As `eval --format json` prints it: "undefined", "boolean", "classad" and so on.
std::string_view typeName(Type type);

struct AbsTime {
    std::int64_t seconds = 0;
    /// Seconds east of UTC.
    std::int32_t offset = 0;
};

/// What an expression evaluates to. It owns what it holds, and is cheap to copy.
class Value {
public:
    Value() = default;
    Value(const Value& other) : type_(other.type_), offset_(other.offset_), payload_(other.payload_) {
        if (isShared()) {
            payload_.shared->users.fetch_add(1, std::memory_order_relaxed);
        }
    }
    Value(Value&& other) noexcept
        : type_(std::exchange(other.type_, Type::Undefined)), offset_(other.offset_), payload_(other.payload_) {}
    Value& operator=(Value other) noexcept {
        std::swap(type_, other.type_);
        std::swap(offset_, other.offset_);
        std::swap(payload_, other.payload_);
        return *this;
    }
    ~Value() {
        if (isShared()) {
            release();
        }
    }

    static Value undefined() { return {}; }
    static Value error() { return {Type::Error, 0}; }
    static Value boolean(bool value) { return {Type::Boolean, value ? 1 : 0}; }
    static Value integer(std::int64_t value) { return {Type::Integer, value}; }
    static Value real(double value) { return {Type::Real, std::bit_cast<std::int64_t>(value)}; }
    static Value relTime(double seconds) { return {Type::RelTime, std::bit_cast<std::int64_t>(seconds)}; }
    static Value absTime(AbsTime time) { return {Type::AbsTime, time.seconds, time.offset}; }
    static Value string(std::string_view text);
    /// A list made by a function, which `=?=` tells from a written one.
    static Value list(const std::vector<Value>& items);
    /// Lists and ads are lazy: they keep their expression, and the scope that its names are sought in.
    static Value lazy(Type type, Expression expression, const Scope* scope, bool computed = false);

    Type type() const { return type_; }
    bool is(Type type) const { return type_ == type; }
    bool isUndefined() const { return is(Type::Undefined); }
    bool isError() const { return is(Type::Error); }
    bool isString() const { return is(Type::String); }
    /// Integer or real.
    bool isNumber() const { return is(Type::Integer) || is(Type::Real); }

    /// Booleans, and numbers by whether they are zero: how HTCondor reads a policy.
    std::optional<bool> truth() const {
        if (is(Type::Boolean) || is(Type::Integer)) {
            return payload_.bits != 0;
        }
        return is(Type::Real) ? std::optional(asReal() != 0) : std::nullopt;
    }
    bool isTrue() const { return truth().value_or(false); }
    /// Numbers, and booleans as 0 and 1: how HTCondor reads a rank.
    std::optional<double> number() const {
        if (is(Type::Boolean) || is(Type::Integer)) {
            return static_cast<double>(payload_.bits);
        }
        return is(Type::Real) ? std::optional(asReal()) : std::nullopt;
    }

    // Each of these needs a value of its type.
    bool asBoolean() const { return payload_.bits != 0; }
    std::int64_t asInteger() const { return payload_.bits; }
    /// Also the seconds of a relative time.
    double asReal() const { return std::bit_cast<double>(payload_.bits); }
    AbsTime asAbsTime() const { return {payload_.bits, offset_}; }
    std::string_view asString() const {
        return {reinterpret_cast<const char*>(payload_.shared + 1), payload_.shared->size};
    }
    /// A list's or an ad's members, unevaluated.
    const Expression& asExpression() const;
    /// Valid only during the evaluation that made the value.
    const Scope* scope() const;
    bool isComputed() const { return offset_ != 0; }

    /// The same type and the same content, to the bit. This is not the language's `==`.
    bool operator==(const Value& other) const {
        return type_ == other.type_ && offset_ == other.offset_ &&
               (payload_.bits == other.payload_.bits || (isShared() && hasSameContent(other)));
    }

    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Value& value) {
        return value.isShared() ? Hash::combine(std::move(hash), value.contentHash())
                                : Hash::combine(std::move(hash), value.payload_.bits);
    }

private:
    /// A string's bytes follow this header.
    struct Shared {
        std::atomic<std::uint32_t> users{1};
        std::uint32_t size = 0;
    };
    struct Lazy;
    union Payload {
        std::int64_t bits;
        Shared* shared;
    };

    Value(Type type, std::int64_t bits, std::int32_t offset = 0) : type_(type), offset_(offset), payload_{bits} {}
    bool isShared() const { return type_ >= Type::String; }
    void release() const;
    bool hasSameContent(const Value& other) const;
    std::size_t contentHash() const;

    Type type_ = Type::Undefined;
    std::int32_t offset_ = 0;
    Payload payload_{0};
};

} // namespace matchbook::classad
