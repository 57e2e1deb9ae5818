#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace matchbook::classad {

/// An interned attribute or function name. Equality ignores case; the spelling is kept.
/// Making one takes a lock, so hot code keeps its names in constants.
class Name {
public:
    Name() = default;
    Name(std::string_view spelling);
    Name(const char* spelling) : Name(std::string_view(spelling)) {}
    Name(const std::string& spelling) : Name(std::string_view(spelling)) {}

    std::string_view text() const { return entry_->spelling; }
    /// Small, and the same for every spelling.
    std::uint32_t key() const { return entry_->key; }
    bool empty() const { return key() == 0; }
    bool operator==(Name other) const { return key() == other.key(); }

    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, Name name) {
        return Hash::combine(std::move(hash), name.key());
    }

private:
    struct Entry {
        std::string_view spelling;
        std::uint32_t key;
    };
    static constexpr Entry none{"", 0};

    const Entry* entry_ = &none;
};

} // namespace matchbook::classad
